#version 330 core
// Functions that the shaders of the balls, the cue and the shadows share. Lengths are metres in the
// table's frame. The table is symmetric, so its outline is given for positive x and y only.

uniform vec4 eye;        // homogeneous: w is 0 from above
uniform vec3 nose;       // the cushions' x, y and height
uniform vec3 wood;       // likewise the wood's inner edge
uniform vec4 pockets[2]; // corner and side: the centre, the hole's radius and the liner's
uniform vec3 facings[3]; // lines: the long cushion's two, then the short one's

// Not of unit length.
vec3 towards_eye(vec3 point) {
    return eye.xyz - eye.w * point;
}

// The share of a pixel that lies within an edge, from the distance inside it.
float cover(float inside, float pixel) {
    return clamp(inside / pixel + 0.5, 0.0, 1.0);
}

// The distance into the nearest cushion, as seen from above; negative over the open cloth.
float into_cushion(vec2 point) {
    vec3 p = vec3(abs(point), 1.0);
    return max(min(p.y - nose.y, min(dot(p, facings[0]), dot(p, facings[1]))),
               min(p.x - nose.x, dot(p, facings[2])));
}

// The distances from the nearest pocket's rim and from its liner; negative inside them.
vec2 from_pocket(vec2 point) {
    vec2 p = abs(point);
    vec4 pocket = p.x > 0.5 * nose.x ? pockets[0] : pockets[1];
    return distance(p, pocket.xy) - pocket.zw;
}

// The distance into the rails and their caps, as seen from above.
float into_rail(vec2 point) {
    vec2 past = abs(point) - wood.xy;
    return min(max(past.x, past.y), from_pocket(point).y);
}

#version 330 core
// Functions that the pool scene's fragment shaders share. Lengths are metres in the table's frame.
// The table is symmetric, so its outline is given for positive x and y only.

uniform vec4 eye;        // homogeneous: w is 0 from above
uniform vec3 nose;       // the cushions' x, y and height
uniform vec3 wood;       // likewise the wood's inner edge
uniform vec3 facings[3]; // lines: the long cushion's two, then the short one's
uniform vec3 pockets[2]; // centre and radius: corner, then side

vec3 towards_eye(vec3 point) {
    return normalize(eye.xyz - eye.w * point);
}

// The share of a pixel that lies within an edge, from the distance inside it.
float cover(float inside, float pixel) {
    return clamp(inside / pixel + 0.5, 0.0, 1.0);
}

// How brightly the lamps light the table: 1 in the middle.
float lamplight(vec2 point) {
    vec2 square = point * point;
    return 1.0 / (1.0 + square.x * (0.07 + 0.075 * square.x) + 0.42 * square.y);
}

// The distance into the nearest cushion, as seen from above; negative over the open cloth.
float into_cushion(vec2 point) {
    vec3 p = vec3(abs(point), 1.0);
    return max(min(p.y - nose.y, min(dot(p, facings[0]), dot(p, facings[1]))),
               min(p.x - nose.x, dot(p, facings[2])));
}

// The distance from the nearest pocket's rim; negative over the hole.
float from_pocket(vec2 point) {
    vec2 p = abs(point);
    vec3 pocket = p.x > 0.5 * nose.x ? pockets[0] : pockets[1];
    return distance(p, pocket.xy) - pocket.z;
}

// How much of a point the cushions, the rails and the pockets' lips leave in sight.
float in_sight(vec3 point, vec3 sight, float pixel) {
    vec2 slope = sight.xy / max(sight.z, 0.01);
    pixel /= max(sight.z, 0.2);
    vec2 at_nose = point.xy + slope * (nose.z + 0.002 - point.z);
    vec2 at_wood = point.xy + slope * (wood.z - point.z);
    vec2 past_wood = abs(at_wood) - wood.xy;
    float hidden = point.z < nose.z ? into_cushion(at_nose) : -1.0;
    if (point.z < wood.z) {
        hidden = max(hidden, min(max(past_wood.x, past_wood.y), from_pocket(at_wood)));
    }
    if (point.z < -0.002) {
        hidden = max(hidden, from_pocket(point.xy - slope * point.z));
    }
    return cover(-hidden, pixel);
}

#version 330 core
// Functions that the shaders of the balls, the cue and the shadows share. Lengths are metres in the
// table's frame. The table is symmetric, so its outline is given for positive x and y only.

flat in vec3 nose;       // the cushions' x, y and height
flat in vec3 wood;       // likewise the wood's inner edge
// The nearest pocket: its centre, the hole's radius and the liner's. Without one, it is far away.
flat in vec4 hole;
// The lines that end a long cushion there: its facing, and a chamfer that stands for the round jaw.
// Their origin is the noses' corner.
flat in vec3 edges[2];

// The share of a pixel that lies within an edge, from the distance inside it.
float cover(float inside, float pixel) {
    return clamp(inside / pixel + 0.5, 0.0, 1.0);
}

// The distance into the nearest cushion, as seen from above; negative over the open cloth.
float into_cushion(vec2 point) {
    vec2 past = abs(point) - nose.xy;
    // A corner is symmetric about its diagonal, so the short cushion is folded onto the long one.
    vec3 p = vec3(min(past.x, past.y), max(past.x, past.y), 1.0);
    return min(p.y, min(dot(p, edges[0]), dot(p, edges[1])));
}

// The distances from the nearest pocket's rim and from its liner; negative inside them.
vec2 from_pocket(vec2 point) {
    return distance(abs(point), hole.xy) - hole.zw;
}

// The distance into the rails and their caps, as seen from above.
float into_rail(vec2 point) {
    vec2 past = abs(point) - wood.xy;
    return min(max(past.x, past.y), from_pocket(point).y);
}

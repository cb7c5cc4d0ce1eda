#version 330 core
// The weave of cloth, and other fine grain. It covers most of the screen, and a software rasteriser
// makes this noise far more cheaply than it reads a texture. Its time goes by the longest chain of
// steps, so callers use the result last of all.

// Random, from -2^29 to 2^29, and even over each square. The point is in positive coordinates.
int noise(vec2 point) {
    uvec2 cell = uvec2(ivec2(point));
    uint mixed = (cell.x * 0x9e3779b1u) ^ (cell.y * 0x85ebca77u);
    return int((mixed ^ (mixed >> 15)) * 0xc2b2ae3du) >> 2;
}

// Up to half of an amount, either way.
float speckle(vec2 point, float amount) {
    return amount / 1073741824.0 * float(noise(point));
}

// Up to 0.4 of an amount, either way, from a point's places in the warp and in the weft.
float weave(vec4 threads, float amount) {
    return 0.4 / 1073741824.0 * amount * float(noise(threads.xy) + noise(threads.zw));
}

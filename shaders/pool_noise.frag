#version 330 core
// The weave of cloth, and other fine grain. It covers most of the screen, and a software rasteriser
// makes this noise far more cheaply than it reads a texture.

// 30 random bits for the square that a point is in.
uint noise(vec2 point) {
    uvec2 cell = uvec2(ivec2(point + 65536.0));
    uint mixed = (cell.x * 0x9e3779b1u) ^ (cell.y * 0x85ebca77u);
    return ((mixed ^ (mixed >> 15)) * 0xc2b2ae3du) >> 2;
}

// A colour between two, at a place in threads. The noise is the last thing that it waits for.
vec3 grain(vec2 place, vec3 dark, vec3 light) {
    uint warp = noise(place * vec2(1.0, 0.33));
    uint weft = noise(place * vec2(0.33, 1.0));
    vec3 span = light - dark;
    return (dark + 0.1 * span) + (0.8 / 2147483648.0 * span) * float(int(warp + weft));
}

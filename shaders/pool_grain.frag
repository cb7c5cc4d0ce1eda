#version 330 core
// As pool_surface.frag, for cloth and other fine grain. It covers most of the screen, and a software
// rasteriser makes this noise far more cheaply than it reads a texture.

in vec2 uv; // in threads
in vec3 lit_dark, lit_light;
in float solidity;

out vec4 fragment;

// 30 random bits for the square that a point is in.
uint noise(vec2 point) {
    uvec2 cell = uvec2(ivec2(point + 65536.0));
    uint mixed = (cell.x * 0x9e3779b1u) ^ (cell.y * 0x85ebca77u);
    return ((mixed ^ (mixed >> 15)) * 0xc2b2ae3du) >> 2;
}

void main() {
    uint warp = noise(uv * vec2(1.0, 0.33));
    uint weft = noise(uv * vec2(0.33, 1.0));
    float tone = 0.1 + 0.8 / 2147483648.0 * float(int(warp + weft));
    fragment = vec4(mix(lit_dark, lit_light, tone), solidity * gl_FragCoord.w);
}

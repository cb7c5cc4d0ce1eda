#version 330 core
// llvmpipe has a fast path for just this, which glBlitFramebuffer misses.

in float u, v;

uniform sampler2D image;

out vec4 fragment;

void main() {
    fragment = texture(image, vec2(u, v));
}

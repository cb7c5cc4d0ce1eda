#version 330 core
// A wall, whose image has its own colours, and is soft enough to need no mipmaps.

in vec2 uv;
in float brightness;

uniform sampler2D image;

out vec4 fragment;

void main() {
    fragment = vec4(brightness * texture(image, uv).rgb, 1.0);
}

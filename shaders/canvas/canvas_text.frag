#version 330 core
// Glyphs, which are rasterised at their size on the screen and copied pixel for pixel.

uniform sampler2D image;

in vec2 local;
in vec4 color;
out vec4 pixel;

void main() {
    pixel = color * texture(image, local).r;
}

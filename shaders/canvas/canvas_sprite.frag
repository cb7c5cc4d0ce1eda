#version 330 core
// A tinted texture whose opacity is multiplied in.

uniform sampler2D image;

in vec2 local;
in vec4 color;
out vec4 pixel;

void main() {
    pixel = color * texture(image, local);
}

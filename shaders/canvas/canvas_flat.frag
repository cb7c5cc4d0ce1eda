#version 330 core
// The inside of a large shape, where there is no edge to smooth.

in vec4 color;
out vec4 pixel;

void main() {
    pixel = color;
}

#version 330 core
// A cushion's shadow on the bed. The square of the opacity softens it with no more triangles.

in float darkness;

out vec4 fragment;

void main() {
    fragment = vec4(0.0, 0.0, 0.0, darkness * darkness);
}

#version 330 core
// One quad, in which a ball, the cue or a shadow is traced. It needs no vertex buffer.

uniform mat4 view;
uniform vec3 quad[3]; // its middle and two half sides

out vec3 position;

void main() {
    vec2 corner = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1) - 1.0;
    position = quad[0] + corner.x * quad[1] + corner.y * quad[2];
    gl_Position = view * vec4(position, 1.0);
}

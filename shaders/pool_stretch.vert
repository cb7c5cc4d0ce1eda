#version 330 core
// Two triangles, which show a part of an upside-down picture. They need no vertex buffer.

uniform vec4 part; // left, top, right and bottom, from 0 to 1

out float u, v;

void main() {
    int corner = gl_VertexID < 3 ? gl_VertexID : 6 - gl_VertexID;
    u = (corner & 1) == 0 ? part.x : part.z;
    v = corner < 2 ? part.y : part.w;
    gl_Position = vec4(2.0 * u - 1.0, 1.0 - 2.0 * v, 0.0, 1.0);
}

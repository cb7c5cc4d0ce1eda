#version 330 core
// Places the canvas's triangles, which come in pixels.

uniform mat4 projection;

layout(location = 0) in vec2 vertex_position;
layout(location = 1) in vec2 vertex_local;
layout(location = 2) in vec4 vertex_color;
layout(location = 3) in vec3 vertex_box;
layout(location = 4) in vec2 vertex_edge;

out vec2 local;
out vec4 color;     // with its opacity multiplied in
flat out vec3 box;  // half the size of a core rectangle, and the radius around it
flat out vec2 edge; // one over the width of the fade, and the width of the stroke

void main() {
    local = vertex_local;
    color = vertex_color;
    box = vertex_box;
    edge = vertex_edge;
    gl_Position = projection * vec4(vertex_position, 0.0, 1.0);
}

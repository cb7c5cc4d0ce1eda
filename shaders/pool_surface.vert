#version 330 core
// The table and the room, and the fringes that smooth their edges.

layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec2 vertex_uv;
layout(location = 3) in float vertex_shade;
layout(location = 4) in vec2 vertex_fringe;

uniform mat4 view;
uniform vec4 eye;
uniform float pull; // m towards the eye, at the view's target

out vec3 position;
out vec3 normal;
out vec2 uv;
out float shade;
out float solidity; // times w, so that it fades evenly across the screen

void main() {
    position = vertex_position;
    normal = vertex_normal;
    uv = vertex_uv;
    shade = vertex_shade;
    gl_Position = view * vec4(position + pull * (eye.xyz - eye.w * position), 1.0);
    gl_Position.xy += vertex_fringe * gl_Position.w;
    gl_Position.y = -gl_Position.y; // the backdrop is kept upside down
    solidity = vertex_fringe == vec2(0.0) ? gl_Position.w : 0.0;
}

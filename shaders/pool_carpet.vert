#version 330 core
// The floor. Like the bed, it is a few large triangles that the fragment shader lights.

layout(location = 0) in vec3 position;

uniform mat4 view;
uniform vec2 half_table; // m, to the cushions
uniform vec2 image_size; // m, of the pattern
uniform vec3 u_dark, u_light;

out vec2 place;    // m
out vec2 diagonal; // in the trellis's diamonds
out vec2 tufts;
flat out vec2 half_shadow; // m, of its darkest part
flat out vec3 dark, span;

void main() {
    gl_Position = view * vec4(position, 1.0);
    place = position.xy;
    vec2 uv = place / image_size;
    diagonal = vec2(uv.x + uv.y, uv.x - uv.y);
    tufts = 128.0 * uv + 8192.0;
    half_shadow = half_table - 0.1;
    dark = u_dark;
    span = u_light - u_dark;
}

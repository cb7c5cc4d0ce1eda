#version 330 core
// One quad, in which the cue or a shadow is traced. It needs no vertex buffer.
//
// Each u_name is only passed on, and is described where it is used. In a fragment shader, llvmpipe
// reads a flat input many times faster than a uniform. But WebGL 2 promises only 15 vectors of
// them, so these are the ones that the most pixels read.

uniform mat4 view;
uniform vec4 eye;     // homogeneous: w is 0 from above
uniform vec3 quad[3]; // its middle and two half sides
uniform float flare;  // the share by which its width changes towards each end of the first

uniform vec3 u_nose, u_wood, u_edges[2];
uniform vec4 u_hole;
uniform vec3 u_ends[2], u_core, u_spots[3];
uniform float u_radius, u_pixel, u_opacity;

out vec3 position;
out vec3 to_eye; // not of unit length

flat out vec3 nose, wood, edges[2];
flat out vec4 hole;
flat out vec3 ends[2], core, spots[3];
flat out float radius, pixel, opacity;

void pass_on() {
    nose = u_nose;
    wood = u_wood;
    edges = u_edges;
    hole = u_hole;
    ends = u_ends;
    core = u_core;
    spots = u_spots;
    radius = u_radius;
    pixel = u_pixel;
    opacity = u_opacity;
}

void main() {
    vec2 corner = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1) - 1.0;
    position = quad[0] + corner.x * quad[1] + corner.y * (1.0 + flare * corner.x) * quad[2];
    to_eye = eye.xyz - eye.w * position;
    gl_Position = view * vec4(position, 1.0);
    pass_on();
}

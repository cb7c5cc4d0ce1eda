#version 330 core
// The quad in which a ball is traced. As in pool_piece.vert, each u_name is only passed on. These
// fill the 15 vectors that WebGL 2 promises, but for the fourth numbers of most of them.

uniform mat4 view;
uniform vec3 centre;
uniform vec3 half_sides[2]; // square to the line of sight

uniform vec3 u_nose, u_wood, u_edges[2];
uniform vec4 u_hole;
uniform vec3 u_sight, u_lamps[3], u_colour, u_marks;
uniform mat3 u_to_ball;
uniform float u_radius, u_pixel, u_opacity, u_brightness, overhead;

out vec3 offset;

flat out vec3 nose, wood, edges[2];
flat out vec4 hole;
flat out vec3 sight, lamps[3], colour, marks, to_ball[3];
flat out float radius, pixel, opacity, brightness, from_above;

void pass_on() {
    nose = u_nose;
    wood = u_wood;
    edges = u_edges;
    hole = u_hole;
    sight = u_sight;
    lamps = u_lamps;
    colour = u_colour;
    marks = u_marks;
    to_ball[0] = u_to_ball[0];
    to_ball[1] = u_to_ball[1];
    to_ball[2] = u_to_ball[2];
    radius = u_radius;
    pixel = u_pixel;
    opacity = u_opacity;
    brightness = u_brightness;
    from_above = overhead;
}

void main() {
    vec2 corner = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1) - 1.0;
    vec3 from_centre = corner.x * half_sides[0] + corner.y * half_sides[1];
    offset = from_centre / u_radius;
    gl_Position = view * vec4(centre + from_centre, 1.0);
    pass_on();
}

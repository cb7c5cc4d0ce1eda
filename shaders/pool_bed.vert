#version 330 core
// The table's bed. A software rasteriser pays more for the edges of many triangles than for
// lighting each pixel, so it is a few large ones, and the fragment shader lights them.

layout(location = 0) in vec3 position;

uniform mat4 view;
uniform vec2 half_table; // m, to the cushions
uniform vec2 image_size; // m, of a thread
uniform vec3 u_dark, u_light;
uniform float u_fineness; // as in pool_surface.vert

out vec2 share;
out vec4 threads;
out float contrast;
flat out vec3 mean; // llvmpipe reads this many times faster than a uniform

void main() {
    gl_Position = view * vec4(position, 1.0);
    share = position.xy / half_table;
    threads = (position.xy / image_size).xyxy * vec4(1.0, 0.33, 0.33, 1.0) + 8192.0;
    mean = 0.5 * (u_dark + u_light);

    // Grain fades with depth. Only a straight line holds across large triangles, so this is the
    // tangent to pool_surface.vert's curve, a little beyond the view's target.
    float fade = 1.0 / (1.0 + 1.3 * u_fineness);
    contrast = distance(u_light, u_dark) / length(mean) * fade *
        (1.0 - fade * u_fineness * (gl_Position.w - 1.3));
}

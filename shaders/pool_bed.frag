#version 330 core
// The cloth on the table's bed. It matches pool_grain.frag on the cushions.

in vec2 share; // of the table's half size
in vec4 threads;
in float contrast;
flat in vec3 mean;

out vec4 fragment;

#ifndef GL_ES // where pool_noise.frag comes first
float weave(vec4 threads, float amount);
#endif

void main() {
    // pool_lamplight, to within 1%, with no division.
    vec2 square = share * share;
    float dimming = 0.202 * square.y + square.x * (0.161 + 0.182 * square.x);
    float light = 1.0 - dimming * (0.92 - 0.5 * dimming);
    fragment = vec4(light * mean * (1.0 + weave(threads, max(contrast, 0.0))), 1.0);
}

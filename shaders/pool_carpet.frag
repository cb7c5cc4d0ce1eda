#version 330 core
// The carpet: a trellis of diamonds with a small one in each, lit by the lamps over the table.

in vec2 place, diagonal, tufts;
flat in vec2 half_shadow;
flat in vec3 dark, span;

out vec4 fragment;

#ifndef GL_ES // where pool_noise.frag comes first
float speckle(vec2 point, float amount);
#endif

const float LINE = 0.016; // its width, in diamonds

// A line that is thinner than a pixel is spread out, and dimmed to match.
float pattern() {
    vec2 from_lines = abs(fract(diagonal) - 0.5);
    float from_trellis = min(from_lines.x, from_lines.y);
    vec2 pixel = abs(dFdy(diagonal));
    float sharpness = 1.0 / (LINE + 0.5 * (pixel.x + pixel.y));
    float lines = max(1.0 - abs(from_trellis - 0.04) * sharpness, 0.0);
    float motif = clamp((from_trellis - 0.44) * sharpness + 0.5, 0.0, 1.0);
    float strength = LINE * sharpness;
    return 0.3 + 0.36 * motif + 0.4 * strength * lines + speckle(tufts, 0.22 * strength);
}

// It falls off with the distance from the table, whose shadow is darker still.
float lamplight() {
    vec2 beyond = max(abs(place) - half_shadow, 0.0);
    float square = dot(beyond, beyond);
    float shadow = max(1.0 - 1.8 * square, 0.0);
    return (1.0 - 0.7 * shadow * shadow) * (0.3 + 0.85 / (1.0 + 0.35 * square));
}

void main() {
    fragment = vec4((dark + span * pattern()) * lamplight(), 1.0);
}

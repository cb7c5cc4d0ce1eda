#version 330 core
// As pool_surface.frag for a solid.

in vec2 uv;
in vec3 lit_dark, lit_light;

uniform sampler2D image;

out vec4 fragment;

void main() {
    vec3 tone = texture(image, uv, -0.5).rgb; // biased to the sharper mipmap
    fragment = vec4(mix(lit_dark, lit_light, tone), 1.0);
}

#version 330 core
// As pool_grain.frag for a solid.

in vec2 uv; // in threads
in vec3 lit_dark, lit_light;

out vec4 fragment;

#ifndef GL_ES // where pool_noise.frag comes first
vec3 grain(vec2 place, vec3 dark, vec3 light);
#endif

void main() {
    fragment = vec4(grain(uv, lit_dark, lit_light), 1.0);
}

#version 330 core
// As pool_surface.frag, with grain for an image.

in vec2 uv; // in threads
in vec3 lit_dark, lit_light;
in float solidity;

out vec4 fragment;

#ifndef GL_ES // where pool_noise.frag comes first
vec3 grain(vec2 place, vec3 dark, vec3 light);
#endif

void main() {
    fragment = vec4(grain(uv, lit_dark, lit_light), solidity * gl_FragCoord.w);
}

#version 330 core
// As pool_surface.frag for a surface of one colour.

in vec3 lit_light;
in float solidity;

out vec4 fragment;

void main() {
    fragment = vec4(lit_light, solidity * gl_FragCoord.w);
}

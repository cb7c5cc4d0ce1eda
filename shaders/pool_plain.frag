#version 330 core
// A surface of one colour, which may be see-through: a mark or a fringe.

in vec3 lit_mean;
in float solidity;

out vec4 fragment;

void main() {
    fragment = vec4(lit_mean, solidity * gl_FragCoord.w);
}

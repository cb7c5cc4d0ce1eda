#version 330 core
// A surface with fine grain. Its colours differ only in brightness.

in vec4 threads;
in vec3 lit_mean;
in float contrast, solidity;

out vec4 fragment;

#ifndef GL_ES // where pool_noise.frag comes first
float weave(vec4 threads, float amount);
#endif

void main() {
    fragment = vec4(lit_mean * (1.0 + weave(threads, contrast)), solidity * gl_FragCoord.w);
}

#version 330 core
// A surface with an image on it. This runs for many pixels while the camera moves, so all the
// lighting is left to the vertex shader.

in vec2 uv;
in vec3 lit_dark, lit_light; // the colours for the image's black and its white
in float solidity;

uniform sampler2D image;

out vec4 fragment;

void main() {
    vec3 tone = texture(image, uv, -0.5).rgb; // biased to the sharper mipmap
    fragment = vec4(mix(lit_dark, lit_light, tone), solidity * gl_FragCoord.w);
}

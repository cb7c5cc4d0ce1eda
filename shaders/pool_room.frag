#version 330 core
// The carpet and the walls, whose light is baked into the model and the textures.

in vec2 uv;
in float shade;
in float solidity;

uniform sampler2D image;
uniform vec2 image_size;
uniform vec3 dark, light;
uniform float overhead;

out vec4 fragment;

void main() {
    // From above the HUD lies on the carpet, so its pattern recedes.
    vec3 pattern = mix(texture(image, uv / image_size).rgb, vec3(0.16), 0.6 * overhead);
    fragment = vec4(mix(dark, light, pattern) * shade, solidity * gl_FragCoord.w);
}

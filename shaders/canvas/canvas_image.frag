#version 330 core
// A tinted texture.

uniform sampler2D image;

in vec2 local;
in vec4 color;
out vec4 pixel;

void main() {
    vec4 texel = texture(image, local);
    pixel = color * vec4(texel.rgb * texel.a, texel.a);
}

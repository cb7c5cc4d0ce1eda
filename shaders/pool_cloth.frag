#version 330 core
// The cloth on the bed and on the cushions.

in vec3 position;
in float shade;
in float solidity;

uniform sampler2D image;
uniform vec2 image_size;
uniform vec3 cloth;
uniform vec3 lamp;
uniform vec3 nose;
uniform float inlaid; // 1 on the bed

out vec4 fragment;

float lamplight(vec2 point);
float into_cushion(vec2 point);

// The share of a pixel that a line of a half width covers.
float line(float offset, float half_width, float pixel) {
    return clamp((half_width - abs(offset)) / pixel + 0.5, 0.0, min(2.0 * half_width / pixel, 1.0));
}

void main() {
    float grain = texture(image, (position.xy + position.z) / image_size).r;
    float light = lamplight(position.xy) * shade * (0.9 + 0.2 * grain);

    // The cushions shade the bed, most on the side where the lamps are.
    float open = clamp(0.25 - 22.0 * into_cushion(position.xy + 0.009 * lamp.xy), 0.0, 1.0);
    light *= 1.0 - 0.5 * inlaid * (1.0 - open) * (1.0 - open);

    // The head string and the foot spot are both a quarter of the table from its centre.
    vec2 mark = vec2(abs(position.x) - 0.5 * nose.x, position.y);
    vec2 pixel = fwidth(position.xy) + 1e-6;
    float from_spot = length(mark) + 1e-6;
    float spot = line(from_spot, 0.005, dot(abs(mark), pixel) / from_spot + 1e-6);
    float string = position.x < 0.0 ? line(mark.x, 0.0012, pixel.x) : 0.0;
    float chalk = inlaid * max(0.24 * string, 0.45 * spot);

    // Dim cloth is deeper in colour, as well as darker.
    vec3 colour = mix(cloth, vec3(0.9), chalk + 0.06 * (light * light - 0.6));
    fragment = vec4(colour * light, solidity * gl_FragCoord.w);
}

#version 330 core
// Wood with its diamonds, metal and leather. Light is summed in linear terms, with a gamma of 2.

in vec3 position;
in vec3 normal;
in vec2 uv;
in float shade;
in float solidity;

uniform sampler2D image;
uniform vec2 image_size;
uniform vec3 dark, light;
uniform float gloss, metallic, inlaid;
uniform vec4 eye;
uniform vec3 nose;
uniform float overhead;

out vec4 fragment;

float lamplight(vec2 point);
float cover(float inside, float pixel);

const vec3 PEARL = vec3(0.98, 0.95, 0.86);
const vec3 LAMP_COLOUR = vec3(1.0, 0.93, 0.82);
const vec2 DIAMOND = vec2(0.0075, 0.012); // half its size along and across the rail
const float DIAMOND_INSET = 0.047;

float diamond() {
    float spacing = 0.25 * nose.x;
    vec2 offset = abs(vec2((fract(uv.x / spacing + 0.5) - 0.5) * spacing, uv.y - DIAMOND_INSET));
    float pixel = 0.7 * dot(fwidth(uv), 1.0 / DIAMOND) + 1e-6;
    return cover(1.0 - dot(offset, 1.0 / DIAMOND), pixel) * min(2.0 / pixel, 1.0);
}

void main() {
    vec3 n = normalize(normal);
    vec3 albedo = mix(dark, light, texture(image, uv / image_size).r);
    albedo = mix(albedo, PEARL, inlaid * diamond());
    albedo *= albedo;

    // From infinitely far above, a flat rail would have one even sheen, so the eye is brought down.
    vec3 sight = normalize(eye.xyz - (eye.w + 0.22 * overhead) * position);
    float facing = max(dot(n, sight), 0.0);
    vec3 mirrored = 2.0 * facing * n - sight;

    // The row of lamps is taken as one long one.
    vec3 to_lamp = normalize(vec3(-0.45 * position.x, -position.y, 1.15));
    float diffuse = 0.3 + 0.85 * max(dot(n, to_lamp), 0.0);
    float miss = 1.0 - dot(mirrored, to_lamp);
    float glint = 1.0 / (1.0 + 900.0 * gloss * miss * miss);
    float sheen = 1.0 / (1.0 + 5.0 * miss * miss * (1.0 + 3.0 * miss));

    // The lit walls show as a band above the horizon.
    float band = mirrored.z - 0.25;
    float room = 1.0 / (1.0 + 14.0 * band * band);
    float grazing = (1.0 - facing) * (1.0 - facing);
    vec3 varnished = albedo * diffuse + gloss * LAMP_COLOUR *
        (0.13 * glint + 0.012 * sheen + room * (0.004 + 0.11 * grazing * grazing));
    vec3 metal = albedo * (0.07 + 0.1 * diffuse + 0.75 * glint + 0.6 * sheen + 0.42 * room);

    vec3 colour = sqrt(mix(varnished, metal, metallic));
    fragment = vec4(colour * shade * (0.5 + 0.6 * lamplight(position.xy)),
                    solidity * gl_FragCoord.w);
}

#version 330 core
// Lights the rails and the walls, and spreads the fringes that smooth their edges. Light is summed
// in linear terms, with a gamma of 2.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 place; // m, on the image
layout(location = 3) in float shade;
layout(location = 4) in float opacity;
layout(location = 5) in vec2 fringe;

uniform mat4 view;
uniform vec4 eye; // homogeneous: w is 0 from above
uniform float overhead;
uniform vec2 image_size;
uniform vec3 u_dark, u_light;
uniform float u_fineness; // grain has 1 / (1 + this) of its contrast at the view's target
uniform float gloss; // a matt surface, at 0, has only its baked shade
uniform float metallic;

out vec2 uv;
out vec4 threads; // for grain: uv, stretched one way and then the other
out vec3 lit_dark, lit_light, lit_mean;
out float contrast;
out float brightness, darkness;
out float solidity; // times w, so that it fades evenly across the screen

const vec3 LAMP_COLOUR = vec3(1.0, 0.93, 0.82);

vec3 polished(vec3 albedo) {
    vec3 sight = normalize(eye.xyz - eye.w * position);
    float facing = max(dot(normal, sight), 0.0);
    vec3 mirrored = 2.0 * facing * normal - sight;

    // The row of lamps is taken as one long one. The top view lifts it, to light the rails evenly.
    vec3 to_lamp = normalize(vec3(-0.45 * position.x, -position.y, 1.15 + 0.35 * overhead));
    float diffuse = 0.3 + 0.85 * max(dot(normal, to_lamp), 0.0);
    float miss = 1.0 - dot(mirrored, to_lamp);
    float glint = 1.0 / (1.0 + mix(120.0, 40.0, metallic) * miss * miss);
    float sheen = 1.0 / (1.0 + 6.0 * miss * miss * (1.0 + 3.0 * miss));

    // The lit walls show as a band above the horizon.
    float band = mirrored.z - 0.3;
    float room = 1.0 / (1.0 + 16.0 * band * band);
    float grazing = (1.0 - facing) * (1.0 - facing);

    vec3 varnished = albedo * albedo * diffuse +
        gloss * LAMP_COLOUR * (0.045 * glint + room * (0.012 + 0.09 * grazing * grazing));
    float ceiling = smoothstep(0.45, 0.95, mirrored.z);
    float carpet = smoothstep(0.0, 0.9, -mirrored.z);
    vec3 metal = albedo * albedo *
        (0.015 + 0.62 * glint + 0.6 * sheen * sheen + 0.75 * room * room + 0.1 * (ceiling + carpet));
    return sqrt(mix(varnished, metal, metallic));
}

vec3 lit(vec3 albedo) {
    return shade * (gloss > 0.0 ? polished(albedo) : albedo);
}

void main() {
    uv = place / image_size;
    gl_Position = view * vec4(position, 1.0);
    gl_Position.xy += fringe * gl_Position.w;
    brightness = shade;
    darkness = opacity;
    solidity = opacity * gl_Position.w;
    threads = uv.xyxy * vec4(1.0, 0.33, 0.33, 1.0) + 8192.0;

    lit_dark = lit(u_dark);
    lit_light = lit(u_light);
    lit_mean = 0.5 * (lit_dark + lit_light);
    contrast = distance(lit_light, lit_dark) / max(length(lit_mean), 1e-3) /
        (1.0 + u_fineness * max(gl_Position.w, 0.0));
}

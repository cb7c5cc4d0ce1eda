#version 330 core
// The cue, traced as a slender cone. The result has its opacity multiplied in.

in vec3 position, to_eye;

uniform vec3 tip, axis; // the axis leads to the butt
uniform vec3 size;      // the radius at the tip and at the butt, and the length
flat in float pixel;    // m, at the view's target
flat in float opacity;
uniform vec3 cloth;
uniform vec4 eye;
uniform vec3 lamp; // its direction

out vec4 fragment;

#ifndef GL_ES // where pool_common.frag comes first
float cover(float inside, float pixel);
#endif

const vec3 CHALK = vec3(0.25, 0.5, 0.72);
const vec3 IVORY = vec3(0.97, 0.95, 0.88);
const vec3 MAPLE = vec3(0.92, 0.76, 0.52);
const vec3 ROSEWOOD = vec3(0.5, 0.17, 0.08);
const vec3 EBONY = vec3(0.1, 0.085, 0.08);
const vec3 LINEN = vec3(0.16, 0.19, 0.24);
const vec3 BRASS = vec3(0.9, 0.74, 0.42);

// The finish at a distance from the tip; around is from -1 to 1 across the upper side.
vec3 finish(float along, float around, float blur, float around_blur) {
    float figure = sin(9.0 * around + 2.5 * sin(11.0 * along) + 3.0 * along);
    vec3 colour = mix(CHALK, IVORY, cover(along - 0.005, blur));
    colour = mix(colour, MAPLE * (0.975 + 0.025 * figure), cover(along - 0.024, blur));
    colour = mix(colour, EBONY, cover(along - 0.715, blur));
    colour = mix(colour, BRASS, cover(along - 0.723, blur));

    // Ebony points with maple edges are spliced into the forearm.
    float point = (along - 0.8) / 0.25 - 2.0 * abs(fract(around + 0.5) - 0.5);
    vec3 forearm = mix(ROSEWOOD * (0.92 + 0.08 * figure), MAPLE, cover(point, 2.0 * around_blur));
    forearm = mix(forearm, EBONY, cover(point - 0.22, 2.0 * around_blur));
    colour = mix(colour, forearm, cover(along - 0.745, blur));

    colour = mix(colour, BRASS, cover(along - 1.06, blur));
    colour = mix(colour, LINEN, cover(along - 1.067, blur));
    colour = mix(colour, BRASS, cover(along - 1.33, blur));
    colour = mix(colour, ROSEWOOD, cover(along - 1.337, blur));
    colour = mix(colour, IVORY, cover(along - 1.435, blur));
    return mix(colour, EBONY, cover(along - 1.458, blur));
}

void main() {
    // The quad holds the axis, so a ray crosses it about where it passes closest.
    vec3 sight = normalize(to_eye);
    vec3 across = cross(axis, sight);
    float sine = max(length(across), 1e-3);
    float cosine = dot(axis, sight);
    across /= sine;
    vec3 front = cross(across, axis);
    vec3 offset = position - tip;
    float aside = dot(offset, across);
    float passing = dot(offset, axis) - dot(offset, front) * cosine / sine;

    float depth = 1.0 / gl_FragCoord.w;
    float blur = pixel * depth;
    float taper = clamp(passing / size.z, 0.0, 1.0);
    float radius = mix(size.x, size.y, taper * (0.6 + 0.4 * taper));
    float around = clamp(aside / radius, -1.0, 1.0);
    float bulge = sqrt(1.0 - around * around);
    float along = passing + radius * bulge * cosine / sine;

    // Both ends are domed, and so show as half a circle from any side.
    float beyond = max(max(0.5 * radius - passing, passing - size.z + 0.5 * radius), 0.0) * sine;
    float alpha = cover(radius - length(vec2(aside, beyond * (1.0 + sine))), blur);

    vec3 n = around * across + bulge * front;
    vec3 albedo = finish(along, asin(around) / 1.5708, blur / sine, blur / radius);
    float diffuse = max(dot(n, lamp), 0.0);
    vec3 halfway = lamp + sight;
    float miss = around - dot(halfway, across) / length(cross(halfway, axis));
    float width = 0.16 + 0.6 * blur / radius;
    float glint = 0.04 / width / (1.0 + pow(abs(miss) / width, 4.0));
    vec3 light = 0.14 + 0.4 * diffuse * (1.0 + diffuse) + 0.25 * cloth * cloth * (1.0 - n.z);
    vec3 colour = sqrt(albedo * albedo * light + 0.7 * glint * glint + 0.25 * glint);

    // It fades before it can fill the view.
    float clear_of_eye = smoothstep(0.1 * eye.w, 0.25 * eye.w + 1e-6, depth);
    fragment = vec4(colour, 1.0) * alpha * opacity * clear_of_eye;
}

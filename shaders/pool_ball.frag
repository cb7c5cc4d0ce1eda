#version 330 core
// A ball, traced as a true sphere. Light is summed in linear terms, with a gamma of 2, and the
// result has its opacity multiplied in.

in vec3 position, to_eye;

uniform sampler2D numbers; // four rows of four
uniform vec3 centre;
flat in float radius;
flat in float pixel; // in radii
uniform mat3 to_ball;
uniform vec3 number; // its column and row in the texture, and its half size in radii
// The stripe's half width and the z at which the number's patch starts, in radii; 1 if it has dots.
uniform vec3 marks;
uniform float is_ghost;
uniform vec3 colour;
uniform vec3 lamps[3]; // directions
uniform int neighbour_count;
uniform vec4 neighbours[6]; // the offset in radii, and a weight that fades with it
uniform vec3 neighbour_colours[6];
uniform vec3 cloth;
uniform float on_table; // 0 for an icon
flat in float opacity;
uniform float brightness;
uniform float overhead;

out vec4 fragment;

#ifndef GL_ES // where pool_common.frag comes first
flat in vec3 nose, wood; // z is the height of the cushions, and of the rails
float cover(float inside, float pixel);
float into_cushion(vec2 point);
float into_rail(vec2 point);
vec2 from_pocket(vec2 point);
#endif

const vec3 IVORY = vec3(0.98, 0.96, 0.9);
const vec3 INK = vec3(0.04);
const vec3 LAMP_COLOUR = vec3(1.0, 0.97, 0.9);
const vec3 DOT_COLOUR = vec3(0.784, 0.157, 0.118);
const float DOT = 0.14;       // the radius of a cue ball's dots
const float LAMP_SIZE = 0.13; // rad
const float CELL_PIXELS = 128.0;

// p is the point in the ball's own frame, and blur how far each coordinate moves in a pixel.
// on_number is how much of the pixel is on a number's white patch.
vec3 paint(vec3 p, vec3 blur, out float on_number) {
    vec3 a = abs(p);
    vec2 place = clamp(0.5 + 0.5 * vec2(p.x * sign(p.z), -p.y) / number.z, 0.02, 0.98);
    float level = log2(0.5 * CELL_PIXELS * max(blur.x, blur.y) / number.z) - 1.0;
    float ink = textureLod(numbers, (number.xy + place) / 4.0, min(level, 4.0)).r;

    vec3 body = mix(IVORY, colour, cover(marks.x - a.y, blur.y));
    on_number = cover(a.z - marks.y, blur.z);
    vec3 dots = clamp((a - sqrt(1.0 - DOT * DOT)) / (DOT * pixel * 1.3) + 0.5, 0.0, 1.0);
    body = mix(body, DOT_COLOUR, marks.z * (dots.x + dots.y + dots.z));
    return mix(body, mix(IVORY, INK, ink), on_number);
}

// How much of a point the cushions, the rails and the pockets' lips leave in sight.
float in_sight(vec3 point, vec3 sight) {
    vec2 slope = sight.xy / max(sight.z, 0.01);
    vec2 to_nose = slope * (nose.z - point.z);
    float cushion =
        max(into_cushion(point.xy + to_nose), into_cushion(point.xy + 0.4 * to_nose) - 0.005);
    float hidden = point.z < nose.z ? cushion : -1.0;

    float rail = into_rail(point.xy + slope * (wood.z - point.z));
    hidden = max(hidden, point.z < wood.z ? rail : -1.0);

    float lip = from_pocket(point.xy - slope * point.z).x;
    hidden = max(hidden, point.z < -0.002 ? lip : -1.0);
    return cover(-hidden, pixel * radius / max(sight.z, 0.2));
}

void main() {
    vec3 sight = normalize(to_eye);
    vec3 offset = (position - centre) / radius;
    offset -= sight * dot(offset, sight);
    float from_middle = length(offset);
    // A pixel on the outline is shaded as its part that is on the ball.
    float inner = min(from_middle, 1.0 - 0.3 * pixel);
    vec3 outwards = offset / max(from_middle, 1e-6);
    float facing = sqrt(max(1.0 - inner * inner, 1e-4));
    vec3 n = inner * outwards + facing * sight;

    vec3 radial = to_ball * (outwards - sight * inner / facing);
    vec3 tangential = to_ball * cross(sight, outwards);
    vec3 blur = pixel * sqrt(radial * radial + tangential * tangential) + 1e-5;
    float on_number;
    vec3 albedo = paint(to_ball * n, blur, on_number);
    albedo *= albedo;

    // A lamp smaller than a pixel is spread out, and dimmed to match.
    vec3 mirrored = 2.0 * facing * n - sight;
    float spread = 2.0 * pixel + 0.015;
    float lamp_size = LAMP_SIZE * (1.0 + overhead);
    float diffuse = 0.0;
    float nearest = -1.0;
    for (int i = 0; i < 3; i++) {
        diffuse += max(dot(n, lamps[i]) + 0.1, 0.0);
        nearest = max(nearest, dot(mirrored, lamps[i]));
    }
    float miss = sqrt(max(2.0 - 2.0 * nearest, 0.0));
    float glint = cover(lamp_size - miss, spread + 0.12 * overhead) * min(lamp_size / spread, 1.0) +
                  0.06 / (1.0 + 14.0 * miss * miss);
    glint *= 1.0 - mix(0.6, 0.93, overhead) * on_number; // it would blot out a small number

    vec3 bounce = 0.65 * cloth * cloth;
    float below = 0.5 - 0.5 * n.z;
    float contact = smoothstep(-1.0, -0.3, n.z); // the ball's own shadow darkens what is under it
    float fill = (0.04 + 0.47 * facing) * (1.15 - 0.85 * below) * (1.0 - 0.55 * overhead);
    vec3 light = LAMP_COLOUR * (0.235 * diffuse + fill * contact) + 0.55 * bounce * below * contact;

    light *= 2.0 / (1.05 + light); // a ball with the lamps behind it must not look grey

    float grazing = (1.0 - facing) * (1.0 - facing);
    float fresnel = 0.045 + 0.42 * grazing * grazing;
    vec3 surroundings = mix(vec3(0.22, 0.17, 0.12) * (1.0 - 0.8 * mirrored.z),
                            bounce * smoothstep(-0.95, -0.45, mirrored.z) * contact * contact,
                            cover(-mirrored.z, spread + 0.05));
    for (int i = 0; i < neighbour_count; i++) {
        vec3 way = neighbours[i].xyz - n;
        float nearness = inversesqrt(dot(way, way));
        way *= nearness;
        float share = nearness * nearness; // of the sky, that the neighbour hides
        light *= 1.0 - 0.72 * neighbours[i].w * share * max(dot(n, way), 0.0);
        float mirrors = cover(dot(mirrored, way) - sqrt(max(1.0 - share, 0.0)), spread);
        vec3 image = neighbour_colours[i] * neighbour_colours[i] * (0.6 + mirrored.z);
        surroundings = mix(surroundings, max(image, 0.0), mirrors * neighbours[i].w);
    }
    vec3 shine = fresnel * surroundings + 1.25 * LAMP_COLOUR * glint;

    vec3 point = centre + radius * n;
    float sunk = on_table * clamp(9.0 * (0.6 * radius - 0.5 * (point.z + centre.z)), 0.0, 1.0) *
                 clamp(4.0 - 4.0 * centre.z / radius, 0.0, 1.0);
    vec3 lit = sqrt(albedo * light + shine) * brightness * (1.0 - sunk);
    vec4 ball = vec4(lit, 1.0) * (1.0 - sunk * sunk);

    float rim = cover(from_middle - 1.0 + max(1.3 * pixel, 0.035), pixel);
    vec4 ghost = vec4(max(0.1 + 0.3 * grazing + 0.35 * glint, 0.85 * rim));

    float seen = mix(1.0, in_sight(point, sight), on_table);
    float alpha = cover(1.0 - from_middle, pixel) * seen * opacity;
    fragment = min(is_ghost > 0.5 ? ghost : ball, 1.0) * alpha;
}

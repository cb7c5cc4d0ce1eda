#version 330 core
// A ball, traced as a true sphere. Light is summed in linear terms, with a gamma of 2, and the
// result has its opacity multiplied in.
//
// A software rasteriser runs both sides of every branch, so this is compiled several times, with
// these constants saying what a ball can do without.
#ifndef SPECIALISED
const bool HAS_NUMBER = true, HAS_NEIGHBOURS = true, MAY_HIDE = true, IS_GHOST = false;
#endif

in vec3 offset; // from the centre, in radii

flat in vec3 sight; // towards the eye
flat in float radius;
flat in float pixel;     // in radii
flat in vec3 to_ball[3]; // a matrix's columns
// The stripe's half width and the z at which the number's patch starts, in radii; 1 if it has dots.
flat in vec3 marks;
flat in vec3 colour;
flat in vec3 lamps[3]; // directions
flat in float opacity, brightness;
flat in float from_above; // 1 in the top view

uniform sampler2D numbers; // four rows of four
uniform vec3 number;       // its column and row in the texture, and its half size in radii
uniform vec3 centre;
uniform vec4 neighbours[6]; // the offset in radii, and a weight that fades with it
uniform vec3 neighbour_colours[6]; // squared
uniform vec3 cloth;
uniform float on_table; // 0 beside it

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
    float level = log2(0.5 * CELL_PIXELS * max(blur.x, blur.y) / number.z) - 0.9;
    vec2 uv = (number.xy + place) / 4.0;
    float ink = HAS_NUMBER ? textureLod(numbers, uv, min(level, 4.0)).r : 0.0;

    vec3 body = mix(IVORY, colour, cover(marks.x - a.y, blur.y));
    on_number = HAS_NUMBER ? cover(a.z - marks.y, blur.z) : 0.0;
    vec3 dots = clamp((a - sqrt(1.0 - DOT * DOT)) / (DOT * pixel * 1.3) + 0.5, 0.0, 1.0);
    body = mix(body, DOT_COLOUR, marks.z * (dots.x + dots.y + dots.z));
    return mix(body, mix(IVORY, INK, ink), on_number);
}

// How much of a point the cushions, the rails and the pockets' lips leave in sight.
float in_sight(vec3 point) {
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
    float from_middle = length(offset);
    // A pixel on the outline is shaded as its part that is on the ball.
    float inner = min(from_middle, 1.0 - 0.3 * pixel);
    vec3 outwards = offset / max(from_middle, 1e-6);
    float facing = sqrt(max(1.0 - inner * inner, 1e-4));
    vec3 n = inner * outwards + facing * sight;

    mat3 turn = mat3(to_ball[0], to_ball[1], to_ball[2]);
    vec3 radial = turn * (outwards - sight * inner / facing);
    vec3 tangential = turn * cross(sight, outwards);
    vec3 blur = pixel * sqrt(radial * radial + tangential * tangential) + 1e-5;
    float on_number;
    vec3 albedo = paint(turn * n, blur, on_number);
    albedo *= albedo;

    // A lamp smaller than a pixel is spread out, and dimmed to match.
    vec3 mirrored = 2.0 * facing * n - sight;
    float spread = 2.0 * pixel + 0.015;
    float lamp_size = LAMP_SIZE * (1.0 + from_above);
    float diffuse = 0.0;
    float nearest = -1.0;
    for (int i = 0; i < 3; i++) {
        diffuse += max(dot(n, lamps[i]) + 0.1, 0.0);
        nearest = max(nearest, dot(mirrored, lamps[i]));
    }
    float miss = sqrt(max(2.0 - 2.0 * nearest, 0.0));
    float softness = spread + 0.12 * from_above;
    float glint = cover(lamp_size - miss, softness) * min(lamp_size / spread, 1.0) +
                  0.06 / (1.0 + 14.0 * miss * miss);
    glint *= 1.0 - mix(0.6, 0.93, from_above) * on_number; // it would blot out a small number

    vec3 bounce = 0.65 * cloth * cloth;
    float below = 0.5 - 0.5 * n.z;
    float contact = smoothstep(-1.0, -0.3, n.z); // the ball's own shadow darkens what is under it
    float fill = (0.04 + 0.47 * facing) * (1.15 - 0.85 * below) * (1.0 - 0.55 * from_above);
    vec3 light = LAMP_COLOUR * (0.235 * diffuse + fill * contact) + 0.55 * bounce * below * contact;

    light *= 2.0 / (1.05 + light); // a ball with the lamps behind it must not look grey

    float grazing = (1.0 - facing) * (1.0 - facing);
    float fresnel = 0.045 + 0.42 * grazing * grazing;
    vec3 surroundings = mix(vec3(0.22, 0.17, 0.12) * (1.0 - 0.8 * mirrored.z),
                            bounce * smoothstep(-0.95, -0.45, mirrored.z) * contact * contact,
                            cover(-mirrored.z, spread + 0.05));
    float unshaded = 1.0;
    vec4 images = vec4(0.0); // of the neighbours, with their opacity multiplied in
    for (int i = 0; i < (HAS_NEIGHBOURS ? 6 : 0); i++) {
        vec3 way = neighbours[i].xyz - n;
        float share = 1.0 / dot(way, way); // of the sky, that the neighbour hides
        unshaded *= 1.0 - 0.72 * neighbours[i].w * share * sqrt(share) * max(dot(n, way), 0.0);
        float ahead = dot(mirrored, way);
        float mirrors = cover(share * (ahead * abs(ahead) + 1.0) - 1.0, 1.5 * spread);
        images += mirrors * neighbours[i].w * vec4(neighbour_colours[i], 1.0);
    }
    surroundings = surroundings * max(1.0 - images.a, 0.0) +
        images.rgb / max(images.a, 1.0) * max(0.6 + mirrored.z, 0.0);
    vec3 shine = fresnel * surroundings + 1.25 * LAMP_COLOUR * glint;

    vec3 point = centre + radius * n;
    float table = MAY_HIDE ? on_table : 0.0;
    float sunk = table * clamp(9.0 * (0.6 * radius - 0.5 * (point.z + centre.z)), 0.0, 1.0) *
                 clamp(4.0 - 4.0 * centre.z / radius, 0.0, 1.0);
    vec3 lit = sqrt(albedo * light * unshaded + shine) * brightness * (1.0 - sunk);
    vec4 ball = vec4(lit, 1.0) * (1.0 - sunk * sunk);

    float rim = cover(from_middle - 1.0 + max(1.3 * pixel, 0.035), pixel);
    vec4 ghost = vec4(max(0.1 + 0.3 * grazing + 0.35 * glint, 0.85 * rim));

    float seen = MAY_HIDE ? mix(1.0, in_sight(point), table) : 1.0;
    float alpha = cover(1.0 - from_middle, pixel) * seen * opacity;
    fragment = min(IS_GHOST ? ghost : ball, 1.0) * alpha;
}

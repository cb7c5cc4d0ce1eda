#version 330 core
// A soft shadow on the cloth: a core around a segment, and for a ball one disc for each lamp.

in vec3 position, to_eye;

flat in vec3 ends[2];  // x, y, and how much more blurred the core is there
flat in vec3 core;     // x and y: the distances at which it starts to fade, and is gone
flat in float opacity;
flat in vec3 spots[3]; // x, y and darkness
flat in float radius;

out vec4 fragment;

#ifndef GL_ES // where pool_common.frag comes first
flat in vec3 nose, wood; // z is the height of the cushions, and of the rails
float cover(float inside, float pixel);
float into_cushion(vec2 point);
float into_rail(vec2 point);
#endif

void main() {
    vec3 span = ends[1] - ends[0];
    float share = dot(position.xy - ends[0].xy, span.xy) / max(dot(span.xy, span.xy), 1e-9);
    vec3 nearest = ends[0] + clamp(share, 0.0, 1.0) * span;
    float reach = core.y + nearest.z;
    float near = 1.0 - smoothstep(core.x, reach, distance(position.xy, nearest.xy));
    float lit = 1.0 - near * near * core.y / reach;
    for (int i = 0; i < 3; i++) {
        float away = distance(position.xy, spots[i].xy) / radius;
        lit *= 1.0 - spots[i].z * (1.0 - smoothstep(0.7, 1.35, away));
    }
    vec3 sight = to_eye;
    vec2 slope = sight.xy / sight.z;
    float hidden = max(into_cushion(position.xy + slope * nose.z),
                       into_rail(position.xy + slope * wood.z));
    float seen = cover(-hidden, 0.003);
    fragment = vec4(0.0, 0.0, 0.0, (1.0 - lit) * opacity * seen);
}

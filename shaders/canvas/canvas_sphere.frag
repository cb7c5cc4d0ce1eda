#version 330 core
// A glossy ball, lit from the top left.

in vec2 local;
in vec4 color;
flat in vec3 box;
out vec4 pixel;

const vec3 LIGHT = vec3(-0.40, -0.52, 0.755);
const vec3 HALFWAY = vec3(-0.30, -0.39, 0.871);

void main() {
    vec2 across = local / box.z;
    vec3 normal = vec3(across, sqrt(max(1.0 - dot(across, across), 0.0)));
    float diffuse = 0.42 + 0.62 * max(dot(normal, LIGHT), 0.0);
    float bounced = 0.22 * (1.0 - normal.z) * max(normal.y, 0.0);
    float facing = dot(normal, HALFWAY);
    float shine = 0.65 * smoothstep(0.965, 0.995, facing) + 0.12 * smoothstep(0.7, 1.0, facing);
    vec3 lit = min(color.rgb * (diffuse + bounced) + shine * color.a, color.a);
    pixel = vec4(lit, color.a) * clamp(box.z - length(local) + 0.5, 0.0, 1.0);
}

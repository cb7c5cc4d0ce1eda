#version 330 core
// Every smooth edge: the distance to a rounded rectangle, which may be a disc, a capsule or a strip.

in vec2 local;
in vec4 color;
flat in vec3 box;
flat in vec2 edge;
out vec4 pixel;

void main() {
    vec2 beyond = abs(local) - box.xy;
    float depth = box.z - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
    vec2 inside = smoothstep(0.0, 1.0, vec2(depth, depth - edge.y) * edge.x + 0.5);
    pixel = color * (inside.x - inside.y);
}

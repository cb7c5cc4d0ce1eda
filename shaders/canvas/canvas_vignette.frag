#version 330 core
// An opaque round gradient. Dark, slow gradients show bands in eight bits, so it is dithered.

in vec2 local;
in vec4 color;
flat in vec3 box; // here, the outer colour
out vec4 pixel;

void main() {
    float noise = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    pixel = vec4(mix(color.rgb, box, smoothstep(0.0, 1.0, length(local))) + noise / 255.0, 1.0);
}

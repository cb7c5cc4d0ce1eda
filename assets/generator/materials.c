// The grey textures, which the shaders colour.
#include "pictures.h"

// Fewer greys make a far smaller file, and noise hides the steps.
static vec4s grey(float value, float levels) {
    return glms_vec4_broadcast(roundf(glm_clamp_zo(value) * levels) / levels);
}

// The grain runs along u.
vec4s wood_at(float u, float v) {
    const float wander = 0.22F * paint_noise(u, v, 3, 2) + 0.05F * paint_noise(u, v, 9, 5);
    const float rings = (v + wander) * 11 + 1.5F * paint_noise(u, v + wander, 1, 7);
    const float late_wood = powf(0.5F + 0.5F * sinf(2 * GLM_PIf * rings), 2.5F);
    const float streaks = paint_noise(u, v + wander, 5, 40) - 0.5F;
    const float pores = paint_noise(u, v + wander, 70, 110) - 0.5F;
    const float heart = paint_noise(u, v + wander, 2, 4) - 0.5F;
    return grey(0.56F - 0.2F * late_wood + 0.24F * streaks + 0.17F * pores + 0.36F * heart, 48);
}

#include "paint.h"

#include <carom/random.h>

vec3s paint_colour(uint32_t hex) {
    const vec3s bytes = {{(float)(hex >> 16), (float)(hex >> 8 & 0xff), (float)(hex & 0xff)}};
    return glms_vec3_divs(bytes, 255);
}

float paint_hash(int x, int y) {
    carom_random random = {(uint64_t)(uint32_t)x << 32 | (uint32_t)y};
    return (float)carom_random_range(&random, 0, 1);
}

static float lattice(int x, int y, int columns, int rows) {
    return paint_hash(x % columns + 1000 * rows, y % rows + 1000 * columns);
}

float paint_noise(float u, float v, int columns, int rows) {
    const float x = (u - floorf(u)) * (float)columns;
    const float y = (v - floorf(v)) * (float)rows;
    const int left = (int)x;
    const int top = (int)y;
    float edges[2];
    for (int i = 0; i < 2; i++) {
        edges[i] = glm_smoothinterp(lattice(left, top + i, columns, rows),
                                    lattice(left + 1, top + i, columns, rows), x - (float)left);
    }
    return glm_smoothinterp(edges[0], edges[1], y - (float)top);
}

float paint_box(float x, float y, float half_width, float half_height) {
    const float beyond_x = fabsf(x) - half_width;
    const float beyond_y = fabsf(y) - half_height;
    return hypotf(fmaxf(beyond_x, 0), fmaxf(beyond_y, 0)) + fminf(fmaxf(beyond_x, beyond_y), 0);
}

float paint_inside(float distance, float blur) {
    return 1 - glm_smoothstep(-blur, blur, distance);
}

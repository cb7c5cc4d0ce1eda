// Colours: sRGB from 0 to 1, with an opacity that is not multiplied in.
#ifndef CAROM_COLOR_H
#define CAROM_COLOR_H

#include <stdint.h>

typedef struct carom_color {
    float r, g, b, a;
} carom_color;

// From 0xRRGGBB and an opacity.
static inline carom_color carom_rgba(uint32_t hex, double opacity) {
    const carom_color color = {(float)(hex >> 16 & 0xff) / 255, (float)(hex >> 8 & 0xff) / 255,
                               (float)(hex & 0xff) / 255, (float)opacity};
    return color;
}

// An opaque colour from 0xRRGGBB.
static inline carom_color carom_rgb(uint32_t hex) {
    return carom_rgba(hex, 1);
}

// The colour with its opacity multiplied.
static inline carom_color carom_fade(carom_color color, double opacity) {
    color.a *= (float)opacity;
    return color;
}

// a when share is 0, b when it is 1.
static inline carom_color carom_mix(carom_color a, carom_color b, double share) {
    const float t = (float)share;
    const carom_color color = {a.r + (b.r - a.r) * t, a.g + (b.g - a.g) * t, a.b + (b.b - a.b) * t,
                               a.a + (b.a - a.a) * t};
    return color;
}

// Towards white for an amount up to 1, towards black for one down to -1.
static inline carom_color carom_shade(carom_color color, double amount) {
    return amount > 0 ? carom_mix(color, carom_rgba(0xffffff, color.a), amount)
                      : carom_mix(color, carom_rgba(0x000000, color.a), -amount);
}

#endif

// Each picture is a function from a point of the unit square, whose origin is at the top left, to
// red, green, blue and opacity. A grey picture uses only the red.
#ifndef ASSETS_PICTURES_H
#define ASSETS_PICTURES_H

#include "paint.h"

#include <stb_truetype.h>

enum { NUMBERS_SIZE = 512 };

// White numbers on black, in four rows of four cells, from 0, which is blank.
typedef struct number_sheet {
    unsigned char pixels[NUMBERS_SIZE][NUMBERS_SIZE];
} number_sheet;

void draw_numbers(number_sheet *sheet, const stbtt_fontinfo *font);

// These repeat.
vec4s wood_at(float u, float v);
vec4s wall_at(float u, float v); // 5 m by 2.5 m, with its lighting

// The application's icon.
vec4s icon_at(float u, float v);

#endif

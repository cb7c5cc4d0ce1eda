// What all of the scene's shaders share: the view, the lamps and the cloth.
#ifndef POOL_RENDER_CONTEXT_H
#define POOL_RENDER_CONTEXT_H

#include "pool/scene/scene.h"
#include "pool/scene/space.h"

#include <carom/color.h>

enum { POOL_LAMP_COUNT = 3 };

// Pixels from the top left, up to but without the right and the bottom.
typedef struct pool_pixel_box {
    int left, top, right, bottom;
} pool_pixel_box;

typedef struct pool_render_context {
    pool_view view;
    pool_style style;
    carom_vec2 pixels; // the viewport's size
    pool_pixel_box shown;
} pool_render_context;

// Those that a box in the window's units touches.
pool_pixel_box pool_pixels_touched(const pool_render_context *context, carom_box box);

// Turns the scissor test on, to keep drawing within what is shown.
void pool_clip_to_shown(const pool_render_context *context);

// Where a lamp hangs, in m.
vec3s pool_lamp_position(const pool_render_context *context, int lamp);

// The width in m of a pixel at a point; 0 behind the eye.
float pool_pixel_width(const pool_render_context *context, vec3s point);

// Of the cloth's brightest threads.
carom_color pool_cloth_colour(const pool_render_context *context);

// Makes a program current, and sets its uniforms view, eye and overhead.
void pool_use_program(const pool_render_context *context, unsigned program);

// These set a uniform of the current program.
void pool_set_float(unsigned program, const char *name, double value);
void pool_set_vectors(unsigned program, const char *name, const vec3s *vectors, int count);
void pool_set_vector(unsigned program, const char *name, vec3s vector);
void pool_set_colour(unsigned program, const char *name, carom_color colour);

#endif

// What a canvas holds, and its mapping from the caller's units to pixels.
#ifndef CAROM_GFX_CANVAS_STATE_H
#define CAROM_GFX_CANVAS_STATE_H

#include "batch.h"
#include "glyphs.h"
#include "panels.h"
#include "sprite_textures.h"

struct carom_canvas {
    carom_vec2 origin; // pixels
    carom_vec2 scale;  // pixels a unit; y is negative under a camera
    int generation;    // of the OpenGL context that the rest is in
    carom_batch batch;
    carom_glyphs glyphs;
    sprite_textures sprites;
    cached_panels panels;
};

static inline carom_vec2 canvas_pixel(const carom_canvas *canvas, carom_vec2 point) {
    return carom_v2(canvas->origin.x + point.x * canvas->scale.x,
                    canvas->origin.y + point.y * canvas->scale.y);
}

static inline carom_rect canvas_pixel_rect(const carom_canvas *canvas, carom_rect rect) {
    return carom_rect_around(canvas_pixel(canvas, carom_rect_centre(rect)),
                             rect.width * canvas->scale.x, rect.height * canvas->scale.x);
}

// The pixels on the screen that a rectangle in layout units covers.
static inline carom_rect canvas_whole_pixels(const carom_canvas *canvas, carom_rect rect) {
    const carom_viewport view = canvas->batch.viewport;
    const carom_vec2 end = carom_rect_point(rect, 1, 1);
    const double left = carom_clamp(round(rect.x * view.scale), 0, view.width);
    const double top = carom_clamp(round(rect.y * view.scale), 0, view.height);
    const double right = carom_clamp(round(end.x * view.scale), left, view.width);
    const double bottom = carom_clamp(round(end.y * view.scale), top, view.height);
    return carom_rect_at(left, top, right - left, bottom - top);
}

#endif

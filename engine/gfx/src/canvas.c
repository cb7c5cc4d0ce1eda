#include "canvas_state.h"

#include <stdlib.h>
#include <string.h>

static const double MIN_WIDTH = 1000;
static const double MIN_HEIGHT = 720;

static bool open_parts(carom_canvas *canvas) {
    canvas->generation = carom_gl_generation();
    return carom_batch_open(&canvas->batch) && carom_glyphs_open(&canvas->glyphs);
}

static void close_parts(carom_canvas *canvas) {
    carom_sprite_textures_clear(&canvas->sprites);
    carom_target_destroy(&canvas->panels.picture);
    canvas->panels.is_kept = false;
    carom_glyphs_close(&canvas->glyphs);
    carom_batch_close(&canvas->batch);
    memset(&canvas->glyphs, 0, sizeof canvas->glyphs);
    memset(&canvas->batch, 0, sizeof canvas->batch);
}

carom_canvas *carom_canvas_create(void) {
    carom_canvas *canvas = calloc(1, sizeof *canvas);
    if (canvas && !open_parts(canvas)) {
        carom_canvas_destroy(canvas);
        return NULL;
    }
    return canvas;
}

void carom_canvas_destroy(carom_canvas *canvas) {
    if (canvas) {
        close_parts(canvas);
        free(canvas);
    }
}

void carom_canvas_begin(carom_canvas *canvas, unsigned framebuffer, int width, int height) {
    if (canvas->generation != carom_gl_generation()) {
        close_parts(canvas);
        open_parts(canvas);
    }
    const double scale = carom_min(width / MIN_WIDTH, height / MIN_HEIGHT);
    canvas->batch.viewport = (carom_viewport){framebuffer, width, height, scale};
    canvas->batch.clipped = false;
    carom_canvas_camera(canvas, NULL);
    carom_canvas_flush(canvas);
}

void carom_canvas_set_scale(carom_canvas *canvas, double scale) {
    canvas->batch.viewport.scale = scale;
    carom_canvas_camera(canvas, NULL);
}

carom_rect carom_canvas_bounds(const carom_canvas *canvas) {
    const carom_viewport viewport = canvas->batch.viewport;
    return carom_rect_at(0, 0, viewport.width / viewport.scale, viewport.height / viewport.scale);
}

carom_viewport carom_canvas_viewport(const carom_canvas *canvas) {
    return canvas->batch.viewport;
}

void carom_canvas_flush(carom_canvas *canvas) {
    carom_batch_flush(&canvas->batch);
}

void carom_canvas_camera(carom_canvas *canvas, const carom_camera *camera) {
    const double unit = canvas->batch.viewport.scale;
    canvas->origin = camera ? carom_scale(camera->origin, unit) : carom_v2(0, 0);
    canvas->scale =
        camera ? carom_scale(carom_v2(1, -1), camera->scale * unit) : carom_v2(unit, unit);
}

void carom_canvas_clip(carom_canvas *canvas, const carom_rect *rect) {
    carom_batch *batch = &canvas->batch;
    if (rect || batch->clipped) {
        carom_batch_flush(batch);
    }
    batch->clipped = rect != NULL;
    if (rect) {
        batch->clip = canvas_whole_pixels(canvas, *rect);
    }
}

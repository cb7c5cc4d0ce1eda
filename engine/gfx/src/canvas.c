#include "canvas_state.h"

#include <glad/gl.h>

#include <stdlib.h>

static const double MIN_WIDTH = 1000;
static const double MIN_HEIGHT = 720;

carom_canvas *carom_canvas_create(void) {
    carom_canvas *canvas = calloc(1, sizeof *canvas);
    if (canvas && !(carom_batch_open(&canvas->batch) && carom_glyphs_open(&canvas->glyphs))) {
        carom_canvas_destroy(canvas);
        return NULL;
    }
    return canvas;
}

void carom_canvas_destroy(carom_canvas *canvas) {
    if (canvas) {
        carom_glyphs_close(&canvas->glyphs);
        carom_batch_close(&canvas->batch);
        free(canvas);
    }
}

void carom_canvas_begin(carom_canvas *canvas, unsigned framebuffer, int width, int height) {
    const double scale = carom_min(width / MIN_WIDTH, height / MIN_HEIGHT);
    canvas->batch.viewport = (carom_viewport){framebuffer, width, height, scale};
    canvas->batch.clipped = false;
    carom_canvas_camera(canvas, NULL);
    carom_canvas_flush(canvas);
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
        const carom_viewport view = batch->viewport;
        const carom_vec2 end = carom_rect_point(*rect, 1, 1);
        const double left = carom_clamp(round(rect->x * view.scale), 0, view.width);
        const double top = carom_clamp(round(rect->y * view.scale), 0, view.height);
        const double right = carom_clamp(round(end.x * view.scale), left, view.width);
        const double bottom = carom_clamp(round(end.y * view.scale), top, view.height);
        batch->clip = carom_rect_at(left, top, right - left, bottom - top);
    }
}

bool carom_layer_begin(carom_canvas *canvas, carom_layer *layer, uint64_t version) {
    carom_viewport *viewport = &canvas->batch.viewport;
    carom_canvas_flush(canvas);
    const bool resized =
        carom_target_resize(&layer->target, viewport->width, viewport->height, false);
    const bool stale = resized || layer->version != version;
    layer->version = version;
    layer->outer_framebuffer = viewport->framebuffer;
    if (stale) {
        layer->is_mirrored = false;
        viewport->framebuffer = layer->target.framebuffer;
        carom_canvas_flush(canvas);
    }
    return stale;
}

static void blit(const carom_target *source, unsigned framebuffer, bool upside_down) {
    const int width = source->color.width;
    const int height = source->color.height;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, source->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    glBlitFramebuffer(0, 0, width, height, 0, upside_down ? height : 0, width,
                      upside_down ? 0 : height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

// A window's rows are stored top first, and a target's bottom first. Between rows in the same order
// a software rasteriser copies memory instead of running a shader, so the layer keeps such a copy.
static void show_in_window(carom_layer *layer) {
    if (!layer->is_mirrored) {
        const carom_texture size = layer->target.color;
        carom_target_resize(&layer->mirrored, size.width, size.height, false);
        blit(&layer->target, layer->mirrored.framebuffer, true);
        layer->is_mirrored = true;
    }
    blit(&layer->mirrored, 0, true);
}

void carom_layer_end(carom_canvas *canvas, carom_layer *layer) {
    carom_canvas_flush(canvas);
    canvas->batch.viewport.framebuffer = layer->outer_framebuffer;
    if (layer->outer_framebuffer == 0) {
        show_in_window(layer);
    } else {
        blit(&layer->target, layer->outer_framebuffer, false);
    }
    carom_canvas_flush(canvas);
}

void carom_layer_destroy(carom_layer *layer) {
    carom_target_destroy(&layer->target);
    carom_target_destroy(&layer->mirrored);
}

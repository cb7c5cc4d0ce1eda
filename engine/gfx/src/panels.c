// Panels are drawn as usual until a frame repeats the last one's. That picture is then copied from
// the screen, and copied back for as long as they repeat.
#include "canvas_state.h"
#include "platform/opengl.h"

#include <glad/gl.h>

#include <string.h>

enum { SIDE_COUNT = 4 };

void carom_panels_begin(carom_canvas *canvas) {
    carom_canvas_flush(canvas);
    canvas->panels.flush_count = canvas->batch.flush_count;
}

static bool same_bytes(const void *a, const void *b, size_t size) {
    return memcmp(a, b, size) == 0;
}

static bool is_repeated(const cached_panels *last, const carom_batch *batch, carom_rect middle,
                        uint64_t version) {
    return last->version == version && same_bytes(&last->middle, &middle, sizeof middle) &&
           last->viewport.framebuffer == batch->viewport.framebuffer &&
           last->viewport.width == batch->viewport.width &&
           last->viewport.height == batch->viewport.height &&
           last->quad_count == batch->quad_count && last->run_count == batch->run_count &&
           same_bytes(last->runs, batch->runs, sizeof *batch->runs * (size_t)batch->run_count) &&
           same_bytes(last->vertices, batch->vertices,
                      sizeof *batch->vertices * (size_t)batch->quad_count);
}

static void remember(cached_panels *last, const carom_batch *batch, carom_rect middle,
                     uint64_t version) {
    last->is_kept = false;
    last->viewport = batch->viewport;
    last->middle = middle;
    last->version = version;
    last->quad_count = batch->quad_count;
    last->run_count = batch->run_count;
    memcpy(last->runs, batch->runs, sizeof *batch->runs * (size_t)batch->run_count);
    memcpy(last->vertices, batch->vertices, sizeof *batch->vertices * (size_t)batch->quad_count);
}

// ---- What they cover ----------------------------------------------------------------------------

static carom_rect between(double left, double top, double right, double bottom) {
    return carom_rect_at(left, top, right - left, bottom - top);
}

static bool is_empty(carom_rect rect) {
    return !(rect.width > 0 && rect.height > 0);
}

static carom_rect overlap(carom_rect a, carom_rect b) {
    return between(carom_max(a.x, b.x), carom_max(a.y, b.y),
                   carom_min(a.x + a.width, b.x + b.width),
                   carom_min(a.y + a.height, b.y + b.height));
}

static carom_rect around_both(carom_rect a, carom_rect b) {
    if (is_empty(a) || is_empty(b)) {
        return is_empty(a) ? b : a;
    }
    return between(carom_min(a.x, b.x), carom_min(a.y, b.y),
                   carom_max(a.x + a.width, b.x + b.width),
                   carom_max(a.y + a.height, b.y + b.height));
}

// In whole pixels.
static carom_rect bounds_of(const batch_vertex quad[4]) {
    carom_vec2 low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    for (int i = 0; i < 4; i++) {
        const float *at = quad[i].position;
        low = carom_v2(carom_min(low.x, at[0]), carom_min(low.y, at[1]));
        high = carom_v2(carom_max(high.x, at[0]), carom_max(high.y, at[1]));
    }
    return between(floor(low.x), floor(low.y), ceil(high.x), ceil(high.y));
}

static void find_sides(cached_panels *panels) {
    const carom_vec2 start = carom_rect_point(panels->middle, 0, 0);
    const carom_vec2 end = carom_rect_point(panels->middle, 1, 1);
    const int width = panels->viewport.width, height = panels->viewport.height;
    const carom_rect whole[SIDE_COUNT] = {
        between(0, 0, width, start.y), between(0, end.y, width, height),
        between(0, start.y, start.x, end.y), between(end.x, start.y, width, end.y)};
    memset(panels->sides, 0, sizeof panels->sides);
    for (int quad = 0; quad < panels->quad_count; quad++) {
        const carom_rect bounds = bounds_of(panels->vertices[quad]);
        for (int i = 0; i < SIDE_COUNT; i++) {
            panels->sides[i] = around_both(panels->sides[i], overlap(bounds, whole[i]));
        }
    }
}

// ---- Drawing ------------------------------------------------------------------------------------

// The picture's rows are in the screen's order, so that a software rasteriser only copies memory.
static void copy_sides(const cached_panels *panels, bool to_screen) {
    const unsigned screen = panels->viewport.framebuffer, picture = panels->picture.framebuffer;
    const bool is_mirrored = screen == 0 && !CAROM_OPENGL_ES;
    const int height = panels->viewport.height;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, to_screen ? picture : screen);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to_screen ? screen : picture);
    for (const carom_rect *side = panels->sides; side < panels->sides + SIDE_COUNT; side++) {
        const int left = (int)side->x, right = (int)(side->x + side->width);
        const int from_top[2] = {(int)side->y, (int)(side->y + side->height)};
        const int on_screen[2] = {height - from_top[0], height - from_top[1]};
        const int *kept = is_mirrored ? from_top : on_screen;
        const int *from = to_screen ? kept : on_screen, *to = to_screen ? on_screen : kept;
        if (!is_empty(*side)) {
            glBlitFramebuffer(left, from[0], right, from[1], left, to[0], right, to[1],
                              GL_COLOR_BUFFER_BIT, GL_NEAREST);
        }
    }
}

static void keep(cached_panels *panels) {
    carom_target_resize(&panels->picture, panels->viewport.width, panels->viewport.height, false);
    panels->is_kept = panels->picture.framebuffer != 0;
    if (panels->is_kept) {
        find_sides(panels);
        copy_sides(panels, false);
    }
}

// Leaves in the batch only the quads that reach into the middle, where no picture is kept.
static void drop_kept_quads(const cached_panels *panels, carom_batch *batch) {
    batch->quad_count = batch->run_count = 0;
    int quad = 0;
    for (const batch_run *run = panels->runs; run < panels->runs + panels->run_count; run++) {
        for (const int end = quad + run->quads; quad < end; quad++) {
            if (!is_empty(overlap(bounds_of(panels->vertices[quad]), panels->middle))) {
                memcpy(carom_batch_quad(batch, run->shader, run->texture), panels->vertices[quad],
                       sizeof *panels->vertices);
            }
        }
    }
}

void carom_panels_end(carom_canvas *canvas, carom_rect middle, uint64_t version) {
    cached_panels *panels = &canvas->panels;
    carom_batch *batch = &canvas->batch;
    const carom_rect pixels = canvas_whole_pixels(canvas, middle);
    if (panels->flush_count != batch->flush_count || batch->clipped) {
        panels->quad_count = -1; // the batch does not tell all, so nothing repeats these
    } else if (!is_repeated(panels, batch, pixels, version)) {
        remember(panels, batch, pixels, version);
    } else if (!panels->is_kept) {
        carom_batch_flush(batch);
        keep(panels);
    } else {
        drop_kept_quads(panels, batch);
        carom_batch_flush(batch);
        copy_sides(panels, true);
    }
    carom_batch_flush(batch);
}

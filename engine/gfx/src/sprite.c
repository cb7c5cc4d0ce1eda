#include <carom/sprite.h>

#include "canvas_state.h"

// The part of the texture that shows, in shares of its size.
static carom_rect frame_of(const carom_sprite *sprite) {
    const int64_t columns = sprite->columns > 0 ? sprite->columns : 1;
    const int64_t rows = sprite->rows > 0 ? sprite->rows : 1;
    const int64_t count = columns * rows;
    const int64_t frame = (sprite->frame % count + count) % count;
    const int64_t row = frame / columns;
    const carom_vec2 size = {1 / (double)columns, 1 / (double)rows};
    return carom_rect_at((double)(frame % columns) * size.x, (double)row * size.y, size.x, size.y);
}

static carom_color color_of(const carom_sprite *sprite) {
    const carom_color tint = sprite->tint;
    const bool is_tinted = tint.r != 0 || tint.g != 0 || tint.b != 0 || tint.a != 0;
    return carom_fade(is_tinted ? tint : carom_rgb(0xffffff),
                      1 - carom_clamp(sprite->transparency, 0, 1));
}

void carom_draw_sprite(carom_canvas *canvas, const carom_sprite *sprite) {
    const carom_texture texture = carom_sprite_texture(&canvas->sprites, sprite->image);
    if (!texture.id) {
        return;
    }
    const carom_rect frame = frame_of(sprite);
    const double shape = frame.height * texture.height / (frame.width * texture.width);
    const double height = sprite->height != 0 ? sprite->height : sprite->width * shape;
    const carom_rect upright = carom_rect_around(
        carom_v2(0, 0), sprite->mirrored ? -sprite->width : sprite->width, height);
    const carom_vec2 across = carom_scale(carom_heading(-sprite->angle), canvas->scale.x);
    const carom_vec2 centre = canvas_pixel(canvas, sprite->centre);
    batch_vertex *quad = carom_batch_quad(&canvas->batch, BATCH_SPRITE, texture.id);
    for (int i = 0; i < 4; i++) {
        const carom_vec2 corner = batch_rect_corner(upright, i);
        const carom_vec2 pixel =
            carom_mul_add(carom_mul_add(centre, corner.x, across), corner.y, carom_left(across));
        quad[i] = batch_corner(pixel, batch_rect_corner(frame, i), color_of(sprite));
    }
}

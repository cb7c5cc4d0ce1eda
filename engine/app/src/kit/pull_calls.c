// <carom/pull.h> in a window: reading the hand, and showing the pull.
#include <carom/app.h>

static const double LONGEST_ARROW = 130; // units

carom_release carom_input_pull(carom_app *app, carom_pull *pull, carom_vec2 forward) {
    const carom_pointer hand = carom_input_hand(app);
    if (hand.left.pressed) {
        const carom_rect screen = carom_canvas_bounds(carom_app_canvas(app));
        carom_pull_press(pull, hand.position, forward, carom_rect_point(screen, 1, 1));
    }
    if (pull->grip == CAROM_GRIP_NONE || !(hand.left.down || hand.left.released) ||
        hand.right.pressed || carom_input_take_escape(app)) {
        carom_pull_cancel(pull);
        return (carom_release){0};
    }
    carom_pull_drag(pull, hand.position);
    return hand.left.released ? carom_pull_release(pull) : (carom_release){0};
}

static carom_color color_of(double power) {
    const carom_color middle = carom_rgb(CAROM_UI_ACCENT);
    return power < 0.5 ? carom_mix(carom_rgb(CAROM_UI_TEXT), middle, 2 * power)
                       : carom_mix(middle, carom_rgb(CAROM_UI_BAD), 2 * power - 1);
}

static void draw_arrow(carom_canvas *canvas, carom_vec2 from, carom_vec2 way, double length,
                       carom_paint paint) {
    const carom_vec2 neck = carom_mul_add(from, length, way);
    carom_draw_line(canvas, from, neck, 5, paint);
    carom_draw_triangle(canvas, carom_mul_add(neck, 15, way),
                        carom_mul_add(neck, 9, carom_left(way)),
                        carom_mul_add(neck, -9, carom_left(way)), paint);
}

void carom_draw_pull(carom_canvas *canvas, const carom_pull *pull, carom_vec2 ball, double radius) {
    carom_canvas_camera(canvas, NULL);
    if (pull->power <= 0) {
        return;
    }
    const carom_color band = carom_rgba(CAROM_UI_TEXT, 0.35);
    carom_draw_disc(canvas, pull->anchor, CAROM_PULL_DEAD_ZONE, carom_stroke(band, 2));
    carom_draw_line(canvas, carom_mul_add(pull->anchor, CAROM_PULL_DEAD_ZONE, pull->back),
                    carom_mul_add(pull->anchor, pull->length, pull->back), 2, carom_fill(band));
    const carom_vec2 way = carom_scale(pull->back, -1);
    const carom_vec2 from = carom_mul_add(ball, radius + 6, way);
    const double length = LONGEST_ARROW * pull->power;
    draw_arrow(canvas, carom_add(from, carom_v2(1, 2)), way, length,
               carom_fill(carom_rgba(0x000000, 0.3)));
    draw_arrow(canvas, from, way, length, carom_fill(color_of(pull->power)));
}

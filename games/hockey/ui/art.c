#include "hockey/ui/art.h"

#include <carom/ui_types.h>

static carom_color side_color(hockey_side side) {
    return carom_rgb(side == HOCKEY_RED ? 0xf0564a : 0x3f9bf4);
}

static carom_rect view_rect(const hockey_layout *layout, carom_vec2 centre, double length,
                            double width) {
    const carom_vec2 size = hockey_to_view(layout, carom_v2(length, width));
    return carom_rect_around(hockey_to_view(layout, centre), fabs(size.x), fabs(size.y));
}

void hockey_draw_table(carom_canvas *canvas, const hockey_layout *layout) {
    const carom_paint rail = carom_gradient(carom_rgb(0x4b5d70), carom_rgb(0x26323f));
    const carom_paint ice = carom_gradient(carom_rgb(0xf2f7fb), carom_rgb(0xd3e0ec));
    const carom_paint grey = carom_fill(carom_rgb(0x9db4c8));
    const carom_rect bed =
        view_rect(layout, carom_v2(0, 0), 2 * HOCKEY_HALF_LENGTH, 2 * HOCKEY_HALF_WIDTH);
    carom_canvas_camera(canvas, &layout->camera);
    carom_draw_rect(canvas, carom_rect_inset(bed, -0.07), HOCKEY_CORNER_RADIUS + 0.07, rail);
    carom_draw_rect(canvas, carom_rect_inset(bed, -0.01), HOCKEY_CORNER_RADIUS + 0.01, grey);
    carom_draw_rect(canvas, bed, HOCKEY_CORNER_RADIUS, ice);
    for (int column = -15; column <= 15; column++) {
        for (int row = -8; row <= 8; row++) {
            const carom_vec2 air_hole = {0.06 * column, 0.058 * row};
            carom_draw_disc(canvas, hockey_to_view(layout, air_hole), 0.003, grey);
        }
    }
    const carom_vec2 line_end = hockey_to_view(layout, carom_v2(0, HOCKEY_HALF_WIDTH));
    carom_draw_line(canvas, carom_scale(line_end, -1), line_end, 0.01, grey);
    carom_draw_arc(canvas, carom_v2(0, 0), 0.18, 0, 2 * CAROM_PI, 0.01, grey);
}

void hockey_draw_goals(carom_canvas *canvas, const hockey_layout *layout) {
    carom_canvas_camera(canvas, &layout->camera);
    for (hockey_side side = HOCKEY_RED; side <= HOCKEY_BLUE; side++) {
        const carom_vec2 goal = {hockey_end_sign(side) * HOCKEY_HALF_LENGTH, 0};
        const carom_paint own = carom_fill(side_color(side));
        const carom_rect slot =
            view_rect(layout, carom_scale(goal, 1.024), 0.055, 2 * HOCKEY_HALF_GOAL);
        const double crease_start = (hockey_end_sign(side) + layout->turned) * CAROM_PI / 2;
        carom_draw_arc(canvas, hockey_to_view(layout, goal), 0.26, crease_start, CAROM_PI, 0.01,
                       own);
        carom_draw_rect(canvas, slot, 0.012, carom_fill(carom_rgb(CAROM_UI_BACKDROP)));
        carom_draw_rect(canvas, slot, 0.012, carom_stroke(own.top, 0.006));
    }
}

void hockey_draw_score(carom_canvas *canvas, const hockey_layout *layout, hockey_side side,
                       int goals) {
    const carom_vec2 place = {0.13 * hockey_end_sign(side), layout->turned > 0 ? -0.39 : 0.39};
    const carom_text_style style = {.size = 0.19 * layout->camera.scale,
                                    .color = carom_fade(side_color(side), 0.7),
                                    .align = CAROM_ALIGN_CENTRE,
                                    .bold = true};
    carom_draw_text(canvas, carom_camera_to_screen(&layout->camera, hockey_to_view(layout, place)),
                    style, (const char[]){(char)('0' + goals), '\0'});
}

static void draw_piece(carom_canvas *canvas, carom_vec2 at, double radius, carom_color color) {
    const carom_color light = carom_shade(color, 0.25), dark = carom_shade(color, -0.35);
    const carom_vec2 shadow = carom_mul_add(at, radius, carom_v2(0.12, -0.18));
    carom_draw_disc(canvas, shadow, radius, carom_soft(carom_rgba(0, 0.4), radius / 2));
    carom_draw_disc(canvas, at, radius, carom_gradient(light, dark));
    carom_draw_disc(canvas, at, 0.78 * radius, carom_gradient(dark, color));
}

void hockey_draw_puck(carom_canvas *canvas, carom_vec2 at, carom_vec2 velocity) {
    const carom_vec2 tail = carom_mul_add(at, -0.02, velocity);
    carom_draw_line(canvas, tail, at, 0.06, carom_soft(carom_rgba(0, 0.15), 0.03));
    draw_piece(canvas, at, HOCKEY_PUCK_RADIUS, carom_rgb(0x39465a));
}

void hockey_draw_mallet(carom_canvas *canvas, carom_vec2 at, hockey_side side) {
    draw_piece(canvas, at, HOCKEY_MALLET_RADIUS, side_color(side));
    carom_draw_sphere(canvas, at, HOCKEY_MALLET_RADIUS / 2, side_color(side)); // the handle
}

void hockey_draw_target(carom_canvas *canvas, carom_vec2 at, hockey_side side) {
    carom_draw_disc(canvas, at, HOCKEY_MALLET_RADIUS, carom_stroke(side_color(side), 0.008));
}

void hockey_draw_picture(carom_canvas *canvas, carom_rect area) {
    const carom_box shown = {{-1.06, -0.3}, {-0.2, 0.3}};
    const hockey_layout layout = {.camera = carom_camera_fit(shown, area)};
    hockey_draw_table(canvas, &layout);
    hockey_draw_goals(canvas, &layout);
    hockey_draw_mallet(canvas, carom_v2(-0.62, -0.08), HOCKEY_RED);
    hockey_draw_puck(canvas, carom_v2(-0.42, 0.06), carom_v2(0, 0));
}

// A pool table from above. The window's is a 3D scene, of which this takes the outline and colours.
#include "pictures.h"
#include "pool/scene/ball_look.h"
#include "pool/scene/finish.h"

#include <stdio.h>

enum { CLOTH = 0x159694, IVORY = 0xfaf5e6, DIAMONDS_TO_CORNER = 4, BAND_CORNERS = 14 };

static carom_rect grown_bed(const pool_table *table, double margin) {
    return carom_rect_around(carom_v2(0, 0), 2 * (table->half_length + margin),
                             2 * (table->half_width + margin));
}

// Its outline is the ends of its segments, closed along the rail.
static void draw_cushion(carom_canvas *canvas, const pool_table *table, int index) {
    const pool_cushion cushion = pool_cushion_of(table, index);
    carom_vec2 corners[2 * POOL_MAX_CUSHION_PIECES];
    int count = 0;
    for (int i = 0; i < cushion.piece_count; i++) {
        if (cushion.pieces[i].kind == CAROM_OUTLINE_SEGMENT) {
            corners[count++] = cushion.pieces[i].from;
            corners[count++] = cushion.pieces[i].to;
        }
    }
    carom_draw_polygon(canvas, corners, count, carom_soft(carom_rgba(0, 0.6), 0.03));
    carom_draw_polygon(canvas, corners, count, carom_fill(carom_shade(carom_rgb(CLOTH), -0.14)));
}

static void draw_diamonds(carom_canvas *canvas, const pool_table *table) {
    const double out = table->cushions.width + table->cushions.rail_width / 2;
    const carom_paint pearl = carom_fill(carom_rgb(IVORY));
    for (int sign = -1; sign <= 1; sign += 2) {
        for (int i = 1; i < DIAMONDS_TO_CORNER; i++) {
            const double x = table->half_length * i / DIAMONDS_TO_CORNER;
            const double y = sign * (table->half_width + out);
            const carom_vec2 end = {sign * (table->half_length + out),
                                    table->half_width * (i - 2) / 2};
            carom_draw_disc(canvas, carom_v2(x, y), 0.007, pearl);
            carom_draw_disc(canvas, carom_v2(-x, y), 0.007, pearl);
            carom_draw_disc(canvas, end, 0.007, pearl);
        }
    }
}

static void draw_table(carom_canvas *canvas, const pool_table *table) {
    const pool_finish *finish = pool_finish_of(table);
    const pool_cushions_def *cushions = &table->cushions;
    const carom_color cloth = carom_rgb(CLOTH);
    const carom_color wood =
        carom_mix(carom_rgb(finish->wood.dark), carom_rgb(finish->wood.light), 0.6);
    const carom_paint chalk = carom_fill(carom_rgba(0xffffff, 0.3));
    const carom_rect outside = grown_bed(table, cushions->width + cushions->rail_width);
    carom_draw_rect(canvas, outside, finish->corner_radius, carom_fill(cloth));
    carom_draw_line(canvas, carom_v2(table->head_string, -table->half_width),
                    carom_v2(table->head_string, table->half_width), 0.004, chalk);
    carom_draw_disc(canvas, table->spots[0], 0.007, chalk);
    for (int cushion = 0; cushion < pool_cushion_count(table); cushion++) {
        draw_cushion(canvas, table, cushion);
    }
    carom_paint rail = carom_gradient(carom_shade(wood, 0.05), carom_shade(wood, -0.2));
    rail.stroke = cushions->rail_width + 0.004;
    carom_draw_rect(canvas, carom_rect_inset(outside, -0.004), finish->corner_radius, rail);
    draw_diamonds(canvas, table);
    for (int pocket = 0; pocket < pool_pocket_count(table); pocket++) {
        const carom_outline hole = pool_pocket_hole(table, (pool_pocket)pocket);
        carom_draw_disc(canvas, hole.centre, hole.radius + 0.006,
                        carom_fill(carom_rgb(finish->leather.light)));
        carom_draw_disc(canvas, hole.centre, hole.radius, carom_fill(carom_rgb(0x060607)));
    }
}

static void draw_stripe(carom_canvas *canvas, carom_vec2 at, double radius, carom_color color) {
    const double reach = 0.65; // rad above and below the equator
    carom_vec2 corners[BAND_CORNERS];
    for (int i = 0; i < BAND_CORNERS / 2; i++) {
        const carom_vec2 heading = carom_heading(reach * (4.0 * i / (BAND_CORNERS - 2) - 1));
        corners[i] = carom_mul_add(at, radius, heading);
        corners[i + BAND_CORNERS / 2] = carom_mul_add(at, -radius, heading);
    }
    carom_draw_polygon(canvas, corners, BAND_CORNERS, carom_fill(color));
}

static void draw_ball(carom_canvas *canvas, const pool_table *table, int ball, carom_vec2 at) {
    const pool_ball_look look = pool_ball_look_of(table, ball, false);
    const double radius = table->balls.radius;
    const bool is_striped = look.pattern == POOL_PATTERN_STRIPED;
    const carom_color color = carom_rgb(is_striped ? IVORY : look.colour);
    carom_draw_disc(canvas, at, radius,
                    carom_gradient(carom_shade(color, 0.1), carom_shade(color, -0.2)));
    if (is_striped) {
        draw_stripe(canvas, at, radius, carom_rgb(look.colour));
    }
    if (look.number > 0) {
        char number[12];
        snprintf(number, sizeof number, "%d", look.number);
        const carom_text_style style = {.size = 0.8 * radius * canvas->camera.scale,
                                        .color = carom_rgb(0),
                                        .align = CAROM_ALIGN_CENTRE};
        carom_draw_disc(canvas, at, 0.5 * radius, carom_fill(carom_rgb(IVORY)));
        carom_draw_text(canvas, at, style, number);
    }
}

void envs_draw_pool(carom_canvas *canvas, const pool_table *table, const pool_layout *layout) {
    const double margin = table->cushions.width + table->cushions.rail_width + 0.03;
    const carom_vec2 half = {table->half_length + margin, table->half_width + margin};
    const carom_camera camera =
        carom_camera_fit((carom_box){carom_scale(half, -1), half}, carom_canvas_bounds(canvas));
    if (!layout) {
        envs_draw_room(canvas);
        carom_canvas_camera(canvas, &camera);
        draw_table(canvas, table);
        return;
    }
    carom_canvas_camera(canvas, &camera);
    const double radius = table->balls.radius;
    for (pool_set rest = layout->on_table; rest != 0;) {
        const carom_vec2 at = layout->positions[pool_set_take(&rest)];
        carom_draw_disc(canvas, carom_mul_add(at, radius, carom_v2(0.15, -0.25)), radius,
                        carom_soft(carom_rgba(0, 0.45), radius));
    }
    for (pool_set rest = layout->on_table; rest != 0;) {
        const int ball = pool_set_take(&rest);
        draw_ball(canvas, table, ball, layout->positions[ball]);
    }
}

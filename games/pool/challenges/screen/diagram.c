#include "pool/challenges/screen/diagram.h"

#include "pool/scene/finish.h"
#include "pool/setup/rack_picture.h"

#include <carom/ui_types.h>

static const double rail_share = 0.085; // of the cloth's half length

typedef struct diagram {
    carom_canvas *canvas;
    const pool_table *table;
    carom_vec2 centre;
    double scale; // layout units a metre
    double rail;  // layout units
} diagram;

static carom_vec2 place_of(const diagram *d, carom_vec2 point) {
    return carom_mul_add(d->centre, d->scale, carom_v2(point.x, -point.y));
}

static void draw_table(const diagram *d, carom_color cloth, pool_pocket marked) {
    const pool_table *table = d->table;
    const carom_rect bed = carom_rect_around(d->centre, 2 * table->half_length * d->scale,
                                             2 * table->half_width * d->scale);
    const pool_tones wood = pool_finish_of(table)->wood;
    carom_draw_rect(d->canvas, carom_rect_inset(bed, -d->rail), 0.9 * d->rail,
                    carom_gradient(carom_rgb(wood.light),
                                   carom_mix(carom_rgb(wood.light), carom_rgb(wood.dark), 0.6)));
    carom_draw_rect(d->canvas, carom_rect_inset(bed, -0.35 * d->rail), 0,
                    carom_fill(carom_shade(cloth, -0.45)));
    carom_draw_rect(d->canvas, bed, 0,
                    carom_gradient(carom_shade(cloth, -0.1), carom_shade(cloth, -0.28)));
    for (pool_pocket pocket = 0; pocket < (pool_pocket)pool_pocket_count(table); pocket++) {
        const carom_vec2 signs = pool_pocket_signs(pocket);
        const double out = d->rail * (pool_is_side_pocket(pocket) ? 0.35 : 0.15);
        const carom_vec2 at = {d->centre.x + signs.x * (bed.width / 2 + out),
                               d->centre.y - signs.y * (bed.height / 2 + out)};
        carom_draw_disc(d->canvas, at, 0.6 * d->rail, carom_fill(carom_rgb(0x07090b)));
        if (pocket == marked) {
            carom_draw_disc(d->canvas, at, 0.75 * d->rail,
                            carom_stroke(carom_rgb(CAROM_UI_ACCENT), carom_max(d->rail / 6, 1)));
        }
    }
}

// The cue stops at the edge of the picture.
static void draw_cue(const diagram *d, const pool_drill *drill, double ball_radius) {
    const carom_vec2 ball = pool_cue_ball_position(&drill->layout);
    const carom_vec2 back = carom_heading(drill->solution.angle + CAROM_PI);
    const double rail = d->rail / d->scale;
    const double room_along = (d->table->half_length + rail - copysign(1, back.x) * ball.x);
    const double room_across = (d->table->half_width + rail - copysign(1, back.y) * ball.y);
    const double length =
        carom_min(1.1, carom_min(room_along / fabs(back.x), room_across / fabs(back.y)) - rail / 3);
    const carom_vec2 ends[] = {place_of(d, carom_mul_add(ball, 1.8 * ball_radius / d->scale, back)),
                               place_of(d, carom_mul_add(ball, length, back))};
    carom_draw_polyline(d->canvas, ends, 2, 0.6 * ball_radius,
                        carom_gradient(carom_rgb(0xecd5a4), carom_rgb(0xb98a52)));
    const double reach = carom_distance(ball, drill->layout.positions[drill->goal.first_hit]);
    if (!drill->goal.kick) {
        carom_draw_line(d->canvas, place_of(d, ball),
                        place_of(d, carom_mul_add(ball, -reach, back)), 1,
                        carom_fill(carom_rgba(0xffffff, 0.55)));
    }
}

void pool_draw_diagram(carom_canvas *canvas, carom_rect area, const pool_drill *drill,
                       pool_style style, bool shows_solution) {
    const pool_table *table = drill->layout.table;
    const pool_goal *goal = &drill->goal;
    const double rail = rail_share * table->half_length;
    const double scale = carom_min(area.width / (table->half_length + rail),
                                   area.height / (table->half_width + rail)) /
                         2;
    const diagram d = {canvas, table, carom_rect_centre(area), scale, rail * scale};
    // Balls are drawn larger than life, so that they can be told apart.
    const double radius = carom_max(1.5 * table->balls.radius * scale, 2.2);
    draw_table(&d, carom_rgb(pool_table_cloth_colour(table, style)),
               goal->ball == POOL_NO_BALL ? POOL_NO_POCKET : goal->pocket);
    if (goal->zone_radius > 0) {
        const carom_vec2 centre = place_of(&d, goal->zone);
        carom_draw_disc(canvas, centre, goal->zone_radius * scale,
                        carom_fill(carom_rgba(0xffffff, 0.1)));
        carom_draw_disc(canvas, centre, goal->zone_radius * scale,
                        carom_stroke(carom_rgba(0xffffff, 0.6), 1));
    }
    if (shows_solution) {
        draw_cue(&d, drill, radius);
    }
    for (pool_set rest = drill->layout.on_table; rest != 0;) {
        const int ball = pool_set_take(&rest);
        pool_draw_flat_ball(canvas, place_of(&d, drill->layout.positions[ball]), radius,
                            pool_ball_look_of(table, ball, style.colour_blind));
    }
}

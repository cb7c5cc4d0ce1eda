#include "pool/challenges/screen/emblems.h"

#include "pool/challenges/progress.h"

#include <carom/ui_types.h>

static const uint32_t unearned = 0x46545f;

// Its five kites overlap in the middle, so that no seams show.
void pool_draw_star(carom_canvas *canvas, carom_vec2 centre, double radius, bool is_earned) {
    enum { POINTS = 5 };
    const carom_paint paint = carom_fill(carom_rgb(is_earned ? CAROM_UI_ACCENT : unearned));
    const double turn = 2 * CAROM_PI / POINTS;
    centre.y += 0.08 * radius;
    for (int point = 0; point < POINTS; point++) {
        const double angle = point * turn - CAROM_PI / 2;
        const carom_vec2 kite[] = {
            carom_mul_add(centre, radius, carom_heading(angle)),
            carom_mul_add(centre, 0.48 * radius, carom_heading(angle + turn / 2)),
            carom_mul_add(centre, -0.4 * radius, carom_heading(angle)),
            carom_mul_add(centre, 0.48 * radius, carom_heading(angle - turn / 2))};
        carom_draw_polygon(canvas, kite, 4, paint);
    }
}

void pool_draw_stars(carom_canvas *canvas, carom_vec2 centre, double radius, int earned) {
    for (int star = 0; star < POOL_MOST_STARS; star++) {
        pool_draw_star(canvas, carom_v2(centre.x + 2.3 * radius * (star - 1), centre.y), radius,
                       star < earned);
    }
}

void pool_draw_cup(carom_canvas *canvas, carom_vec2 centre, double height, bool is_won) {
    enum { CORNERS = 13 };
    const carom_color metal = carom_rgb(is_won ? CAROM_UI_ACCENT : unearned);
    const carom_color dark = carom_shade(metal, -0.25);
    const double top = centre.y - height / 2;
    for (int way = -1; way <= 1; way += 2) {
        carom_draw_disc(canvas, carom_v2(centre.x + way * 0.3 * height, top + 0.24 * height),
                        0.17 * height, carom_stroke(dark, 0.06 * height));
    }
    carom_draw_rect(
        canvas,
        carom_rect_at(centre.x - 0.05 * height, top + 0.5 * height, 0.1 * height, 0.4 * height), 0,
        carom_fill(dark));
    carom_draw_rect(
        canvas,
        carom_rect_at(centre.x - 0.24 * height, top + 0.85 * height, 0.48 * height, 0.15 * height),
        0.04 * height, carom_gradient(metal, dark));
    carom_vec2 bowl[CORNERS];
    for (int corner = 0; corner < CORNERS; corner++) {
        const carom_vec2 way = carom_heading(CAROM_PI * corner / (CORNERS - 1));
        bowl[corner] = carom_v2(centre.x + 0.32 * height * way.x, top + 0.64 * height * way.y);
    }
    carom_draw_polygon(canvas, bowl, CORNERS, carom_gradient(carom_shade(metal, 0.25), metal));
}

void pool_draw_well(carom_canvas *canvas, carom_rect area) {
    carom_draw_rect(canvas, area, 7, carom_gradient(carom_rgb(0x0e161d), carom_rgb(0x15212b)));
}

void pool_draw_steps(carom_canvas *canvas, carom_rect area, int rungs_won) {
    const bool has_numbers = area.width > 250;
    for (int rung = 0; rung < POOL_RUNGS; rung++) {
        carom_rect step = carom_rect_column(area, rung, POOL_RUNGS, area.width / 70);
        step.height *= 0.25 + 0.75 * rung / (POOL_RUNGS - 1);
        step.y += area.height - step.height;
        const carom_color color = carom_rgb(rung < rungs_won    ? CAROM_UI_GOOD
                                            : rung == rungs_won ? CAROM_UI_ACCENT
                                                                : 0x354553);
        carom_draw_rect(canvas, step, carom_min(step.width / 5, 6),
                        carom_gradient(color, carom_shade(color, -0.3)));
        if (has_numbers) {
            const char number[] = {(char)('1' + rung), '\0'};
            const uint32_t ink = rung <= rungs_won ? CAROM_UI_BACKDROP : CAROM_UI_MUTED;
            const double size = carom_clamp(step.width / 3, 14, 20);
            carom_draw_text(canvas,
                            carom_v2(carom_rect_centre(step).x,
                                     step.y + carom_min(0.9 * size, step.height / 2)),
                            (carom_text_style){size, carom_rgb(ink), CAROM_ALIGN_CENTRE, true, 0},
                            number);
        }
    }
}

void pool_draw_bracket_emblem(carom_canvas *canvas, carom_rect area) {
    const double width = carom_max(area.height / 45, 1.5);
    const carom_paint paint = carom_fill(carom_rgb(0x6f8291));
    for (int round = 0; round < 2; round++) {
        const int lines = 4 >> round;
        for (int line = 0; line < lines; line++) {
            const double y = 0.1 + 0.8 * (line + 0.5) / lines;
            const double joined = y + (line % 2 ? -0.4 : 0.4) / lines;
            const double x = 0.1 + 0.17 * round;
            const carom_vec2 path[] = {
                carom_rect_point(area, x, y), carom_rect_point(area, x + 0.17, y),
                carom_rect_point(area, x + 0.17, joined), carom_rect_point(area, x + 0.27, joined)};
            carom_draw_polyline(canvas, path, 4, width, paint);
        }
    }
    pool_draw_cup(canvas, carom_rect_point(area, 0.75, 0.5), 0.55 * area.height, true);
}

void pool_draw_turning_point(carom_canvas *canvas, carom_rect area) {
    static const double depths[] = {0.5, 0.3, 0.38, 0.08, 0.9, 0.72, 0.84};
    enum { COUNT = sizeof depths / sizeof *depths, WORST = 4 };
    carom_vec2 points[COUNT];
    for (int at = 0; at < COUNT; at++) {
        points[at] = carom_rect_point(area, at / (COUNT - 1.0), depths[at]);
    }
    carom_draw_polyline(canvas, points, COUNT, 2, carom_fill(carom_rgb(CAROM_UI_ACCENT)));
    carom_draw_disc(canvas, points[WORST], 4.5, carom_fill(carom_rgb(CAROM_UI_BAD)));
}

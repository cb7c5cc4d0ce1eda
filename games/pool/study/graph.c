#include "pool/study/graph.h"

#include "pool/rules/game.h"
#include "pool/study/goal.h"
#include "pool/study/look.h"

// The line is the first team's chance, and so stands on the side of whoever is ahead. A shot takes
// a column, and runs from the chance before it to the one after.
typedef struct graph {
    carom_canvas *canvas;
    carom_rect plot;
    carom_rect strip; // under it: who shot
    double scale;
    pool_rack_results results;
} graph;

static double pitch_of(const graph *g) {
    return g->plot.width / g->results.count;
}

// At the start (0) or the end (1) of a shot, for a chance of the shooter's.
static carom_vec2 point_of(const graph *g, int index, double along, double chance) {
    return carom_rect_point(g->plot, (index + along) / g->results.count,
                            1 - pool_chance_for(&g->results.shots[index], 0, chance));
}

static carom_rect column_of(const graph *g, int index) {
    return carom_rect_at(g->plot.x + index * pitch_of(g), g->plot.y, pitch_of(g), g->plot.height);
}

// Between the middle and a line that stays on one side of it. It is opaque and starts a little
// early, so that no seam shows between columns.
static void draw_lead(const graph *g, carom_vec2 from, carom_vec2 to, bool is_done) {
    const double middle = carom_rect_centre(g->plot).y;
    const double start = carom_max(from.x - 1, g->plot.x);
    const carom_vec2 corners[4] = {{start, from.y}, to, {to.x, middle}, {start, middle}};
    const carom_color color =
        carom_mix(carom_rgb(CAROM_UI_BACKDROP), pool_team_color(from.y + to.y > 2 * middle),
                  is_done ? 0.62 : 0.14);
    if (fabs(from.y - middle) + fabs(to.y - middle) < 1) {
        return;
    }
    if (from.y == middle || to.y == middle) {
        carom_draw_triangle(g->canvas, from.y == middle ? to : corners[0], corners[2], corners[3],
                            carom_fill(color));
    } else {
        carom_draw_polygon(g->canvas, corners, 4, carom_fill(color));
    }
}

static void draw_areas(const graph *g) {
    const double middle = carom_rect_centre(g->plot).y;
    const carom_color dark = carom_rgb(CAROM_UI_BACKDROP);
    // The halves are solid, and this joins them.
    carom_draw_rect(g->canvas, carom_rect_around(carom_rect_centre(g->plot), g->plot.width, 10), 0,
                    carom_fill(dark));
    for (int team = 0; team < POOL_TEAMS; team++) {
        const carom_color tint = carom_mix(dark, pool_team_color(team), 0.13);
        carom_draw_rect(g->canvas,
                        carom_rect_at(g->plot.x, team == 0 ? g->plot.y : middle, g->plot.width,
                                      g->plot.height / 2),
                        4, team == 0 ? carom_gradient(tint, dark) : carom_gradient(dark, tint));
    }
    for (int i = 0; i < g->results.count; i++) {
        const pool_shot_review *shot = &g->results.shots[i];
        carom_vec2 from = point_of(g, i, 0, shot->before);
        const carom_vec2 to = point_of(g, i, 1, shot->after);
        if ((from.y - middle) * (to.y - middle) < 0) {
            const carom_vec2 crossing = {
                from.x + (to.x - from.x) * (middle - from.y) / (to.y - from.y), middle};
            draw_lead(g, from, crossing, shot->is_done);
            from = crossing;
        }
        draw_lead(g, from, to, shot->is_done);
    }
    carom_draw_line(g->canvas, carom_rect_point(g->plot, 0, 0.5), carom_rect_point(g->plot, 1, 0.5),
                    1, carom_fill(carom_rgba(0xffffff, 0.2)));
}

// At the top left, unless a head start puts the line there.
static void draw_caption(const graph *g, const pool_game_def *game) {
    const double size = carom_max(12, 9.5 * g->scale);
    const bool starts_high = point_of(g, 0, 0, g->results.shots[0].before).y < g->plot.y + 2 * size;
    pool_sentence text = {""};
    pool_say(&text, "Chance to win the %s", game->rack_noun);
    carom_draw_text(g->canvas,
                    carom_v2(g->plot.x + size / 2,
                             g->plot.y + (starts_high ? g->plot.height - 0.9 * size : 0.9 * size)),
                    pool_plain_text(size, CAROM_UI_MUTED, CAROM_ALIGN_LEFT), text.text);
}

// A bar for each visit to the table.
static void draw_visits(const graph *g) {
    const pool_shot_review *shots = g->results.shots;
    for (int first = 0, end = 0; first < g->results.count; first = end) {
        while (end < g->results.count && shots[end].team == shots[first].team) {
            end++;
        }
        const double gap = carom_min(1, pitch_of(g) / 4);
        carom_draw_rect(g->canvas,
                        carom_rect_at(column_of(g, first).x + gap, g->strip.y,
                                      (end - first) * pitch_of(g) - 2 * gap, g->strip.height),
                        g->strip.height / 2, carom_fill(pool_team_color(shots[first].team)));
    }
}

static void draw_curve(const graph *g) {
    carom_vec2 last = point_of(g, 0, 0, g->results.shots[0].before);
    for (int i = 0; i < g->results.count; i++) {
        const pool_shot_review *shot = &g->results.shots[i];
        const carom_vec2 points[3] = {last, point_of(g, i, 0, shot->before),
                                      point_of(g, i, 1, shot->after)};
        const carom_paint paint = carom_fill(carom_rgb(shot->is_done ? CAROM_UI_TEXT : 0x66788a));
        if (carom_distance(points[0], points[1]) > 0.5) { // a choice or a time-out came between
            carom_draw_line(g->canvas, points[0], points[1], g->scale, paint);
        }
        carom_draw_line(g->canvas, points[1], points[2], 1.7 * g->scale, paint);
        last = points[2];
    }
}

// Halfway along its line, so that it stands in its own column.
static carom_vec2 middle_of(const graph *g, int index) {
    const pool_shot_review *shot = &g->results.shots[index];
    return point_of(g, index, 0.5, (shot->before + shot->after) / 2);
}

static void draw_marks(const graph *g) {
    const carom_paint rim = carom_fill(carom_rgb(CAROM_UI_BACKDROP));
    const double dot = carom_clamp(0.3 * pitch_of(g), 1.5 * g->scale, 3 * g->scale);
    for (int i = 0; i < g->results.count; i++) {
        const pool_shot_review *shot = &g->results.shots[i];
        if (shot->is_done && shot->verdict > POOL_VERDICT_GOOD) {
            carom_draw_disc(g->canvas, middle_of(g, i), dot + 1, rim);
            carom_draw_disc(g->canvas, middle_of(g, i), dot,
                            carom_fill(pool_verdict_color(shot->verdict)));
        }
    }
    for (int i = 0; i < g->results.count; i++) {
        if (g->results.shots[i].is_turning_point) {
            carom_draw_disc(g->canvas, middle_of(g, i), 9 * g->scale, rim);
            pool_shot_badge_draw(g->canvas, middle_of(g, i), 7.5 * g->scale, &g->results.shots[i]);
        }
    }
}

static carom_rect band_of(const graph *g, int index) {
    const carom_rect column = column_of(g, index);
    return carom_rect_around(carom_rect_centre(column), carom_max(column.width, 4),
                             column.height + 2);
}

// Where the best stroke would have led.
static void draw_best(const graph *g, int index) {
    const pool_shot_review *shot = &g->results.shots[index];
    if (shot->is_done && !shot->best_is_played) {
        const carom_paint paint = carom_fill(pool_role_color(POOL_ROLE_BEST));
        const carom_vec2 end = point_of(g, index, 1, shot->best.chance);
        carom_draw_line(g->canvas, point_of(g, index, 0, shot->before), end, 1.7 * g->scale, paint);
        carom_draw_disc(g->canvas, end, 2.8 * g->scale, paint);
    }
}

// Each team's first player and its chance after the picked shot, beside its own edge of the plot.
static void draw_axis(const graph *g, const pool_reviewed *reviewed, carom_rect axis) {
    const pool_shot_review *shot = pool_reviewed_shot(reviewed);
    const double text_scale = carom_min(g->scale, 1.25);
    for (int team = 0; team < POOL_TEAMS; team++) {
        const carom_vec2 at = carom_rect_point(axis, 0.5, team == 0 ? 0.25 : 0.77);
        pool_text_draw_within(
            g->canvas, carom_v2(at.x, at.y - 8.5 * text_scale),
            pool_bold_text(12 * text_scale, pool_team_color(team), CAROM_ALIGN_CENTRE),
            axis.width - 6, pool_match_setup_of(reviewed->match)->players[team].name);
        carom_draw_text(
            g->canvas, carom_v2(at.x, at.y + 7.5 * text_scale),
            pool_bold_text(15 * text_scale, carom_rgb(CAROM_UI_TEXT), CAROM_ALIGN_CENTRE),
            pool_percent(pool_chance_for(shot, team, shot->after)).text);
    }
}

// A turning point's badge is wider than its column in a long rack.
static int shot_at(const graph *g, carom_vec2 place) {
    for (int i = 0; i < g->results.count; i++) {
        if (g->results.shots[i].is_turning_point &&
            carom_distance(place, middle_of(g, i)) < 10 * g->scale) {
            return i;
        }
    }
    return (int)carom_clamp((place.x - g->plot.x) / pitch_of(g), 0, g->results.count - 1);
}

void pool_graph_draw(pool_reviewed *reviewed, carom_rect rect, double scale) {
    const carom_rect axis = {rect.x, rect.y + 2 * scale, 60 * scale, rect.height - 9 * scale};
    const graph g = {.canvas = carom_app_canvas(reviewed->app),
                     .plot = {rect.x + axis.width, rect.y + 7 * scale,
                              rect.width - axis.width - 9 * scale, rect.height - 19 * scale},
                     .strip = {0, rect.y + rect.height - 8.5 * scale, 0, 3 * scale},
                     .scale = scale,
                     .results = pool_reviewed_results(reviewed)};
    const carom_touch touch = carom_ui_area(reviewed->app, rect);
    const int pointed = shot_at(&g, touch.pointer);
    if ((touch.held || touch.clicked) && pointed != reviewed->shot) {
        pool_reviewed_pick(reviewed, pointed);
    }
    pool_plate_draw(g.canvas, rect);
    draw_areas(&g);
    if (touch.hovered && !carom_input_by_touch(reviewed->app)) {
        carom_draw_rect(g.canvas, band_of(&g, pointed), 2, carom_fill(carom_rgba(0xffffff, 0.07)));
    }
    carom_draw_rect(g.canvas, band_of(&g, reviewed->shot), 2,
                    carom_fill(carom_rgba(0xffffff, 0.12)));
    carom_draw_rect(g.canvas, carom_rect_inset(band_of(&g, reviewed->shot), -1), 3,
                    carom_stroke(carom_rgba(0xffffff, 0.7), 1.2));
    draw_caption(&g, pool_match_setup_of(reviewed->match)->rules.game);
    draw_visits(&g);
    draw_curve(&g);
    draw_best(&g, reviewed->shot);
    draw_marks(&g);
    draw_axis(&g, reviewed, axis);
}

// ---- A try --------------------------------------------------------------------------------------

void pool_try_bars_draw(const pool_reviewed *reviewed, carom_rect rect, double scale) {
    carom_canvas *canvas = carom_app_canvas(reviewed->app);
    const pool_shot_review *original = pool_reviewed_shot(reviewed);
    const pool_shot_review *tried = pool_reviewed_subject(reviewed);
    const struct {
        const char *name;
        bool is_known;
        double chance;
        carom_color color;
    } rows[] = {
        {"In the match", original->is_done, original->played.chance, carom_rgb(0x7b8d9c)},
        {"Your try", tried->is_done, tried->played.chance, pool_role_color(POOL_ROLE_PLAYED)},
        {"Best", original->is_done, original->best.chance, pool_role_color(POOL_ROLE_BEST)}};
    const double top = 17 * scale;
    const carom_rect bars = {rect.x + 92 * scale, rect.y + top, rect.width - 140 * scale,
                             rect.height - top - 5 * scale};
    pool_plate_draw(canvas, rect);
    for (int i = 0; i < 3; i++) {
        const carom_vec2 at = carom_rect_point(bars, 0, (i + 0.5) / 3);
        carom_draw_text(
            canvas, carom_v2(rect.x + 10 * scale, at.y),
            pool_bold_text(13 * scale, carom_shade(rows[i].color, 0.2), CAROM_ALIGN_LEFT),
            rows[i].name);
        pool_meter_draw(canvas, carom_rect_at(at.x, at.y - 5 * scale, bars.width, 10 * scale),
                        rows[i].is_known ? rows[i].chance : 0, rows[i].color);
        carom_draw_text(canvas, carom_v2(rect.x + rect.width - 9 * scale, at.y),
                        pool_bold_text(14 * scale, carom_rgb(CAROM_UI_TEXT), CAROM_ALIGN_RIGHT),
                        rows[i].is_known ? pool_percent(rows[i].chance).text : "…");
    }
    if (original->is_done) {
        const carom_vec2 goal = carom_rect_point(bars, pool_goal_chance(original), 0);
        carom_draw_line(canvas, carom_v2(goal.x, goal.y + 2),
                        carom_v2(goal.x, goal.y + bars.height - 2), 1.5 * scale,
                        carom_fill(carom_rgb(CAROM_UI_GOOD)));
        carom_draw_text(canvas, carom_v2(goal.x, goal.y - 6.5 * scale),
                        pool_bold_text(12 * scale, carom_rgb(CAROM_UI_GOOD), CAROM_ALIGN_CENTRE),
                        "Goal");
    }
}

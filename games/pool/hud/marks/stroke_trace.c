#include "pool/hud/marks/stroke_trace.h"

#include <stdio.h>

// On the screen.
static const carom_vec2 size = {96, 150};
static const double margin = 10;
static const double ball_radius = 17;
static const double path_height = 62;

static const double straight = 0.04; // ball radii: a drift that rounds to no quarter of a tip
static const double fade_time = 0.4; // s

static carom_rect place_panel(const pool_viewport *viewport, const pool_pending_shot *pending) {
    const carom_box room = viewport->table;
    const carom_vec2 ahead =
        carom_mul_add(pool_pending_cue_ball(pending), pending->layout.table->half_width,
                      carom_heading(pending->aim.angle));
    carom_vec2 play = room.min;
    pool_viewport_project(viewport, ahead, &play);
    const bool goes_right = play.x < (room.min.x + room.max.x) / 2;
    const bool goes_down = play.y < (room.min.y + room.max.y) / 2;
    return carom_rect_at(goes_right ? room.max.x - margin - size.x : room.min.x + margin,
                         goes_down ? room.max.y - margin - size.y : room.min.y + margin, size.x,
                         size.y);
}

// Drift is drawn at twice the ball's scale, so that a little shows.
static void draw_path(carom_canvas *canvas, const pool_real_stroke *stroke, carom_vec2 contact,
                      carom_color color) {
    const int first = pool_real_stroke_delivery(stroke);
    const double depth =
        carom_max(POOL_REAL_GAP - stroke->path[first].position.y, 2 * POOL_REAL_GAP);
    carom_vec2 points[POOL_REAL_SAMPLES];
    int count = 0;
    for (int index = first; index < stroke->count; index++) {
        const carom_vec2 place = stroke->path[index].position;
        const double aside = -place.x * POOL_REAL_DRIFT * 2 * ball_radius;
        const double back = carom_max(POOL_REAL_GAP - place.y, 0) / depth * path_height;
        const carom_vec2 point = {contact.x +
                                      carom_clamp(aside, margin - size.x / 2, size.x / 2 - margin),
                                  contact.y + back};
        if (count == 0 || index == stroke->count - 1 ||
            carom_distance(point, points[count - 1]) > 2) {
            points[count++] = point;
        }
    }
    if (count > 1) {
        carom_draw_polyline(canvas, points, count, 3,
                            carom_gradient(carom_fade(color, 0.3), color));
    }
    if (count > 0) {
        carom_draw_disc(canvas, points[count - 1], 4, carom_fill(color));
    }
}

static void draw_words(carom_canvas *canvas, carom_rect panel, const pool_real_stroke *stroke,
                       carom_color color) {
    const double drift = pool_real_stroke_drift(stroke);
    const pool_spin_words words = pool_spin_words_for(carom_v2(drift, 0));
    const char *verdict = fabs(drift) < straight ? "Straight" : words.lines[0];
    char power[32] = "Practice";
    if (stroke->has_struck) {
        snprintf(power, sizeof power, "Power %.0f%%",
                 100 * pool_speed_power(stroke->speed * POOL_MAX_CUE_SPEED));
    }
    carom_text_style style = {14, color, CAROM_ALIGN_CENTRE, true, 0};
    const carom_vec2 foot = carom_rect_point(panel, 0.5, 1);
    carom_draw_text(canvas, carom_v2(foot.x, foot.y - 32), style, verdict);
    style =
        (carom_text_style){13, carom_rgba(CAROM_UI_MUTED, color.a), CAROM_ALIGN_CENTRE, false, 0};
    carom_draw_text(canvas, carom_v2(foot.x, foot.y - 14), style, power);
}

void pool_stroke_trace_draw(carom_canvas *canvas, const pool_viewport *viewport,
                            const pool_real_cueing *cueing, const pool_pending_shot *pending) {
    const pool_real_stroke *stroke = &cueing->stroke;
    const double opacity =
        cueing->is_under_way && stroke->drawn ? 1 : carom_min(cueing->shown_for / fade_time, 1);
    if (opacity <= 0) {
        return;
    }
    const carom_rect panel = place_panel(viewport, pending);
    const carom_vec2 ball = {panel.x + size.x / 2, panel.y + margin + ball_radius};
    const carom_vec2 contact = {ball.x, ball.y + ball_radius};
    const bool is_straight = fabs(pool_real_stroke_drift(stroke)) < straight;
    const carom_color color = carom_rgba(is_straight ? CAROM_UI_GOOD : CAROM_UI_ACCENT, opacity);
    carom_draw_rect(canvas, panel, 10, carom_fill(carom_rgba(CAROM_UI_PANEL, 0.9 * opacity)));
    carom_draw_line(canvas, contact, carom_v2(contact.x, contact.y + path_height), 1,
                    carom_fill(carom_rgba(CAROM_UI_MUTED, 0.6 * opacity)));
    carom_draw_sphere(canvas, ball, ball_radius, carom_rgba(0xf6f2e4, opacity));
    draw_path(canvas, stroke, contact, color);
    draw_words(canvas, panel, stroke, color);
}

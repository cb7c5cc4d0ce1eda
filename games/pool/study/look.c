#include "pool/study/look.h"

#include <stdio.h>
#include <string.h>

static const uint32_t pending_color = 0x55677a;

carom_color pool_team_color(int team) {
    return carom_rgb(team == 0 ? 0x5aa9f0 : 0xe58bc4);
}

carom_color pool_role_color(pool_stroke_role role) {
    return carom_rgb(role == POOL_ROLE_BEST ? 0xffcf4d : 0xffffff);
}

carom_color pool_verdict_color(pool_verdict verdict) {
    static const uint32_t colors[POOL_VERDICT_COUNT] = {[POOL_VERDICT_BEST] = CAROM_UI_GOOD,
                                                        [POOL_VERDICT_GOOD] = 0xa9cf8c,
                                                        [POOL_VERDICT_POOR_CHOICE] = CAROM_UI_BAD,
                                                        [POOL_VERDICT_NEAR_MISS] = 0xf0dc6e,
                                                        [POOL_VERDICT_MISS] = 0xffa552,
                                                        [POOL_VERDICT_LUCKY] = 0x6fdde8,
                                                        [POOL_VERDICT_UNLUCKY] = 0xb6a6f5};
    return carom_rgb(colors[verdict]);
}

// ---- Badges -------------------------------------------------------------------------------------

// Places are in radii from the centre, with y down.
typedef struct badge {
    carom_canvas *canvas;
    carom_vec2 centre;
    double radius;
} badge;

static carom_vec2 place(const badge *b, double x, double y) {
    return carom_mul_add(b->centre, b->radius, carom_v2(x, y));
}

static carom_paint ink(void) {
    return carom_fill(carom_rgb(CAROM_UI_BACKDROP));
}

static void line(const badge *b, double x0, double y0, double x1, double y1) {
    carom_draw_line(b->canvas, place(b, x0, y0), place(b, x1, y1), 0.24 * b->radius, ink());
}

static void dot(const badge *b, double x, double y, double radius) {
    carom_draw_disc(b->canvas, place(b, x, y), radius * b->radius, ink());
}

static carom_vec2 star_point(const badge *b, int tenth, double reach) {
    const carom_vec2 heading = carom_heading(CAROM_PI * (0.2 * tenth - 0.5));
    return place(b, reach * heading.x, reach * heading.y + 0.03);
}

// Five triangles, each from a tip to the two far inner corners.
static void star(const badge *b) {
    for (int tip = 0; tip < 10; tip += 2) {
        carom_draw_triangle(b->canvas, star_point(b, tip, 0.74), star_point(b, tip + 3, 0.3),
                            star_point(b, tip - 3, 0.3), ink());
    }
}

static void wave(const badge *b, double y) {
    enum { POINTS = 9 };
    carom_vec2 points[POINTS];
    for (int i = 0; i < POINTS; i++) {
        const double along = 2.0 * i / (POINTS - 1) - 1;
        points[i] = place(b, 0.48 * along, y + 0.11 * sin(CAROM_PI * along));
    }
    carom_draw_polyline(b->canvas, points, POINTS, 0.2 * b->radius, ink());
}

static void draw_sign(const badge *b, pool_verdict verdict) {
    switch (verdict) {
    case POOL_VERDICT_BEST:
        star(b);
        break;
    case POOL_VERDICT_GOOD:
        line(b, -0.42, 0.04, -0.12, 0.34);
        line(b, -0.12, 0.34, 0.44, -0.3);
        break;
    case POOL_VERDICT_POOR_CHOICE:
        carom_draw_arc(b->canvas, place(b, 0, -0.25), 0.28 * b->radius, -0.4 * CAROM_PI,
                       1.35 * CAROM_PI, 0.22 * b->radius, ink());
        line(b, 0.06, 0.03, 0, 0.16);
        dot(b, 0, 0.52, 0.14);
        break;
    case POOL_VERDICT_NEAR_MISS: // the sign for "nearly equal"
        wave(b, -0.23);
        wave(b, 0.23);
        break;
    case POOL_VERDICT_MISS:
        line(b, -0.34, -0.34, 0.34, 0.34);
        line(b, -0.34, 0.34, 0.34, -0.34);
        break;
    default: { // an arrow: up for good luck
        const double tip = verdict == POOL_VERDICT_LUCKY ? -0.45 : 0.45;
        line(b, 0, tip, 0, -tip);
        line(b, 0, tip, -0.36, 0.15 * tip);
        line(b, 0, tip, 0.36, 0.15 * tip);
    }
    }
}

void pool_verdict_draw(carom_canvas *canvas, carom_vec2 centre, double radius,
                       pool_verdict verdict) {
    const carom_color color = pool_verdict_color(verdict);
    carom_draw_disc(canvas, centre, radius,
                    carom_gradient(carom_shade(color, 0.15), carom_shade(color, -0.06)));
    draw_sign(&(badge){canvas, centre, radius}, verdict);
}

void pool_pending_badge_draw(carom_canvas *canvas, carom_vec2 centre, double radius) {
    carom_draw_disc(canvas, centre, radius, carom_fill(carom_rgb(pending_color)));
    for (int i = -1; i <= 1; i++) {
        dot(&(badge){canvas, centre, radius}, 0.42 * i, 0, 0.13);
    }
}

void pool_shot_badge_draw(carom_canvas *canvas, carom_vec2 centre, double radius,
                          const pool_shot_review *shot) {
    if (shot->is_done) {
        pool_verdict_draw(canvas, centre, radius, shot->verdict);
    } else {
        pool_pending_badge_draw(canvas, centre, radius);
    }
}

// ---- Plates and text ----------------------------------------------------------------------------

const char *pool_role_name(const pool_reviewed *reviewed, pool_stroke_role role) {
    return role == POOL_ROLE_BEST ? "Best" : reviewed->tried ? "Your try" : "Played";
}

void pool_plate_draw(carom_canvas *canvas, carom_rect rect) {
    pool_tinted_plate_draw(canvas, rect, carom_rgb(CAROM_UI_PANEL), 0, 0);
}

void pool_tinted_plate_draw(carom_canvas *canvas, carom_rect rect, carom_color tint, double at_top,
                            double at_bottom) {
    const carom_color face = carom_rgb(CAROM_UI_PANEL);
    carom_draw_rect(canvas, rect, 10,
                    carom_gradient(carom_mix(carom_shade(face, 0.03), tint, at_top),
                                   carom_mix(face, tint, at_bottom)));
    carom_draw_rect(canvas, rect, 10, carom_stroke(carom_rgba(0xffffff, 0.07), 1));
}

void pool_meter_draw(carom_canvas *canvas, carom_rect rect, double share, carom_color color) {
    carom_draw_rect(canvas, rect, rect.height / 2, carom_fill(carom_rgba(0, 0.35)));
    rect.width = carom_max(rect.width * carom_min(share, 1), rect.height);
    carom_draw_rect(canvas, rect, rect.height / 2, carom_fill(color));
}

pool_percent_text pool_percent(double share) {
    pool_percent_text percent;
    snprintf(percent.text, sizeof percent.text, "%.0f%%", 100 * carom_clamp(share, 0, 1));
    return percent;
}

double pool_text_draw_within(carom_canvas *canvas, carom_vec2 at, carom_text_style style,
                             double room, const char *text) {
    char shown[POOL_COMMENT_SIZE];
    snprintf(shown, sizeof shown, "%s", text);
    size_t length = strlen(shown);
    while (length > 0 && carom_text_width(canvas, style, shown) > room) {
        do {
            length--;
        } while (length > 0 && (text[length] & 0xc0) == 0x80); // inside a character
        snprintf(shown + length, sizeof shown - length, "…");
    }
    carom_draw_text(canvas, at, style, shown);
    return carom_text_width(canvas, style, shown);
}

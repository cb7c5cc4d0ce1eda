// The colours, badges and text that the parts of the review share.
#ifndef POOL_STUDY_LOOK_H
#define POOL_STUDY_LOOK_H

#include "pool/study/reviewed.h"

carom_color pool_team_color(int team);
carom_color pool_role_color(pool_stroke_role role);
carom_color pool_verdict_color(pool_verdict verdict);

// A disc with a sign, which tells the verdicts apart without their colours.
void pool_verdict_draw(carom_canvas *canvas, carom_vec2 centre, double radius,
                       pool_verdict verdict);
// One with three dots.
void pool_pending_badge_draw(carom_canvas *canvas, carom_vec2 centre, double radius);
// Whichever suits a shot.
void pool_shot_badge_draw(carom_canvas *canvas, carom_vec2 centre, double radius,
                          const pool_shot_review *shot);

// "Played", "Your try" or "Best".
const char *pool_role_name(const pool_reviewed *reviewed, pool_stroke_role role);

// A card's face.
void pool_plate_draw(carom_canvas *canvas, carom_rect rect);
// The same with a share of a colour mixed in.
void pool_tinted_plate_draw(carom_canvas *canvas, carom_rect rect, carom_color tint, double at_top,
                            double at_bottom);
// A bar that is filled from the left to a share, from 0 to 1.
void pool_meter_draw(carom_canvas *canvas, carom_rect rect, double share, carom_color color);

typedef struct pool_percent_text {
    char text[8];
} pool_percent_text;

// Of a share from 0 to 1: "64%".
pool_percent_text pool_percent(double share);

static inline carom_text_style pool_plain_text(double size, uint32_t color, carom_align align) {
    return (carom_text_style){size, carom_rgb(color), align, false, 0};
}

static inline carom_text_style pool_bold_text(double size, carom_color color, carom_align align) {
    return (carom_text_style){size, color, align, true, 0};
}

// Draws a line at its own size, with its end left out if it is wider than the room. Returns its
// width.
double pool_text_draw_within(carom_canvas *canvas, carom_vec2 at, carom_text_style style,
                             double room, const char *text);

#endif

// The cards, bars and plots of the Record screen. They are drawn in a dialog.
#ifndef POOL_RECORD_CHARTS_H
#define POOL_RECORD_CHARTS_H

#include "pool/record/tally.h"

#include <carom/app.h>

enum { POOL_CARD_GAP = 8, POOL_CARD_PADDING = 14, POOL_CARD_HEAD = 42, POOL_CHART_BLUE = 0x6cb6ff };

// One line of text; see carom_draw_text. A max_width of 0 is no limit.
void pool_chart_text(carom_app *app, carom_vec2 at, carom_text_style style, const char *format, ...)
    CAROM_PRINTF(4, 5);

static inline carom_text_style pool_chart_style(double size, uint32_t color, carom_align align,
                                                double max_width) {
    return (carom_text_style){size, carom_rgb(color), align, false, max_width};
}

static inline carom_text_style pool_chart_bold(carom_text_style style) {
    style.bold = true;
    return style;
}

typedef struct pool_date_text {
    char text[32];
} pool_date_text;

// "5 Jan 2027"
pool_date_text pool_word_date(int64_t date);

// A large figure, between what it is and a detail.
void pool_draw_tile(carom_app *app, carom_rect rect, const char *label, const char *figure,
                    const char *detail, uint32_t color);

// A card with a title and a note at its top. It takes the focus, so that keys and gamepads can
// scroll to it. Returns the room inside.
carom_rect pool_draw_card(carom_app *app, carom_rect rect, const char *title, const char *note);
// Says in the middle of that room why there is nothing in it.
void pool_draw_nothing(carom_app *app, carom_rect room, const char *why);

// A bar for each band, whose ends are multiples of `step` in a unit.
void pool_draw_bars(carom_app *app, carom_rect room, const pool_share bands[POOL_BANDS],
                    double step, const char *unit, uint32_t color);

typedef struct pool_plot_point {
    int64_t date;
    double dot;    // the match's own figure
    double line;   // the trend
    double spread; // of a band to each side of the line, or 0
} pool_plot_point;

typedef struct pool_plot_guide {
    double value;
    const char *label;
} pool_plot_guide;

// Matches from left to right, evenly spaced.
typedef struct pool_plot {
    const char *title, *note;
    const char *unit;      // after each value: "%" or ""
    const char *why_empty; // if there are no points
    uint32_t color;
    double low, high;
    const pool_plot_guide *guides; // in place of a scale
    int guide_count;
    pool_plot_point *points;
    int count;
} pool_plot;

// On a card. The match under the pointer takes the note's place.
void pool_draw_plot(carom_app *app, carom_rect rect, const pool_plot *plot);

#endif

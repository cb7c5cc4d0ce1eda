#include "pool/record/ui/charts.h"

#include "platform/clock.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MOST_DRAWN = 240, FEW_ATTEMPTS = 5 };

static const double RADIUS = 12;
static const double SMALL_TEXT = 13;

void pool_chart_text(carom_app *app, carom_vec2 at, carom_text_style style, const char *format,
                     ...) {
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    carom_draw_text(carom_app_canvas(app), at, style, text);
}

pool_date_text pool_word_date(int64_t date) {
    pool_date_text words;
    carom_clock_format_date(date, "%d %b %Y", words.text, sizeof words.text);
    if (words.text[0] == '0') {
        memmove(words.text, words.text + 1, strlen(words.text));
    }
    return words;
}

static carom_text_style small_text(carom_align align) {
    return pool_chart_style(SMALL_TEXT, CAROM_UI_MUTED, align, 0);
}

// ---- Cards --------------------------------------------------------------------------------------

static void draw_face(carom_app *app, carom_rect rect) {
    carom_draw_rect(carom_app_canvas(app), rect, RADIUS,
                    carom_fill(carom_rgba(CAROM_UI_BACKDROP, 0.7)));
}

void pool_draw_tile(carom_app *app, carom_rect rect, const char *label, const char *figure,
                    const char *detail, uint32_t color) {
    const double x = rect.x + POOL_CARD_PADDING;
    const double width = rect.width - 2 * POOL_CARD_PADDING;
    draw_face(app, rect);
    pool_chart_text(app, carom_v2(x, rect.y + 18),
                    pool_chart_style(14, CAROM_UI_MUTED, CAROM_ALIGN_LEFT, width), "%s", label);
    pool_chart_text(app, carom_v2(x, rect.y + 46),
                    pool_chart_bold(pool_chart_style(30, color, CAROM_ALIGN_LEFT, width)), "%s",
                    figure);
    pool_chart_text(app, carom_v2(x, rect.y + 74),
                    pool_chart_style(SMALL_TEXT, CAROM_UI_MUTED, CAROM_ALIGN_LEFT, width), "%s",
                    detail);
}

static carom_touch draw_frame(carom_app *app, carom_rect rect) {
    const carom_touch touch = carom_ui_area(app, rect);
    draw_face(app, rect);
    if (touch.focused) {
        carom_draw_rect(carom_app_canvas(app), rect, RADIUS,
                        carom_stroke(carom_rgba(CAROM_UI_TEXT, 0.6), 2));
    }
    return touch;
}

static void draw_head(carom_app *app, carom_rect rect, const char *title, const char *note) {
    const double width = rect.width - 2 * POOL_CARD_PADDING;
    const carom_text_style style =
        pool_chart_bold(pool_chart_style(16, CAROM_UI_TEXT, CAROM_ALIGN_LEFT, width));
    const double room = width - carom_text_width(carom_app_canvas(app), style, title) - 12;
    const double y = rect.y + 22;
    pool_chart_text(app, carom_v2(rect.x + POOL_CARD_PADDING, y), style, "%s", title);
    pool_chart_text(
        app, carom_v2(rect.x + rect.width - POOL_CARD_PADDING, y),
        pool_chart_style(SMALL_TEXT, CAROM_UI_MUTED, CAROM_ALIGN_RIGHT, carom_max(room, 1)), "%s",
        note);
}

static carom_rect room_in(carom_rect card) {
    return carom_rect_at(card.x + POOL_CARD_PADDING, card.y + POOL_CARD_HEAD,
                         card.width - 2 * POOL_CARD_PADDING,
                         card.height - POOL_CARD_HEAD - POOL_CARD_GAP);
}

carom_rect pool_draw_card(carom_app *app, carom_rect rect, const char *title, const char *note) {
    draw_frame(app, rect);
    draw_head(app, rect, title, note);
    return room_in(rect);
}

void pool_draw_nothing(carom_app *app, carom_rect room, const char *why) {
    carom_canvas *canvas = carom_app_canvas(app);
    const carom_text_style style =
        pool_chart_style(15, CAROM_UI_MUTED, CAROM_ALIGN_CENTRE, carom_min(room.width, 420));
    const carom_vec2 middle = carom_rect_centre(room);
    carom_draw_paragraph(
        canvas, carom_v2(middle.x, middle.y - carom_paragraph_height(canvas, style, why) / 2 - 8),
        style, why);
}

// ---- Bars ---------------------------------------------------------------------------------------

// A bar of few attempts is faint.
static void draw_bar(carom_app *app, carom_rect slot, pool_share share, uint32_t color) {
    carom_canvas *canvas = carom_app_canvas(app);
    const double height = carom_max(slot.height * pool_share_value(share), 3);
    const double top = slot.y + slot.height - height;
    const double opacity = share.total < FEW_ATTEMPTS ? 0.4 : 1;
    carom_draw_rect(canvas, slot, 6, carom_fill(carom_rgba(CAROM_UI_TEXT, 0.04)));
    if (share.total > 0) {
        carom_draw_rect(
            canvas, carom_rect_at(slot.x, top, slot.width, height), 6,
            carom_gradient(carom_rgba(color, opacity), carom_rgba(color, 0.5 * opacity)));
        pool_chart_text(app, carom_v2(slot.x + slot.width / 2, top - 12),
                        pool_chart_bold(pool_chart_style(15, CAROM_UI_TEXT, CAROM_ALIGN_CENTRE, 0)),
                        "%.0f%%", 100 * pool_share_value(share));
    }
}

void pool_draw_bars(carom_app *app, carom_rect room, const pool_share bands[POOL_BANDS],
                    double step, const char *unit, uint32_t color) {
    const double gap = room.width > 360 ? 12 : 6;
    const carom_rect bars = carom_rect_at(room.x, room.y + 20, room.width, room.height - 62);
    for (int band = 0; band < POOL_BANDS; band++) {
        const carom_rect slot = carom_rect_column(bars, band, POOL_BANDS, gap);
        const carom_vec2 foot = carom_rect_point(slot, 0.5, 1);
        carom_text_style style =
            pool_chart_style(SMALL_TEXT, CAROM_UI_TEXT, CAROM_ALIGN_CENTRE, slot.width + gap);
        draw_bar(app, slot, bands[band], color);
        if (band + 1 < POOL_BANDS) {
            pool_chart_text(app, carom_v2(foot.x, foot.y + 14), style, "%g–%g%s", band * step,
                            (band + 1) * step, unit);
        } else {
            pool_chart_text(app, carom_v2(foot.x, foot.y + 14), style, "%g%s+", band * step, unit);
        }
        style.color = carom_rgb(CAROM_UI_MUTED);
        pool_chart_text(app, carom_v2(foot.x, foot.y + 32), style, "of %d", bands[band].total);
    }
}

// ---- Plots --------------------------------------------------------------------------------------

static double y_of(const pool_plot *plot, carom_rect area, double value) {
    return area.y +
           area.height * (1 - carom_clamp((value - plot->low) / (plot->high - plot->low), 0, 1));
}

static carom_vec2 place_of(const pool_plot *plot, carom_rect area, int index, double value) {
    const double share = plot->count > 1 ? (double)index / (plot->count - 1) : 0.5;
    return carom_v2(area.x + share * area.width, y_of(plot, area, value));
}

static void draw_level(carom_app *app, const pool_plot *plot, carom_rect area, double value) {
    const double y = y_of(plot, area, value);
    carom_draw_rect(carom_app_canvas(app), carom_rect_at(area.x, y - 0.5, area.width, 1), 0,
                    carom_fill(carom_rgba(CAROM_UI_MUTED, 0.2)));
    pool_chart_text(app, carom_v2(area.x - 8, y), small_text(CAROM_ALIGN_RIGHT), "%.0f%s", value,
                    plot->unit);
}

static void draw_scale(carom_app *app, const pool_plot *plot, carom_rect area) {
    for (int step = 0; step <= 2 && plot->guide_count == 0; step++) {
        draw_level(app, plot, area, plot->low + step * (plot->high - plot->low) / 2);
    }
    for (int index = 0; index < plot->guide_count; index++) {
        const pool_plot_guide *guide = &plot->guides[index];
        if (guide->value >= plot->low && guide->value <= plot->high) {
            draw_level(app, plot, area, guide->value);
            pool_chart_text(app, carom_v2(area.x + area.width + 10, y_of(plot, area, guide->value)),
                            small_text(CAROM_ALIGN_LEFT), "%s", guide->label);
        }
    }
    const double y = area.y + area.height + 15;
    const pool_date_text first = pool_word_date(plot->points[0].date);
    const pool_date_text last = pool_word_date(plot->points[plot->count - 1].date);
    if (strcmp(first.text, last.text) == 0) {
        pool_chart_text(app, carom_v2(area.x + area.width / 2, y), small_text(CAROM_ALIGN_CENTRE),
                        "%s", first.text);
    } else {
        pool_chart_text(app, carom_v2(area.x, y), small_text(CAROM_ALIGN_LEFT), "%s", first.text);
        pool_chart_text(app, carom_v2(area.x + area.width, y), small_text(CAROM_ALIGN_RIGHT), "%s",
                        last.text);
    }
}

// In strips of whole pixels, which leave no seams.
static void draw_band(carom_canvas *canvas, const pool_plot *plot, carom_rect area) {
    const double pixel = 1 / carom_canvas_viewport(canvas).scale;
    const int strips = (int)(area.width / pixel);
    const double left = round(area.x / pixel) * pixel;
    for (int strip = 0; strip < strips && plot->count > 1; strip++) {
        const double along = (double)strip / strips * (plot->count - 1);
        const pool_plot_point *from = &plot->points[(int)along];
        const double share = along - floor(along);
        const double line = from->line + share * (from[1].line - from->line);
        const double spread = from->spread + share * (from[1].spread - from->spread);
        const double top = y_of(plot, area, line + spread);
        carom_draw_rect(
            canvas,
            carom_rect_at(left + strip * pixel, top, pixel, y_of(plot, area, line - spread) - top),
            0, carom_fill(carom_rgba(plot->color, 0.13)));
    }
}

static void draw_series(carom_canvas *canvas, const pool_plot *plot, carom_rect area) {
    const bool is_crowded = plot->count > area.width / 4;
    if (plot->points[0].spread > 0) {
        draw_band(canvas, plot, area);
    }
    for (int index = 0; index < plot->count && (plot->points[0].spread == 0 || !is_crowded);
         index++) {
        carom_draw_disc(canvas, place_of(plot, area, index, plot->points[index].dot),
                        is_crowded ? 1.5 : 2.6,
                        carom_fill(carom_rgba(plot->color, is_crowded ? 0.22 : 0.4)));
    }
    carom_vec2 line[MOST_DRAWN];
    const int count = plot->count < MOST_DRAWN ? plot->count : MOST_DRAWN;
    for (int step = 0; step < count; step++) {
        const int index = count > 1 ? step * (plot->count - 1) / (count - 1) : 0;
        line[step] = place_of(plot, area, index, plot->points[index].line);
    }
    if (count > 1) {
        carom_draw_polyline(canvas, line, count, 2.5, carom_fill(carom_rgb(plot->color)));
    }
    const int last = plot->count - 1;
    carom_draw_disc(canvas, place_of(plot, area, last, plot->points[last].line), 4.5,
                    carom_fill(carom_rgb(plot->color)));
}

void pool_draw_plot(carom_app *app, carom_rect rect, const pool_plot *plot) {
    carom_canvas *canvas = carom_app_canvas(app);
    const carom_touch touch = draw_frame(app, rect);
    const carom_rect room = room_in(rect);
    const carom_rect area = carom_rect_at(
        room.x + 40, room.y + 8, room.width - (plot->guide_count > 0 ? 100 : 46), room.height - 32);
    if (plot->count == 0) {
        draw_head(app, rect, plot->title, "");
        pool_draw_nothing(app, room, plot->why_empty);
        return;
    }
    draw_scale(app, plot, area);
    draw_series(canvas, plot, area);
    if (!touch.hovered && !touch.held) {
        draw_head(app, rect, plot->title, plot->note);
        return;
    }
    const int index =
        (int)round(carom_clamp((touch.pointer.x - area.x) / area.width, 0, 1) * (plot->count - 1));
    const pool_plot_point *point = &plot->points[index];
    const carom_vec2 place = place_of(plot, area, index, point->dot);
    char note[64];
    snprintf(note, sizeof note, "%s: %.0f%s", pool_word_date(point->date).text, point->dot,
             plot->unit);
    carom_draw_rect(canvas, carom_rect_at(place.x - 0.5, area.y, 1, area.height), 0,
                    carom_fill(carom_rgba(CAROM_UI_TEXT, 0.25)));
    carom_draw_disc(canvas, place, 4.5, carom_fill(carom_rgb(CAROM_UI_TEXT)));
    draw_head(app, rect, plot->title, note);
}

// <carom/scores.h>
#include <carom/scores.h>

#include "platform/clock.h"
#include "state.h"
#include "ui/style.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { MAX_ROWS = 20, SCORE_SIZE = 48 };

static const double ROW_HEIGHT = 34;
static const double DATE_WIDTH = 96;

static carom_result_log *fresh_log(carom_app *app) {
    carom_scores *scores = &app->scores;
    if (scores->log != NULL && scores->read_at == app->now) {
        return scores->log;
    }
    carom_error error;
    scores->log = scores->log != NULL ? scores->log : carom_result_log_create(NULL, &error);
    scores->read_at = app->now;
    if ((scores->log == NULL || !carom_result_log_refresh(scores->log, &error)) &&
        !scores->has_warned) {
        scores->has_warned = true;
        carom_ui_warn(app, "No results or best scores: %s", error.text);
    }
    return scores->log;
}

const carom_result_log *carom_app_results(carom_app *app) {
    return fresh_log(app);
}

int carom_app_log_result(carom_app *app, carom_result result) {
    carom_scores *scores = &app->scores;
    carom_result_log *log = fresh_log(app);
    if (log == NULL) {
        return 0;
    }
    result.game = result.game != NULL ? result.game : app->session.game->name;
    carom_error error;
    if (!carom_result_log_add(log, &result, &error)) {
        carom_ui_warn(app, "The result was not saved: %s", error.text);
    }
    scores->latest_count = scores->logged_at == app->now ? scores->latest_count : 0;
    scores->logged_at = app->now;
    if (scores->latest_count < SCORES_MAX_LATEST) {
        scores->latest[scores->latest_count++] = result.id;
    }
    return carom_result_log_place(log, result.id);
}

int carom_app_best_scores(carom_app *app, const char *category, carom_result *best, int capacity) {
    const carom_result_log *log = fresh_log(app);
    return log != NULL
               ? carom_result_log_best(log, app->session.game->name, category, best, capacity)
               : 0;
}

static bool is_latest(const carom_scores *scores, uint64_t id) {
    bool found = false;
    for (int index = 0; index < scores->latest_count; index++) {
        found = found || scores->latest[index] == id;
    }
    return found;
}

// A whole number has its thousands marked: 1,250,000.
static void word_score(double score, char text[SCORE_SIZE]) {
    if (score != floor(score) || fabs(score) >= 1e15) {
        snprintf(text, SCORE_SIZE, fabs(score) < 1e15 ? "%.2f" : "%.3g", score);
        return;
    }
    char digits[SCORE_SIZE];
    const int count = snprintf(digits, sizeof digits, "%.0f", fabs(score));
    if (score < 0) {
        *text++ = '-';
    }
    for (int at = 0; at <= count; at++) {
        if (at > 0 && at < count && (count - at) % 3 == 0) {
            *text++ = ',';
        }
        *text++ = digits[at];
    }
}

static carom_text_style score_style(uint32_t color) {
    carom_text_style style = carom_style_text(color, UI_TEXT_SIZE, CAROM_ALIGN_RIGHT);
    style.bold = true;
    return style;
}

static void draw_row(carom_app *app, carom_rect row, int place, const carom_result *result,
                     double score_width) {
    carom_canvas *canvas = app->canvas;
    const bool is_new = is_latest(&app->scores, result->id);
    const uint32_t color = is_new ? CAROM_UI_ACCENT : CAROM_UI_TEXT;
    const double y = carom_rect_centre(row).y;
    const double right = row.x + row.width - 10;
    if (is_new || place % 2 == 1) {
        carom_draw_rect(canvas, row, UI_RADIUS,
                        carom_fill(carom_rgba(color, is_new ? 0.14 : 0.04)));
    }
    char text[SCORE_SIZE];
    snprintf(text, sizeof text, "%d", place);
    carom_draw_text(canvas, carom_v2(row.x + 18, y),
                    carom_style_text(CAROM_UI_MUTED, 15, CAROM_ALIGN_CENTRE), text);
    word_score(result->score, text);
    carom_draw_text(canvas, carom_v2(right, y), score_style(color), text);
    const double date_right = right - score_width - 14;
    carom_clock_format_date(result->date, "%d %b %Y", text, sizeof text);
    carom_draw_text(canvas, carom_v2(date_right, y),
                    carom_style_text(CAROM_UI_MUTED, 14, CAROM_ALIGN_RIGHT),
                    text + (text[0] == '0'));
    carom_text_style style = carom_style_text(color, 17, CAROM_ALIGN_LEFT);
    style.max_width = carom_max(date_right - DATE_WIDTH - (row.x + 38), 20);
    carom_draw_text(canvas, carom_v2(row.x + 38, y), style,
                    result->name != NULL ? result->name : "");
}

void carom_ui_score_rows(carom_app *app, const carom_result *results, int count) {
    if (count <= 0) {
        carom_ui_paragraph(app, "No scores yet.");
        return;
    }
    double score_width = 0;
    for (int index = 0; index < count; index++) {
        char text[SCORE_SIZE];
        word_score(results[index].score, text);
        score_width =
            carom_max(score_width, carom_text_width(app->canvas, score_style(CAROM_UI_TEXT), text));
    }
    const carom_rect area = carom_ui_space(app, count * ROW_HEIGHT);
    for (int index = 0; index < count; index++) {
        draw_row(app, carom_rect_at(area.x, area.y + index * ROW_HEIGHT, area.width, ROW_HEIGHT),
                 index + 1, &results[index], score_width);
    }
}

void carom_ui_best_scores(carom_app *app, const char *category, int count) {
    carom_result best[MAX_ROWS];
    carom_ui_score_rows(
        app, best, carom_app_best_scores(app, category, best, count < MAX_ROWS ? count : MAX_ROWS));
}

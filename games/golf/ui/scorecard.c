// How the round stands: on the screen, and on the card.
#include "golf/ui/window.h"

#include <stdio.h>

enum { TEXT_SIZE = 8 * GOLF_NAME_SIZE };

static carom_text_style style_of(double size, uint32_t color, carom_align align, double width) {
    return (carom_text_style){size, carom_rgb(color), align, color != CAROM_UI_MUTED, width};
}

static void draw_outcome(carom_app *app, const golf_window *game) {
    static const char *const names[] = {"Albatross!", "Eagle!", "Birdie!", "Par", "Bogey", "Holed"};
    const golf_player *player = &game->play.players[game->player];
    const int over = (int)carom_clamp(player->strokes - game->hole.par, -3, 2);
    char score[TEXT_SIZE];
    snprintf(score, sizeof score, "%s scores %d", game->names[game->player], player->strokes);
    if (game->play.outcome == GOLF_HOLED) {
        carom_ui_banner(app, player->strokes == 1 ? "Hole in one!" : names[over + 3], score);
    } else if (player->finished) {
        carom_ui_banner(app, "Picked up", score);
    } else {
        carom_ui_banner(app, "Splash!", "One penalty stroke");
    }
}

static void draw_hint(carom_app *app, const golf_window *game, carom_canvas *canvas, double size) {
    const carom_rect safe = carom_app_safe_area(app);
    char text[TEXT_SIZE];
    if (game->by_keys) {
        snprintf(text, sizeof text, "Power %.0f%%. %s putts.", 100 * game->stroke.power,
                 carom_input_name(app, GOLF_PUTT));
    } else {
        const char *how = game->played == 0 ? "Pull back from anywhere, and let go. " : "";
        snprintf(text, sizeof text, "%s%s", how, game->hole.hint);
    }
    carom_text_style style = style_of(size, CAROM_UI_TEXT, CAROM_ALIGN_CENTRE, 0);
    style.max_width = carom_min(carom_text_width(canvas, style, text) + 2, safe.width - 40);
    const double height = carom_paragraph_height(canvas, style, text);
    const carom_vec2 middle = {safe.x + safe.width / 2, safe.y + safe.height - height / 2 - 10};
    const carom_rect card = carom_rect_around(middle, style.max_width + 24, height + 8);
    carom_draw_rect(canvas, card, 12, carom_fill(carom_rgba(CAROM_UI_PANEL, *text ? 0.8 : 0)));
    carom_draw_paragraph(canvas, carom_v2(middle.x, middle.y - height / 2), style, text);
}

void golf_draw_hud(carom_app *app, const golf_window *game, carom_canvas *canvas) {
    const carom_rect safe = carom_app_safe_area(app);
    const double unit = carom_min(safe.width, safe.height) < 600 ? 1 : 1.3;
    const double width = carom_min(safe.width - 72, 290 * unit);
    const carom_rect bar = carom_rect_at(safe.x + 8 * unit, safe.y + 7 * unit, width, 46 * unit);
    const bool aims = golf_is_aiming(game);
    const int strokes = game->play.players[game->player].strokes;
    char text[TEXT_SIZE];
    carom_ui_panel(app, bar);
    carom_draw_sphere(canvas, carom_rect_point(bar, 0.08, 0.5), 13 * unit,
                      golf_color(game, game->player));
    snprintf(text, sizeof text, "%s, stroke %d", game->names[game->player], strokes + aims);
    carom_text_style style = style_of(16 * unit, CAROM_UI_TEXT, CAROM_ALIGN_LEFT, 0.8 * width);
    carom_draw_text(canvas, carom_rect_point(bar, 0.16, 0.3), style, text);
    carom_app_status(app, "%s: %s", game->hole.name, text);
    const size_t used =
        game->hole_count > 1 ? (size_t)snprintf(text, TEXT_SIZE, "Hole %d: ", game->played + 1) : 0;
    snprintf(text + used, sizeof text - used, "%s, par %d", game->hole.name, game->hole.par);
    style = style_of(13 * unit, CAROM_UI_MUTED, CAROM_ALIGN_LEFT, 0.8 * width);
    carom_draw_text(canvas, carom_rect_point(bar, 0.16, 0.72), style, text);
    if (game->pause > 0) {
        draw_outcome(app, game);
    } else if (aims && (game->by_keys || (strokes == 0 && game->pull.power == 0))) {
        draw_hint(app, game, canvas, 14 * unit);
    }
}

// player is -1 for a heading. A score under par has a ring, and one over it a square.
static void draw_row(carom_app *app, const golf_window *game, int player, const char *label,
                     const int values[GOLF_HOLES + 1]) {
    carom_canvas *canvas = carom_app_canvas(app);
    const carom_rect row = carom_ui_space(app, player < 0 ? 18 : 32);
    const double head = row.width < 440 ? 40 : 130;
    const carom_rect cells = carom_rect_at(row.x + head, row.y, row.width - head - 4, row.height);
    const uint32_t ink = player < 0 ? CAROM_UI_MUTED : CAROM_UI_TEXT;
    const carom_vec2 left = {row.x + (player < 0 ? 4 : 36), row.y + row.height / 2};
    if (player >= 0) {
        carom_draw_rect(canvas, row, 8, carom_fill(carom_rgb(CAROM_UI_CONTROL)));
        carom_draw_sphere(canvas, carom_v2(row.x + 19, left.y), 9, golf_color(game, player));
    }
    carom_draw_text(canvas, left, style_of(15, ink, CAROM_ALIGN_LEFT, 92),
                    player < 0 || head > 40 ? label : "");
    const int columns = game->hole_count + (game->hole_count > 1);
    for (int i = 0; i < columns; i++) {
        const carom_vec2 at = carom_rect_centre(carom_rect_column(cells, i, columns, 0));
        const int hole = i < game->hole_count ? i : GOLF_HOLES;
        const bool under = values[hole] < game->pars[hole];
        if (player >= 0 && hole < GOLF_HOLES && values[hole] != game->pars[hole]) {
            const carom_color color = carom_rgb(under ? CAROM_UI_GOOD : CAROM_UI_BAD);
            carom_draw_rect(canvas, carom_rect_around(at, 23, 23), under ? 12 : 3,
                            carom_stroke(color, 1.5));
        }
        char text[16];
        snprintf(text, sizeof text, "%.0d", values[hole]); // nothing for 0
        const bool is_total = player >= 0 && hole == GOLF_HOLES;
        carom_draw_text(canvas, at,
                        style_of(15, is_total ? CAROM_UI_ACCENT : ink, CAROM_ALIGN_CENTRE, 0),
                        text);
    }
}

void golf_scorecard_rows(carom_app *app, const golf_window *game) {
    if (game->pars[0] == 0) {
        return;
    }
    if (game->hole_count > 1) {
        draw_row(app, game, -1, "Hole", (const int[GOLF_HOLES + 1]){1, 2, 3, 4, 5, 6, 7, 8, 9});
    }
    draw_row(app, game, -1, "Par", game->pars);
    for (int i = 0; i < game->player_count; i++) {
        draw_row(app, game, i, game->names[i], game->scores[i]);
    }
}

// Minigolf in the window: the state that its parts share.
#ifndef GOLF_WINDOW_H
#define GOLF_WINDOW_H

#include "golf/core/golf.h"

#include <carom/app.h>

enum { GOLF_LEFT, GOLF_RIGHT, GOLF_HARDER, GOLF_SOFTER, GOLF_PUTT }; // actions
enum { GOLF_WHOLE_COURSE, GOLF_OWN_HOLE = GOLF_HOLES + 1 }; // rounds; 1 to 9 are single holes

typedef struct golf_window {
    enum { GOLF_SETUP, GOLF_PLAYING, GOLF_CARD } screen;
    carom_world *world;
    golf_hole hole;
    golf_play play;
    char names[GOLF_MAX_PLAYERS][GOLF_NAME_SIZE];
    int player_count, round, hole_count, played; // played: holes before this one
    int pars[GOLF_HOLES + 1], scores[GOLF_MAX_PLAYERS][GOLF_HOLES + 1]; // and then their totals

    carom_pull pull;
    golf_stroke stroke; // that is being aimed
    double aim;         // degrees, as the keys have set it
    double held;        // s for which an aiming key has been held
    bool by_keys;       // the stroke is aimed by keys or a gamepad
    bool putt_is_due;   // it is played at the next tick
    int player;         // who aims, or whose stroke is being shown
    double pause;       // s left in which a stroke's outcome is shown
    double clock;       // s, for the conveyors' chevrons
    bool turned;        // the hole is drawn a quarter turn anticlockwise, to fit the screen
} golf_window;

// From the hole's axes to the camera's, and back.
static inline carom_vec2 golf_to_view(const golf_window *game, carom_vec2 v) {
    return game->turned ? carom_left(v) : v;
}

static inline carom_vec2 golf_to_hole(const golf_window *game, carom_vec2 v) {
    return game->turned ? carom_v2(v.y, -v.x) : v;
}

static inline bool golf_is_aiming(const golf_window *game) {
    return game->screen == GOLF_PLAYING && !game->play.rolling && game->pause <= 0;
}

static inline carom_color golf_color(const golf_window *game, int player) {
    return carom_tag_color(game->player_count > 1 ? player + 1 : 0);
}

void golf_draw_course(carom_app *app, void *state, carom_canvas *canvas);
void golf_draw_play(carom_app *app, const golf_window *game, carom_canvas *canvas);
void golf_draw_picture(carom_canvas *canvas, carom_rect area);
void golf_draw_hud(carom_app *app, const golf_window *game, carom_canvas *canvas);
void golf_scorecard_rows(carom_app *app, const golf_window *game);

#endif

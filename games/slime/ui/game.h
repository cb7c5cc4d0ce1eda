// Slime Volleyball in the window: its state and actions, shared by the files that play and draw it.
#ifndef SLIME_GAME_H
#define SLIME_GAME_H

#include "slime/core/session.h"
#include "slime/ui/layout.h"
#include "slime/ui/online.h"
#include "slime/ui/settings.h"

#include <carom/agent.h>
#include <carom/scores.h>

// A side's actions are at side * SLIME_MOVES + move; the shared ones follow.
typedef enum slime_move {
    SLIME_MOVE_LEFT,
    SLIME_MOVE_RIGHT,
    SLIME_MOVE_JUMP,
    SLIME_MOVE_COLOR,
    SLIME_MOVES
} slime_move;

typedef enum slime_action {
    SLIME_ACTION_PLAY = SLIME_SIDES * SLIME_MOVES,
    SLIME_ACTION_REPLAY,
    SLIME_ACTION_OPPONENT,
    SLIME_ACTION_SET_UP,
    SLIME_ACTION_PAUSE,
    SLIME_ACTIONS
} slime_action;

static inline int slime_move_action(slime_side side, slime_move move) {
    return (int)side * SLIME_MOVES + (int)move;
}

enum { SLIME_BUTTON_HEIGHT = 44 }; // layout units

// s for which confetti falls on a winner.
#define SLIME_CELEBRATION 5.0

typedef struct slime_state {
    slime_settings settings;
    slime_settings draft; // what the set-up dialog is editing
    bool setting_up;
    bool agents[SLIME_SIDES]; // the sides that another program plays, whatever their seats
    bool awaits_agent;        // so the last tick played nothing
    slime_session session;
    slime_online online;
    slime_court debug_court; // what the debug overlay shows
} slime_state;

extern const carom_game slime_game;

static inline bool slime_is_online(const slime_state *game) {
    return game->online.realtime.rollback != NULL;
}

// Whether somebody at this machine plays a side.
static inline bool slime_is_person(const slime_state *game, slime_side side) {
    return slime_is_online(game)
               ? carom_rollback_view_of(game->online.realtime.rollback).seat == (int)side
               : slime_settings_player(&game->settings, side) == CAROM_PLAYER_INPUT &&
                     !game->agents[side];
}

static inline bool slime_has_person(const slime_state *game) {
    return slime_is_person(game, SLIME_LEFT) || slime_is_person(game, SLIME_RIGHT);
}

// The slime that a side's keys steer: someone who plays alone may use either set.
static inline slime_side slime_steered_by(const slime_state *game, slime_side keys) {
    return slime_is_person(game, keys) ? keys : slime_other(keys);
}

// ---- players.c and sounds.c ---------------------------------------------------------------------

// What a side is called on screen.
slime_name slime_name_of(const carom_app *app, const slime_state *game, slime_side side);
// A side's buttons whose actions pass a test, such as carom_input_down.
slime_buttons slime_read_buttons(const carom_app *app, const slime_state *game, slime_side side,
                                 bool (*test)(const carom_app *app, int action));

// For start: seats any agent and its opponent, under the rules that a gym has by default.
void slime_seat_agents(const carom_app *app, slime_state *game);
// Shows the court to any agent, if a rally is on.
void slime_ask_agents(carom_app *app, const slime_state *game);
// Adds their buttons to the people's. False if the tick must wait for them.
bool slime_hear_agents(carom_app *app, slime_state *game, slime_buttons buttons[SLIME_SIDES]);

// Of a match that has been won, for the left side and with no names.
carom_result slime_result_of(carom_match *match);
// Logs the match on this machine that has just been won, if a person played in it. One with an
// agent is reported to that instead.
void slime_log_result(carom_app *app, const slime_state *game);

void slime_sound_impact(carom_app *app, const carom_event *impact);
void slime_sound_point(carom_app *app, bool won);
// At each new second of a warning.
void slime_sound_warning(carom_app *app, const slime_rally *rally, int last_warning);

// ---- online.c and online_hud.c ------------------------------------------------------------------

// For start. Call slime_online_enter next.
bool slime_online_start(carom_app *app, slime_state *game);
// Enters the room, which has the present settings' rules if it is new.
void slime_online_enter(carom_app *app, const slime_state *game);
void slime_online_update(carom_app *app, slime_state *game);
// Online, only the last point of a match that has ended can be replayed.
bool slime_online_can_replay(const slime_state *game);
void slime_online_toggle_replay(slime_state *game);
// The rollback must have a match to show.
slime_view slime_online_view(const slime_state *game, const carom_rollback_view *rollback);
void slime_draw_online_hud(carom_app *app, slime_state *game, const slime_view *view,
                           const carom_rollback_view *rollback);

// ---- menus.c ------------------------------------------------------------------------------------

// Starts a match with the present settings.
void slime_new_match(slime_state *game);
// Puts changed settings into effect, and saves them.
void slime_settings_changed(carom_app *app, slime_state *game);
// Seats a person on the left against this kind of seat, in a new match.
void slime_choose_opponent(carom_app *app, slime_state *game, int seat);
void slime_open_set_up(slime_state *game);
void slime_set_up_dialog(carom_app *app, slime_state *game);
void slime_pause_rows(carom_app *app, void *state);
void slime_settings_rows(carom_app *app, void *state);

// ---- scene.c, hud.c, scoreboard.c and thumbs.c --------------------------------------------------

// The court and all that is on it.
void slime_draw_scene(carom_app *app, const slime_state *game, const slime_view *view);
// The score, and the words and buttons of the moment.
void slime_draw_hud(carom_app *app, slime_state *game, const slime_view *view);
// It also sets the window's title, which ends with the status.
void slime_draw_scoreboard(carom_app *app, const slime_state *game, const slime_view *view,
                           const slime_layout *layout, const char *status);
// Run and jump, for each person who plays.
void slime_draw_thumb_buttons(carom_app *app, const slime_state *game, const slime_layout *layout);

#endif

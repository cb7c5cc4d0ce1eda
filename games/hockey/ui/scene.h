// Draws a match and sounds it, on one machine or online.
#ifndef HOCKEY_SCENE_H
#define HOCKEY_SCENE_H

#include "hockey/core/match.h"
#include "hockey/ui/layout.h"

#include <carom/app.h>
#include <carom/match.h>

// Where the pieces are, at one tick.
typedef struct hockey_pieces {
    carom_vec2 mallets[HOCKEY_SIDES], puck; // m
    carom_vec2 puck_velocity;               // m/s
    bool has_puck;
} hockey_pieces;

// The match must be of hockey_core.
const hockey_match *hockey_match_in(carom_match *match);
hockey_pieces hockey_pieces_in(const hockey_match *match);
// From 0 for the first to 1 for the second.
hockey_pieces hockey_pieces_between(const hockey_pieces *from, const hockey_pieces *to,
                                    double share);

// The table, the pieces, the score and the pause button. The window's title gets the score, and
// then the status.
void hockey_draw_scene(carom_app *app, const hockey_pieces *pieces, const int score[HOCKEY_SIDES],
                       const char *const names[HOCKEY_SIDES], const char *status);
// A ring where a mallet is about to go, for a target on the table in m.
void hockey_show_target(carom_app *app, hockey_side side, carom_vec2 target);
// The detail may be NULL.
void hockey_show_countdown(carom_app *app, int64_t ticks_left, const char *detail);
void hockey_show_goal(carom_app *app, const char *scorer);
void hockey_show_debug_world(carom_app *app, const hockey_match *match);

void hockey_sound_impact(carom_app *app, const carom_event *impact);
void hockey_sound_goal(carom_app *app, hockey_side scorer, bool won);

#endif

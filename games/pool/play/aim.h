// The stroke that a player is lining up, and the gesture that plays it: point, press, pull back,
// release. It knows no window: places on screen come in HUD units, with y downwards.
#ifndef POOL_PLAY_AIM_H
#define POOL_PLAY_AIM_H

#include "pool/core/cue.h"

#include <carom/pull.h>

#define POOL_FINE_TURN (0.01 * CAROM_DEGREE) // for each unit that the pointer moves with Shift
#define POOL_WIDEST_TIP_OFFSET 0.8 // ball radii, for a player who asks for more than is safe

// Bit n stands for cue n. The playing cue is never barred.
typedef unsigned pool_cues;

typedef struct pool_aim {
    double angle;       // rad, anticlockwise from +x
    double elevation;   // rad, as chosen; the cue may have to rise further
    carom_vec2 tip;     // ball radii: x to the player's left, y up
    bool may_miscue;    // the tip may go past POOL_MAX_TIP_OFFSET
    bool cue_is_chosen; // or else it is the usual one for the stroke
    pool_cue cue;       // if it is chosen
    pool_cues barred;   // those that the game has no use for
    double power;       // the slider, from 0 to 1
    bool locked;        // the cue no longer follows the pointer
    carom_pull pull;    // while it has a grip, the aim is frozen
    bool is_real;       // the player has a real stroke, so a pull only moves the cue
} pool_aim;

// An ideal cue's speed in m/s for a power from 0 to 1, and back.
double pool_power_speed(double power);
double pool_speed_power(double speed);

// The power that gives a stroke its speed on a table.
double pool_stroke_power(const pool_table *table, const pool_stroke *stroke);

// A free aim with a level cue and no spin.
pool_aim pool_aim_start(double angle, double power);
// A locked aim that plays this stroke, or the nearest that a player could. If the cue only rose by
// itself, it is free to sink again.
pool_aim pool_aim_of(const pool_stroke *stroke, const pool_layout *layout);

// The power now pulled or, before that, the slider's.
double pool_aim_power(const pool_aim *aim);
// The stroke as it would be played now, with the cue raised over whatever is in its way.
pool_stroke pool_aim_stroke(const pool_aim *aim, const pool_layout *layout);

// Keeps the cue that it has, unless that is barred.
void pool_aim_bar_cues(pool_aim *aim, const pool_layout *layout, pool_cues barred);
// Chooses the next cue. Coming round to the usual one hands the choice back.
void pool_aim_next_cue(pool_aim *aim, const pool_layout *layout);
// A tip that is already past the limit stays free until it has come back inside.
void pool_aim_allow_miscues(pool_aim *aim, bool allowed);

// Where the tip strikes, as players say it: "½ tip high," and "¼ right". The second may be empty.
typedef struct pool_spin_words {
    char lines[2][32];
} pool_spin_words;

pool_spin_words pool_spin_words_for(carom_vec2 tip);

// Follows the pointer, both in m, unless the aim is locked or gripped.
void pool_aim_point(pool_aim *aim, carom_vec2 cue_ball, carom_vec2 pointer);
// At most 1: how much finer the steps of the aim are on a table that is long for its balls.
double pool_aim_step_scale(const pool_table *table);
// A fine adjustment in rad, anticlockwise. It locks the aim.
void pool_aim_turn(pool_aim *aim, double turn);
// The same, by a movement of the pointer across forward, the aim's unit direction on screen.
void pool_aim_nudge(pool_aim *aim, carom_vec2 movement, carom_vec2 forward);

// These keep their value within its limits.
void pool_aim_set_tip(pool_aim *aim, carom_vec2 tip);
void pool_aim_set_elevation(pool_aim *aim, double elevation);
void pool_aim_set_power(pool_aim *aim, double power);

// Lets go of the pull. After a shot, the slider holds the power that was pulled.
carom_release_kind pool_aim_release(pool_aim *aim);

#endif

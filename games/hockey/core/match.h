// A match of air hockey, played tick by tick from one input record a side. It needs no window.
#ifndef HOCKEY_MATCH_H
#define HOCKEY_MATCH_H

#include "hockey/core/rink.h"

#include <carom/core.h>

enum {
    HOCKEY_TICKS_PER_SECOND = 120,
    HOCKEY_WINNING_SCORE = 7,
    HOCKEY_COUNT_TICKS = 90, // for each number of a countdown
    HOCKEY_COUNTDOWN_TICKS = 3 * HOCKEY_COUNT_TICKS
};
#define HOCKEY_TICK (1.0 / HOCKEY_TICKS_PER_SECOND) // s
#define HOCKEY_MAX_MALLET_SPEED 12.0                // m/s

#define HOCKEY_POSITION_STEPS 1e4 // of an input, in a metre
#define HOCKEY_SPEED_STEPS 1e3    // of an input, in 1 m/s

// What a player does in one tick. Every value is valid, and all zeros gives the mallet no order.
typedef struct hockey_input {
    // Where the mallet should go, in tenths of a millimetre. x grows towards the opponent's goal.
    int16_t x, y;
    uint16_t speed; // mm/s: the fastest that it may go there
} hockey_input;

// From a target on the table in m, and a speed in m/s.
hockey_input hockey_make_input(hockey_side side, carom_vec2 target, double speed);

typedef enum hockey_stage {
    HOCKEY_STAGE_COUNTDOWN, // the mallets move, but there is no puck yet
    HOCKEY_STAGE_RALLY,
    HOCKEY_STAGE_GOAL, // the same, after a goal
    HOCKEY_STAGE_OVER
} hockey_stage;

typedef struct hockey_match {
    hockey_rink rink;
    carom_random random;
    int64_t tick; // how many have been played
    hockey_stage stage;
    int64_t stage_tick; // when the stage began
    int64_t hit_tick;   // when a mallet last hit the puck, or 0
    int score[HOCKEY_SIDES];
    hockey_side server; // who gets the puck next, or got it last: whoever let the last goal in
    bool pauses;        // before each serve
} hockey_match;

// Call hockey_match_start next. The caller destroys the rink's world, even after an error.
carom_status hockey_match_create(hockey_match *match);
// The seed decides where the puck is put down. Without pauses there is no countdown, and each serve
// comes at once, with the mallets back in front of their goals.
void hockey_match_start(hockey_match *match, hockey_side server, uint64_t seed, bool pauses);
// Counts the goals that each side has scored before, in a match that has just been started.
void hockey_match_take_up(hockey_match *match, const int goals[HOCKEY_SIDES]);
// Plays one tick, unless the match is over. Returns the side that scored, or CAROM_NO_SIDE. A goal
// reaches the observer, which may be NULL, as a sensor's event.
int hockey_match_step(hockey_match *match, const hockey_input inputs[HOCKEY_SIDES],
                      const carom_observer *observer);

#endif

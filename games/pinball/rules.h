// A game of pinball, with no window. Whoever advances its world calls pinball_event for each event,
// as it happens, and pinball_tick every PINBALL_TICK. The same inputs then give the same game.
#ifndef PINBALL_RULES_H
#define PINBALL_RULES_H

#include "table.h"

#include <carom/random.h>

enum { PINBALL_SECOND = 120, PINBALL_BALLS = 3, PINBALL_PLANETS = 5, PINBALL_MAX_MULTIPLIER = 5 };
#define PINBALL_TICK (1.0 / PINBALL_SECOND) // s

typedef struct pinball_input {
    bool flippers[2]; // held
    double plunge;    // up to 1, in the tick in which the plunger is let go, and else 0
    carom_vec2 nudge; // unit, in the tick of a nudge: the way that it sends the balls
} pinball_input;

// What can be heard, besides impacts.
typedef enum pinball_cue {
    CUE_FLIP,
    CUE_KICK, // of the plunger or the saucer
    CUE_NUDGE,
    CUE_SPIN,
    CUE_AWARD,
    CUE_JACKPOT,
    CUE_LOSS,
    CUE_COUNT
} pinball_cue;

// Times are ticks since the table was switched on.
typedef struct pinball_game {
    pinball_table table;
    carom_random random;
    int64_t tick, score;
    unsigned cues; // a bit for each that has come; whoever plays them clears them
    const char *message;
    int64_t message_points, message_end;

    int ball;              // from 1; past PINBALL_BALLS when the game is over
    int in_play, to_serve; // balls
    int extra_balls;
    int64_t serve_time, save_end;
    int64_t eject_time; // for the balls in the saucer
    bool launched;      // the player has plunged this ball, so any more launch themselves
    bool multiball, tilted, held[2];
    double sway; // of the tilt's pendulum, in nudges

    unsigned lanes, targets; // a bit for each that is lit, and each that is down
    int skill_lane;          // or -1, once the ball has scored
    int64_t reset_time;      // for the targets, once all are down
    int banks_needed;        // to light the saucer for multiball
    int multiballs, planets, multiplier, bonus;
    int64_t half_turns; // of the spinner
} pinball_game;

// Starts a game on a table, and clears away any other.
void pinball_start(pinball_game *game, const pinball_table *table, uint64_t seed);
void pinball_tick(pinball_game *game, const pinball_input *input);
void pinball_event(pinball_game *game, const carom_event *event);
// Whether a ball is on the plunger for the player to launch.
bool pinball_awaits_plunge(const pinball_game *game);

static inline bool pinball_is_over(const pinball_game *game) {
    return game->ball > PINBALL_BALLS;
}

#endif

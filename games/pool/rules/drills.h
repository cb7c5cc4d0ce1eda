// Drills and trick shots: one shot each, with a lesson, a goal and a stroke that reaches it.
#ifndef POOL_DRILLS_H
#define POOL_DRILLS_H

#include "pool/rules/game.h"

// What a shot must do. It never may pot the cue ball, or send a ball off the table.
typedef struct pool_goal {
    int ball;           // unless it is POOL_NO_BALL, must drop...
    pool_pocket pocket; // ...here
    int first_hit;      // the ball that the cue ball must meet first
    bool kick;          // the cue ball must meet a cushion before that; otherwise it must not
    bool bank;          // the potted ball must rebound from a cushion away from its pocket
    bool jump;          // the cue ball must bounce before its first hit, on a table with air
    bool cannon;     // it must go on to hit a second ball, after the cushions that the game needs
    int scatters;    // how many other balls must end at least a diameter from where they lay
    bool gathers;    // every ball must stop in the zone
    carom_vec2 zone; // m: the centre of the circle in which the cue ball must stop
    double zone_radius; // m; 0 if it may stop anywhere
} pool_goal;

typedef struct pool_drill {
    const char *title;         // "Stop shot"
    const char *lesson;        // one or two sentences
    const pool_game_def *game; // that it is a shot of, or NULL for any kind of pool
    pool_layout layout;
    pool_goal goal;
    pool_stroke solution; // with the real laws on the layout's table, through pool_cue_clear
} pool_drill;

// NULL if a shot that left the balls at rest like this reached the goal. Otherwise a sentence,
// which lives for ever, that says what it lacked.
const char *pool_drill_fault(const pool_drill *drill, const pool_shot *shot,
                             const pool_layout *rest);

#endif

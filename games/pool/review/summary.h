// What a shot did, in the terms that players use: the ball, the pocket and the way there.
#ifndef POOL_SUMMARY_H
#define POOL_SUMMARY_H

#include "pool/rules/match.h"

// How a ball came to drop.
typedef enum pool_pot_kind {
    POOL_POT_DIRECT,
    POOL_POT_BANK,        // off a cushion
    POOL_POT_COMBINATION, // another ball was hit first
    POOL_POT_DEFLECTED    // off another ball, or after the cue ball had been to a cushion
} pool_pot_kind;

typedef struct pool_summary {
    pool_ruling ruling;
    bool success;       // the shooter keeps the table, or has won
    int cushions_first; // that the cue ball met before its first hit
    // Of a first hit with no cushion before it: the sine of the cut, positive if the ball is sent
    // to the left.
    double cut;
    bool was_turned; // the ball that was hit first went on to meet anything

    // The first scoring ball to drop, whether or not it counted, or POOL_NO_BALL.
    int ball;
    pool_pocket pocket;
    pool_pot_kind pot_kind;
    double length; // m, from the cue ball to that ball and on to the pocket

    pool_cannon cannon; // on a table without pockets
} pool_summary;

// The state has the cue ball where it was struck.
pool_summary pool_summarise(const pool_state *state, const pool_shot *shot,
                            const pool_ruling *ruling);

// A foul that wins the rack all the same is neither.
static inline bool pool_is_foul_or_loss(const pool_ruling *ruling, int shooter) {
    return ruling->winner == POOL_NOBODY ? ruling->foul != POOL_FOUL_NONE
                                         : ruling->winner != shooter;
}

static inline bool pool_has_miscued(const pool_ruling *ruling) {
    return ruling->mishit == POOL_MISHIT_MISCUE || ruling->mishit == POOL_MISHIT_SCOOP;
}

// A shot that has been played and ruled on.
typedef struct pool_outcome {
    pool_summary summary;
    pool_state after;
} pool_outcome;

// Plays an action exactly as it is given. One that the physics fails on is ruled to have hit
// nothing.
void pool_play_exactly(pool_sim *sim, const pool_state *state, const pool_action *action,
                       pool_outcome *outcome);

// Whether two shots pot the same ball in the same pocket and the same way, or else begin alike.
bool pool_is_same_shot(const pool_summary *a, const pool_summary *b);

#endif

// The rounds of a search: what each does, and how much of the budget it gets.
#ifndef POOL_SCHEDULE_H
#define POOL_SCHEDULE_H

#include "pool/rules/state.h"

typedef enum pool_round_kind {
    POOL_ROUND_SOURCE,    // new proposals from the source
    POOL_ROUND_HITS,      // new proposals of any other kind
    POOL_ROUND_VARY,      // changes to the best so far
    POOL_ROUND_PRUNE,     // more trials for the best; the others are dropped
    POOL_ROUND_LOOK_AHEAD // the finalists' next shots
} pool_round_kind;

// A round is played if the search's need is at least its own. Rounds of hits find the need.
typedef enum pool_need {
    POOL_NEED_NONE,
    POOL_NEED_BETTER, // no scoring shot is good enough
    POOL_NEED_ANY     // every shot so far is a foul
} pool_need;

typedef struct pool_round {
    pool_round_kind kind;
    int trials; // that its candidates have had by its end
    int share;  // of the budget
    pool_need need;
} pool_round;

typedef struct pool_schedule {
    const pool_round *rounds;
    int count;
    // The shares in the whole budget. If 0, the rounds still to be played share all that is left.
    int whole;
} pool_schedule;

// For a budget in simulations. Its rounds live for ever.
pool_schedule pool_schedule_for(const pool_state *state, int budget);

#endif

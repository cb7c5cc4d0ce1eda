// Where the shots that a search tries first come from: those meant to score, or breaks.
#ifndef POOL_SOURCE_H
#define POOL_SOURCE_H

#include "pool/computer/proposals.h"

// What a source works out once for a search, and all of its proposals share.
typedef struct pool_leads {
    pool_routes routes;
} pool_leads;

// Its functions are called from many threads.
typedef struct pool_source {
    int simulations; // the most that a proposal or a variation costs
    // False if it has nothing to propose. May be NULL.
    bool (*prepare)(const pool_state *state, const pool_level *level, pool_leads *leads);
    pool_proposed_shot (*propose)(pool_trial_runner *runner, const pool_state *state,
                                  const pool_leads *leads, carom_random *random);
    // Of its own proposals, and of hits.
    pool_proposed_shot (*vary)(pool_trial_runner *runner, const pool_state *state,
                               pool_proposed_shot proposal, carom_random *random);
    // As pool_look_ahead. May be NULL.
    double (*look_ahead)(pool_trial_runner *runner, const pool_state *state, double static_value,
                         carom_random *random);
} pool_source;

// Whether the shot to be played is a break of its own kind, hard or safe.
static inline bool pool_is_break_shot(const pool_state *state) {
    return state->is_break && state->rules.game->first_shot != POOL_FIRST_SHOT_ORDINARY;
}

static inline bool pool_is_power_break(const pool_state *state) {
    return state->is_break && state->rules.game->first_shot == POOL_FIRST_SHOT_POWER;
}

// It lives for ever.
const pool_source *pool_source_for(const pool_state *state);

#endif

#include "pool/computer/source.h"

#include "pool/computer/cannons.h"
#include "pool/computer/lookahead.h"

static bool find_routes(const pool_state *state, const pool_level *level, pool_leads *leads) {
    pool_find_routes(state, pool_accuracy_scatter(&level->accuracy), level->tries_indirect_pots,
                     &leads->routes);
    return leads->routes.count > 0;
}

static pool_proposed_shot propose_pot(pool_trial_runner *runner, const pool_state *state,
                                      const pool_leads *leads, carom_random *random) {
    return pool_propose_pot(runner, state, &leads->routes, random);
}

static pool_proposed_shot propose_break(pool_trial_runner *runner, const pool_state *state,
                                        const pool_leads *leads, carom_random *random) {
    (void)leads;
    return pool_propose_break(runner->level, state, random);
}

const pool_source *pool_source_for(const pool_state *state) {
    static const pool_source pots = {POOL_AIMING_SIMULATIONS, find_routes, propose_pot,
                                     pool_propose_variation, pool_look_ahead};
    static const pool_source breaks = {POOL_AIMING_SIMULATIONS, NULL, propose_break,
                                       pool_propose_variation, NULL};
    if (pool_is_break_shot(state)) {
        return &breaks;
    }
    return state->layout.table->has_pockets ? &pots : &pool_cannon_source;
}

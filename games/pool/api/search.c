// One decision of the computer's.
#include "pool/api/actions.h"
#include "pool/api/errors.h"
#include "pool/api/match.h"
#include "pool/computer/computer.h"

#include <stdlib.h>

struct carom_pool_search {
    pool_table table;
    pool_state state;
    pool_computer *computer;
};

carom_status carom_pool_search_create(const carom_pool_match *match, const char *level,
                                      uint64_t seed, carom_pool_search **search) {
    *search = NULL;
    const pool_match_setup *setup = pool_match_setup_of(match->match);
    const pool_state *state = pool_match_state(match->match);
    int seat;
    if (!pool_api_find_name("level", level, pool_seat_names, POOL_SEAT_AGENT, &seat)) {
        return CAROM_ERROR_VALUE;
    }
    if (state->phase == POOL_PHASE_OVER) {
        pool_api_fail("there is nothing to decide: the %s is over", setup->rules.game->rack_noun);
        return CAROM_ERROR_VALUE;
    }
    carom_pool_search *made = malloc(sizeof *made);
    pool_computer *computer = made != NULL ? pool_computer_create(setup->physics) : NULL;
    if (computer == NULL) {
        free(made);
        return pool_api_out_of_memory();
    }
    *made = (carom_pool_search){setup->physics.table, *state, computer};
    made->state.layout.table = &made->table;
    // The multiplier keeps one turn's seeds apart from the next turn's.
    pool_computer_start(computer, &made->state, (pool_seat)seat,
                        ~setup->seed + (uint64_t)pool_match_played(match->match) +
                            seed * UINT64_C(0xd1342543de82ef95));
    *search = made;
    return CAROM_OK;
}

void carom_pool_search_destroy(carom_pool_search *search) {
    if (search != NULL) {
        pool_computer_destroy(search->computer);
        free(search);
    }
}

bool carom_pool_search_think(carom_pool_search *search, carom_pool_plan *plan) {
    if (!pool_computer_think(search->computer)) {
        return false;
    }
    const pool_plan own = pool_computer_plan(search->computer);
    const pool_action action = pool_computer_action(search->computer);
    *plan = (carom_pool_plan){.meant = pool_api_action_out(&search->state, &own.action),
                              .action = pool_api_action_out(&search->state, &action),
                              .chance = own.chance,
                              .simulations = own.simulations,
                              .is_safety = own.is_safety};
    return true;
}

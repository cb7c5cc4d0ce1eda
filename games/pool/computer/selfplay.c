#include "pool/computer/selfplay.h"

#include "pool/computer/trial.h"

carom_status pool_selfplay_turn(pool_computer *computer, pool_match *match) {
    const pool_match_setup *setup = pool_match_setup_of(match);
    const pool_state *state = pool_match_state(match);
    pool_computer_start(computer, state, setup->players[state->player].seat,
                        ~setup->seed + (uint64_t)pool_match_played(match));
    while (!pool_computer_think(computer)) {
    }
    const pool_action action = pool_computer_action(computer);
    return pool_match_play(match, &action);
}

static void count_shot(const pool_turn *turn, const pool_plan *plan, pool_tally *tally) {
    const bool success = pool_ruling_is_success(&turn->ruling, turn->before.player);
    tally->shots++;
    tally->fouls += turn->ruling.foul != POOL_FOUL_NONE;
    tally->simulations += plan->simulations;
    if (plan->simulations > tally->most_simulations) {
        tally->most_simulations = plan->simulations;
    }
    if (turn->before.is_break) {
        tally->breaks++;
        tally->starts += success;
    } else if (plan->is_safety) {
        tally->safeties++;
    } else {
        tally->attempts++;
        tally->pots += success;
    }
}

carom_status pool_selfplay_rack(pool_computer *computer, const pool_match_setup *setup,
                                pool_tally tallies[POOL_PLAYERS], int *winner) {
    *winner = POOL_NOBODY;
    pool_match *match = pool_match_create(setup);
    carom_status status = match ? CAROM_OK : CAROM_ERROR_MEMORY;
    int runner = POOL_NOBODY; // who has held the table since breaking
    while (status == CAROM_OK && *winner == POOL_NOBODY &&
           pool_match_played(match) < POOL_SELFPLAY_TURNS) {
        status = pool_selfplay_turn(computer, match);
        if (status != CAROM_OK) {
            break;
        }
        const pool_turn *turn = pool_match_last_turn(match);
        const int player = turn->before.player;
        if (turn->action.kind == POOL_ACTION_SHOOT) {
            const pool_plan plan = pool_computer_plan(computer);
            count_shot(turn, &plan, &tallies[player]);
        }
        runner = turn->before.is_break ? player : runner;
        runner = turn->after.player == runner ? runner : POOL_NOBODY;
        if (turn->after.phase == POOL_PHASE_OVER) {
            *winner = turn->after.player;
            tallies[player].run_outs += runner == player;
        }
    }
    pool_match_destroy(match);
    return status;
}

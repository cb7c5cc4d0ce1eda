#include "pool/computer/selfplay.h"

#include "pool/computer/trial.h"

carom_status pool_selfplay_turn(pool_computer *computer, pool_match *match) {
    const pool_match_setup *setup = pool_match_setup_of(match);
    const pool_state *state = pool_match_state(match);
    pool_computer_let_concede(computer, pool_is_computers_to_concede(match));
    pool_computer_start(computer, state, pool_match_player(match)->seat,
                        ~setup->seed + (uint64_t)pool_match_played(match));
    while (!pool_computer_think(computer)) {
    }
    const pool_action action = pool_computer_action(computer);
    return pool_match_play(match, &action);
}

static void count_shot(const pool_turn *turn, const pool_plan *plan, pool_counters *counters) {
    const bool success = pool_ruling_is_success(&turn->ruling, turn->before.team);
    counters->shots++;
    counters->fouls += turn->ruling.foul != POOL_FOUL_NONE;
    counters->simulations += plan->simulations;
    if (plan->simulations > counters->most_simulations) {
        counters->most_simulations = plan->simulations;
    }
    if (turn->before.is_break) {
        counters->breaks++;
        counters->starts += success;
    } else if (plan->is_safety) {
        counters->safeties++;
    } else {
        counters->attempts++;
        counters->pots += success;
    }
}

// An inning goes on while its player scores or has a spare shot.
static void count_innings(const pool_match *match, pool_counters counters[POOL_TEAMS]) {
    enum { HALF_CENTURY = 50 };
    int best[POOL_TEAMS] = {0};
    int at_table = POOL_NOBODY;
    int run = 0;
    for (int index = 0; index < pool_match_played(match); index++) {
        const pool_turn *turn = pool_match_turn(match, index);
        const int team = turn->before.team;
        counters[team].concessions += turn->action.kind == POOL_ACTION_CONCEDE;
        if (turn->action.kind != POOL_ACTION_SHOOT) {
            continue;
        }
        if (team != at_table) {
            counters[team].innings++;
            run = 0;
        }
        const bool success = pool_ruling_is_success(&turn->ruling, team);
        const int scored = success ? turn->before.rules.game->score(&turn->ruling) : 0;
        counters[team].scored += scored;
        counters[team].runs += run == 0 && scored > 0;
        run += scored;
        best[team] = run > best[team] ? run : best[team];
        at_table = success || turn->ruling.is_spare ? team : POOL_NOBODY;
    }
    for (int team = 0; team < POOL_TEAMS; team++) {
        pool_counters *own = &counters[team];
        own->best_runs += best[team];
        own->half_centuries += best[team] >= HALF_CENTURY;
        own->high_run = best[team] > own->high_run ? best[team] : own->high_run;
    }
}

carom_status pool_selfplay_first_rack(pool_computer *computer, pool_match *match,
                                      pool_counters counters[POOL_TEAMS], int *winner) {
    *winner = POOL_NOBODY;
    carom_status status = CAROM_OK;
    int runner = POOL_NOBODY; // who has held the table since breaking
    while (status == CAROM_OK && *winner == POOL_NOBODY &&
           pool_match_played(match) < POOL_SELFPLAY_TURNS) {
        status = pool_selfplay_turn(computer, match);
        if (status != CAROM_OK) {
            break;
        }
        const pool_turn *turn = pool_match_last_turn(match);
        const int team = turn->before.team;
        if (turn->action.kind == POOL_ACTION_SHOOT) {
            const pool_plan plan = pool_computer_plan(computer);
            count_shot(turn, &plan, &counters[team]);
        }
        runner = turn->before.is_break ? team : runner;
        runner = turn->after.team == runner ? runner : POOL_NOBODY;
        if (turn->after.phase == POOL_PHASE_OVER) {
            *winner = turn->after.team;
            counters[team].run_outs += runner == team;
        }
    }
    count_innings(match, counters);
    return status;
}

carom_status pool_selfplay_rack(pool_computer *computer, const pool_match_setup *setup,
                                pool_counters counters[POOL_TEAMS], int *winner) {
    *winner = POOL_NOBODY;
    pool_match *match = pool_match_create(setup);
    const carom_status status =
        match ? pool_selfplay_first_rack(computer, match, counters, winner)
              : carom_refuse(CAROM_ERROR_MEMORY, "out of memory for the match");
    pool_match_destroy(match);
    return status;
}

// An episode is one rack, which the agent's team breaks. A step is the agent's shot and all that
// follows until it is to shoot again.
#include "envs.h"
#include "pictures.h"
#include "platform/clock.h"
#include "pool/agent/agent.h"
#include "pool/computer/computer.h"
#include "pool/computer/proposals.h"
#include "pool/core/table_variant.h"

#include <stdlib.h>

enum { AGENT_TEAM = 0 };

static const double slice_time = 0.02; // s

typedef struct rack {
    carom_random seeds;
    uint64_t seed; // of this episode
    pool_position position;
    int32_t steps;
    bool has_ended;
} rack;

struct envs_racks {
    envs_def def;
    pool_match_setup setup; // with the seed of the rack being played
    pool_sim *sim;

    // The step under way.
    int32_t at;
    int shooter;             // of the rack there, or POOL_NOBODY before its shot
    pool_computer *computer; // made when it is first needed, since it has threads
    bool is_thinking;

    rack racks[];
};

static bool is_self_play(const envs_racks *racks) {
    return racks->def.opponent == CAROM_PLAYER_INPUT;
}

carom_status carom_py_racks_create(const envs_def *def, envs_racks **racks) {
    *racks = NULL;
    pool_match_setup setup = pool_match_default_setup(0);
    pool_setup_choose_game(&setup, pool_game_named(def->rules));
    setup.race = 1;
    setup.first_breaker = AGENT_TEAM;
    pool_table *table = &setup.physics.table;
    if (!pool_table_named(def->table, table) || table->balls.style != POOL_BALLS_NUMBERED ||
        !pool_rules_suit(&setup.rules, table)) {
        return carom_refuse(
            CAROM_ERROR_VALUE,
            "table must be 9ft, 8ft, 7ft or classic, or a variant such as 9ft-worn-tight");
    }
    envs_racks *made = calloc(1, sizeof *made + (size_t)def->count * sizeof(rack));
    pool_sim *sim = made ? pool_sim_create(setup.physics, table->balls.count) : NULL;
    if (!sim) {
        free(made);
        return carom_refuse(CAROM_ERROR_MEMORY, "out of memory for the racks");
    }
    *made = (envs_racks){.def = *def, .setup = setup, .sim = sim, .shooter = POOL_NOBODY};
    for (int32_t index = 0; index < def->count; index++) {
        carom_py_racks_restart(made, index, NULL);
    }
    *racks = made;
    return CAROM_OK;
}

void carom_py_racks_destroy(envs_racks *racks) {
    pool_computer_destroy(racks->computer);
    pool_sim_destroy(racks->sim);
    free(racks);
}

void carom_py_racks_restart(envs_racks *racks, int32_t index, const uint64_t *seed) {
    const pool_match_setup *setup = &racks->setup;
    rack *played = &racks->racks[index];
    *played = (rack){.seeds = {seed ? *seed : played->seeds.state}};
    played->seed = carom_random_bits(&played->seeds);
    played->position.state = pool_state_rack(&setup->rules, &setup->physics.table, AGENT_TEAM,
                                             carom_random_bits(&played->seeds));
}

void carom_py_racks_observe(envs_racks *racks, float *observations) {
    for (int32_t index = 0; index < racks->def.count; index++) {
        const pool_state *state = &racks->racks[index].position.state;
        const int team = is_self_play(racks) ? state->team : AGENT_TEAM;
        racks->def.players[index] = (int8_t)team;
        observations += pool_agent_observe(state, team, observations);
    }
}

// ---- A step -------------------------------------------------------------------------------------

static carom_status play(envs_racks *racks, rack *played, const pool_action *action) {
    pool_position *position = &played->position;
    pool_turn turn;
    racks->setup.seed = played->seed;
    const carom_status status =
        pool_position_play(&racks->setup, position, racks->sim, action, &turn);
    if (status == CAROM_OK) {
        position->state = turn.after; // the rules of one rack need no score
        position->played++;
    }
    return status;
}

static carom_status let_opponent_think(envs_racks *racks, rack *played) {
    static const pool_seat levels[] = {[CAROM_PLAYER_EASY] = POOL_SEAT_EASY,
                                       [CAROM_PLAYER_MEDIUM] = POOL_SEAT_MEDIUM,
                                       [CAROM_PLAYER_HARD] = POOL_SEAT_HARD,
                                       [CAROM_PLAYER_PRO] = POOL_SEAT_PRO};
    const pool_state *state = &played->position.state;
    const uint64_t seed = ~played->seed + (uint64_t)played->position.played;
    if (racks->def.opponent == CAROM_PLAYER_RANDOM) {
        const pool_action action = pool_any_action(state, &(carom_random){seed});
        return play(racks, played, &action);
    }
    if (!racks->computer) {
        racks->computer = pool_computer_create(racks->setup.physics);
    }
    if (!racks->computer) {
        return carom_refuse(CAROM_ERROR_MEMORY, "out of memory for the computer player");
    }
    if (!racks->is_thinking) {
        pool_computer_start(racks->computer, state, levels[racks->def.opponent], seed);
    }
    racks->is_thinking = !pool_computer_think(racks->computer);
    if (racks->is_thinking) {
        return CAROM_OK;
    }
    const pool_action action = pool_computer_action(racks->computer);
    return play(racks, played, &action);
}

static void finish_rack_step(envs_racks *racks, rack *played) {
    const envs_def *def = &racks->def;
    const pool_state *state = &played->position.state;
    const size_t at = (size_t)racks->at++;
    const bool is_over = state->phase == POOL_PHASE_OVER;
    const float outcome = state->team == racks->shooter ? 1 : -1;
    def->rewards[at] = is_over ? outcome : 0;
    def->terminated[at] = is_over;
    def->truncated[at] = def->max_steps > 0 && played->steps == def->max_steps;
    played->has_ended = is_over || def->truncated[at];
    racks->shooter = POOL_NOBODY;
}

// Does the next small part of the step.
static carom_status go_on(envs_racks *racks, const float *actions) {
    rack *played = &racks->racks[racks->at];
    const pool_state *state = &played->position.state;
    pool_action action;
    if (played->has_ended) {
        carom_py_racks_restart(racks, racks->at, NULL);
    } else if (racks->shooter == POOL_NOBODY) {
        racks->shooter = state->team;
        played->steps += racks->def.max_steps > 0;
        action =
            pool_agent_shot(state, racks->sim, &actions[(size_t)racks->at * POOL_AGENT_ACTION]);
        return play(racks, played, &action);
    } else if (state->phase != POOL_PHASE_OVER) {
        if (state->team != AGENT_TEAM && !is_self_play(racks)) {
            return let_opponent_think(racks, played);
        }
        if (pool_agent_prelude(state, &action)) {
            return play(racks, played, &action);
        }
    }
    finish_rack_step(racks, played);
    return CAROM_OK;
}

carom_status carom_py_racks_step_slice(envs_racks *racks, const float *actions, bool *done) {
    const double deadline = carom_clock_seconds() + slice_time;
    carom_status status = CAROM_OK;
    do {
        status = go_on(racks, actions);
        *done = racks->at == racks->def.count;
    } while (status == CAROM_OK && !*done && carom_clock_seconds() < deadline);
    return status;
}

void carom_py_racks_end_step(envs_racks *racks) {
    pool_computer_destroy(racks->computer);
    racks->computer = NULL;
    racks->is_thinking = false;
    racks->shooter = POOL_NOBODY;
    racks->at = 0;
}

// ---- Saving and drawing -------------------------------------------------------------------------

// Between steps no choice is open, so nothing earlier is remembered. The rules are the
// definition's.
static void archive_state(carom_archive *archive, pool_state *state) {
    CAROM_ARCHIVE(archive, state->phase);
    CAROM_ARCHIVE(archive, state->team);
    CAROM_ARCHIVE(archive, state->breaker);
    CAROM_ARCHIVE(archive, state->is_break);
    CAROM_ARCHIVE(archive, state->may_push_out);
    CAROM_ARCHIVE(archive, state->hand);
    CAROM_ARCHIVE(archive, state->fruitless_turns);
    for (int team = 0; team < POOL_TEAMS; team++) {
        CAROM_ARCHIVE(archive, state->groups[team]);
        CAROM_ARCHIVE(archive, state->points[team]);
        CAROM_ARCHIVE(archive, state->fouls[team]);
    }
    for (int variable = 0; variable < POOL_MAX_VARIABLES; variable++) {
        CAROM_ARCHIVE(archive, state->variables[variable]);
    }
    CAROM_ARCHIVE(archive, state->layout.on_table);
    for (pool_set rest = state->rules.game->balls; rest != 0;) {
        carom_archive_vec2(archive, &state->layout.positions[pool_set_take(&rest)]);
    }
}

void carom_py_racks_archive(envs_racks *racks, carom_archive *archive) {
    for (int32_t index = 0; index < racks->def.count; index++) {
        rack *played = &racks->racks[index];
        CAROM_ARCHIVE(archive, played->seeds.state);
        CAROM_ARCHIVE(archive, played->seed);
        CAROM_ARCHIVE(archive, played->position.played);
        CAROM_ARCHIVE(archive, played->steps);
        CAROM_ARCHIVE(archive, played->has_ended);
        archive_state(archive, &played->position.state);
    }
}

void carom_py_racks_draw(envs_racks *racks, int32_t index, uint8_t *pixels, int width, int height) {
    carom_canvas canvas = {.width = width, .height = height};
    canvas.pixels = pixels;
    envs_draw_pool(&canvas, &racks->setup.physics.table,
                   index < 0 ? NULL : &racks->racks[index].position.state.layout);
}

#include "pool/agent/agent.h"

#include "pool/computer/trial.h"

enum { SPEED, ANGLE, ELEVATION, SIDE, TOP, PLACE_X, PLACE_Y };
enum { FOULS_THAT_LOSE = 3 };

int pool_agent_observe(const pool_state *state, int team, float *observation) {
    const pool_layout *layout = &state->layout;
    const bool shoots = state->phase == POOL_PHASE_SHOOT && state->team == team;
    const pool_set targets = shoots ? pool_legal_targets(state) : 0;
    float *next = observation;
    for (pool_set rest = state->rules.game->balls; rest != 0;) {
        const int ball = pool_set_take(&rest);
        const bool on_table = pool_set_has(layout->on_table, ball);
        *next++ = on_table ? (float)layout->positions[ball].x : 0;
        *next++ = on_table ? (float)layout->positions[ball].y : 0;
        *next++ = (float)on_table;
        *next++ = (float)pool_set_has(targets, ball);
    }
    *next++ = (float)(shoots && state->is_break);
    *next++ = (float)(shoots && state->hand == POOL_HAND_KITCHEN);
    *next++ = (float)(shoots && state->hand == POOL_HAND_ANYWHERE);
    *next++ = (float)(state->groups[team] == POOL_GROUP_SOLIDS);
    *next++ = (float)(state->groups[team] == POOL_GROUP_STRIPES);
    *next++ = (float)carom_min(state->fouls[team], FOULS_THAT_LOSE);
    *next++ = (float)carom_min(state->fouls[pool_opponent(team)], FOULS_THAT_LOSE);
    return (int)(next - observation);
}

bool pool_agent_prelude(const pool_state *state, pool_action *action) {
    if (state->phase == POOL_PHASE_CHOOSE) {
        const double scatter = pool_accuracy_scatter(&pool_level_of(POOL_SEAT_HUMAN)->accuracy);
        *action =
            (pool_action){.kind = POOL_ACTION_CHOOSE, .choice = pool_best_choice(state, scatter)};
        return true;
    }
    *action = (pool_action){.kind = POOL_ACTION_SPOT};
    return pool_spottable_ball(state) != POOL_NO_BALL;
}

pool_action pool_agent_shot(const pool_state *state, pool_sim *sim,
                            const float numbers[POOL_AGENT_ACTION]) {
    double shares[POOL_AGENT_ACTION];
    for (int i = 0; i < POOL_AGENT_ACTION; i++) {
        shares[i] = carom_clamp(numbers[i], -1, 1);
    }
    const pool_layout *layout = &state->layout;
    const pool_table *table = layout->table;
    pool_action shot = {.cue_ball = pool_cue_ball_position(layout)};
    if (state->hand != POOL_HAND_NONE) {
        const carom_vec2 wanted = {shares[PLACE_X] * table->half_length,
                                   shares[PLACE_Y] * table->half_width};
        shot.cue_ball = pool_nearest_place(layout, layout->cue_ball, state->hand, wanted);
    }
    const pool_state placed = pool_state_placed(state, &shot);
    const pool_stroke stroke = {.speed = (shares[SPEED] + 1) / 2 * POOL_MAX_CUE_SPEED,
                                .angle = shares[ANGLE] * CAROM_PI,
                                .elevation = carom_max(shares[ELEVATION], 0) * POOL_MAX_ELEVATION,
                                .side = shares[SIDE] * POOL_MAX_TIP_OFFSET,
                                .top = shares[TOP] * POOL_MAX_TIP_OFFSET};
    shot.stroke = pool_stroke_within_reach(&placed.layout, stroke);
    pool_shot tried;
    pool_layout rest;
    if (pool_calls_allowed(state).balls != 0 &&
        pool_strike_for_referee(sim, &placed, &shot.stroke, &tried, &rest)) {
        const pool_call call = pool_call_in_hindsight(&placed, &tried);
        shot.call = call.kind == POOL_CALL_SAFETY ? shot.call : call;
    }
    return shot;
}

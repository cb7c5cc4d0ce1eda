#include "pool/computer/trial.h"

// A foul is a little worse than the table that it leaves.
static const double foul_cost = 0.05;
static const double flattest_jump = 3 * CAROM_DEGREE;

pool_state pool_state_placed(const pool_state *state, const pool_action *shot) {
    pool_state placed = *state;
    if (state->hand != POOL_HAND_NONE) {
        placed.layout.positions[state->layout.cue_ball] = shot->cue_ball;
    }
    return placed;
}

pool_call pool_call_in_hindsight(const pool_state *state, const pool_shot *shot) {
    const pool_calls allowed = pool_calls_allowed(state);
    const pool_set callable = allowed.balls;
    if (allowed.nominees != 0) {
        const int hit = pool_facts_of(state, pool_legal_targets(state), shot).first_hit;
        return (pool_call){.kind = POOL_CALL_BALL, .ball = hit};
    }
    for (int index = 0; index < shot->contact_count; index++) {
        const pool_contact *contact = &shot->contacts[index];
        if (contact->kind == POOL_CONTACT_POCKET && pool_set_has(callable, contact->ball)) {
            return (pool_call){POOL_CALL_POCKET, contact->ball, (pool_pocket)contact->other};
        }
    }
    return (pool_call){.kind = POOL_CALL_SAFETY};
}

bool pool_strike_for_referee(pool_sim *sim, const pool_state *state, const pool_stroke *stroke,
                             pool_shot *shot, pool_layout *rest) {
    const bool may_foul_in_the_air =
        state->rules.game->bans_jumps && stroke->elevation - stroke->lift > flattest_jump;
    return pool_sim_strike(sim, &state->layout, stroke,
                           may_foul_in_the_air ? POOL_WITH_SEGMENTS : POOL_CONTACTS_ONLY, shot,
                           rest) == CAROM_OK;
}

pool_trial pool_try(pool_trial_runner *runner, const pool_state *state, pool_action *shot,
                    const pool_stroke_error *error) {
    const pool_accuracy *accuracy = &runner->level->accuracy;
    const pool_stroke stroke =
        pool_stroke_with_error(accuracy, &state->layout, shot->stroke, error);
    pool_trial trial = {.after = *state};
    pool_shot played;
    pool_layout rest;
    runner->simulations++;
    if (!pool_strike_for_referee(runner->sim, state, &stroke, &played, &rest)) {
        return trial;
    }
    if (shot->call.kind == POOL_CALL_NONE) {
        shot->call = pool_call_in_hindsight(state, &played);
    }
    const pool_ruling ruling = pool_referee(state, shot->call, &played, &rest);
    pool_state_advance(&trial.after, &ruling, &rest);
    trial.success = pool_ruling_is_success(&ruling, state->team);
    trial.hits_twice = ruling.mishit == POOL_MISHIT_DOUBLE_HIT;
    trial.is_foul = ruling.foul != POOL_FOUL_NONE;
    trial.is_played = true;
    return trial;
}

double pool_trial_value(const pool_trial_runner *runner, const pool_state *state,
                        const pool_trial *trial) {
    if (runner->level->ignores_position || !trial->is_played) {
        return trial->success;
    }
    const double chance =
        pool_evaluate(&trial->after, state->team, pool_accuracy_scatter(&runner->level->accuracy));
    return pool_scaled(runner->scale, chance) - (trial->is_foul ? foul_cost : 0);
}

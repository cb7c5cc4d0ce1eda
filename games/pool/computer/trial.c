#include "pool/computer/trial.h"

#include "pool/computer/outlook.h"

// A foul is a little worse than the table that it leaves.
static const double shame_of_a_foul = 0.05;

pool_state pool_state_placed(const pool_state *state, const pool_action *shot) {
    pool_state placed = *state;
    if (state->hand != POOL_HAND_NONE) {
        placed.layout.positions[POOL_CUE_BALL] = shot->cue_ball;
    }
    return placed;
}

bool pool_ruling_is_success(const pool_ruling *ruling, int shooter) {
    return ruling->next == shooter || ruling->winner == shooter;
}

pool_call pool_call_in_hindsight(const pool_state *state, const pool_shot *shot) {
    const pool_set callable = pool_callable_balls(state);
    for (int index = 0; index < shot->contact_count; index++) {
        const pool_contact *contact = &shot->contacts[index];
        if (contact->kind == POOL_CONTACT_POCKET && pool_set_has(callable, contact->ball)) {
            return (pool_call){POOL_CALL_POCKET, contact->ball, (pool_pocket)contact->other};
        }
    }
    return (pool_call){.kind = POOL_CALL_SAFETY};
}

pool_trial pool_try(pool_bench *bench, const pool_state *state, pool_action *shot,
                    const pool_slip *slip) {
    const pool_arm *arm = &bench->level->arm;
    const pool_stroke stroke = pool_arm_deliver(arm, &state->layout, shot->stroke, slip);
    pool_trial trial = {.after = *state};
    pool_shot played;
    pool_layout rest;
    bench->simulations++;
    if (pool_sim_strike(bench->sim, &state->layout, &stroke, POOL_CONTACTS_ONLY, &played, &rest) !=
        CAROM_OK) {
        return trial;
    }
    if (shot->call.kind == POOL_CALL_NONE) {
        shot->call = pool_call_in_hindsight(state, &played);
    }
    const pool_ruling ruling = pool_referee(state, shot->call, &played);
    pool_state_advance(&trial.after, &ruling, &rest);
    trial.success = pool_ruling_is_success(&ruling, state->player);
    trial.value = pool_outlook(&trial.after, state->player, pool_arm_scatter(arm)) -
                  (ruling.foul == POOL_FOUL_NONE ? 0 : shame_of_a_foul);
    return trial;
}

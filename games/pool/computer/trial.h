// One stroke, played on the table, ruled on by the referee and given a value.
#ifndef POOL_TRIAL_H
#define POOL_TRIAL_H

#include "pool/computer/evaluation.h"
#include "pool/computer/level.h"

// What one thread plays its trials with.
typedef struct pool_trial_runner {
    pool_sim *sim;
    const pool_level *level;
    int simulations;  // played on it so far
    pool_scale scale; // of the search
} pool_trial_runner;

typedef struct pool_trial {
    pool_state after;
    bool success; // the shooter keeps the table, or has won
    bool is_foul;
    bool hits_twice; // which is no way to play, even where the rules let it pass
    bool is_played;  // the physics did not fail
} pool_trial;

// The state with a ball in hand put where the shot has it.
pool_state pool_state_placed(const pool_state *state, const pool_action *shot);

// The call that suits what happened: the pocket that a ball found or, failing that, a safety.
pool_call pool_call_in_hindsight(const pool_state *state, const pool_shot *shot);

// Plays a stroke from a placed state, in enough detail for the referee. False if the physics fails.
bool pool_strike_for_referee(pool_sim *sim, const pool_state *state, const pool_stroke *stroke,
                             pool_shot *shot, pool_layout *rest);

// Plays a shot with an error, from a placed state. If it has no call, it gets the one that suits
// this trial.
pool_trial pool_try(pool_trial_runner *runner, const pool_state *state, pool_action *shot,
                    const pool_stroke_error *error);

// What a trial from a state is worth to the shooter, on the runner's scale. This can take as long
// as the shot.
double pool_trial_value(const pool_trial_runner *runner, const pool_state *state,
                        const pool_trial *trial);

#endif

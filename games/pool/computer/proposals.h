// Where shots to try come from: routes, the break, safeties and kicks, and small changes to good
// ones.
#ifndef POOL_PROPOSALS_H
#define POOL_PROPOSALS_H

#include "pool/computer/routes.h"
#include "pool/computer/trial.h"

enum { POOL_AIMING_SIMULATIONS = 3 }; // the most that a proposal costs

typedef struct pool_proposed_shot {
    pool_action shot;
    const pool_route *route; // or NULL
    double bias;             // m to the left of the route's goal
    bool must_score;         // or it is dropped
    bool is_escape;          // a jump or a massé
} pool_proposed_shot;

// A stroke, yet to be aimed, with any speed and spin that the level might pot with.
pool_stroke pool_any_stroke(const pool_level *level, const pool_table *table, carom_random *random);

// rad: an elevation for a stroke at a ball. If that is within the cue's follow-through, half of
// them are raised so that the cue cannot hit twice.
double pool_any_tilt(const pool_state *state, carom_vec2 cue_ball, int target,
                     carom_random *random);

// One of the routes, the likelier ones more often, with some speed, spin and place for a ball in
// hand.
pool_proposed_shot pool_propose_pot(pool_trial_runner *runner, const pool_state *state,
                                    const pool_routes *routes, carom_random *random);

// These two cost no simulation. The second is a hit on a legal ball, straight or off the cushions,
// or a push out: it may turn out to be a safety, an escape, or a pot that no route found.
pool_proposed_shot pool_propose_break(const pool_level *level, const pool_state *state,
                                      carom_random *random);
pool_proposed_shot pool_propose_hit(const pool_level *level, const pool_state *state,
                                    carom_random *random);

// A hit for when no trial has gone well. Near a ball or a cushion, the cue is raised so that it
// cannot hit twice.
pool_action pool_last_resort(const pool_level *level, const pool_state *state,
                             carom_random *random);

pool_proposed_shot pool_propose_variation(pool_trial_runner *runner, const pool_state *state,
                                          pool_proposed_shot proposal, carom_random *random);

// What the random level does: anything that the rules allow.
pool_action pool_any_action(const pool_state *state, carom_random *random);

#endif

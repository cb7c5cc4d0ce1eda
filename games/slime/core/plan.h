// How a computer player chooses a stroke: it tries some in a copy of the court, and keeps the one
// that best suits its aim. Every x here is in the player's own view, so its half is negative.
#ifndef SLIME_PLAN_H
#define SLIME_PLAN_H

#include "slime/core/stroke.h"

#include <carom/random.h>

typedef enum slime_aim {
    SLIME_AIM_LOB,   // high, into the middle of the court
    SLIME_AIM_DEEP,  // towards the back wall
    SLIME_AIM_FAST,  // down as soon as can be
    SLIME_AIM_PLACED // out of the opponent's reach, after setting the ball up at the net if need be
} slime_aim;

typedef struct slime_strategy {
    slime_aim aim;
    int tries;         // strokes tried for one choice
    double jump_share; // of those
    bool estimates;    // it rehearses only those whose estimates could beat its best so far
} slime_strategy;

slime_buttons slime_run_towards(const slime_court *court, slime_side side, double x);
slime_buttons slime_plan_buttons(const slime_plan *plan, const slime_court *court, slime_side side);

// m: where the ball will land if this side leaves it alone and the opponent keeps its present run.
double slime_plan_forecast(const slime_court *court, carom_world *scratch, slime_side side);

// False if the ball is not coming. held is how long it has been on this side, in s. After five
// seconds the player lets the ball drop rather than keep it up.
bool slime_plan_choose(const slime_court *court, carom_world *scratch, slime_side side,
                       const slime_strategy *strategy, double held, carom_random *random,
                       slime_plan *plan);

#endif

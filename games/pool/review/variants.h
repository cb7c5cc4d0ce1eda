// Strokes that differ from one in a single way, which is the easiest advice to follow.
#ifndef POOL_VARIANTS_H
#define POOL_VARIANTS_H

#include "pool/computer/routes.h"
#include "pool/computer/trial.h"
#include "pool/review/summary.h"

#define POOL_QUARTER_TIP (POOL_MAX_TIP_OFFSET / 6) // ball radii, as the window counts tips

enum { POOL_VARIANTS = 12 };

// The route of a pot, from a state with the cue ball where it was struck. False if it has none.
bool pool_route_of(const pool_state *state, const pool_summary *pot, pool_route *route);

// One variant: another height of the tip, another speed, or no side. It is aimed down the route
// or, if that is NULL, sends the cue ball off as before. False if it would be the same stroke.
bool pool_make_variant(pool_trial_runner *runner, const pool_state *state, const pool_route *route,
                       int index, pool_action *shot);

#endif

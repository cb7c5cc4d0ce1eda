// The search for a shot: rounds in which many proposals get a few trials each, and the best get
// more. A round is a list of independent jobs, so it can be cut into slices and shared among
// threads without changing the result.
#ifndef POOL_SEARCH_H
#define POOL_SEARCH_H

#include "pool/computer/computer.h"
#include "pool/computer/level.h"
#include "pool/core/batch.h"

typedef struct pool_search pool_search;

// The errors must outlive it. NULL when out of memory.
pool_search *pool_search_create(const pool_stroke_error errors[POOL_SAMPLE_ERRORS]);
// Accepts NULL.
void pool_search_destroy(pool_search *search);

// For a state in which the player shoots.
void pool_search_start(pool_search *search, const pool_state *state, const pool_level *level,
                       int budget, uint64_t seed);

// Runs one slice. True, with the plan filled in, when the search is over.
bool pool_search_step(pool_search *search, pool_batch *batch, pool_plan *plan);

// Once it is over: the shot that came in a place, from 0 for the plan's. False if it has none.
bool pool_search_finalist(const pool_search *search, int place, pool_action *shot);

// How many shots from this state take one thread a millisecond or two.
int pool_slice_simulations(const pool_state *state);

#endif

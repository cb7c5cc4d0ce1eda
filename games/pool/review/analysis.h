// The work on one shot, as a series of stages. Each stage is a search or a list of independent
// jobs, so it can be cut into slices and shared among threads without changing the result.
#ifndef POOL_ANALYSIS_H
#define POOL_ANALYSIS_H

#include "pool/review/findings.h"

// A shot to be analysed.
typedef struct pool_played_shot {
    pool_state state; // with the cue ball where it was struck
    pool_action action;
    pool_outcome outcome;
    bool has_next;
    pool_action next; // the shot of the next turn
} pool_played_shot;

typedef struct pool_analysis pool_analysis;

// NULL when out of memory.
pool_analysis *pool_analysis_create(void);
// Accepts NULL.
void pool_analysis_destroy(pool_analysis *analysis);

// Drops any earlier work. Unless `alternative` is NULL, it takes the place of the search's best.
// Both must outlive the work.
void pool_analysis_start(pool_analysis *analysis, const pool_played_shot *shot,
                         const pool_action *alternative);

// Runs one slice. When it was the last, gives the findings, which are good until the next start.
// Otherwise NULL.
const pool_findings *pool_analysis_step(pool_analysis *analysis, pool_batch *batch);

#endif

// What a try at a reviewed shot is to achieve, and how it compares. Every shot here is done.
#ifndef POOL_STUDY_GOAL_H
#define POOL_STUDY_GOAL_H

#include "pool/review/review.h"

// How much less the stroke that was played is worth than the best, from 0 to 1.
static inline double pool_shot_cost(const pool_shot_review *shot) {
    return shot->best.chance - shot->played.chance;
}

// The chance of the rack that a stroke must be worth, to be about as good as the best.
double pool_goal_chance(const pool_shot_review *original);

typedef enum pool_try_result {
    POOL_TRY_PASSES,
    POOL_TRY_FAILS_NARROWLY, // it is worth enough, but did not come off
    POOL_TRY_IS_BETTER,      // than the original
    POOL_TRY_IS_THE_SAME,
    POOL_TRY_IS_WORSE,
    POOL_TRY_RESULT_COUNT
} pool_try_result;

pool_try_result pool_compare_try(const pool_shot_review *original, const pool_shot_review *tried);

#endif

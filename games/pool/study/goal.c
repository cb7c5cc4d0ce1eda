#include "pool/study/goal.h"

// Of the rack. In a long game of points no one shot is worth much, so the margin follows the cost.
static const double widest_margin = 0.05;
static const double narrowest_margin = 0.01;
static const double share_of_cost = 1.0 / 3;

static double margin_of(const pool_shot_review *original) {
    return original->best_is_played ? widest_margin / 2
                                    : carom_clamp(share_of_cost * pool_shot_cost(original),
                                                  narrowest_margin, widest_margin);
}

double pool_goal_chance(const pool_shot_review *original) {
    return carom_max(original->best.chance - margin_of(original), 0);
}

pool_try_result pool_compare_try(const pool_shot_review *original, const pool_shot_review *tried) {
    const double gain = tried->played.chance - original->played.chance;
    const pool_verdict verdict = tried->verdict;
    if (tried->played.chance >= pool_goal_chance(original)) {
        return verdict == POOL_VERDICT_NEAR_MISS || verdict == POOL_VERDICT_MISS ||
                       verdict == POOL_VERDICT_UNLUCKY
                   ? POOL_TRY_FAILS_NARROWLY
                   : POOL_TRY_PASSES;
    }
    return fabs(gain) < margin_of(original) ? POOL_TRY_IS_THE_SAME
           : gain > 0                       ? POOL_TRY_IS_BETTER
                                            : POOL_TRY_IS_WORSE;
}

#include "pool/computer/schedule.h"

#include "pool/computer/source.h"

enum {
    LARGEST_SMALL_BUDGET = 20000, // simulations
    THOUSANDTHS = 1000
};

// With so few steps, even a small budget leaves each enough candidates to compare.
static const pool_round few_steps[] = {
    {POOL_ROUND_SOURCE, 3, 22, POOL_NEED_NONE},
    {POOL_ROUND_PRUNE, 10, 8, POOL_NEED_NONE},
    {POOL_ROUND_PRUNE, 32, 8, POOL_NEED_NONE},
    {POOL_ROUND_HITS, 3, 18, POOL_NEED_BETTER},
    {POOL_ROUND_HITS, 1, 100, POOL_NEED_ANY},
    {POOL_ROUND_PRUNE, 10, 6, POOL_NEED_BETTER},
    {POOL_ROUND_PRUNE, 32, 5, POOL_NEED_BETTER},
    {POOL_ROUND_VARY, 32, 6, POOL_NEED_NONE},
    {POOL_ROUND_VARY, 32, 6, POOL_NEED_NONE},
    {POOL_ROUND_PRUNE, 96, 5, POOL_NEED_NONE},
    {POOL_ROUND_PRUNE, POOL_SAMPLE_ERRORS, 5, POOL_NEED_NONE},
    {POOL_ROUND_LOOK_AHEAD, 0, 35, POOL_NEED_NONE},
};

// Successive halving: most proposals lose within a trial or two, and each step gives two or three
// times the trials to a fraction of the rest. More search gains most where no pot is good, so much
// of the budget is kept for that.
static const pool_round halving[] = {
    {POOL_ROUND_SOURCE, 1, 110, POOL_NEED_NONE},
    {POOL_ROUND_PRUNE, 3, 18, POOL_NEED_NONE},
    {POOL_ROUND_PRUNE, 8, 15, POOL_NEED_NONE},
    {POOL_ROUND_PRUNE, 20, 12, POOL_NEED_NONE},
    {POOL_ROUND_PRUNE, 48, 10, POOL_NEED_NONE},
    // Hits, and the source again.
    {POOL_ROUND_HITS, 1, 80, POOL_NEED_BETTER},
    {POOL_ROUND_SOURCE, 1, 120, POOL_NEED_BETTER},
    {POOL_ROUND_HITS, 1, 400, POOL_NEED_ANY},
    {POOL_ROUND_PRUNE, 3, 45, POOL_NEED_BETTER},
    {POOL_ROUND_PRUNE, 8, 35, POOL_NEED_BETTER},
    {POOL_ROUND_PRUNE, 20, 25, POOL_NEED_BETTER},
    {POOL_ROUND_PRUNE, 48, 20, POOL_NEED_BETTER},
    // More hits, and many variations.
    {POOL_ROUND_HITS, 1, 80, POOL_NEED_BETTER},
    {POOL_ROUND_PRUNE, 3, 25, POOL_NEED_BETTER},
    {POOL_ROUND_PRUNE, 8, 20, POOL_NEED_BETTER},
    {POOL_ROUND_PRUNE, 20, 15, POOL_NEED_BETTER},
    {POOL_ROUND_PRUNE, 48, 12, POOL_NEED_BETTER},
    {POOL_ROUND_VARY, 3, 40, POOL_NEED_BETTER},
    {POOL_ROUND_PRUNE, 8, 12, POOL_NEED_BETTER},
    {POOL_ROUND_PRUNE, 20, 10, POOL_NEED_BETTER},
    {POOL_ROUND_PRUNE, 48, 10, POOL_NEED_BETTER},
    // Three generations of variations.
    {POOL_ROUND_VARY, 3, 16, POOL_NEED_NONE},
    {POOL_ROUND_PRUNE, 8, 5, POOL_NEED_NONE},
    {POOL_ROUND_PRUNE, 20, 5, POOL_NEED_NONE},
    {POOL_ROUND_PRUNE, 48, 5, POOL_NEED_NONE},
    {POOL_ROUND_VARY, 3, 16, POOL_NEED_NONE},
    {POOL_ROUND_PRUNE, 8, 5, POOL_NEED_NONE},
    {POOL_ROUND_PRUNE, 20, 5, POOL_NEED_NONE},
    {POOL_ROUND_PRUNE, 48, 5, POOL_NEED_NONE},
    {POOL_ROUND_VARY, 3, 16, POOL_NEED_NONE},
    {POOL_ROUND_PRUNE, 8, 5, POOL_NEED_NONE},
    {POOL_ROUND_PRUNE, 20, 5, POOL_NEED_NONE},
    {POOL_ROUND_PRUNE, 48, 5, POOL_NEED_NONE},
    // The best of all.
    {POOL_ROUND_PRUNE, 112, 18, POOL_NEED_NONE},
    {POOL_ROUND_PRUNE, POOL_SAMPLE_ERRORS, 18, POOL_NEED_NONE},
    {POOL_ROUND_LOOK_AHEAD, 0, 400, POOL_NEED_NONE},
};

// A break's trials vary far more, so fewer lose at each step. No step adds more than 64 trials,
// or one job would outlast a frame.
static const pool_round halving_for_break[] = {
    {POOL_ROUND_SOURCE, 1, 170, POOL_NEED_NONE},
    {POOL_ROUND_PRUNE, 3, 42, POOL_NEED_NONE},
    {POOL_ROUND_PRUNE, 8, 38, POOL_NEED_NONE},
    {POOL_ROUND_PRUNE, 16, 28, POOL_NEED_NONE},
    {POOL_ROUND_PRUNE, 40, 28, POOL_NEED_NONE},
    // Four generations of variations.
    {POOL_ROUND_VARY, 2, 28, POOL_NEED_NONE},
    {POOL_ROUND_PRUNE, 6, 15, POOL_NEED_NONE},
    {POOL_ROUND_PRUNE, 16, 15, POOL_NEED_NONE},
    {POOL_ROUND_PRUNE, 40, 15, POOL_NEED_NONE},
    {POOL_ROUND_VARY, 2, 28, POOL_NEED_NONE},
    {POOL_ROUND_PRUNE, 6, 15, POOL_NEED_NONE},
    {POOL_ROUND_PRUNE, 16, 15, POOL_NEED_NONE},
    {POOL_ROUND_PRUNE, 40, 15, POOL_NEED_NONE},
    {POOL_ROUND_VARY, 2, 28, POOL_NEED_NONE},
    {POOL_ROUND_PRUNE, 6, 15, POOL_NEED_NONE},
    {POOL_ROUND_PRUNE, 16, 15, POOL_NEED_NONE},
    {POOL_ROUND_PRUNE, 40, 15, POOL_NEED_NONE},
    {POOL_ROUND_VARY, 2, 28, POOL_NEED_NONE},
    {POOL_ROUND_PRUNE, 6, 15, POOL_NEED_NONE},
    {POOL_ROUND_PRUNE, 16, 15, POOL_NEED_NONE},
    {POOL_ROUND_PRUNE, 40, 15, POOL_NEED_NONE},
    // The best of all.
    {POOL_ROUND_PRUNE, 96, 38, POOL_NEED_NONE},
    {POOL_ROUND_PRUNE, 160, 28, POOL_NEED_NONE},
    {POOL_ROUND_PRUNE, 224, 16, POOL_NEED_NONE},
};

#define COUNT(rounds) ((int)(sizeof(rounds) / sizeof *(rounds)))

pool_schedule pool_schedule_for(const pool_state *state, int budget) {
    // Halving finds worse cannons, and has not been shown to be as strong in other games of points.
    if (budget <= LARGEST_SMALL_BUDGET || state->rules.game->counts_points ||
        !state->layout.table->has_pockets) {
        return (pool_schedule){few_steps, COUNT(few_steps), 0};
    }
    if (pool_is_break_shot(state)) {
        return (pool_schedule){halving_for_break, COUNT(halving_for_break), THOUSANDTHS};
    }
    return (pool_schedule){halving, COUNT(halving), THOUSANDTHS};
}

// How shots fare when a person's errors are added to them.
#ifndef POOL_RATING_H
#define POOL_RATING_H

#include "pool/computer/level.h"
#include "pool/review/review.h"

enum { POOL_MAX_RATED = 20, POOL_MAX_RATING_TRIALS = POOL_SAMPLE_ERRORS };

// Two sets of errors, neither of which a search sees. So a shot is never judged on the trials that
// picked it.
typedef enum pool_samples { POOL_SAMPLES_TO_PICK = 1, POOL_SAMPLES_TO_JUDGE } pool_samples;

typedef struct pool_rated_trial {
    double chance;
    bool success, is_foul;
} pool_rated_trial;

// Every shot is tried with the same errors.
typedef struct pool_rating {
    const pool_state *state;
    int trials; // of each shot
    int count;
    pool_action shots[POOL_MAX_RATED];
    pool_stroke_error errors[POOL_MAX_RATING_TRIALS];
    pool_rated_trial results[POOL_MAX_RATED * POOL_MAX_RATING_TRIALS];
} pool_rating;

// With no shots yet. The state must outlive the rating.
void pool_rating_start(pool_rating *rating, const pool_state *state, pool_samples samples,
                       int trials);

// Returns its place.
int pool_rating_add(pool_rating *rating, const pool_action *shot);

// A pool_batch_job with the rating as its context, for each of count * trials.
void pool_rating_try(void *context, int index, pool_sim *sim);

// Once all have been tried.
pool_rated_shot pool_rating_of(const pool_rating *rating, int place);

// The mean chance after those of a shot's trials that succeed, or that fail. With no such trial, it
// is the mean after all.
double pool_rating_chance_if(const pool_rating *rating, int place, bool success);

// The standard error of the difference between two shots' chances.
double pool_rating_doubt(const pool_rating *rating, int place, int other);

#endif

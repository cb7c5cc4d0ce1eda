// The mode of a try: one shot from a reviewed position, under the rules of its game.
#ifndef POOL_STUDY_TRY_MODE_H
#define POOL_STUDY_TRY_MODE_H

#include "pool/modes/match_mode.h"
#include "pool/review/review.h"

// What the mode leaves to its owner.
typedef enum pool_try_event {
    POOL_TRY_GOES_ON,
    POOL_TRY_WANTS_HINT,
    POOL_TRY_WAS_PLAYED,
    POOL_TRY_WAS_LEFT
} pool_try_event;

typedef struct pool_try_mode {
    pool_match_mode view; // first, so that the match mode's functions can read its match
    const pool_shot_review *original;
    pool_try_event event;
} pool_try_mode;

// The match opens with the position. It and the shot are borrowed.
pool_try_mode pool_try_mode_start(carom_app *app, pool_match *match,
                                  const pool_shot_review *original);
pool_mode_def pool_try_mode_def(const char *exit_label);

#endif

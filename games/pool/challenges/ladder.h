// The ladder: two rungs for each level of the computer. A win goes up one, and a loss stays.
#ifndef POOL_CHALLENGES_LADDER_H
#define POOL_CHALLENGES_LADDER_H

#include "pool/challenges/progress.h"
#include "pool/rules/match.h"

// Rungs count from 0.
pool_seat pool_rung_level(int rung);

// At the top, the last rung can be played again.
static inline int pool_ladder_rung(const pool_progress *progress) {
    return progress->rungs < POOL_RUNGS ? progress->rungs : POOL_RUNGS - 1;
}

// A player's next match, in which they are the first. It has the same seed until it is finished,
// so a match that was left is found again. The name fits POOL_NAME_SIZE.
pool_match_setup pool_ladder_setup(const pool_progress *progress, const char *name);

#endif

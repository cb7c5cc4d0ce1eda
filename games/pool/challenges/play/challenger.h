// The person who is taking the challenges, and their progress in the host's log of results.
#ifndef POOL_CHALLENGES_CHALLENGER_H
#define POOL_CHALLENGES_CHALLENGER_H

#include "pool/challenges/progress.h"
#include "pool/play/prefs.h"

// Set app and prefs, and leave the rest zero.
typedef struct pool_challenger {
    carom_app *app;
    pool_prefs *prefs;

    // As they were when it was last refreshed.
    char name[POOL_NAME_SIZE];
    int today; // in the player's time zone
    pool_progress progress;
} pool_challenger;

// Until a name is chosen, it is that of the first person in New match.
void pool_challenger_refresh(pool_challenger *challenger);
// An empty name goes back to that.
void pool_challenger_choose(pool_challenger *challenger, const char *name);
// Adds a result under a name, which need not be the challenger's.
void pool_challenger_log(pool_challenger *challenger, const char *name, pool_entry entry);

#endif

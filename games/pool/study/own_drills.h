// Drills made from a person's worst shots. Each is a match file of that one shot, named after its
// position, so a position is kept once however often it is reviewed or imported.
#ifndef POOL_STUDY_OWN_DRILLS_H
#define POOL_STUDY_OWN_DRILLS_H

#include "pool/review/review.h"

#include <carom/error.h>

enum {
    POOL_MAX_OWN_DRILLS = 30,   // the oldest make way
    POOL_OWN_DRILLS_A_RACK = 3, // for each person
    POOL_OWN_DRILL_KEY_DIGITS = 16
};

// Bit n stands for player n.
typedef unsigned pool_players;

// Whether one of a rack's shots is among a learner's worst.
bool pool_makes_own_drill(const pool_match *match, const pool_shot_review *shots, int count,
                          int index, pool_players learners);
// Keeps all those shots. Returns how many of them are now drills.
// The error is set if one could not be written. Any thread may call it.
int pool_keep_own_drills(const pool_match *match, const pool_shot_review *shots, int count,
                         pool_players learners, carom_error *error);

typedef struct pool_own_drill {
    char key[POOL_OWN_DRILL_KEY_DIGITS + 1];
    pool_match *match; // its first turn is the shot
    int64_t date;      // s since 1970, when it was made
    bool is_passed;
} pool_own_drill;

typedef struct pool_own_drills {
    pool_own_drill items[POOL_MAX_OWN_DRILLS]; // the newest first
    int count;
} pool_own_drills;

// A file that cannot be read is left out.
pool_own_drills pool_own_drills_load(void);
void pool_own_drills_free(pool_own_drills *drills);

// Adds a try to the log of results.
bool pool_own_drill_note(pool_own_drill *drill, bool has_passed, carom_error *error);

typedef struct pool_own_progress {
    int count, passed;
} pool_own_progress;

pool_own_progress pool_own_drills_progress(void);

#endif

// How far a player has come, worked out from the log of results, and the results that add to it.
#ifndef POOL_CHALLENGES_PROGRESS_H
#define POOL_CHALLENGES_PROGRESS_H

#include "pool/rules/courses.h"

#include <carom/results.h>

enum { POOL_MOST_STARS = 3, POOL_RUNGS = 8 };

// One day's puzzle. Nothing changes it once it is solved.
typedef struct pool_puzzle_state {
    int tries;
    bool had_hint, is_solved;
} pool_puzzle_state;

typedef struct pool_progress {
    bool knows_lesson;
    int stars[POOL_DRILL_COUNT]; // the most that each has earned

    pool_puzzle_state today;
    // Days on end that were solved without the hint. The first runs up to today or yesterday.
    int streak, best_streak;

    int rungs;       // won, from the bottom
    int rung_losses; // on the next rung
    // The sum of the ids of the ladder's results. Their number would not tell one history from
    // another, once a log has been imported or has lost a line.
    uint64_t ladder_history;
} pool_progress;

// The log may be NULL, for none. Today is as in day.h.
pool_progress pool_progress_of(const carom_result_log *log, const char *name, int today);

int pool_progress_stars(const pool_progress *progress, int first_drill, int count);
// Of some drills, the first with the fewest stars.
int pool_progress_next_drill(const pool_progress *progress, int first_drill, int count);

// For a drill that is made: three at the first try, two at a later one, and one after the hint.
int pool_stars_for(int tries, bool had_hint);

// Whether a result is one of those below.
bool pool_is_challenge_result(const carom_result *result);

// A result that lacks only its name, with the texts that it needs.
typedef struct pool_entry {
    char category[64], detail[64];
    carom_result result;
} pool_entry;

// It points into the entry, and to the name.
carom_result pool_entry_result(const pool_entry *entry, const char *name);

pool_entry pool_lesson_entry(void);
// A miss has no stars.
pool_entry pool_drill_entry(int drill, int stars);
pool_entry pool_puzzle_entry(int day, int tries, bool is_made);
pool_entry pool_puzzle_hint_entry(int day);
// The rung counts from 0. However often one match is entered, it counts once.
pool_entry pool_ladder_entry(int rung, uint64_t seed, bool is_won);

#endif

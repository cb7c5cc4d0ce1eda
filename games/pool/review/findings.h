// All that simulation has found out about one shot. Its verdict and its comment are made from this
// alone.
#ifndef POOL_FINDINGS_H
#define POOL_FINDINGS_H

#include "pool/review/aim_scan.h"
#include "pool/review/review.h"

// The easiest way to score that a shot leaves, for whoever plays next.
typedef struct pool_leave {
    bool is_known;  // false if the next turn is a choice or a break, or the rack is over
    double success; // under a person's errors; 0 if no way was found
    pool_summary shot;
} pool_leave;

// How players would describe that way.
typedef enum pool_leave_kind {
    POOL_LEAVE_NOTHING,
    POOL_LEAVE_INDIRECT,
    POOL_LEAVE_THIN,
    POOL_LEAVE_LONG,
    POOL_LEAVE_PLAIN, // none of those, but not sure enough to be easy
    POOL_LEAVE_EASY
} pool_leave_kind;

typedef struct pool_studied_shot {
    pool_rated_shot rated;
    pool_outcome outcome; // without error; for the shot played, what really happened
    pool_leave leave;     // in that outcome
} pool_studied_shot;

typedef struct pool_findings {
    const pool_state *state; // with the cue ball where it was struck
    double swing;            // pool_chance_swing, in which gains and losses are measured
    double after;            // the chance after what really happened
    double usual_after;      // after the trials that succeeded, or failed, as the real shot did

    pool_studied_shot played;
    // The stroke played, with a better aim. It is studied only if the shot failed, or nearly did,
    // for want of that.
    pool_correction correction;
    pool_studied_shot corrected;
    bool was_misaimed;

    pool_studied_shot best;
    bool best_is_played, best_is_corrected;
} pool_findings;

// What the player chose, with any error of aim taken out.
static inline const pool_studied_shot *pool_shot_meant(const pool_findings *found) {
    return found->was_misaimed ? &found->corrected : &found->played;
}

#endif

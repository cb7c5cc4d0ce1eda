// Tells a poor choice from a near miss and from luck, and finds why the best shot is better.
#ifndef POOL_VERDICT_H
#define POOL_VERDICT_H

#include "pool/review/findings.h"

#define POOL_LONG_ODDS 0.35 // a shot that scores less often is not advised for its score

pool_verdict pool_verdict_on(const pool_findings *found);

// Whether a shot scored that seldom does.
bool pool_is_fluke(const pool_findings *found);

// Whether the ball of the best pot was sent at that pocket too softly, and stopped on the way or in
// the jaws.
bool pool_stopped_short(const pool_findings *found);

// Of a shot whose leave is known.
pool_leave_kind pool_leave_kind_of(const pool_studied_shot *shot);

// What the best shot has over another.
typedef enum pool_merit {
    POOL_MERIT_FEWER_FOULS,
    POOL_MERIT_SCORES,     // and the other does not
    POOL_MERIT_SURER,      // both score, but it does so more often
    POOL_MERIT_WINS,       // at once
    POOL_MERIT_SAFER,      // it is a safety that leaves the opponent less
    POOL_MERIT_POSITION,   // it leaves an easier next shot
    POOL_MERIT_FREES_BALL, // see pool_freed_ball
    POOL_MERIT_MORE_POINTS,
    POOL_MERIT_OVERALL // nothing but its chance of the rack
} pool_merit;

pool_merit pool_merit_over(const pool_findings *found, const pool_studied_shot *other);

// A ball that the shooter needs and that has no pocket, which the best shot moves into the open and
// the other does not. Or POOL_NO_BALL.
int pool_freed_ball(const pool_findings *found, const pool_studied_shot *other);

#endif

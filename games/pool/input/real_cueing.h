// Plays the real stroke by mouse, finger or stick, for a player who has chosen it.
#ifndef POOL_INPUT_REAL_CUEING_H
#define POOL_INPUT_REAL_CUEING_H

#include "pool/input/real_stroke.h"
#include "pool/play/session.h"

// All zero is idle.
typedef struct pool_real_cueing {
    pool_real_stroke stroke; // the one under way, or the last
    bool is_under_way, by_stick;
    double shown_for; // s for which the last stroke's trace still shows
} pool_real_cueing;

// Whether the player at the table has chosen it.
bool pool_plays_real_stroke(const pool_session *session);

// Call it first in a frame. It moves the cue, and may shoot.
void pool_real_cueing_follow(pool_real_cueing *cueing, pool_session *session, double elapsed);
// Call it after the mouse and the fingers, one of which may have gripped the cue.
void pool_real_cueing_take_grip(pool_real_cueing *cueing, const pool_session *session);

// Whether the stick has the cue, and so neither aims nor sets the power.
static inline bool pool_real_cueing_has_stick(const pool_real_cueing *cueing) {
    return cueing->is_under_way && cueing->by_stick;
}

#endif

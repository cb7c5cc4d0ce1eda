// Passes each frame's input to the session, as its stage needs it.
#ifndef POOL_INPUT_CONTROLS_H
#define POOL_INPUT_CONTROLS_H

#include "pool/input/keys.h"
#include "pool/input/pointer.h"
#include "pool/input/real_cueing.h"
#include "pool/input/touch.h"
#include "pool/play/session.h"

// All zero is idle.
typedef struct pool_controls {
    pool_pointer mouse;
    pool_held_keys keys;
    pool_touch touch;
    pool_real_cueing real_cueing;        // its trace outlasts a turn
    unsigned turns_begun, interruptions; // the session's, when last seen
} pool_controls;

// zones is NULL while fingers are not to play.
void pool_controls_update(pool_controls *controls, pool_session *session,
                          const pool_viewport *viewport, const pool_touch_zones *zones,
                          double elapsed);

// Drops any gesture if a new turn has begun or play was interrupted. Call it before drawing.
void pool_controls_catch_up(pool_controls *controls, const pool_session *session);

#endif

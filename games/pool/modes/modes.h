// Holds the state of every mode, and moves the session from one to another. A new mode adds a field
// and a function here.
#ifndef POOL_MODES_MODES_H
#define POOL_MODES_MODES_H

#include "pool/modes/match_mode.h"
#include "pool/modes/practice_mode.h"
#include "pool/play/session.h"

typedef struct pool_modes {
    pool_session *session;
    carom_random seeds;
    pool_match_mode match_mode; // once play has begun it always has a match, even during practice
    pool_practice practice;
} pool_modes;

// The session is borrowed.
pool_modes pool_modes_start(pool_session *session);
void pool_modes_destroy(pool_modes *modes);

// For a new rack or match. They follow from --seed.
uint64_t pool_modes_seed(pool_modes *modes);

// Takes over a match in place of the last, and goes to its table.
void pool_modes_begin_match(pool_modes *modes, pool_match *match, bool waits);
void pool_modes_return_to_match(pool_modes *modes);
// Lets the computer play in a match that waits.
void pool_modes_continue_match(pool_modes *modes);

static inline bool pool_modes_in_match(const pool_modes *modes) {
    return modes->session->def == &pool_match_mode_def;
}

// With a fresh rack on any table.
void pool_modes_practise_on(pool_modes *modes, const pool_table *table);
// The same on the table that is shown or, from a drill, on the match's.
void pool_modes_begin_practice(pool_modes *modes);
// The stroke may be NULL.
void pool_modes_practise_layout(pool_modes *modes, const pool_layout *layout,
                                const pool_stroke *stroke);
// Replays exactly this stroke with these physics, and leaves it lined up for the player to try.
void pool_modes_replay_shot(pool_modes *modes, const pool_physics *physics,
                            const pool_layout *layout, const pool_stroke *stroke);
// The drill's table and texts must last. False if memory has run out.
bool pool_modes_begin_drill(pool_modes *modes, const pool_drill *drill,
                            pool_drill_listener listener);

static inline bool pool_modes_in_drill(const pool_modes *modes) {
    return modes->session->def == &pool_practice_mode_def && modes->practice.in_drill;
}

#endif

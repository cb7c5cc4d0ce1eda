// A tape holds the last seconds of a rally as the engine's own paths. The window draws from it, at
// any time between two ticks, both live and in a replay.
#ifndef SLIME_TAPE_H
#define SLIME_TAPE_H

#include "slime/core/court.h"

// Enough for ten seconds of ordinary play.
enum { SLIME_TAPE_MOMENTS = 640 };

typedef struct slime_moment {
    double time;                    // s since the serve
    carom_path paths[SLIME_BODIES]; // until the next moment
    bool has_impact;
    carom_event impact;
} slime_moment;

// Empty when zeroed.
typedef struct slime_tape {
    int64_t count; // ever recorded; the newest overwrite the oldest
    slime_moment moments[SLIME_TAPE_MOMENTS];
} slime_tape;

// Empties the tape, and has it record the court from now on.
void slime_tape_record(slime_tape *tape, slime_court *court);

// s: the earliest time that the tape still holds.
double slime_tape_start(const slime_tape *tape);
// The bodies at a time in s, up to the court's last tick. Earlier times give the tape's start.
void slime_tape_motions(const slime_tape *tape, double time, carom_motion motions[SLIME_BODIES]);

// Walks the impacts later than from and no later than to:
// for (int64_t at = 0; (impact = slime_tape_next_impact(tape, &at, from, to));) { ... }
const carom_event *slime_tape_next_impact(const slime_tape *tape, int64_t *cursor, double from,
                                          double to);

#endif

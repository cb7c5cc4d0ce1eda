// What tells the levels apart: how well each delivers the cue, and how hard it thinks.
#ifndef POOL_LEVEL_H
#define POOL_LEVEL_H

#include "pool/rules/match.h"

#include <carom/random.h>

#define POOL_MIN_CUE_SPEED 0.1 // m/s

// The standard deviations of a stroke.
typedef struct pool_accuracy {
    double aim;           // rad
    double aim_per_speed; // rad more for each m/s: hard strokes are less accurate
    double speed;         // m/s
    double speed_share;   // more, as a share of the speed
    double elevation;     // rad
    double tip;           // ball radii, each way
} pool_accuracy;

typedef struct pool_level {
    pool_accuracy accuracy;
    double side, top;         // ball radii: the most spin that it tries
    double spin_step;         // ball radii: its spin is a multiple of this, unless that is 0
    double hardest;           // m/s, of an ideal cue
    double softest_break;     // m/s: with enough thought, a soft break controls the balls
    double good_enough;       // it looks for no safety if a pot is worth this value
    int budget;               // simulations a decision
    bool tries_indirect_pots; // banks and combinations
    bool tries_escapes;       // jumps and massés, when it is snookered
    bool looks_ahead;         // simulates the next shot too
    bool ignores_position;    // a shot is worth only its chance of keeping the table
} pool_level;

// It lives for ever.
const pool_level *pool_level_of(pool_seat seat);

// The same as it plays on a table.
pool_level pool_level_on(pool_seat seat, const pool_table *table);

// The nearest offset of the tip that a level uses, in ball radii.
static inline double pool_level_spin(const pool_level *level, double offset) {
    return level->spin_step > 0 ? level->spin_step * floor(offset / level->spin_step + 0.5)
                                : offset;
}

// How far one stroke differs from what was meant, in standard deviations.
typedef struct pool_stroke_error {
    double aim, speed, elevation, side, top;
} pool_stroke_error;

// An error as it happens at the table.
pool_stroke_error pool_draw_error(carom_random *random);

enum { POOL_SAMPLE_ERRORS = 256 };

// The errors that every stroke is tried with. The first is none at all, and any run of them from
// the first covers the bell curve evenly.
void pool_sample_errors(pool_stroke_error errors[POOL_SAMPLE_ERRORS]);

// The error, in standard deviations, that a share of all errors are below.
double pool_error_at(double share);

// A stroke without what pool_cue_clear added. The computer chooses to raise the cue only where
// there is air, so elsewhere that is all of its elevation.
pool_stroke pool_stroke_lowered(const pool_table *table, pool_stroke stroke);

// A stroke held to the limits of speed and spin that people have, and cleared over the table.
pool_stroke pool_stroke_within_reach(const pool_layout *layout, pool_stroke stroke);

// Whether it is within those limits already.
bool pool_is_within_reach(const pool_table *table, const pool_stroke *stroke);

// An error never takes a stroke out of reach, but one that is meant to be, such as a miscue, stays
// so.
pool_stroke pool_stroke_with_error(const pool_accuracy *accuracy, const pool_layout *layout,
                                   pool_stroke meant, const pool_stroke_error *error);

// rad: the standard deviation of the cue ball's direction, at a typical speed.
double pool_accuracy_scatter(const pool_accuracy *accuracy);

#endif

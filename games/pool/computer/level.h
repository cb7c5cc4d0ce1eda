// What tells the levels apart: how well each delivers the cue, and how hard it thinks.
#ifndef POOL_LEVEL_H
#define POOL_LEVEL_H

#include "pool/rules/match.h"

#include <carom/random.h>

#define POOL_MIN_CUE_SPEED 0.1 // m/s

// The standard deviations of a stroke.
typedef struct pool_arm {
    double aim;           // rad
    double aim_per_speed; // rad more for each m/s: people stray when they hit hard
    double speed;         // m/s
    double speed_share;   // more, as a share of the speed
    double elevation;     // rad
    double tip;           // ball radii, each way
} pool_arm;

typedef struct pool_level {
    pool_arm arm;
    double side, top;     // ball radii: the most spin that it tries
    double hardest;       // m/s
    double softest_break; // m/s: with enough thought, a soft break controls the balls
    double content;       // it looks for no safety if a pot is worth this chance of winning
    int budget;           // simulations a decision
    bool sees_tricks;     // banks and combinations
    bool looks_ahead;     // plays the next shot in its head too
} pool_level;

// It lives for ever.
const pool_level *pool_level_of(pool_seat seat);

// How far one delivery strays from what was meant, in standard deviations.
typedef struct pool_slip {
    double aim, speed, elevation, side, top;
} pool_slip;

// A slip as it happens at the table.
pool_slip pool_slip_draw(carom_random *random);

enum { POOL_SAMPLE_SLIPS = 256 };

// The slips that every stroke is weighed under. The first is none at all, and any run of them from
// the first covers the bell curve evenly.
void pool_sample_slips(pool_slip slips[POOL_SAMPLE_SLIPS]);

// A stroke held to the limits of speed and spin that people have, and cleared over the table.
pool_stroke pool_stroke_within_reach(const pool_layout *layout, pool_stroke stroke);

pool_stroke pool_arm_deliver(const pool_arm *arm, const pool_layout *layout, pool_stroke meant,
                             const pool_slip *slip);

// rad: the standard deviation of the cue ball's direction, at a middling speed.
double pool_arm_scatter(const pool_arm *arm);

#endif

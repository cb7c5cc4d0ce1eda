// The classic's sizes and speeds in SI units, one of its grid steps being a centimetre. The net
// stands at x = 0, so that the two sides are exact mirror images; the floor is y = 0.
#ifndef SLIME_DIMENSIONS_H
#define SLIME_DIMENSIONS_H

#include <carom/slime.h>

// m
#define SLIME_HALF_COURT 5.0
#define SLIME_SKY_HEIGHT 4.0 // as much as is always in view; there is no ceiling
#define SLIME_RADIUS 0.5
#define SLIME_BALL_RADIUS 0.125
#define SLIME_REACH (SLIME_RADIUS + SLIME_BALL_RADIUS)
#define SLIME_BALL_LIMIT 4.85    // the walls keep the ball's centre within this of the net
#define SLIME_NET_HEIGHT 0.5     // of the centre of its round top
#define SLIME_NET_CLEARANCE 0.20 // the net keeps the ball's centre this far away
#define SLIME_NEAREST 0.55       // a slime's range, from the net
#define SLIME_FARTHEST 4.5
#define SLIME_START 3.0
#define SLIME_SERVE_HEIGHT 1.78
// A jump lasts a whole number of ticks, so it ends within rounding of one.
#define SLIME_GROUNDED_HEIGHT 1e-9

// m/s
#define SLIME_RUN_SPEED 4.0
#define SLIME_JUMP_SPEED 7.5
#define SLIME_CAP_SIDEWAYS 7.5
#define SLIME_CAP_UP 5.375
#define SLIME_CAP_DOWN 5.5
#define SLIME_MIN_SEPARATION 0.25

// m/s^2
#define SLIME_GRAVITY 25.0
#define SLIME_BALL_GRAVITY 12.5

// Ticks for which a side may keep the ball: ten seconds.
enum { SLIME_POSSESSION_TICKS = 500 };

// The tags of the things in a court's world. A slime's tag is its side.
typedef enum slime_part {
    SLIME_PART_LEFT = SLIME_LEFT,
    SLIME_PART_RIGHT = SLIME_RIGHT,
    SLIME_PART_BALL,
    SLIME_PART_WALL,
    SLIME_PART_NET,
    SLIME_PART_FLOOR
} slime_part;

// The slimes and the ball, whose parts index arrays.
enum { SLIME_BODIES = SLIME_PART_BALL + 1 };

static inline slime_side slime_other(slime_side side) {
    return side == SLIME_LEFT ? SLIME_RIGHT : SLIME_LEFT;
}

// The sign of x towards the net. It turns an x of the court into a side's own view, and back.
static inline double slime_facing(slime_side side) {
    return side == SLIME_LEFT ? 1 : -1;
}

// Where a slime's centre can be.
static inline carom_box slime_range(slime_side side) {
    return side == SLIME_LEFT ? (carom_box){{-SLIME_FARTHEST, 0}, {-SLIME_NEAREST, INFINITY}}
                              : (carom_box){{SLIME_NEAREST, 0}, {SLIME_FARTHEST, INFINITY}};
}

static inline slime_side slime_side_at(double x) {
    return x < 0 ? SLIME_LEFT : SLIME_RIGHT;
}

#endif

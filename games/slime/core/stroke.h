// A stroke that a computer player may play, the flight of the ball that it is to meet, and how it
// turns out. Every x here is in the player's own view, so its half is negative.
#ifndef SLIME_STROKE_H
#define SLIME_STROKE_H

#include "slime/core/court.h"

enum {
    SLIME_FOLLOW_THROUGH = 5, // ticks for which a stroke goes on after it meets the ball
    SLIME_HORIZON = 160       // ticks of flight that are looked at
};

// m
#define SLIME_STRIDE (SLIME_RUN_SPEED * SLIME_TICK)
#define SLIME_ARRIVAL (0.51 * SLIME_STRIDE) // a slime stops this near to a place that it runs to

// Run to a place and wait there, perhaps jump, and perhaps run through the ball.
typedef struct slime_plan {
    double x;          // m
    int64_t jump_tick; // negative for none
    int64_t push_tick; // from here on it holds push
    slime_buttons push;
    int64_t end_tick;
} slime_plan;

// The ball with nobody in its way, at each tick from now until it is dead or past the horizon.
typedef struct slime_flight {
    double x[SLIME_HORIZON + 1], y[SLIME_HORIZON + 1]; // m
    carom_vec2 velocities[SLIME_HORIZON + 1];          // m/s
    int ticks;                                         // the index of the last
    double landing_x;                                  // m
} slime_flight;

typedef struct slime_outcome {
    bool touched;
    double x;           // m, where the ball comes down
    double flight_time; // s, from the end of the stroke
    carom_vec2 from;    // m, where the slime is then
} slime_outcome;

#endif

// Balls with no room to bounce. Impacts alone would go on without end for a ball that gravity holds
// in a hollow, that is wedged tight, or that a driven body crushes. These rules end each in a way
// that takes energy out, moves nothing and lets the clock run.
#ifndef CAROM_PRESSURE_H
#define CAROM_PRESSURE_H

#include "world.h"

// Puts a slow ball, just interrupted, to rest if what it touches can hold it there against gravity.
bool carom_try_to_rest(carom_world *world, body *ball);

// Lets the balls that lean on a body fall, and those that lean on them.
void carom_wake_leaners(carom_world *world, body *support);

// Call for a body that has been given a new path.
static inline void wake_leaners_if_moving(carom_world *world, body *b) {
    if (b->leaned_on && b->moving) {
        carom_wake_leaners(world, b);
    }
}

// Counts a shove from a driven body. True if the ball keeps coming straight back off something.
bool carom_is_crushing(const carom_world *world, body *ball, const body *driven);

// Spin that presses a ball on something for seconds would take a hop each millisecond. After the
// first few, this hands it the cloth's impulse in larger helpings: the same in sum, and no gain of
// energy. For a ball that has just been interrupted, and closes slowly on something in a direction.
void carom_hasten_slide(body *ball, carom_vec2 direction);

// Lets a ball that rattles on the spot slide along what it touches, or else stops it.
void carom_jam(carom_world *world, body *ball);

// A ball is jammed after this many impacts in this many seconds, unless it is getting somewhere.
enum { JAM_IMPACTS = 128 };
#define JAM_WINDOW 1e-3

// Call after an impact, once the ball's path is planned.
static inline void note_impact(carom_world *world, body *ball, int32_t other_body) {
    ball_state *state = &ball->ball;
    state->last_body = other_body;
    if (world->time - state->rattles.since > JAM_WINDOW) {
        state->rattles = (tally){world->time, 0};
        state->rattle_place = ball->path.motion.position;
    } else if (++state->rattles.count > JAM_IMPACTS) {
        carom_jam(world, ball);
    }
}

#endif

// Balls that gravity holds still. A resting ball costs nothing until what it leans on moves.
#ifndef CAROM_REST_H
#define CAROM_REST_H

#include "world.h"

// Puts a slow ball, just interrupted, to rest if things at rest can hold it there against gravity.
bool carom_try_to_rest(carom_world *world, body *ball);

// Balls that prop each other up can only come to rest together. Call this after an impact.
void carom_drowse(carom_world *world, body *ball);

// Lets the balls that lean on a body fall, and those that lean on them.
void carom_wake_leaners(carom_world *world, body *support);

// Call for a body that has been given a new path.
static inline void wake_leaners_if_moving(carom_world *world, body *b) {
    if (b->leaned_on && b->moving) {
        carom_wake_leaners(world, b);
    }
}

#endif

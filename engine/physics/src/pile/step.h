// Plays a world's piles, one short step at a time.
#ifndef CAROM_PILE_STEP_H
#define CAROM_PILE_STEP_H

#include "world.h"

// Call when a piled ball's phase ends. It gives every awake ball its next path.
INTERNAL void carom_step_piles(carom_world *world, body *ball);

#endif

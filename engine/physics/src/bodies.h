// The two halves of adding a body, between which the caller fills in its slot.
#ifndef CAROM_BODIES_H
#define CAROM_BODIES_H

#include "world.h"

// The slot that the next body will have. It stays free until it is occupied. NULL if there is none,
// and then the world has refused with CAROM_ERROR_FULL.
INTERNAL body *carom_free_slot(carom_world *world);
INTERNAL carom_status carom_occupy(carom_world *world, body *b, const carom_motion *motion,
                                   carom_height height, int32_t tag, carom_body_id *id);

INTERNAL carom_status carom_check_ball(const carom_world *world, const carom_ball_def *def);

#endif

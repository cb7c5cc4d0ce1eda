// How driven bodies move: as they are told, inside their bounds, unless they are stalled.
#ifndef CAROM_DRIVEN_H
#define CAROM_DRIVEN_H

#include "world.h"

// These two are for a body that has just been interrupted.
void carom_plan_driven(const carom_world *world, body *b);
void carom_plan_driven_next(const carom_world *world, body *b);

// Holds the body still for a moment. Then it carries on as it was.
void carom_stall(carom_world *world, body *b);

#endif

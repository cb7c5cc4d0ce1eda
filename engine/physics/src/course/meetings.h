// Finds the first ball that another meets on its course.
#ifndef CAROM_MEETINGS_H
#define CAROM_MEETINGS_H

#include "world.h"

// Looks from a time, for a ball whose course and its end are known and which is not in the
// prefilter. Puts it there, and its next event in the queue.
INTERNAL void carom_predict_meeting(carom_world *world, int32_t index, double time);

// Puts a ball whose next event is known in the prefilter.
INTERNAL void carom_add_to_prefilter(const carom_world *world, int32_t index);

#endif

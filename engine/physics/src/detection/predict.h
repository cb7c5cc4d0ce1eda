// Finds a body's next event and puts it in the queue.
#ifndef CAROM_PREDICT_H
#define CAROM_PREDICT_H

#include "world.h"

// For every changed body, at the world's time.
INTERNAL void carom_predict_changed(carom_world *world);

// Looks again, from a time, for the next body that this one meets. Its path is as it was.
INTERNAL void carom_predict_partner(carom_world *world, body *b, double time);

// A ball that flies straight through a crowd may not have looked for its next fixture yet. Call
// this before reading it.
INTERNAL void carom_complete_prediction(carom_world *world, body *ball);

#endif

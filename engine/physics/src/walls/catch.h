// Which impacts on a chain are no impacts, but the start of following it: see follow.h.
#ifndef CAROM_CATCH_H
#define CAROM_CATCH_H

#include "world.h"

// For a ball that has reached a piece of a chain. True if it has been turned along the piece, with
// its path planned. Otherwise nothing has changed, and it is to bounce.
INTERNAL bool carom_catch_on_chain(carom_world *world, body *ball, int32_t piece);

#endif

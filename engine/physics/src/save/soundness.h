// Checks of a world that has been read, whose checksum may have been made to fit.
#ifndef CAROM_SOUNDNESS_H
#define CAROM_SOUNDNESS_H

#include "world.h"

// Whether its arrays have room for what it says that they hold.
INTERNAL bool carom_counts_fit(const carom_world *world);

// Whether its lists end, its indices name what they should, and its shapes have sizes. Each index
// must be in range already.
INTERNAL bool carom_is_sound(const carom_world *world);

#endif

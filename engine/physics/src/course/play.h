// The loop of a world with courses.
#ifndef CAROM_PLAY_H
#define CAROM_PLAY_H

#include "world.h"

// Plays one event, and then more until this many are listed. False if they run out by the limit.
// When none are asked for, the end of a phase counts as one.
INTERNAL bool carom_play_courses(carom_world *world, double limit, int32_t enough);

#endif

// The part of carom_world_validate that a world read from bytes must pass.
#ifndef CAROM_VALIDATE_H
#define CAROM_VALIDATE_H

#include "world.h"

// NULL, or what is wrong with the lists of changed bodies and of free slots.
INTERNAL const char *carom_list_fault(const carom_world *world);

#endif

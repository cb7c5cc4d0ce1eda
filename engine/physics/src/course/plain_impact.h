// Most impacts on a table are plain: on the cloth, in the open, and neither slow nor in a rattle.
// They go from course to course by the impact law alone, and leave the balls' paths behind. Each
// call returns false, with nothing changed, if the impact is any other.
#ifndef CAROM_PLAIN_IMPACT_H
#define CAROM_PLAIN_IMPACT_H

#include "world.h"

// For the fixture that ends a ball's course.
INTERNAL bool carom_hit_wall_plainly(carom_world *world, int32_t index);

// The first has the lower index.
INTERNAL bool carom_hit_ball_plainly(carom_world *world, int32_t first, int32_t second);

#endif

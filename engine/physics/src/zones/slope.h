// Plans the path of a ball that is free on its ground, in a world with zones or a tilt.
//
// Friction acts against a velocity or a slip that the pull keeps turning, so the true path is no
// parabola. It is cut into steps, each with the acceleration of its middle.
#ifndef CAROM_SLOPE_H
#define CAROM_SLOPE_H

#include "zones/ground.h"

INTERNAL void carom_plan_on_ground(const carom_world *world, body *ball);
// For a ball whose step, slide or roll has just ended.
INTERNAL void carom_plan_next_on_ground(const carom_world *world, body *ball);

#endif

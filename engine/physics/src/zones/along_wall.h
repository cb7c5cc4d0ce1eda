// A ball on a surface that a pull holds against the flat side of a wall. It can roll on both: on
// the cloth about the wall's normal, and on the wall about z.
#ifndef CAROM_ALONG_WALL_H
#define CAROM_ALONG_WALL_H

#include "zones/ground.h"

// Whether a ball that is too slow to leave a wall, with this normal, can go along it in one path.
// Otherwise it hops: in a dish, on a conveyor, or while its spin drives it across the wall's line.
INTERNAL bool carom_can_lie_on_ground(const carom_world *world, const body *ball,
                                      carom_vec2 normal);

// `along` is the way that the ball travels on the wall when it turns anticlockwise. The path ends
// when a slip or a speed reaches zero, and takes no account of the wall's ends.
INTERNAL void carom_plan_along_wall(const carom_world *world, body *ball, int32_t wall,
                                    carom_vec2 along);

// Call when a ball has begun a hop along a normal. One that rolled into the hop rolls out of it, or
// each hop would cost it a slide.
INTERNAL void carom_roll_through_hop(const carom_world *world, body *ball, carom_vec2 normal);

// Whether a ball on the ground has so little spin, in m/s at its rim, that it may be put to rest.
INTERNAL bool carom_has_spun_down(const carom_world *world, const body *ball, double slow);

#endif

// For games whose driven bodies are all given a velocity at every tick.
//
// In most ticks no ball is near them, and planning and predicting their new paths is wasted. So try
// carom_world_skip_tick first. If that fails, call carom_world_drive and advance as usual.
//
// The arrays here go by the index in a body's id. Only driven bodies' velocities are read.
#ifndef CAROM_TICK_H
#define CAROM_TICK_H

#include <carom/physics.h>

#ifdef __cplusplus
extern "C" {
#endif

// In place of a speed: the body carries on along that axis.
#define CAROM_KEEP_SPEED INFINITY

// Gives each driven body that does not turn its velocity in m/s, as carom_driven_set_speed would on
// each axis. time, in s, is when the next command is expected. The engine looks no further ahead
// until it must, so a wrong guess costs only speed. An error changes nothing.
CAROM_API carom_status carom_world_drive(carom_world *world, const carom_vec2 *velocities,
                                         double time);

// Drives the bodies and moves the clock to a time in s, if it is plain that no ball's path changes
// on the way. It then empties the event list, writes each body's position and velocity (but not its
// spin) to motions, and returns true. The outcome is that of driving and advancing, to within
// rounding. Calling carom_world_drive first, with the same velocities, changes no bit of it.
//
// False leaves the world as it was, and motions unspecified. It is always false if max_bodies is
// over 4, if a body turns, is stalled or is moving to a target, or if an argument is not valid.
CAROM_API bool carom_world_skip_tick(carom_world *world, const carom_vec2 *velocities, double time,
                                     carom_motion *motions);

#ifdef __cplusplus
}
#endif

#endif

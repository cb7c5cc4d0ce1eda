// How turning bodies move: towards the speed that they are set to, between their stops, unless
// they are stalled. Their paths stay at the pivot, and only repeat the speed as a spin.
#ifndef CAROM_MOTION_TURNING_H
#define CAROM_MOTION_TURNING_H

#include "detection/arms.h"

static inline bool is_spinner(const body *b) {
    return is_turning(b) && b->drive.turn.inertia < INFINITY;
}

// A spinner that is not stalled.
static inline bool is_free_spinner(const body *b) {
    return is_spinner(b) && b->drive.stall_end == INFINITY;
}

// Goes on from now at a speed in rad/s, for a body that has just been interrupted.
INTERNAL void carom_plan_turning(const carom_world *world, body *b, double speed);
// The same, but for a duration it is a pile and not its drive that sets its rate, in rad/s^2.
INTERNAL void carom_plan_borne_turn(const carom_world *world, body *b, double speed, double rate,
                                    double duration);
// For a body that has just been interrupted at the end of its phase.
INTERNAL void carom_plan_turning_next(const carom_world *world, body *b);

// Whether no impulse can turn the body now, the way of the sign.
INTERNAL bool carom_turning_is_rigid(const carom_world *world, const body *b, double sign);
// Whether the body, if it is at rest, stays so under a torque in N m.
INTERNAL bool carom_turning_holds(const carom_world *world, const body *b, double torque);

#endif

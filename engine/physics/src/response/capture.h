// Taking a ball out of play.
#ifndef CAROM_CAPTURE_H
#define CAROM_CAPTURE_H

#include "detection/broad_phase.h"
#include "motion/phase.h"
#include "pile/members.h"

// It stays where it is now.
static inline void capture(carom_world *world, body *ball) {
    leave_pile(world, ball);
    carom_motion *motion = interrupt(world, ball);
    *motion = (carom_motion){.position = motion->position};
    plan_steady(ball, CAROM_PHASE_CAPTURED, carom_v2(0, 0), INFINITY);
    remove_box(world, index_of(world, ball));
}

#endif

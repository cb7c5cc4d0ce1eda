#include "motion/phase.h"

#include "motion/cloth.h"
#include "motion/flight.h"
#include "motion/rolling.h"
#include "walls/follow.h"
#include "zones/slope.h"

void carom_plan_ball(const carom_world *world, body *ball) {
    if (RARELY(world->has_ground && !is_airborne(ball))) {
        carom_plan_on_ground(world, ball);
    } else if (world->def.surface == CAROM_SURFACE_CLOTH) {
        if (RARELY(is_airborne(ball))) {
            carom_continue_flight(world, ball);
        } else {
            carom_plan_on_cloth(&world->def, ball);
        }
    } else if (world->def.surface == CAROM_SURFACE_DRAG) {
        plan_slowing(ball, CAROM_PHASE_SLIDING, world->def.drag);
    } else {
        plan_steady(ball, CAROM_PHASE_FLYING, gravity_on(world, ball), INFINITY);
        ball->phase = ball->moving ? CAROM_PHASE_FLYING : CAROM_PHASE_RESTING;
    }
}

void carom_plan_next_phase(carom_world *world, body *ball) {
    if (RARELY(ball->ball.support.wall != NONE)) {
        if (ball->ball.support.end < SUPPORT_RUNS_OUT) {
            carom_plan_next_on_wall(world, ball);
        } else if (is_following(ball) ? !carom_follow_on(world, ball)
                                      : !carom_plan_on_next_wall(world, ball)) {
            carom_plan_ball(world, ball);
        }
    } else if (ball->phase != CAROM_PHASE_SLIDING && ball->phase != CAROM_PHASE_ROLLING) {
        carom_plan_ball(world, ball);
    } else if (RARELY(world->has_ground)) {
        carom_plan_next_on_ground(world, ball);
    } else if (world->def.surface == CAROM_SURFACE_CLOTH) {
        carom_plan_next_on_cloth(&world->def, ball);
    } else {
        ball->path.motion.velocity = carom_v2(0, 0);
        carom_plan_ball(world, ball);
    }
}

#include "motion/flight.h"

#include "motion/cloth.h"
#include "motion/phase.h"
#include "response/law.h"
#include "zones/slope.h"

NEVER_INLINE double carom_bounce_on_slate(const carom_world *world, body *ball, double closing) {
    const double rebound =
        would_hop(world, -closing) ? world->def.air.slate_restitution * closing : 0;
    const carom_material cloth = {.friction = world->def.cloth_friction};
    const carom_vec3 down = {0, 0, -1};
    carom_motion *motion = &ball->path.motion;
    const carom_vec3 slip =
        slip_at(motion->velocity, scale3(motion->spin, ball->hull.radius), down);
    const carom_vec3 friction = friction_impulse(&cloth, slip, closing + rebound);
    motion->velocity = carom_add(motion->velocity, flat_part(friction));
    motion->spin = add3(motion->spin, 1, spin_change(down, friction, ball->hull.radius));
    return rebound;
}

void carom_keep_down(const carom_world *world, body *ball, carom_height *height) {
    if (height->gap == 0 && !would_hop(world, height->speed)) {
        height->speed = height->speed < 0 ? carom_bounce_on_slate(world, ball, -height->speed) : 0;
    }
}

NEVER_INLINE void carom_plan_flight(const carom_world *world, body *ball, carom_height height) {
    flight_state *flight = &ball->ball.flight;
    if (!is_airborne(ball)) {
        *flight = (flight_state){.last_wall = NONE,
                                 .still_since = ball->path.start,
                                 .place = with_z(ball->path.motion.position, height.gap)};
    }
    flight->start = ball->path.start;
    flight->height = height;
    plan_steady(ball, CAROM_PHASE_AIRBORNE, carom_v2(0, 0),
                fall_time(height.gap, height.speed, -world->def.cloth_gravity));
    ball->moving = true;
}

NEVER_INLINE void carom_continue_flight(const carom_world *world, body *ball) {
    carom_plan_flight(world, ball, flight_at(world, ball, ball->path.start).height);
}

NEVER_INLINE void carom_plan_at_height(const carom_world *world, body *ball, carom_height height) {
    if (height.gap > 0 || height.speed != 0) {
        carom_plan_flight(world, ball, height);
    } else if (world->has_ground) {
        carom_plan_on_ground(world, ball);
    } else {
        carom_plan_on_cloth(&world->def, ball);
    }
}

// What gravity, zones and the surface do to a piled ball. On cloth, it always rolls.
#ifndef CAROM_PILE_FIELD_H
#define CAROM_PILE_FIELD_H

#include "motion/phase.h"

static inline bool rolls_in_pile(const carom_world *world) {
    return world->def.surface == CAROM_SURFACE_CLOTH;
}

static inline pile_field field_on(const carom_world *world, const body *ball) {
    const carom_world_def *def = &world->def;
    const double share = rolls_in_pile(world) ? ROLLING_SHARE : 1;
    pile_field field = {.acceleration = carom_scale(gravity_on(world, ball), share)};
    if (world->has_ground) {
        const ground *under = &ground_of(world, ball)->under;
        field.resistance = share * carom_holding_limit(world, under);
        field.dish = share * under->dish;
    } else if (def->surface != CAROM_SURFACE_NONE) {
        field.resistance =
            rolls_in_pile(world) ? def->rolling_resistance * def->cloth_gravity : def->drag;
    }
    return field;
}

// m/s, now. On cloth it is what the ball will have once it rolls.
static inline carom_vec2 steady_velocity(const carom_world *world, const body *ball) {
    const carom_motion *motion = &ball->path.motion;
    if (!rolls_in_pile(world)) {
        return motion->velocity;
    }
    const double radius = ball->hull.radius;
    const carom_vec2 slip = {motion->velocity.x - radius * motion->spin.y,
                             motion->velocity.y + radius * motion->spin.x};
    return carom_mul_add(motion->velocity, -1 / SLIP_RATIO, slip);
}

#endif

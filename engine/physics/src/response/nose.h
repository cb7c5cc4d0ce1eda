// The impact law of a cushion's nose, as tracked shots show it. With a carom_nose_def of zeros it
// is the plain law, which is then used in its place.
#ifndef CAROM_NOSE_H
#define CAROM_NOSE_H

#include "response/law.h"

// Rebounds a ball that touches the nose in the direction `towards`. Returns the speed upwards, in
// m/s, which is left out. No part of the slip or the spin grows, so neither does the energy.
static NEVER_INLINE double rebound_from_nose(const fixture *wall, body *ball, carom_vec3 towards) {
    const carom_nose_def *nose = &wall->nose;
    carom_motion *motion = &ball->path.motion;
    const double radius = ball->hull.radius;
    const carom_vec3 velocity = with_z(motion->velocity, 0);
    const carom_vec3 along = scale3(carom_v3(-towards.y, towards.x, 0), 1 / wall->tilt.x);
    const carom_vec3 across = cross3(towards, along);
    const carom_vec3 slip = slip_in_air(velocity, scale3(motion->spin, radius), towards);

    const double closing = positive_part(dot3(velocity, towards));
    const double shear = fabs(dot3(velocity, along)) + fabs(dot3(slip, along));
    const double restitution =
        restitution_at(&wall->material, closing) / (1 + nose->shear_falloff * shear);
    const double pressing = (1 + restitution) * closing + wall->material.kick;

    // Stretching the slip across the nose makes friction's limit an ellipse, and no longer a
    // circle.
    const double firmness = 1 - nose->give;
    const carom_vec3 stretched = friction_impulse(
        &wall->material, carom_v3(dot3(slip, along), dot3(slip, across) / firmness, 0), pressing);
    const carom_vec3 friction =
        add3(scale3(along, stretched.x), stretched.y * firmness * firmness, across);
    motion->spin = add3(motion->spin, 1, spin_change(towards, friction, radius));

    // A light touch can take only a little.
    const double most = pressing / radius;
    const double lost = carom_clamp(nose->roll_loss * dot3(motion->spin, along), -most, most);
    motion->spin = add3(motion->spin, -lost, along);

    const carom_vec3 impulse = add3(friction, -pressing, towards);
    motion->velocity = carom_add(motion->velocity, flat_part(impulse));
    return impulse.z;
}

#endif

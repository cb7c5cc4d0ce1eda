// The impact law: an impulse along the normal from the restitution, and Coulomb friction on it.
// Equal elastic balls swap their normal components, and a partner of infinite mass is a mirror.
#ifndef CAROM_LAW_H
#define CAROM_LAW_H

#include "world.h"

static inline carom_material mix_materials(const carom_material *a, const carom_material *b) {
    return (carom_material){.restitution = (a->restitution + b->restitution) / 2,
                            .kick = (a->kick + b->kick) / 2,
                            .friction = (a->friction + b->friction) / 2,
                            .grip = (a->grip + b->grip) / 2,
                            .grip_falloff = (a->grip_falloff + b->grip_falloff) / 2,
                            .stiffness = (a->stiffness + b->stiffness) / 2,
                            .restitution_falloff =
                                (a->restitution_falloff + b->restitution_falloff) / 2,
                            .slip_restitution = (a->slip_restitution + b->slip_restitution) / 2};
}

// At a closing speed in m/s. It never reaches 0, and a faster ball always leaves faster.
static inline double restitution_at(const carom_material *material, double closing) {
    return material->restitution_falloff > 0
               ? material->restitution / (1 + material->restitution_falloff * closing)
               : material->restitution;
}

// How fast the first party's surface slides over the second's. velocity is their difference,
// rim_spin the sum of each one's radius times its spin, and towards the unit vector from the
// first's centre to the contact.
static inline carom_vec3 slip_in_air(carom_vec3 velocity, carom_vec3 rim_spin, carom_vec3 towards) {
    return add3(add3(velocity, -dot3(velocity, towards), towards), 1, cross3(rim_spin, towards));
}

// The same in the plane.
static inline carom_vec3 slip_at(carom_vec2 velocity, carom_vec3 rim_spin, carom_vec3 towards) {
    return slip_in_air(with_z(velocity, 0), rim_spin, towards);
}

// Whether the law of nose.h takes the place of this one.
static inline bool has_nose(const fixture *wall) {
    return wall->nose.shear_falloff + wall->nose.give + wall->nose.roll_loss > 0;
}

static inline bool has_friction(const carom_material *material) {
    return material->friction > 0 || material->grip > 0;
}

// At a slip in m/s.
static inline double friction_coefficient(const carom_material *material, double slip) {
    return material->grip > 0
               ? material->friction + material->grip * carom_exp(-material->grip_falloff * slip)
               : material->friction;
}

// Impulses are per reduced mass, in m/s. Friction is Coulomb's, or just enough to stop the slip and
// send back a share of it. The slip never grows, so neither does the energy. This is its impulse
// for each m/s of a slip.
static inline double friction_per_slip(const carom_material *material, double slip,
                                       double coefficient, double normal_impulse) {
    const double limit = 2.0 / 7 * (1 + material->slip_restitution);
    return slip > 0 ? -carom_min(coefficient * normal_impulse, limit * slip) / slip : 0;
}

static inline carom_vec3 friction_impulse(const carom_material *material, carom_vec3 slip,
                                          double normal_impulse) {
    const double speed = sqrt(dot3(slip, slip));
    return scale3(slip, friction_per_slip(material, speed, friction_coefficient(material, speed),
                                          normal_impulse));
}

// The change in a solid sphere's spin from a friction impulse per unit of its mass. It is the same
// for both parties, whose impulses and arms are both opposite.
static inline carom_vec3 spin_change(carom_vec3 towards, carom_vec3 friction, double radius) {
    return scale3(cross3(towards, friction), 2.5 / radius);
}

// J
static inline double ball_energy(const body *ball, const carom_motion *motion) {
    const carom_vec3 rim = scale3(motion->spin, ball->hull.radius);
    return (carom_dot(motion->velocity, motion->velocity) / 2 + dot3(rim, rim) / 5) /
           ball->ball.inverse_mass;
}

// True if it was over the ball's limit.
static inline bool limit_speed(const body *ball, carom_vec2 *velocity) {
    const double limit = ball->ball.max_speed;
    const bool is_over = carom_dot(*velocity, *velocity) > limit * limit;
    if (RARELY(is_over)) {
        *velocity = carom_scale(*velocity, limit / carom_length(*velocity));
    }
    return is_over;
}

#endif

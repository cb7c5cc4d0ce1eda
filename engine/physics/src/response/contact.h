// One impact of a ball on a wall or a body, seen from the ball.
#ifndef CAROM_CONTACT_H
#define CAROM_CONTACT_H

#include "response/law.h"

// The balls' paths start now, and still have the accelerations that brought them here.
typedef struct contact {
    body *ball;
    body *other_ball; // NULL if the partner has infinite mass
    int32_t wall;     // NONE if the partner is a body
    bool is_spinner;  // the partner gives way, and its own law has made any hop
    const carom_material *material;
    const hull *shape;      // the partner's
    approach other;         // the partner's centre, before the impact
    carom_vec2 normal;      // unit, towards the ball
    carom_vec3 towards;     // unit, from the ball's centre to the point of contact
    double closing;         // m/s, before the impact
    carom_motion before[2]; // of the ball, and of the other ball if there is one
} contact;

// The part of a change in their relative velocity that falls to the ball.
static inline double ball_share(const contact *c) {
    const double own = c->ball->ball.inverse_mass;
    return c->other_ball ? own / (own + c->other_ball->ball.inverse_mass) : 1;
}

static inline carom_vec2 relative_velocity(const contact *c) {
    return carom_sub(c->ball->path.motion.velocity,
                     c->other_ball ? c->other_ball->path.motion.velocity : c->other.velocity);
}

static inline double separating_speed(const contact *c) {
    return carom_dot(relative_velocity(c), c->normal);
}

// Changes their relative velocity, and keeps their momentum.
static inline void push(const contact *c, carom_vec2 change) {
    const double share = ball_share(c);
    carom_vec2 *velocity = &c->ball->path.motion.velocity;
    store_lanes(velocity, lanes_of(*velocity) + share * lanes_of(change));
    if (c->other_ball) {
        velocity = &c->other_ball->path.motion.velocity;
        store_lanes(velocity, lanes_of(*velocity) + (share - 1) * lanes_of(change));
    }
}

static inline void set_separating_speed(const contact *c, double speed) {
    push(c, carom_scale(c->normal, speed - separating_speed(c)));
}

// Applies a normal impulse per reduced mass, in m/s, and the friction that goes with it.
// Returns the part that is upwards, which is left out.
static inline double apply_impulse(const contact *c, double normal_impulse) {
    carom_vec3 friction = {0, 0, 0};
    if (has_friction(c->material)) {
        carom_vec3 *spin = &c->ball->path.motion.spin;
        const double share = ball_share(c);
        carom_vec3 rim_spin = scale3(*spin, c->ball->hull.radius);
        if (c->other_ball) {
            rim_spin = add3(rim_spin, c->other_ball->hull.radius, c->other_ball->path.motion.spin);
        }
        friction = friction_impulse(
            c->material, slip_at(relative_velocity(c), rim_spin, c->towards), normal_impulse);
        *spin = add3(*spin, share, spin_change(c->towards, friction, c->ball->hull.radius));
        if (c->other_ball) {
            spin = &c->other_ball->path.motion.spin;
            *spin = add3(*spin, 1 - share,
                         spin_change(c->towards, friction, c->other_ball->hull.radius));
        }
    }
    // Balls stay in the plane, so the impulse's z part changes only their spin.
    const carom_vec3 impulse = add3(friction, -normal_impulse, c->towards);
    push(c, carom_v2(impulse.x, impulse.y));
    return impulse.z;
}

#endif

// Plans a ball's path: from its motion at the start, the phase that it is in, the acceleration of
// that phase and when it ends. The rules of each surface stand behind these calls. Each is for a
// body that has just been interrupted.
#ifndef CAROM_PHASE_H
#define CAROM_PHASE_H

#include "zones/ground.h"

// m/s. A speed or a slip below this is rounding.
#define STANDSTILL 1e-12
// A solid sphere's slip changes this many times as fast as its speed: 1 + m r^2 / I.
#define SLIP_RATIO 3.5

// On the world's surface, or in flight. An airborne ball keeps its vertical motion.
INTERNAL void carom_plan_ball(const carom_world *world, body *ball);

// Makes the condition that ends the ball's phase exact, and plans the next.
INTERNAL void carom_plan_next_phase(carom_world *world, body *ball);

static inline bool path_moves(const carom_path *path) {
    return bits_of(abs2(lanes_of(path->motion.velocity)) + abs2(lanes_of(path->acceleration)) >
                   0) != 0;
}

// When a value that changes at a constant rate reaches zero.
static inline double time_to_zero(double value, double rate) {
    return value * rate < 0 ? -value / rate : INFINITY;
}

// With a given acceleration, and steady spin.
static inline void plan_steady(body *b, carom_phase phase, carom_vec2 acceleration,
                               double duration) {
    assert(duration >= 0);
    b->phase = phase;
    b->phase_end = b->path.start + duration;
    store_lanes(&b->path.acceleration, lanes_of(acceleration));
    b->path.spin_rate = carom_v3(0, 0, 0);
    b->path.z_spin_stop = INFINITY;
    b->moving = path_moves(&b->path);
    if (!b->driven) {
        b->ball.support.wall = b->ball.support.bodies[0] = b->ball.support.bodies[1] = NONE;
    }
}

// Slows the ball along its line at a constant rate, unless it is at rest already.
static inline void plan_slowing(body *ball, carom_phase phase, double deceleration) {
    carom_vec2 *v = &ball->path.motion.velocity;
    const double speed = carom_length(*v);
    if (speed <= STANDSTILL) {
        store_lanes(v, both(0));
        plan_steady(ball, CAROM_PHASE_RESTING, carom_v2(0, 0), INFINITY);
    } else {
        plan_steady(ball, phase, vec_of(lanes_of(*v) * (-deceleration / speed)),
                    speed / deceleration);
    }
}

// m/s^2: what would press the body, held still where its path starts, on a support.
static inline carom_vec2 gravity_on(const carom_world *world, const body *b) {
    if (world->has_ground && !b->driven) {
        return is_airborne(b)
                   ? carom_v2(0, 0)
                   : carom_weight_on(world, &ground_of(world, b)->under, b->path.motion.position);
    }
    return carom_scale(world->def.gravity, b->gravity_scale);
}

#endif

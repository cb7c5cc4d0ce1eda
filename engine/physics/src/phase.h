// Plans a ball's path: from its motion at the start, the phase that it is in, the acceleration of
// that phase and when it ends. Each of these is for a body that has just been interrupted.
#ifndef CAROM_PHASE_H
#define CAROM_PHASE_H

#include "world.h"

// On the world's surface, or in flight.
void carom_plan_ball(const carom_world *world, body *ball);

// Along the flat side of a wall that gravity holds it on.
void carom_plan_on_wall(const carom_world *world, body *ball, int32_t wall);

// Makes the condition that ends the ball's phase exact, and plans the next.
void carom_plan_next_phase(const carom_world *world, body *ball);

static inline bool path_moves(const carom_path *path) {
    const carom_vec2 v = path->motion.velocity;
    return fabs(v.x) + fabs(v.y) + fabs(path->acceleration.x) + fabs(path->acceleration.y) > 0;
}

// With a given acceleration, and steady spin.
static inline void plan_steady(body *b, carom_phase phase, carom_vec2 acceleration,
                               double duration) {

    b->phase = phase;
    b->phase_end = b->path.start + duration;
    b->path.acceleration = acceleration;
    b->path.spin_rate = carom_v3(0, 0, 0);
    b->path.z_spin_stop = INFINITY;
    b->moving = path_moves(&b->path);
    if (!b->driven) {
        b->ball.support = b->ball.leans_on[0] = b->ball.leans_on[1] = NONE;
    }
}

static inline carom_vec2 gravity_on(const carom_world *world, const body *b) {
    return carom_scale(world->def.gravity, b->gravity_scale);
}

#endif

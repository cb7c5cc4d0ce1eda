// Balls on cloth: they slide, then roll, and spin about the vertical decays by itself.
#ifndef CAROM_CLOTH_H
#define CAROM_CLOTH_H

#include "world.h"

// m/s: how fast the ball's lowest point moves, at the start of its path.
static inline carom_vec2 slip_on_cloth(const body *ball) {
    const carom_motion *motion = &ball->path.motion;
    const double radius = ball->hull.radius;
    return carom_v2(motion->velocity.x - radius * motion->spin.y,
                    motion->velocity.y + radius * motion->spin.x);
}

INTERNAL void carom_plan_on_cloth(const carom_world_def *def, body *ball);
// For a ball whose slide or roll has just ended.
INTERNAL void carom_plan_next_on_cloth(const carom_world_def *def, body *ball);

// For a ball whose path is planned. Its spin about z decays by itself, and never bends the path.
INTERNAL void carom_plan_z_spin(const carom_world_def *def, body *ball);

// Spin that presses a ball on something for seconds would take a hop each millisecond. After the
// first few, the ball gets a step of the cloth's friction at once: the same impulse in sum, with no
// gain of energy. For a ball that closes slowly on something in a direction.
INTERNAL void carom_step_cloth_friction(body *ball, carom_vec2 direction);

#endif

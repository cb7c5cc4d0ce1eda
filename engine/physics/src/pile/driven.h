// A driven or turning body's part in a step. The ball is kept in front of a plane that touches the
// body, and moves and turns with it.
#ifndef CAROM_PILE_DRIVEN_H
#define CAROM_PILE_DRIVEN_H

#include "detection/arms.h"

// m that a ball at a velocity loses of its gap to the plane, in a duration from now.
static inline double loss_to_plane(const carom_world *world, const body *driven, const body *ball,
                                   carom_vec2 normal, carom_vec2 velocity, double duration) {
    const approach now = body_at(driven, world->time);
    const carom_vec2 mean = carom_mul_add(now.velocity, duration / 2, now.acceleration);
    const carom_vec2 travel = carom_scale(carom_sub(velocity, mean), duration);
    if (!is_turning(driven)) {
        return -carom_dot(normal, travel);
    }
    const arms shape = arms_at(driven, world->time);
    const carom_vec2 turn = carom_heading(duration * (shape.speed + duration / 2 * shape.rate));
    const carom_vec2 turned =
        carom_mul_add(carom_scale(normal, turn.x), turn.y, carom_left(normal));
    const carom_vec2 offset = carom_sub(ball->path.motion.position, now.offset);
    return carom_dot(carom_sub(normal, turned), offset) - carom_dot(turned, travel);
}

// m/s^2: the most by which that gap's rate can change.
static inline double plane_acceleration(const carom_world *world, const body *driven,
                                        const body *ball, double speed) {
    if (!is_turning(driven)) {
        return carom_length(driven->path.acceleration);
    }
    const arms shape = arms_at(driven, world->time);
    const double distance =
        carom_distance(ball->path.motion.position, driven->path.motion.position);
    return 2 * fabs(shape.speed) * speed +
           (fabs(shape.rate) + shape.speed * shape.speed) * distance;
}

// m: the furthest that any point of it goes in a duration from now.
static inline double driven_travel(const carom_world *world, const body *driven, double duration) {
    if (is_turning(driven)) {
        const arms shape = arms_at(driven, world->time);
        return duration * (fabs(shape.speed) + duration * fabs(shape.rate)) * driven->hull.radius;
    }
    const approach now = body_at(driven, world->time);
    return duration * (carom_length(now.velocity) + duration * carom_length(now.acceleration));
}

// The direction in which carom_stall holds all of its motion.
static inline carom_vec2 driven_heading(const carom_world *world, const body *driven) {
    const approach now = body_at(driven, world->time);
    return carom_v2(now.velocity.x != 0 ? now.velocity.x : now.acceleration.x,
                    now.velocity.y != 0 ? now.velocity.y : now.acceleration.y);
}

#endif

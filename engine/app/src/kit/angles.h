// How far each ball of a world has turned, for drawing. The physics keeps only its spin.
#ifndef CAROM_APP_KIT_ANGLES_H
#define CAROM_APP_KIT_ANGLES_H

#include <carom/physics.h>

typedef struct ball_angle {
    uint32_t generation; // of the ball that has this index
    double angle;        // rad
} ball_angle;

// These take a list with an item for each of the world's max_bodies. All zero is a new one.

// Turns each ball in play by its present spin about z, for a time in s.
static inline void advance_angles(ball_angle *angles, const carom_world *world, double elapsed) {
    carom_body_info body;
    for (int32_t at = 0; carom_world_next_body(world, &at, &body);) {
        ball_angle *item = &angles[body.id.index];
        if (item->generation != body.id.generation) {
            *item = (ball_angle){body.id.generation, 0};
        }
        item->angle += body.phase == CAROM_PHASE_CAPTURED ? 0 : body.motion.spin.z * elapsed;
    }
}

// rad. 0 for an id that is stale, or new since the last advance.
static inline double angle_of(const ball_angle *angles, const carom_world *world,
                              carom_body_id id) {
    carom_motion motion;
    const bool is_known = carom_body_motion(world, id, &motion) == CAROM_OK &&
                          angles[id.index].generation == id.generation;
    return is_known ? angles[id.index].angle : 0;
}

#endif

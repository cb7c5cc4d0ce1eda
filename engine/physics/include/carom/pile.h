// Piles: balls that gravity presses on each other.
//
// Piles form without any call. Pressed balls are solved together, come to rest, and then sleep at
// no cost in CAROM_PHASE_RESTING until something disturbs them. One that is awake is
// CAROM_PHASE_SLIDING. A piled ball may overlap what it touches by under 1% of the smaller radius.
// Two that come to press on each other are one event, however long they stay so.
//
// Inserting, resizing and merging may put a ball where there is no room for it. It then pushes the
// others gently aside, in about a third of a second for each radius. It never pushes one through a
// wall, and if no room can be made, it stays overlapping. A world with air refuses these three.
#ifndef CAROM_PILE_H
#define CAROM_PILE_H

#include <carom/physics.h>

#ifdef __cplusplus
extern "C" {
#endif

// As carom_ball_add, but the ball may overlap anything. It leaves a wall on the side of its centre.
CAROM_API carom_status carom_ball_insert(carom_world *world, const carom_ball_def *def,
                                         carom_body_id *id);

// Gives a ball in play a new radius in m and mass in kg, at once. It keeps its motion.
CAROM_API carom_status carom_ball_resize(carom_world *world, carom_body_id id, double radius,
                                         double mass);

// Removes two balls in play, and inserts one at their centre of mass, with its velocity. def's
// motion is ignored. id may be NULL. It returns CAROM_ERROR_ID if either ball has already gone.
CAROM_API carom_status carom_ball_merge(carom_world *world, carom_body_id a, carom_body_id b,
                                        const carom_ball_def *def, carom_body_id *id);

// Whether a ball is in a pile now, awake or asleep. False for any other id.
CAROM_API bool carom_ball_is_piled(const carom_world *world, carom_body_id id);

// Something that a ball touches.
typedef struct carom_ball_touch {
    bool is_wall;
    carom_body_id body; // null for a wall
    carom_wall_id wall; // null for a body
    int32_t tag;        // the other's
    carom_vec2 normal;  // unit, towards the ball
    double gap;         // m; negative if they overlap
} carom_ball_touch;

// Lists the bodies and walls that are now within 1% of its radius of a ball, piled or not, up to
// the capacity. Returns how many there are: 0 if the id is no ball in play.
CAROM_API int32_t carom_ball_touches(const carom_world *world, carom_body_id id,
                                     carom_ball_touch *found, int32_t capacity);

// Changes gravity from now on, in m/s^2, and wakes whatever rests. Repeating a value is free. A
// world with a surface needs a max_zones of at least 1 to go from level to tilted, or back.
CAROM_API carom_status carom_world_set_gravity(carom_world *world, carom_vec2 gravity);

#ifdef __cplusplus
}
#endif

#endif

// In a small world of balls on plain cloth, a ball's whole course is planned and predicted at once,
// so the end of a slide or a roll is no event. Its path falls behind while the world advances, and
// catches up before the general impact code, a search or the game can read it.
//
// There a ball's path_end is where its course is cut short, or INFINITY, and its box_end is the
// time of its next event.
#ifndef CAROM_COURSE_H
#define CAROM_COURSE_H

#include "motion/phase.h"

static inline bool has_courses(const carom_world *world) {
    return world->broad_phase == BROAD_COURSES;
}

// m/s^2, of a slide and of a roll.
static inline double2 cloth_decelerations(const carom_world_def *def) {
    return (double2){def->cloth_friction, def->rolling_resistance} * def->cloth_gravity;
}

// A ball's motion, with its spin about the level axes told by what that makes its lowest point do.
typedef struct cloth_motion {
    double2 position, velocity;
    double2 slip;  // m/s
    double z_spin; // rad/s
} cloth_motion;

// For a course on the cloth. Spins are found from when they stop, so it matters to no bit which
// legs the ball's path has been through.
static inline cloth_motion motion_on_course(const course *c, double time) {
    const leg *slide = &c->legs[LEG_SLIDE];
    const leg now = course_from(c, time);
    const double2 to_stop = min2(time - (double2){slide->end, c->z_spin_stop}, both(0)) *
                            (double2){SLIP_RATIO, c->z_spin_rate};
    return (cloth_motion){now.position, now.velocity, to_stop[0] * slide->acceleration, to_stop[1]};
}

INTERNAL void carom_plan_course(const carom_world_def *def, const cloth_motion *start, double time,
                                course *c);

// Plans the course that goes on from a ball's path.
INTERNAL void carom_extend_path(const carom_world_def *def, body *ball, course *c);

// For a ball that has been put somewhere. It will be given another unless it is at rest.
INTERNAL void carom_start_course(const carom_world *world, const body *ball);

// Marks a ball's path as behind its course, whichever leg that is on.
static inline void leave_path_behind(body *ball) {
    ball->phase_end = -INFINITY;
}

// Puts a ball on the path that its course has reached at the world's time.
INTERNAL void carom_move_on(carom_world *world, int32_t index);

// Whether its course goes on past the end of its phase.
static inline bool has_next_leg(const body *ball) {
    return ball->phase_end < ball->path_end && !ball->changed;
}

static inline void catch_up(carom_world *world, int32_t index) {
    const body *ball = &world->at.bodies[index];
    if (ball->phase_end <= world->time && has_next_leg(ball)) {
        carom_move_on(world, index);
    }
}

// Sets the clock, and catches every ball up. INFINITY stands for when the last course ends.
INTERNAL void carom_catch_up_to(carom_world *world, double time);

// Advances to the first end of any ball's phase, and moves it on. False if there is none by a time.
INTERNAL bool carom_step_to_next_leg(carom_world *world, double limit);

#endif

// A course is all that a ball on cloth will do if nothing disturbs it: it slides, rolls and rests.
// Each of the three is a leg, and the first two may take no time.
#ifndef CAROM_LEGS_H
#define CAROM_LEGS_H

#include "detection/contact_time.h"

enum { MAX_COURSES = 32 };

typedef struct leg {
    double2 position, velocity, acceleration; // at its start
    double start, end;                        // s
} leg;

enum { LEG_SLIDE, LEG_ROLL, LEG_REST, LEG_COUNT };

// A ball in any other phase, such as a flight, has that as a first leg with no end.
typedef struct course {
    _Alignas(32) leg legs[LEG_COUNT];
    double z_spin_rate; // rad/s^2
    double z_spin_stop; // s
    double2 normal;     // of the wall at its end, or zero unless that gives a plain impact
    uint32_t stamp;     // its ball's, when it was planned
} course;

static inline bool is_on_cloth(const course *c) {
    return c->legs[LEG_SLIDE].end < INFINITY;
}

static inline leg resting_leg(double2 position, double start, double end) {
    return (leg){position, both(0), both(0), start, end};
}

// The rest of a leg, from a time.
static inline leg leg_from(const leg *l, double time) {
    const double h = time - l->start;
    return (leg){l->position + h * (l->velocity + h / 2 * l->acceleration),
                 l->velocity + h * l->acceleration, l->acceleration, time, l->end};
}

// Up to a time, a leg lies in the triangle of its ends and this.
static inline double2 apex_of(const leg *l, double end) {
    return l->position + l->velocity / 2 * (end - l->start);
}

static inline approach leg_start(const leg *l) {
    return (approach){vec_of(l->position), vec_of(l->velocity), vec_of(l->acceleration)};
}

static inline leg course_from(const course *c, double time) {
    return leg_from(c->legs + (c->legs[LEG_SLIDE].end <= time) + (c->legs[LEG_ROLL].end <= time),
                    time);
}

#endif

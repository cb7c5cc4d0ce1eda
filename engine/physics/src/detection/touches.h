// What a ball is touching now, of the things that it meets in the plane.
#ifndef CAROM_TOUCHES_H
#define CAROM_TOUCHES_H

#include "world.h"

// Within this share of its radius, a ball counts as touching, or as on the same spot.
#define SKIN 0.01

enum { MAX_TOUCHES = 32 };

typedef struct touch {
    carom_vec2 normal; // towards the ball
    int32_t body;      // NONE for a wall
    double friction;   // the coefficient, with no slip
} touch;

typedef struct touches {
    touch items[MAX_TOUCHES];
    int count;
    double friction; // the highest
} touches;

// NULL for a wall.
static inline body *touched_body(const carom_world *world, const touch *t) {
    return body_or_null(world, t->body);
}

// NULL for a wall or a driven body.
static inline body *touched_ball(const carom_world *world, const touch *t) {
    body *other = touched_body(world, t);
    return other && !other->driven ? other : NULL;
}

// A world that has had no pile, zone, tilt or turning body keeps the bits that it gave before there
// were any of those.
static inline bool keeps_first_outcomes(const carom_world *world) {
    return !world->piles.has_formed && !world->has_ground && !world->piles.has_turning_body;
}

// A ball can be caught between the two ends of an arc that is most of a circle, or that is about
// as small as the ball. The nearest point shows only one of them. This is the gap to the other, or
// INFINITY if the wall has none that matters.
static inline double gap_to_far_end(const fixture *f, const body *ball, carom_vec2 position,
                                    carom_vec2 *normal) {
    const hull *arc = &f->hull;
    if (arc->kind != HULL_ARC || (arc->half_sweep.x >= 0 && arc->radius > 2 * ball->hull.radius)) {
        return INFINITY;
    }
    const carom_vec2 offset = carom_sub(position, f->centre);
    const double side = copysign(1, carom_cross(offset, arc->axis));
    const carom_vec2 away = carom_sub(offset, carom_arc_end(arc, side));
    *normal = carom_unit(away);
    return carom_length(away) - ball->hull.radius;
}

// What a group of touching balls touches that cannot give way.
typedef struct surroundings {
    const body *pusher; // a driven body that is moving, or NULL
    bool is_held;       // there is anything else
} surroundings;

static inline void note_surroundings(surroundings *around, const body *touched) {
    if (touched && touched->driven && touched->moving &&
        (!around->pusher || around->pusher == touched)) {
        around->pusher = touched;
    } else if (!touched || touched->driven) {
        around->is_held = true;
    }
}

static inline bool is_at_rest(const body *b) {
    return b->driven ? !b->moving : b->phase == CAROM_PHASE_RESTING;
}

// The walls and bodies within a margin, in m, or of the bodies only those at rest.
INTERNAL void carom_find_touches(carom_world *world, const body *ball, double margin,
                                 bool resting_only, touches *found);

#endif

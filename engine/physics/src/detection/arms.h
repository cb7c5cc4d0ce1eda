// The shape of a turning body, and when a ball meets it. Points are relative to its pivot.
#ifndef CAROM_ARMS_H
#define CAROM_ARMS_H

#include "world.h"

static inline bool is_turning(const body *b) {
    return b->hull.kind == HULL_ARMS;
}

// A turning body as it is at a time.
static inline arms arms_at(const body *b, double time) {
    const turn_state *turn = &b->drive.turn;
    const double h = time - turn->start;
    arms now = turn->arms;
    now.angle = carom_clamp(now.angle + h * (now.speed + h / 2 * now.rate), turn->low, turn->high);
    now.speed += h * now.rate;
    return now;
}

// m/s, of the point of a body that is at a place in the world. A ball's spin does not count.
static inline carom_vec2 surface_velocity(const body *b, double time, carom_vec2 place) {
    const approach now = body_at(b, time);
    return is_turning(b)
               ? carom_scale(carom_left(carom_sub(place, now.offset)), arms_at(b, time).speed)
               : now.velocity;
}

// As carom_hull_distance: to one arm, and to the nearest.
INTERNAL double carom_arm_distance(const arms *shape, int32_t arm, carom_vec2 point,
                                   carom_vec2 *normal);
INTERNAL double carom_arms_distance(const arms *shape, carom_vec2 point, carom_vec2 *normal);

// As carom_hull_curvature.
INTERNAL double carom_arms_curvature(const arms *shape, carom_vec2 point);

// As carom_contact_time, while the arms turn. The horizon must be finite if their speed changes.
INTERNAL double carom_arms_time(const arms *shape, double radius, const approach *start,
                                double horizon);

// As gap_between, for any two bodies at a time.
static inline double gap_between_at(const body *a, const body *b, double time, carom_vec2 offset,
                                    carom_vec2 *normal) {
    if (is_turning(b)) {
        const arms shape = arms_at(b, time);
        return carom_arms_distance(&shape, offset, normal) - a->hull.radius;
    }
    if (is_turning(a)) {
        const arms shape = arms_at(a, time);
        const double distance = carom_arms_distance(&shape, carom_scale(offset, -1), normal);
        *normal = carom_scale(*normal, -1);
        return distance - b->hull.radius;
    }
    return gap_between(a, b, offset, normal);
}

#endif

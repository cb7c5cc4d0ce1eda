#include "detection/contact_time.h"

#include <stddef.h>

// m. How far past a circle a point may lie and still count as on it.
static const double slop = 1e-8;

// A convex hull lies behind the tangent plane at its nearest point, so the time to reach that plane
// is never too long. Go there and look again: it converges as Newton's method does.
static ALWAYS_INLINE double convex_time(const hull *shape, double radius, const approach *start,
                                        double h, double horizon) {
    // The gap grows with the square of sideways travel, over twice the tightest curve's radius.
    const double curve = shape->kind == HULL_DOME ? radius : radius + shape->radius;
    approach now = approach_after(start, h);
    for (;;) {
        carom_vec2 normal;
        const double gap = carom_hull_distance(shape, now.offset, &normal) - radius;
        const double speed = carom_dot(normal, now.velocity);
        const double acceleration = carom_dot(normal, now.acceleration);
        const double step = closing_time(gap, speed, acceleration);
        const double next = h + step;
        if (next > horizon || next == INFINITY) {
            return INFINITY;
        }
        if (next == h) {
            return h;
        }
        const double sideways = fabs(carom_cross(normal, now.velocity)) +
                                step * fabs(carom_cross(normal, now.acceleration));
        const double veer = sideways * sideways * step;
        const double closing = -(speed + step * acceleration);
        if (veer * step <= 2 * touch_gap * curve && (closing - least_closing) * curve > 2 * veer) {
            return next;
        }
        h = next;
        now = approach_after(start, h);
    }
}

double carom_disc_time(double reach, const approach *start, double horizon) {
    const carom_vec2 d = start->offset;
    const carom_vec2 v = start->velocity;
    const double vv = carom_dot(v, v);
    const double va = carom_dot(v, start->acceleration);
    const bool straight = fabs(carom_cross(v, start->acceleration)) <= 1e-14 * fabs(va);
    const bool turns_back = va < 0 && -va * horizon > vv * (1 + 1e-9);
    if (!straight || turns_back || vv == 0) {
        const hull disc = {.kind = HULL_DISC, .radius = reach};
        return convex_time(&disc, 0, start, 0, horizon);
    }
    // Along a straight line: how far to the circle, then how long that takes.
    const double ahead = -carom_dot(d, v);
    const double miss = carom_cross(d, v);
    const double chord = reach * reach * vv - miss * miss;
    if (ahead <= 0 || chord <= 2 * touch_gap * reach * vv) {
        return INFINITY;
    }
    const double distance = carom_max(ahead - sqrt(chord), 0); // times the speed
    const double h = fall_time(distance, -vv, -va);
    return h <= horizon ? h : INFINITY;
}

static inline double capsule_time(const hull *capsule, double radius, const approach *start,
                                  double horizon) {
    const double across = carom_cross(capsule->axis, start->offset);
    const double gap = fabs(across) - capsule->radius - radius;
    double h = 0;
    if (gap >= 0 || fabs(carom_dot(capsule->axis, start->offset)) <= capsule->half_length) {
        // The flat side is the common case, and is exact in one pass.
        const carom_vec2 axis = carom_scale(capsule->axis, copysign(1, across));
        const double speed = carom_cross(axis, start->velocity);
        const double acceleration = carom_cross(axis, start->acceleration);
        h = closing_time(gap, speed, acceleration);
        if (h > horizon || h == INFINITY) {
            return INFINITY;
        }
        if (fabs(carom_dot(axis, approach_after(start, h).offset)) <= capsule->half_length &&
            speed + h * acceleration < -least_closing) {
            return h;
        }
    }
    return convex_time(capsule, radius, start, h, horizon);
}

// When a point inside a circle about the origin leaves it. No plane bounds the inside, so this
// bounds reach^2 - |offset|^2 by a parabola, over a stretch in which the speed changes little.
static double escape_time(double reach, const approach *start, double horizon) {
    const double pull = carom_length(start->acceleration);
    for (double h = 0; h <= horizon && h < INFINITY;) {
        const approach now = approach_after(start, h);
        const double speed = carom_length(now.velocity);
        const double gain = (speed + sqrt(pull * reach)) / 8;
        const double stretch = pull > 0 ? gain / pull : INFINITY;
        const double fastest = pull > 0 ? speed + gain / 2 : speed;
        const double gap = (reach * reach - carom_dot(now.offset, now.offset)) / (2 * reach);
        const double inwards = -carom_dot(now.offset, now.velocity) / reach;
        if (h > 0 && gap <= touch_gap && inwards < 0) {
            return h;
        }
        const double step = closing_time(
            gap, inwards, -(carom_dot(now.offset, now.acceleration) + fastest * fastest) / reach);
        const double next = h + carom_min(step, stretch);
        if (next == h) {
            return h;
        }
        h = next;
    }
    return INFINITY;
}

// Walks the crossings of a circle in one direction, and returns the first from a time on that an
// arc spans, if there is an arc. A parabola crosses a circle at most twice each way.
static double circle_time(double reach, bool inwards, const hull *arc, const approach *start,
                          double earliest, double horizon) {
    const double outside = carom_length(start->offset) - reach;
    bool inside = inwards ? outside < -slop : outside < slop;
    double h = 0;
    for (int crossing = 0; crossing < 5; crossing++) {
        const approach now = approach_after(start, h);
        h += inside ? escape_time(reach, &now, horizon - h)
                    : carom_disc_time(reach, &now, horizon - h);
        if (h == INFINITY) {
            break;
        }
        inside = !inside;
        if (inside == inwards && h >= earliest &&
            (!arc || carom_arc_spans(arc, approach_after(start, h).offset))) {
            return h;
        }
    }
    return INFINITY;
}

NEVER_INLINE double carom_arc_entry_time(const hull *arc, double radius, const approach *start,
                                         double horizon) {
    return circle_time(radius, true, arc, start, 0, horizon);
}

// When the point leaves a circle, where an arc spans it. A ball that comes along the arc's tangent
// only grazes that circle and the arc's end, and must not miss them both.
static double arc_exit_time(const hull *arc, double reach, const approach *start, double horizon) {
    const bool passes_by = carom_length(start->offset) - reach >= slop &&
                           carom_disc_time(reach, start, horizon) == INFINITY;
    return circle_time(passes_by ? reach + 100 * touch_gap : reach, false, arc, start, 0, horizon);
}

static NEVER_INLINE double arc_time(const hull *arc, double radius, const approach *start,
                                    double horizon) {
    double first = carom_arc_entry_time(arc, arc->radius + radius, start, horizon);
    if (arc->radius > radius) {
        first = carom_min(
            first, arc_exit_time(arc, arc->radius - radius, start, carom_min(first, horizon)));
    }
    for (int side = -1; side <= 1; side += 2) {
        approach to_end = *start;
        to_end.offset = carom_sub(start->offset, carom_arc_end(arc, side));
        first = carom_min(first, carom_disc_time(radius, &to_end, carom_min(first, horizon)));
    }
    return first;
}

NEVER_INLINE FLATTEN double carom_contact_time(const hull *shape, double radius,
                                               const approach *start, double horizon) {
    if (shape->kind == HULL_DISC) {
        return carom_disc_time(shape->radius + radius, start, horizon);
    }
    if (shape->kind == HULL_CAPSULE) {
        return capsule_time(shape, radius, start, horizon);
    }
    return shape->kind == HULL_DOME ? convex_time(shape, radius, start, 0, horizon)
                                    : arc_time(shape, radius, start, horizon);
}

NEVER_INLINE double carom_crossing_time(const hull *shape, const approach *start, double earliest,
                                        double horizon) {
    if (shape->kind == HULL_DISC) {
        return circle_time(shape->radius, true, NULL, start, earliest, horizon);
    }
    const double across = carom_cross(shape->axis, start->offset);
    const double drift = carom_cross(shape->axis, start->velocity);
    // A point on the line counts as on the side that it is moving to.
    const double side = copysign(1, across != 0 ? across : drift);
    const double speed = side * drift;
    const double acceleration = side * carom_cross(shape->axis, start->acceleration);
    if (across == 0 && drift == 0) {
        return INFINITY;
    }
    double h = fall_time(fabs(across), speed, acceleration);
    for (int crossing = 0; crossing < 2 && h <= horizon && h < INFINITY; crossing++) {
        if (h >= earliest &&
            fabs(carom_dot(shape->axis, approach_after(start, h).offset)) <= shape->half_length) {
            return h;
        }
        h += fall_time(0, -(speed + h * acceleration), -acceleration);
    }
    return INFINITY;
}

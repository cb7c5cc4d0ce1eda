#include "detection/arms.h"

// rad. The gap is bounded over no more of a turn than this at a time.
static const double longest_turn = 0.5;
// m. A ball that comes no further than this into the tips' circle is not hit.
static const double graze_depth = 1e-10;

// Where a point is, from the nearest part of an arm.
typedef struct nearest {
    double distance;   // m
    carom_vec2 normal; // unit, away from the arm
    double curvature;  // 1/m
} nearest;

static carom_vec2 arm_axis(const arms *shape, int32_t arm, double turned) {
    const double angle = fmod(shape->angle, 2 * CAROM_PI) + 2 * CAROM_PI * arm / shape->count;
    return carom_heading(angle + fmod(turned, 2 * CAROM_PI));
}

static nearest from_circle(carom_vec2 centre, double radius, carom_vec2 point) {
    const hull disc = {.kind = HULL_DISC};
    nearest found;
    const double distance = carom_hull_distance(&disc, carom_sub(point, centre), &found.normal);
    found.distance = distance - radius;
    found.curvature = 1 / distance;
    return found;
}

// Without its hub, an arm is cut off square where its sides leave the circle at the pivot.
static nearest from_arm(const arms *shape, carom_vec2 axis, bool has_hub, carom_vec2 point) {
    const double across = carom_cross(axis, point);
    const carom_vec2 aside = carom_scale(carom_left(axis), copysign(1, across));
    const carom_vec2 folded = {carom_dot(axis, point), fabs(across)};
    const carom_vec2 side = shape->side;
    const double along = carom_cross(folded, side);
    if (along > shape->length * side.y) {
        return from_circle(carom_scale(axis, shape->length), shape->tip_radius, point);
    }
    if (along >= 0) {
        return (nearest){carom_dot(folded, side) - shape->radius,
                         carom_mul_add(carom_scale(axis, side.x), side.y, aside), 0};
    }
    if (has_hub) {
        return from_circle(carom_v2(0, 0), shape->radius, point);
    }
    return from_circle(carom_mul_add(carom_scale(axis, shape->radius * side.x),
                                     carom_min(folded.y, shape->radius * side.y), aside),
                       0, point);
}

static nearest from_arms(const arms *shape, carom_vec2 point) {
    nearest best = from_arm(shape, arm_axis(shape, 0, 0), true, point);
    for (int32_t arm = 1; arm < shape->count; arm++) {
        const nearest next = from_arm(shape, arm_axis(shape, arm, 0), true, point);
        best = next.distance < best.distance ? next : best;
    }
    return best;
}

double carom_arm_distance(const arms *shape, int32_t arm, carom_vec2 point, carom_vec2 *normal) {
    const nearest found = from_arm(shape, arm_axis(shape, arm, 0), true, point);
    *normal = found.normal;
    return found.distance;
}

double carom_arms_distance(const arms *shape, carom_vec2 point, carom_vec2 *normal) {
    const nearest found = from_arms(shape, point);
    *normal = found.normal;
    return found.distance;
}

double carom_arms_curvature(const arms *shape, carom_vec2 point) {
    return from_arms(shape, point).curvature;
}

// m/s^3. The most that the third derivative of n . p can be within a stretch of time, where p is
// the ball's centre and n any unit vector that turns with the arms.
static double highest_jerk(const approach *now, double speed, double rate, double stretch) {
    const double a = carom_length(now->acceleration);
    const double v = carom_length(now->velocity) + a * stretch;
    const double p = carom_length(now->offset) + v * stretch;
    const double w = fabs(speed) + fabs(rate) * stretch;
    return 3 * w * a + 3 * (w * w + fabs(rate)) * v + w * (w * w + 3 * fabs(rate)) * p;
}

// An arm lies behind the tangent plane at its nearest point, which turns with it. Over a short
// stretch a parabola bounds the gap to that plane: go to its root, and look again.
static double arm_time(const arms *shape, int32_t arm, double radius, const approach *start,
                       double horizon) {
    const bool turns = shape->speed != 0 || shape->rate != 0;
    const hull swept = {.kind = HULL_DISC,
                        .radius = shape->length + shape->tip_radius - 2 * graze_depth};
    double stretch = INFINITY;
    for (double h = 0; h <= horizon && h < INFINITY;) {
        const approach now = approach_after(start, h);
        if (turns && carom_length(now.offset) > swept.radius + radius + graze_depth) {
            const double next = h + carom_contact_time(&swept, radius, &now, horizon - h);
            if (next > h) {
                h = next;
                continue;
            }
        }
        const double w = shape->speed + h * shape->rate;
        const nearest near =
            from_arm(shape, arm_axis(shape, arm, h * (shape->speed + w) / 2), false, now.offset);
        const carom_vec2 n = near.normal;
        const double speed = carom_dot(n, now.velocity) + w * carom_cross(n, now.offset);
        double acceleration = carom_dot(n, now.acceleration);
        if (turns) {
            stretch = carom_min(stretch, longest_turn / (fabs(w) + sqrt(fabs(shape->rate))));
            acceleration += 2 * w * carom_cross(n, now.velocity) +
                            shape->rate * carom_cross(n, now.offset) -
                            w * w * carom_dot(n, now.offset) -
                            highest_jerk(&now, w, shape->rate, stretch) * stretch / 3;
        }
        const double step =
            carom_min(closing_time(near.distance - radius, speed, acceleration), stretch);
        if (h + step == h && step < stretch && speed < 0) {
            return h;
        }
        h = carom_max(h + step, nextafter(h, INFINITY));
        // A shorter stretch has a tighter bound.
        stretch = turns && step > 0 ? 2 * sqrt(step) * sqrt(stretch) : stretch;
    }
    return INFINITY;
}

NEVER_INLINE double carom_arms_time(const arms *shape, double radius, const approach *start,
                                    double horizon) {
    // The hub stands still. A plane that turned with it would cut through a ball that lies on it.
    const hull hub = {.kind = HULL_DISC, .radius = shape->radius};
    double first = carom_contact_time(&hub, radius, start, horizon);
    for (int32_t arm = 0; arm < shape->count && shape->length > 0; arm++) {
        first = carom_min(first, arm_time(shape, arm, radius, start, carom_min(first, horizon)));
    }
    return first;
}

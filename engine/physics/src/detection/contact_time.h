// When a point that moves with constant acceleration meets a hull. Every time here is in seconds
// from the start of the approach, and is INFINITY when nothing happens by the horizon.
#ifndef CAROM_CONTACT_TIME_H
#define CAROM_CONTACT_TIME_H

#include "detection/hull.h"

// A ball's centre, relative to a hull's.
typedef struct approach {
    carom_vec2 offset, velocity, acceleration;
} approach;

static inline approach approach_after(const approach *start, double h) {
    return (approach){
        carom_mul_add(start->offset, h, carom_mul_add(start->velocity, h / 2, start->acceleration)),
        carom_mul_add(start->velocity, h, start->acceleration), start->acceleration};
}

// Compilers turn a comparison with zero into a branch, which the processor then guesses wrong.
static inline double negative_part(double value) {
    return (value - fabs(value)) / 2;
}

static inline double positive_part(double value) {
    return (value + fabs(value)) / 2;
}

// When gap + speed h + acceleration h^2 / 2 first falls through zero, for a gap that is not
// negative. Each branch is the form of the root that loses no digits.
static inline double fall_time(double gap, double speed, double acceleration) {
    if (acceleration == 0) {
        return speed < 0 ? gap / -speed : INFINITY;
    }
    const double discriminant = speed * speed - 2 * acceleration * gap;
    if (speed < 0) {
        return discriminant >= 0 ? 2 * gap / (sqrt(discriminant) - speed) : INFINITY;
    }
    return acceleration < 0 ? (sqrt(discriminant) + speed) / -acceleration : INFINITY;
}

// m. A gap this small is a touch.
static const double touch_gap = 1e-12;
// m/s. Closing slower than this is rounding: the two are moving along each other.
static const double least_closing = 1e-12;
// m. Gives two that touch at rest the room to show whether they press or part.
static const double resting_gap = 1e-15;

// The same as fall_time, for a gap and a speed that carry rounding errors.
static inline double closing_time(double gap, double speed, double acceleration) {
    if (gap > touch_gap) {
        return fall_time(gap, speed, acceleration);
    }
    if (speed < -least_closing) {
        return 0;
    }
    return speed > least_closing ? fall_time(carom_max(gap, 0), speed, acceleration)
                                 : fall_time(resting_gap, 0, acceleration);
}

// True only if the point stays beyond a reach of the origin. It tries two lines that would keep
// them apart, one across the offset and one along the path, and takes no root.
static inline bool stays_clear(double reach, const approach *start, double horizon) {
    const carom_vec2 d = start->offset;
    const carom_vec2 apex = carom_scale(start->velocity, horizon / 2);
    const carom_vec2 bend = carom_scale(start->acceleration, horizon * horizon / 2);
    const carom_vec2 chord = carom_mul_add(bend, 2, apex);
    const double dd = carom_dot(d, d);
    const double rr = reach * reach * (1 + 1e-9);
    const double away = dd + negative_part(carom_min(carom_dot(d, apex), carom_dot(d, chord)));
    const double underflow = 1e-200; // a chord that short has no direction to speak of
    const double stray = carom_cross(chord, bend) / 8;
    const double aside = fabs(carom_cross(chord, d) - stray) - fabs(stray);
    return (horizon < INFINITY) &
           ((away * fabs(away) > rr * dd) |
            (aside * fabs(aside) > rr * carom_dot(chord, chord) + underflow));
}

// When a ball of this radius first touches the hull while closing on it. It never overshoots.
INTERNAL double carom_contact_time(const hull *shape, double radius, const approach *start,
                                   double horizon);

// When the point enters a circle of a radius, where an arc about its centre spans it.
INTERNAL double carom_arc_entry_time(const hull *arc, double radius, const approach *start,
                                     double horizon);

// When the point crosses a capsule's core, or enters a disc, no earlier than a time.
INTERNAL double carom_crossing_time(const hull *shape, const approach *start, double earliest,
                                    double horizon);

#endif

// When a point that moves with constant acceleration meets a hull. Every time here is in seconds
// from the start of the approach, and is INFINITY when nothing happens by the horizon.
#ifndef CAROM_CONTACT_TIME_H
#define CAROM_CONTACT_TIME_H

#include "detection/hull.h"
#include "lanes.h"

// A ball's centre, relative to a hull's.
typedef struct approach {
    carom_vec2 offset, velocity, acceleration;
} approach;

static inline approach approach_after(const approach *start, double h) {
    const double2 v = lanes_of(start->velocity);
    const double2 a = lanes_of(start->acceleration);
    return (approach){vec_of(lanes_of(start->offset) + h * (v + h / 2 * a)), vec_of(v + h * a),
                      start->acceleration};
}

// a, as seen from b.
static inline approach approach_from(const approach *a, const approach *b) {
    return (approach){vec_of(lanes_of(a->offset) - lanes_of(b->offset)),
                      vec_of(lanes_of(a->velocity) - lanes_of(b->velocity)),
                      vec_of(lanes_of(a->acceleration) - lanes_of(b->acceleration))};
}

// A path, from its start. It lies in the triangle of its ends and its apex, and strays from its
// chord by at most a quarter of its bend, all to one side.
typedef struct parabola {
    double2 chord; // to its end
    double2 apex;  // where the tangents at its ends meet
    double2 bend;  // what the acceleration adds to the chord
} parabola;

static inline parabola parabola_of(const approach *start, double duration) {
    const double2 apex = lanes_of(start->velocity) * (duration / 2);
    const double2 bend = lanes_of(start->acceleration) * (duration * (duration / 2));
    return (parabola){bend + (apex + apex), apex, bend};
}

// The cross products of a with b and with c.
static inline double2 crosses(double2 a, double2 b, double2 c) {
    const double2 swapped = {a[1], a[0]};
    const double2 with_b = swapped * b;
    const double2 with_c = swapped * c;
    return (double2){with_b[1], with_c[1]} - (double2){with_b[0], with_c[0]};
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

// Two at once, with no branch.
static inline double2 fall_times(double2 gap, double2 speed, double2 acceleration) {
    const double2 discriminant = speed * speed - 2 * acceleration * gap;
    const double2 sum = sqrt2(abs2(discriminant)) + abs2(speed);
    const mask2 closes = speed < 0;
    const double2 time = select2(closes, 2 * gap, sum) / select2(closes, sum, -acceleration);
    return select2((discriminant >= 0) & (min2(speed, acceleration) < 0), time, both(INFINITY));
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

// How far the path leads away from the origin at the least, after its start, times the distance.
static inline double least_outwards(const approach *start, double horizon) {
    const double2 d = lanes_of(start->offset);
    const parabola path = parabola_of(start, horizon);
    const double2 outwards = sums(d * path.apex, d * path.chord);
    return carom_min(outwards[0], outwards[1]);
}

// True only if the point never comes nearer to the origin than it starts.
static inline bool moves_away(const approach *start, double horizon) {
    const double2 d = lanes_of(start->offset);
    return (horizon < INFINITY) & (least_outwards(start, horizon) > 1e-9 * sums(d * d, d * d)[0]);
}

// True only if the point stays beyond a reach of the origin. It tries two lines that would keep
// them apart, one across the offset and one along the path, and takes no root.
static inline bool stays_clear(double reach, const approach *start, double horizon) {
    const double2 d = lanes_of(start->offset);
    const parabola path = parabola_of(start, horizon);
    const double2 squares = sums(d * d, path.chord * path.chord);
    const double2 across = crosses(path.chord, path.bend / 8, d);
    const double stray = across[0];
    // From the origin to each line, times the length of the offset or of the chord.
    const double2 gaps = {squares[0] + negative_part(least_outwards(start, horizon)),
                          fabs(across[1] - stray) - fabs(stray)};
    const double underflow = 1e-200; // a chord that short has no direction to speak of
    const double rr = reach * reach * (1 + 1e-9);
    return (horizon < INFINITY) & (bits_of(gaps * abs2(gaps) > rr * squares + underflow) != 0);
}

// When the point comes within reach of the origin.
INTERNAL double carom_disc_time(double reach, const approach *start, double horizon);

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

// Many worlds are a rectangle of thin walls with nothing fixed inside it. A path in such an
// enclosure needs no search of the fixtures: it stays inside, or it ends on the first side that it
// reaches. Both answers are the ones that the search would give, and any doubt is left to the
// search.
#ifndef CAROM_ENCLOSURE_H
#define CAROM_ENCLOSURE_H

#include "detection/contact_time.h"

#include <stddef.h>

// Any more walls in one side are left to the search.
enum { WALLS_A_SIDE = 2 };

typedef struct enclosure_wall {
    double middle, half_length; // m, along its side; the length is negative if there is no wall
    int32_t fixture;
} enclosure_wall;

typedef struct enclosure {
    carom_box box;
    // m. The enclosure is for balls at least this big, whose centres cannot reach a sensor in it.
    // It is INFINITY when the fixtures have changed.
    double least_radius;
    bool exists;
    enclosure_wall walls[4][WALLS_A_SIDE]; // at the least x, the least y, the most x and the most y
} enclosure;

// m, and m/s. Far more than rounding, and than what the solver takes for a touch.
static const double enclosure_margin = 1e-6;

// Looks for the enclosure round the middle of the fixtures.
INTERNAL void carom_find_enclosure(carom_world *world, double least_radius);

// The gaps between a ball and the sides at the least and the most x and y.
typedef struct enclosure_gaps {
    double2 low, high;
} enclosure_gaps;

static inline enclosure_gaps gaps_in_box(const carom_box *box, carom_vec2 position, double radius) {
    return (enclosure_gaps){lanes_of(position) - lanes_of(box->min) - radius,
                            lanes_of(box->max) - lanes_of(position) - radius};
}

static inline bool gaps_exceed(enclosure_gaps gaps, double least) {
    return in_both(min2(gaps.low, gaps.high) > least);
}

// For a ball that starts in the enclosure, over a finite duration.
static inline bool stays_in_enclosure(enclosure_gaps gaps, const approach *start, double duration) {
    const parabola path = parabola_of(start, duration);
    return gaps_exceed((enclosure_gaps){gaps.low + min2(path.apex, path.chord),
                                        gaps.high - max2(path.apex, path.chord)},
                       enclosure_margin);
}

// Whether a ball is clear of two sides, or leaving them.
static inline mask2 is_free_of(double2 gap, double2 speed) {
    return max2(gap, speed) > enclosure_margin;
}

// The wall of a side that a ball touches squarely at a place along that side, or NULL.
static inline const enclosure_wall *wall_of_side(const enclosure *r, int side, double along) {
    const enclosure_wall *wall = r->walls[side];
    wall += !(fabs(along - wall->middle) < wall->half_length);
    return fabs(along - wall->middle) < wall->half_length ? wall : NULL;
}

typedef struct enclosure_hit {
    double h; // s from the start
    int side;
    int32_t fixture;
} enclosure_hit;

// For a ball that starts in the enclosure. Finds the wall that it hits first.
// False if it does not squarely hit one by the horizon.
static inline bool hits_side_of_enclosure(const enclosure *r, enclosure_gaps gaps,
                                          const approach *start, double radius, double horizon,
                                          enclosure_hit *found) {
    const double2 v = lanes_of(start->velocity);
    const double2 a = lanes_of(start->acceleration);
    const double2 to_low = fall_times(max2(gaps.low, both(0)), v, a);
    const double2 to_high = fall_times(max2(gaps.high, both(0)), -v, -a);
    const double2 by_axis = min2(to_low, to_high);
    const double h = carom_min(by_axis[0], by_axis[1]);
    const uint32_t first = bits_of(to_low == h) | bits_of(to_high == h) << 2;
    const int side = __builtin_ctz(first | 8);
    const int axis = side & 1;

    const approach hit = approach_after(start, h);
    const enclosure_wall *wall = wall_of_side(r, side, lanes_of(hit.offset)[1 - axis]);
    const enclosure_gaps left = gaps_in_box(&r->box, hit.offset, radius);
    const bool is_in_corner = bits_of(min2(left.low, left.high) > enclosure_margin) == 0;
    if (!wall) {
        return false;
    }
    *found = (enclosure_hit){h, side, wall->fixture};
    return h <= horizon && in_both(is_free_of(gaps.low, v) & is_free_of(gaps.high, -v)) &&
           !is_in_corner && fabs(lanes_of(hit.velocity)[axis]) > enclosure_margin;
}

#endif

// When two balls meet on a pair of legs.
#ifndef CAROM_DISC_TIME_H
#define CAROM_DISC_TIME_H

#include "detection/contact_time.h"

// As carom_disc_time, but sooner for a curved path that closes briskly. Each step goes to the root
// of a parabola that lies under the squared distance, so it never overshoots and needs no normal.
// Whatever that leaves in doubt goes to carom_disc_time.
static inline double closing_disc_time(double reach, const approach *start, double horizon) {
    enum { MOST_STEPS = 6 };
    const double least_speed = 1e-4; // m/s, at the contact
    const double2 a = lanes_of(start->acceleration);
    const double pull = carom_dot(start->acceleration, start->acceleration);
    const bool curves = fabs(carom_cross(start->velocity, start->acceleration)) >
                        1e-14 * fabs(carom_dot(start->velocity, start->acceleration));
    double h = 0;
    approach now = *start;
    for (int steps = 0; curves && steps < MOST_STEPS; steps++) {
        // After t, the squared distance less the reach's is
        // excess - 2 closing t + square t^2 + cube t^3 + pull t^4 / 4.
        const double2 d = lanes_of(now.offset);
        const double2 v = lanes_of(now.velocity);
        const double2 low_terms = sums(d * d, d * v);
        const double2 high_terms = sums(v * v + d * a, v * a);
        const double excess = low_terms[0] - reach * reach;
        const double closing = -low_terms[1];
        const double square = high_terms[0];
        const double cube = high_terms[1];
        const double longest = excess / closing; // that the step can be
        const double discriminant =
            (closing * closing - square * excess) - negative_part(cube) * excess * longest;
        if (!(excess > 0 && closing > 0 &&
              discriminant > least_speed * least_speed * reach * reach)) {
            break;
        }
        const double step = excess / (closing + sqrt(discriminant));
        h += step;
        if (h > horizon) {
            return INFINITY;
        }
        if ((fabs(cube) + pull * longest) * longest * step * step <= 2 * reach * touch_gap) {
            return h;
        }
        now = approach_after(start, h);
    }
    return h + carom_disc_time(reach, &now, horizon - h);
}

#endif

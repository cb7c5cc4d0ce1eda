// When balls that do not accelerate meet, two pairs at a time.
#ifndef CAROM_STRAIGHT_H
#define CAROM_STRAIGHT_H

#include "world.h"

static inline bool flies_straight(const body *b) {
    return b->phase == CAROM_PHASE_FLYING && is_zero(b->path.acceleration);
}

static inline bool is_steady_ball(const body *b) {
    return !b->driven && !is_airborne(b) && in_both(lanes_of(b->path.acceleration) == 0);
}

// As carom_disc_time, to the bit, for two points that do not accelerate. It has no branch.
static inline double2 straight_disc_times(double2 reach, const double2 offsets[2],
                                          const double2 velocities[2], double2 horizon) {
    const double2 x = {offsets[0][0], offsets[1][0]};
    const double2 y = {offsets[0][1], offsets[1][1]};
    const double2 vx = {velocities[0][0], velocities[1][0]};
    const double2 vy = {velocities[0][1], velocities[1][1]};
    const double2 vv = vx * vx + vy * vy;
    const double2 ahead = -(x * vx + y * vy);
    const double2 miss = x * vy - y * vx;
    const double2 chord = reach * reach * vv - miss * miss;
    const double2 h = max2(ahead - sqrt2(abs2(chord)), both(0)) / vv;
    const mask2 meets = (ahead > 0) & (chord > 2 * touch_gap * reach * vv) & (h <= horizon);
    return select2(meets, h, both(INFINITY));
}

// When a ball that flies straight meets each of two others that do not accelerate.
static inline double2 straight_pair_times(const body *ball, const approach *now, double time,
                                          const body *const others[2]) {
    double2 offsets[2];
    double2 velocities[2];
    for (int k = 0; k < 2; k++) {
        const carom_path *path = &others[k]->path;
        const double2 velocity = lanes_of(path->motion.velocity);
        offsets[k] = lanes_of(now->offset) -
                     (lanes_of(path->motion.position) + (time - path->start) * velocity);
        velocities[k] = lanes_of(now->velocity) - velocity;
    }
    const double2 radii = {others[0]->hull.radius, others[1]->hull.radius};
    const double2 ends = {others[0]->box_end, others[1]->box_end};
    return time + straight_disc_times(ball->hull.radius + radii, offsets, velocities, ends - time);
}

#endif

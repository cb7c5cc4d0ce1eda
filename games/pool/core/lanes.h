// The geometry of pots, with balls that run straight and cushions that are mirrors. It is a quick
// estimate, for judging a position without playing a shot.
#ifndef POOL_LANES_H
#define POOL_LANES_H

#include "pool/core/layout.h"

// The straight way from a ball to where it is sent.
typedef struct pool_lane {
    carom_vec2 direction;
    carom_vec2 ghost; // m: where the ball that sends it must be at the hit
    double length;    // m
    double margin;    // m that it may stray to either side by the end; 0 if there is no way
} pool_lane;

#define POOL_THINNEST_CUT 0.12 // its cosine

// Its margin is 0.
static inline pool_lane pool_lane_between(const pool_table *table, carom_vec2 from, carom_vec2 to) {
    const double length = carom_max(carom_distance(from, to), 1e-9);
    const carom_vec2 direction = carom_scale(carom_sub(to, from), 1 / length);
    return (pool_lane){direction, carom_mul_add(from, -pool_ball_diameter(table), direction),
                       length, 0};
}

// The point in a pocket's mouth to send a ball through.
carom_vec2 pool_pocket_goal(const pool_table *table, pool_pocket pocket, carom_vec2 from);

// m that a ball which arrives in this direction may pass to either side of that point.
double pool_pocket_margin(const pool_table *table, pool_pocket pocket, carom_vec2 direction);

// Every ball but this one and the cue ball.
static inline pool_set pool_obstacles_to(const pool_layout *layout, int ball) {
    return ~(pool_set_of(ball) | pool_set_of(layout->cue_ball));
}

#define POOL_LANE_REACH 2 // ball diameters from a lane's line, beyond which a ball is no obstacle

// The margin of a ball's lane to a pocket, past some other balls.
double pool_lane_margin(const pool_layout *layout, int ball, pool_pocket pocket,
                        const pool_lane *lane, pool_set obstacles);

// From a ball to a pocket, past some other balls.
pool_lane pool_lane_to_pocket(const pool_layout *layout, int ball, pool_pocket pocket,
                              pool_set obstacles);

// Whether a ball can roll from one point to another without touching any of these.
bool pool_way_is_clear(const pool_layout *layout, carom_vec2 from, carom_vec2 to,
                       pool_set obstacles);

// The chance of sending a ball down its lane from a distance, with the cosine of the cut, for a cue
// ball whose direction has this standard deviation.
double pool_lane_chance(const pool_table *table, const pool_lane *lane, double distance,
                        double cosine, double scatter);

// The same from the cue ball where it lies: 0 if the cut is too thin or a ball is in the way.
double pool_cut_chance(const pool_layout *layout, int ball, const pool_lane *lane, double scatter);

enum { POOL_RAILS = 4 };

// A point as it is seen in the mirror of one of the table's four sides.
carom_vec2 pool_mirrored(const pool_table *table, carom_vec2 point, int rail);

#endif

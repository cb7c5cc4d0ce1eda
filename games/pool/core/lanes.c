#include "pool/core/lanes.h"

static const double jaw_widening = 0.25; // of its radius: how much wider a jaw makes a corner play
static const double jaws_depth = 0.06;   // m from the goal, within which a ball is in the jaws
static const double throw_as_distance = 0.08; // m of distance that would scatter a pot as much

// m by which a jaw is rounder than a ball, as a snooker table's are. Such jaws open a pocket to a
// ball that comes straight, and turn away one that runs along the cushion. The shares of it below
// are fitted to balls rolled at those pockets.
static inline double roundness_of(const pool_table *table, const pool_pocket_def *pocket) {
    return carom_max(pocket->jaw_radius - table->balls.radius, 0);
}

static inline carom_vec2 goal_of(const pool_table *table, pool_pocket pocket, carom_vec2 from) {
    const carom_vec2 signs = pool_pocket_signs(pocket);
    const carom_vec2 range = pool_ball_range(table);
    const double side_depth = table->half_width + 0.6 * roundness_of(table, &table->side);
    const carom_vec2 mouth = {signs.x * range.x,
                              signs.y * (pool_is_side_pocket(pocket) ? side_depth : range.y)};
    const carom_vec2 offset = carom_sub(mouth, from);
    return carom_dot(offset, offset) < jaws_depth * jaws_depth
               ? pool_pocket_hole(table, pocket).centre
               : mouth;
}

// A side pocket closes as the approach gets shallower; a corner's rails guide the ball in.
static inline double margin_of(const pool_table *table, pool_pocket pocket, carom_vec2 direction) {
    const double diameter = pool_ball_diameter(table);
    if (pool_is_side_pocket(pocket)) {
        const double mouth = table->side.mouth + 0.55 * roundness_of(table, &table->side);
        return carom_max((mouth * fabs(direction.y) - diameter) / 2, 0);
    }
    const double slant = fabs(direction.x) - fabs(direction.y);
    const double jaw = carom_min(table->corner.jaw_radius, table->balls.radius);
    const double guided = (table->corner.mouth + jaw_widening * jaw - diameter) / 2;
    return carom_max(guided + roundness_of(table, &table->corner) * (0.15 - 0.3 * slant * slant),
                     guided / 2);
}

carom_vec2 pool_pocket_goal(const pool_table *table, pool_pocket pocket, carom_vec2 from) {
    return goal_of(table, pocket, from);
}

double pool_pocket_margin(const pool_table *table, pool_pocket pocket, carom_vec2 direction) {
    return margin_of(table, pocket, direction);
}

// The least gap between a ball that rolls from a point and the obstacles ahead of it, scaled up to
// what it allows at the end of the way. Negative if it hits one.
static double room_along(const pool_layout *layout, carom_vec2 from, carom_vec2 direction,
                         double length, pool_set obstacles) {
    const double diameter = pool_ball_diameter(layout->table);
    double room = INFINITY;
    for (pool_set rest = obstacles & layout->on_table; rest != 0;) {
        const carom_vec2 offset = carom_sub(layout->positions[pool_set_take(&rest)], from);
        const double aside = fabs(carom_cross(direction, offset));
        if (aside > POOL_LANE_REACH * diameter) {
            continue;
        }
        const double ahead = carom_dot(direction, offset);
        if (ahead <= 0) {
            continue;
        }
        const double gap = carom_length(carom_v2(aside, carom_max(ahead - length, 0))) - diameter;
        if (gap < 0) {
            return gap;
        }
        room = carom_min(room, gap * length / ahead);
    }
    return room;
}

bool pool_way_is_clear(const pool_layout *layout, carom_vec2 from, carom_vec2 to,
                       pool_set obstacles) {
    if (obstacles == 0) {
        return true;
    }
    const pool_lane way = pool_lane_between(layout->table, from, to);
    return room_along(layout, from, way.direction, way.length, obstacles) >= 0;
}

double pool_lane_margin(const pool_layout *layout, int ball, pool_pocket pocket,
                        const pool_lane *lane, pool_set obstacles) {
    const double margin = margin_of(layout->table, pocket, lane->direction);
    if (margin <= 0) {
        return 0;
    }
    const double room = room_along(layout, layout->positions[ball], lane->direction, lane->length,
                                   obstacles & pool_obstacles_to(layout, ball));
    return room < 0 ? 0 : carom_min(margin, (margin + room) / 2);
}

pool_lane pool_lane_to_pocket(const pool_layout *layout, int ball, pool_pocket pocket,
                              pool_set obstacles) {
    const carom_vec2 from = layout->positions[ball];
    pool_lane lane = pool_lane_between(layout->table, from, goal_of(layout->table, pocket, from));
    lane.margin = pool_lane_margin(layout, ball, pocket, &lane, obstacles);
    return lane;
}

double pool_lane_chance(const pool_table *table, const pool_lane *lane, double distance,
                        double cosine, double scatter) {
    const double deviation = scatter * (distance + throw_as_distance) * lane->length /
                             (pool_ball_diameter(table) * cosine);
    // Close to erf(margin / (deviation sqrt 2)), without its cost and with a longer tail.
    const double ratio = lane->margin / deviation;
    const double odds = ratio * (0.8 + ratio * (0.7 + ratio * ratio * (0.25 + 0.4 * ratio)));
    return odds / (1 + odds);
}

double pool_cut_chance(const pool_layout *layout, int ball, const pool_lane *lane, double scatter) {
    const carom_vec2 cue_ball = pool_cue_ball_position(layout);
    const pool_lane approach = pool_lane_between(layout->table, cue_ball, lane->ghost);
    const double cosine = carom_dot(approach.direction, lane->direction);
    if (cosine < POOL_THINNEST_CUT ||
        room_along(layout, cue_ball, approach.direction, approach.length,
                   pool_obstacles_to(layout, ball)) < 0) {
        return 0;
    }
    return pool_lane_chance(layout->table, lane, approach.length, cosine, scatter);
}

carom_vec2 pool_mirrored(const pool_table *table, carom_vec2 point, int rail) {
    const carom_vec2 range = pool_ball_range(table);
    const double side = rail % 2 == 0 ? 2 : -2;
    return rail < 2 ? carom_v2(side * range.x - point.x, point.y)
                    : carom_v2(point.x, side * range.y - point.y);
}

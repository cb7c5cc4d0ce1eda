// A skipped tick moves each driven body in closed form, and leaves it with a phase that ends at
// once. So it is planned and predicted only when the world is next advanced. The first of a run of
// skipped ticks notes what holds for them all.
//
// A game's commands are a coin toss to the processor, so nothing here branches on them.
#include "lanes.h"
#include "world.h"

#include <carom/tick.h>

// A box round the two ends of a centre's way in a tick.
typedef struct tick_box {
    double2 min, max;
} tick_box;

static inline tick_box box_between(double2 from, double2 to) {
    return (tick_box){min2(from, to), max2(from, to)};
}

// Whether all balls with their centres in a box stay beside, above or below the driven body.
static inline bool is_far(const coast_state *coast, tick_box own, tick_box balls) {
    return bits_of(own.min - balls.max > (double2){coast->reach, coast->depth}) |
           bits_of(balls.min - own.max > coast->reach);
}

// The closer look, for a driven body that goes from a place to a motion by a time. Seen from it, a
// ball keeps near to a straight line.
static inline bool balls_pass(const carom_world *world, uint32_t balls, const coast_state *coast,
                              double2 from, const carom_motion *to, double2 bulge, double time) {
    const double2 way = lanes_of(to->position) - from;
    // On an axis that has stopped at a bound, the body may have been anywhere on its way.
    const double2 stray = bulge + select2(lanes_of(to->velocity) == 0, abs2(way), both(0));
    const double reach = coast->reach + stray[0] + stray[1];
    for (; balls != 0; balls &= balls - 1) {
        const body *ball = &world->at.bodies[lowest_bit(balls)];
        const double2 first = lanes_of(body_at(ball, world->time).offset);
        const carom_vec2 offset = vec_of(first - from);
        const carom_vec2 line = vec_of(lanes_of(body_at(ball, time).offset) - first - way);
        const double ahead = -carom_dot(offset, line);
        const double share = ahead > 0 ? carom_min(ahead / carom_dot(line, line), 1) : 0;
        const carom_vec2 nearest = carom_mul_add(offset, share, line);
        if (carom_dot(nearest, nearest) <= reach * reach) {
            return false;
        }
    }
    return true;
}

// For balls of at most a radius. False unless the body's way is a parabola, cut off at its bounds.
static inline bool prepare_to_coast(const carom_world *world, body *b, double radius) {
    const driven_axis *axes = b->drive.axes;
    if (b->phase != CAROM_PHASE_DRIVEN || b->hull.kind == HULL_ARMS ||
        b->drive.arrival < INFINITY) {
        return false;
    }
    const double2 low = {axes[CAROM_AXIS_X].low, axes[CAROM_AXIS_Y].low};
    const double2 high = {axes[CAROM_AXIS_X].high, axes[CAROM_AXIS_Y].high};
    const double2 gravity = b->gravity_scale * lanes_of(world->def.gravity);
    const double reach = hull_reach(&b->hull) + radius;
    coast_state *coast = &b->drive.coast;
    store_lanes(&coast->bounds.min, low);
    store_lanes(&coast->bounds.max, high);
    store_lanes(&coast->gravity, gravity);
    coast->reach = reach;
    coast->depth = b->hull.kind == HULL_DOME ? radius : reach;
    // Gravity would pull it off a ceiling again.
    const double2 ceiling = select2(gravity < 0, high, -low);
    return !(bits_of(gravity != 0) & bits_of(ceiling < INFINITY));
}

// False if the world is in no state to skip a tick that ends at a time.
static inline bool prepare_to_skip(carom_world *world, double time, skip_state *skip) {
    // With a broad phase, the bodies' boxes would go out of date.
    if (world->broad_phase != BROAD_NONE || world->piles.has_formed) {
        return false;
    }
    *skip = (skip_state){.until = INFINITY};
    double radius = 0;
    double2 ball_pull = both(0);
    for (int32_t i = 0; i < world->body_count; i++) {
        const body *b = &world->at.bodies[i];
        if (b->generation != 0 && b->driven) {
            skip->driven |= 1U << i;
        } else if (b->generation != 0) {
            skip->balls |= 1U << i;
            skip->until = carom_min(skip->until, world->at.queue[world->queue_leaves + i].time);
            if (b->changed || skip->until <= time) {
                return false;
            }
            radius = carom_max(radius, b->hull.radius);
            ball_pull = max2(ball_pull, abs2(lanes_of(b->path.acceleration)));
        }
    }
    radius += world->widest_resting_gap + OVERLAP_TOLERANCE;
    double2 driven_pull = both(0);
    for (uint32_t left = skip->driven; left != 0; left &= left - 1) {
        body *b = &world->at.bodies[lowest_bit(left)];
        if (!prepare_to_coast(world, b, radius)) {
            return false;
        }
        driven_pull = max2(driven_pull, abs2(lanes_of(b->drive.coast.gravity)));
    }
    store_lanes(&skip->bulge, (ball_pull + driven_pull) / 8);
    return true;
}

// Writes a ball's motion at the end of a tick, and returns its box.
static inline tick_box follow_ball(const body *ball, double start, double end,
                                   carom_motion *motion) {
    const approach last = body_at(ball, end);
    store_lanes(&motion->position, lanes_of(last.offset));
    store_lanes(&motion->velocity, lanes_of(last.velocity));
    return box_between(lanes_of(body_at(ball, start).offset), lanes_of(last.offset));
}

static inline double2 bounded(const coast_state *coast, double2 position) {
    return min2(max2(position, lanes_of(coast->bounds.min)), lanes_of(coast->bounds.max));
}

// Writes a driven body's motion h seconds after a start, and returns its box.
static inline tick_box follow_driven(const coast_state *coast, double2 from, double2 velocity,
                                     double h, carom_motion *motion) {
    const double2 gravity = lanes_of(coast->gravity);
    const double2 unbounded = from + h * (velocity + h / 2 * gravity);
    const double2 to = bounded(coast, unbounded);
    store_lanes(&motion->position, to);
    store_lanes(&motion->velocity, select2(to == unbounded, velocity + h * gravity, both(0)));
    return box_between(from, to);
}

static inline void unplan(carom_world *world, body *b) {
    b->path.acceleration = carom_v2(0, 0);
    b->drive.axes[CAROM_AXIS_X].bound_time = b->drive.axes[CAROM_AXIS_Y].bound_time = INFINITY;
    b->drive.last_command = b->drive.next_command = 0;
    b->stamp++;
    mark_changed(world, b);
}

static inline void move(body *b, const carom_motion *motion, double time) {
    const double2 velocity = lanes_of(motion->velocity);
    store_lanes(&b->path.motion.position, lanes_of(motion->position));
    store_lanes(&b->path.motion.velocity, velocity);
    b->path.start = b->phase_end = time;
    b->moving = !in_both(velocity == 0);
}

// is_first is false if the world is just as the last skipped tick left it. The loops are unrolled,
// so that each body has branches of its own, which always go the same way.
static inline bool skip_with(carom_world *world, const skip_state *skip, bool is_first,
                             const carom_vec2 *velocities, double time,
                             carom_motion *restrict motions) {
    body *const bodies = world->at.bodies;
    const uint32_t driven = skip->driven;
    const double start = world->time;
    const double h = time - start;
    if (!is_amount(h) || time >= skip->until) {
        return false;
    }
    tick_box balls = {both(INFINITY), both(-INFINITY)};
#pragma GCC unroll 4
    for (int i = 0; i < MAX_UNBOXED_BODIES; i++) {
        if (skip->balls >> i & 1) {
            const tick_box box = follow_ball(&bodies[i], start, time, &motions[i]);
            balls = (tick_box){min2(balls.min, box.min), max2(balls.max, box.max)};
        }
    }
    const double2 bulge = h * h * lanes_of(skip->bulge);
    balls = (tick_box){balls.min - bulge, balls.max + bulge};
#pragma GCC unroll 4
    for (int i = 0; i < MAX_UNBOXED_BODIES; i++) {
        if (driven >> i & 1) {
            const coast_state *coast = &bodies[i].drive.coast;
            const approach now = is_first ? body_at(&bodies[i], start) : path_start(&bodies[i]);
            const double2 from =
                is_first ? bounded(coast, lanes_of(now.offset)) : lanes_of(now.offset);
            const double2 command = lanes_of(velocities[i]);
            const double2 velocity =
                select2(command == CAROM_KEEP_SPEED, lanes_of(now.velocity), command);
            const tick_box own = follow_driven(coast, from, velocity, h, &motions[i]);
            if (!in_both(abs2(velocity) <= CAROM_MAX_MAGNITUDE) ||
                (RARELY(!is_far(coast, own, balls)) &&
                 !balls_pass(world, skip->balls, coast, from, &motions[i], bulge, time))) {
                return false;
            }
        }
    }
#pragma GCC unroll 4
    for (int i = 0; i < MAX_UNBOXED_BODIES; i++) {
        if (driven >> i & 1) {
            move(&bodies[i], &motions[i], time);
            if (is_first) {
                unplan(world, &bodies[i]);
            }
        }
    }
    world->time = time;
    return true;
}

static inline bool skip_first(carom_world *world, const carom_vec2 *velocities, double time,
                              carom_motion *motions) {
    skip_state skip;
    if (!prepare_to_skip(world, time, &skip) ||
        !skip_with(world, &skip, true, velocities, time, motions)) {
        return false;
    }
    world->skip = skip;
    world->event_count = 0;
    return true;
}

static inline bool skip_next(carom_world *world, const carom_vec2 *velocities, double time,
                             carom_motion *motions) {
    return skip_with(world, &world->skip, false, velocities, time, motions);
}

#define SKIP_PARAMETERS                                                                            \
    (carom_world * world, const carom_vec2 *velocities, double time, carom_motion *motions)
DEFINE_FASTEST(bool, skip_first, SKIP_PARAMETERS, (world, velocities, time, motions))
DEFINE_FASTEST(bool, skip_next, SKIP_PARAMETERS, (world, velocities, time, motions))

bool carom_world_skip_tick(carom_world *world, const carom_vec2 *velocities, double time,
                           carom_motion *motions) {
    return world->skip.driven != 0 ? skip_next_fastest(world, velocities, time, motions)
                                   : skip_first_fastest(world, velocities, time, motions);
}

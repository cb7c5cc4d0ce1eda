#include "detection/path_end.h"

#include "detection/air_gap.h"
#include "detection/broad_phase.h"
#include "walls/follow.h"
#include "zones/edges.h"

// s. A ball cannot cross one sensor twice in less than this.
static const double sensor_recovery = 1e-9;

// A time after which a ball is past every fixture for good.
static double departure_time(const carom_world *world, const approach *start, double radius) {
    const carom_box *all = &world->fixture_bounds;
    const carom_vec2 p = start->offset;
    const carom_vec2 v = start->velocity;
    const carom_vec2 a = start->acceleration;
    const double heading_x = copysign(1, a.x != 0 ? a.x : v.x);
    const double heading_y = copysign(1, a.y != 0 ? a.y : v.y);
    const double room_x = heading_x > 0 ? all->max.x - p.x : p.x - all->min.x;
    const double room_y = heading_y > 0 ? all->max.y - p.y : p.y - all->min.y;
    return carom_min(fall_time(carom_max(room_x + radius, 0), -heading_x * v.x, -fabs(a.x)),
                     fall_time(carom_max(room_y + radius, 0), -heading_y * v.y, -fabs(a.y)));
}

// A crossing leaves the path as it is, so every prediction finds the same times to the last bit.
// Those already reported are the ones up to the last, in the order of time and then index.
static double sensor_time(const fixture *sensor, int32_t index, const body *ball,
                          const approach *start, double horizon) {
    if (sensor->role == FIXTURE_CAPTURING_SENSOR && sensor->hull.kind == HULL_DISC) {
        const bool inside =
            carom_dot(start->offset, start->offset) < sensor->hull.radius * sensor->hull.radius;
        return inside ? 0 : carom_contact_time(&sensor->hull, 0, start, horizon);
    }
    const double last = ball->ball.crossing.time;
    const int32_t last_index = ball->ball.crossing.sensor;
    for (double earliest = 0;;) {
        const double h = carom_crossing_time(&sensor->hull, start, earliest, horizon);
        const double time = ball->path.start + h;
        if (index == last_index ? time > last + sensor_recovery
                                : time > last || (time == last && index > last_index)) {
            return h;
        }
        earliest = nextafter(h, INFINITY);
    }
}

// A ball that lies on a wall passes along every other that is parallel and not in its lane.
static bool passes_along(const carom_world *world, const body *ball, const fixture *f) {
    const fixture *support = &world->at.fixtures[ball->ball.support.wall];
    const double across =
        carom_cross(f->hull.axis, carom_sub(ball->path.motion.position, f->centre));
    return f == support ||
           (f->role == FIXTURE_WALL && f->hull.kind == HULL_CAPSULE &&
            fabs(carom_cross(f->hull.axis, support->hull.axis)) < 1e-12 &&
            fabs(across) - f->hull.radius - ball->hull.radius > -OVERLAP_TOLERANCE / 2);
}

// For how long a flight stays too high for a pocket to take the ball.
static double time_above_rim(const fixture *sensor, const body *ball, const approach3 *start) {
    const double above = start->offset.z - carom_max(sensor->height - ball->hull.radius, 0);
    const double speed = start->velocity.z;
    const double highest = above - positive_part(speed) * speed / (2 * start->acceleration.z);
    return highest > 0 ? fall_time(above, speed, start->acceleration.z) : 0;
}

// flat is the start of the path in the plane, relative to the fixture.
static double fixture_time_in_air(const carom_world *world, const fixture *f, int32_t index,
                                  const body *ball, const approach *flat, double horizon) {
    const approach3 start = body_in_air_at(world, ball, ball->path.start);
    if (f->role == FIXTURE_WALL) {
        return is_low_for(f, ball) ? carom_time_to_edge(ball, &start, f, horizon)
                                   : carom_contact_time(&f->hull, ball->hull.radius, flat, horizon);
    }
    if (f->height == 0) {
        return sensor_time(f, index, ball, flat, horizon);
    }
    // However the times round, the ball is low enough when it lands.
    const double wait =
        carom_min(time_above_rim(f, ball, &start), ball->phase_end - ball->path.start);
    const approach low = approach_after(flat, wait);
    return wait <= horizon ? wait + sensor_time(f, index, ball, &low, horizon - wait) : INFINITY;
}

// start is relative to the fixture.
static ALWAYS_INLINE double plain_fixture_time(const carom_world *world, const body *ball,
                                               int32_t index, bool in_air, const approach *start,
                                               double horizon) {
    const fixture *f = &world->at.fixtures[index];
    if (in_air) {
        return fixture_time_in_air(world, f, index, ball, start, horizon);
    }
    return f->role == FIXTURE_WALL ? carom_contact_time(&f->hull, ball->hull.radius, start, horizon)
                                   : sensor_time(f, index, ball, start, horizon);
}

// True if the ball now meets this fixture first. A tie goes to the lower index.
static inline bool end_path_at(body *ball, int32_t index, double h) {
    const double time = ball->path.start + h;
    const bool is_first = time < ball->path_end || (time == ball->path_end && h < INFINITY &&
                                                    (uint32_t)index < (uint32_t)ball->fixture);
    if (is_first) {
        ball->path_end = time;
        ball->fixture = index;
    }
    return is_first;
}

// As plain_fixture_time, where there may be gates and chains.
static double level_fixture_time(const carom_world *world, const body *ball, int32_t index,
                                 approach start, double horizon) {
    const fixture *f = &world->at.fixtures[index];
    const bool follows = is_following(ball);
    if (!filters_meet(ball->filter, f->filter) ||
        (follows ? follows_clear_of(ball, f, index)
                 : ball->ball.support.wall != NONE && passes_along(world, ball, f))) {
        return INFINITY;
    }
    start.offset = carom_sub(start.offset, f->centre);
    const double radius = ball->hull.radius - (follows ? FOLLOW_ALLOWANCE : 0);
    if (f->kind == WALL_GATE) {
        return carom_gate_time(&f->hull, radius, &start, horizon);
    }
    return follows && f->role == FIXTURE_WALL
               ? carom_contact_time(&f->hull, radius, &start, horizon)
               : plain_fixture_time(world, ball, index, is_airborne(ball), &start, horizon);
}

static NEVER_INLINE void predict_in_level(const carom_world *world, body *ball, double reach,
                                          double horizon, const swept_bounds *swept) {
    const approach start = path_start(ball);
    if (!has_tree(world)) {
        for (int32_t k = 0, count = scan_fixtures(world, swept); k < count; k++) {
            const int32_t index = world->at.found[k];
            const double h = level_fixture_time(world, ball, index, start, horizon);
            horizon = end_path_at(ball, index, h) ? h : horizon;
        }
        return;
    }
    tree_walk walk;
    carom_tree_start_walk(&walk, &world->tree, world->at.tree_nodes, &start, reach);
    // Each is solved to the whole horizon, so that the order of the walk changes no bit.
    double first = horizon;
    for (int32_t index; (index = carom_tree_walk_on(&walk, first)) != TREE_NONE;) {
        const double h = level_fixture_time(world, ball, index, start, horizon);
        first = end_path_at(ball, index, h) ? h : first;
    }
}

// s from the start of its path, after which the ball meets no fixture in this phase.
static inline double fixture_horizon(const carom_world *world, const body *ball) {
    if (ball->phase_end < INFINITY) {
        return ball->phase_end - ball->path.start;
    }
    const approach start = path_start(ball);
    return departure_time(world, &start, 2 * ball->hull.radius);
}

// True only if a ball passes to one side of a hull, as it does most of a pocket's jaws.
static inline bool passes_hull(const hull *shape, double radius, const approach *start,
                               double horizon) {
    const parabola path = parabola_of(start, horizon);
    const double2 across = crosses(path.chord, path.bend / 8, lanes_of(start->offset));
    const double core = carom_cross(vec_of(path.chord), shape->axis) * shape->half_length;
    const double gap = fabs(across[1] - across[0]) - fabs(across[0]) - fabs(core);
    const double reach = radius + shape->radius + OVERLAP_TOLERANCE;
    const double underflow = 1e-200;
    return gap * fabs(gap) >
           reach * reach * carom_dot(vec_of(path.chord), vec_of(path.chord)) + underflow;
}

// Ends the ball's path at the first fixture on it. *swept is what it would sweep with none there.
static ALWAYS_INLINE void predict_fixture(carom_world *world, body *ball, bool in_air,
                                          swept_bounds *swept) {
    double horizon = fixture_horizon(world, ball);
    approach start = path_start(ball);
    const double radius = ball->hull.radius;
    const double reach = in_air ? 2 * radius : radius; // an edge stands out from its wall
    *swept = sweep_path(&start, horizon, carom_v2(reach, reach));
    if (world->has_level) {
        predict_in_level(world, ball, reach, horizon, swept);
        return;
    }
    const int32_t count = scan_fixtures(world, swept);
    for (int32_t k = 0; k < count; k++) {
        const int32_t index = world->at.found[k];
        const fixture *f = &world->at.fixtures[index];
        if (!filters_meet(ball->filter, f->filter) ||
            (ball->ball.support.wall != NONE && passes_along(world, ball, f))) {
            continue;
        }
        start.offset = carom_sub(ball->path.motion.position, f->centre);
        if (has_courses(world) && !in_air &&
            passes_hull(&f->hull, f->role == FIXTURE_WALL ? radius : 0, &start, horizon)) {
            continue;
        }
        const double h = plain_fixture_time(world, ball, index, in_air, &start, horizon);
        if (end_path_at(ball, index, h)) {
            horizon = h;
        }
    }
}

NEVER_INLINE FLATTEN void carom_search_fixtures(carom_world *world, body *ball) {
    swept_bounds swept;
    predict_fixture(world, ball, false, &swept);
}

// True if the enclosure settles where the ball's path ends.
static inline bool predict_in_enclosure(carom_world *world, body *ball) {
    const double radius = ball->hull.radius;
    if (!has_enclosure(world, radius)) {
        return false;
    }
    const approach start = path_start(ball);
    const double horizon = fixture_horizon(world, ball);
    const enclosure_gaps gaps = gaps_in_box(&world->enclosure.box, start.offset, radius);
    if (!gaps_exceed(gaps, -touch_gap) || horizon == INFINITY) {
        return false;
    }
    if (stays_in_enclosure(gaps, &start, horizon)) {
        return true;
    }
    enclosure_hit hit;
    if (!hits_side_of_enclosure(&world->enclosure, gaps, &start, radius, horizon, &hit) ||
        !filters_meet(ball->filter, world->at.fixtures[hit.fixture].filter)) {
        return false;
    }
    end_path_at(ball, hit.fixture, hit.h);
    return true;
}

// When a straight flight passes one of two bounds on an axis.
static double leaving_time(double position, double speed, double low, double high) {
    if (position < low || position > high) {
        return 0;
    }
    return speed != 0 ? ((speed > 0 ? high : low) - position) / speed : INFINITY;
}

// True if the flight had no earlier end.
static bool end_flight_after(body *ball, double h, flight_end end) {
    const bool is_first = ball->path.start + h < ball->path_end;
    if (is_first) {
        ball->path_end = ball->path.start + h;
        ball->fixture = NONE;
        ball->ball.flight.end = end;
    }
    return is_first;
}

// Ends an airborne ball's path at the first fixture, ledge or bound on it.
static NEVER_INLINE void predict_flight(carom_world *world, body *ball) {
    swept_bounds swept;
    predict_fixture(world, ball, true, &swept);
    ball->ball.flight.end = FLIGHT_LANDS;
    const approach3 start = body_in_air_at(world, ball, ball->path.start);
    const carom_box *bounds = &world->def.air.bounds;
    end_flight_after(
        ball,
        carom_min(leaving_time(start.offset.x, start.velocity.x, bounds->min.x, bounds->max.x),
                  leaving_time(start.offset.y, start.velocity.y, bounds->min.y, bounds->max.y)),
        FLIGHT_LEAVES_BOUNDS);
    for (int32_t k = 0; k < world->ledge_count; k++) {
        const ledge *top = &world->at.ledges[k];
        if (swept_meets(&swept, top->box) &&
            end_flight_after(
                ball, carom_time_to_ledge(ball, &start, top, ball->path_end - ball->path.start),
                FLIGHT_HITS_LEDGE)) {
            ball->ball.flight.ledge = k;
        }
    }
}

void carom_predict_path_end(carom_world *world, body *ball) {
    if (RARELY(world->zone_count > 0)) {
        carom_predict_edge(world, ball);
    }
    if (RARELY(is_airborne(ball))) {
        predict_flight(world, ball);
        return;
    }
    if (RARELY(!predict_in_enclosure(world, ball))) {
        carom_search_fixtures(world, ball);
    }
}

NEVER_INLINE void carom_predict_piled_path_end(carom_world *world, body *ball) {
    if (world->zone_count > 0) {
        carom_predict_edge(world, ball);
    }
    if (ball->moving && ball->path_end > world->time) {
        const approach start = body_at(ball, ball->path.start);
        const double horizon = ball->phase_end - ball->path.start;
        const swept_bounds swept = sweep_path(&start, horizon, carom_v2(0, 0));
        for (int32_t k = 0, count = find_fixtures(world, &swept); k < count; k++) {
            const int32_t index = world->at.found[k];
            if (world->at.fixtures[index].role != FIXTURE_WALL) {
                end_path_at(ball, index, level_fixture_time(world, ball, index, start, horizon));
            }
        }
    }
}

#include "detection/predict.h"

#include "detection/air_gap.h"
#include "detection/broad_phase.h"
#include "detection/touches.h"
#include "pile/members.h"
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

// Ends the ball's path at the first fixture on it. *swept is what it would sweep with none there.
static ALWAYS_INLINE void predict_fixture(carom_world *world, body *ball, bool in_air,
                                          double horizon, swept_bounds *swept) {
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
        const double h = plain_fixture_time(world, ball, index, in_air, &start, horizon);
        if (end_path_at(ball, index, h)) {
            horizon = h;
        }
    }
}

static NEVER_INLINE FLATTEN void search_fixtures(carom_world *world, body *ball, double horizon) {
    swept_bounds swept;
    predict_fixture(world, ball, false, horizon, &swept);
}

// True if the enclosure settles where the ball's path ends.
static inline bool predict_in_enclosure(carom_world *world, body *ball, double horizon) {
    const double radius = ball->hull.radius;
    if (!has_enclosure(world, radius)) {
        return false;
    }
    const approach start = path_start(ball);
    const enclosure_gaps gaps = gaps_in_box(&world->enclosure.box, start.offset, radius);
    if (!gaps_exceed(gaps, -touch_gap) || horizon == INFINITY) {
        return false;
    }
    if (stays_in_enclosure(gaps, &start, horizon)) {
        return true;
    }
    int32_t wall;
    double h;
    if (!hits_side_of_enclosure(&world->enclosure, gaps, &start, radius, horizon, &wall, &h) ||
        !filters_meet(ball->filter, world->at.fixtures[wall].filter)) {
        return false;
    }
    end_path_at(ball, wall, h);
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
    predict_fixture(world, ball, true, fixture_horizon(world, ball), &swept);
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

static NEVER_INLINE double pair_time_in_air(const carom_world *world, const body *a, const body *b,
                                            double time, double horizon) {
    const approach3 own = body_in_air_at(world, a, time);
    const approach3 other = body_in_air_at(world, b, time);
    const approach3 relative = {sub3(own.offset, other.offset), sub3(own.velocity, other.velocity),
                                sub3(own.acceleration, other.acceleration)};
    return time + carom_time_to_ball(a, &relative, b, horizon);
}

// The approach is the ball's, relative to the driven body.
static inline double driven_time(const body *driven, const body *ball, const approach *relative,
                                 double time, double horizon) {
    if (is_turning(driven)) {
        const arms shape = arms_at(driven, time);
        return time + carom_arms_time(&shape, ball->hull.radius, relative, horizon);
    }
    return time + carom_contact_time(&driven->hull, ball->hull.radius, relative, horizon);
}

// One of the two is a ball. Unless they are likely to meet, a cheap test comes first.
static inline double pair_time(const carom_world *world, const body *a, const approach *a_now,
                               const body *b, double time, double horizon, bool is_likely) {
    const approach b_now = body_at(b, time);
    const approach relative = approach_from(a_now, &b_now);
    const bool are_balls = !a->driven && !b->driven && !is_airborne(a) && !is_airborne(b);
    const double reach = hull_reach(&a->hull) + hull_reach(&b->hull);
    if ((!is_likely && stays_clear(reach, &relative, horizon)) ||
        (are_balls && moves_away(&relative, horizon))) {
        return INFINITY;
    }
    if (are_balls) {
        return time + carom_disc_time(reach, &relative, horizon);
    }
    if (!a->driven && !b->driven) {
        return pair_time_in_air(world, a, b, time, horizon);
    }
    const double side = a->driven ? -1 : 1;
    const approach of_ball = {carom_scale(relative.offset, side),
                              carom_scale(relative.velocity, side),
                              carom_scale(relative.acceleration, side)};
    return a->driven ? driven_time(a, b, &of_ball, time, horizon)
                     : driven_time(b, a, &of_ball, time, horizon);
}

static inline double box_end(const carom_world *world, const body *b, const approach *now,
                             double time) {
    const bool awaits_command = b->driven && b->drive.next_command > time;
    const double end = awaits_command ? carom_min(b->path_end, b->drive.next_command) : b->path_end;
    if (!b->moving || !has_short_boxes(world, b)) {
        return b->moving ? end : INFINITY;
    }
    // However far the clock has run, each box must move it on.
    return carom_min(
        end, time + carom_max(carom_broad_phase_box_time(world, b, now, time), time * 1e-15));
}

// Makes another body the partner if the two meet before the next event. Returns when that is then.
static inline double try_partner(const carom_world *world, body *b, const approach *now,
                                 double time, int32_t index, double next, bool is_likely) {
    const body *other = &world->at.bodies[index];
    // A changed body will look at this pair in its own turn.
    if (other->changed || !(b->moving | other->moving) || !bodies_meet(b, other)) {
        return next;
    }
    const double when =
        pair_time(world, b, now, other, time, carom_min(next, other->box_end) - time, is_likely);
    if (when < next) {
        b->partner = index;
        b->partner_stamp = other->stamp;
        return when;
    }
    return next;
}

// Tries the first count bodies of the last search, and queues the body's next event.
static inline void queue_next_event(carom_world *world, body *b, const approach *now, double time,
                                    int32_t count, bool are_likely) {
    double next = carom_min(b->box_end, b->path_end);
    b->partner = NONE;
    for (int32_t k = 0; k < count; k++) {
        next = try_partner(world, b, now, time, world->at.found[k], next, are_likely);
    }
    assert(next >= time && (b->box_end > time || b->path_end <= time));
    queue_set(world->at.queue, world->queue_leaves, index_of(world, b), next);
}

static inline swept_bounds sweep_to_box_end(const body *b, const approach *now, double time) {
    return sweep_path(now, b->moving && !is_turning(b) ? b->box_end - time : 0,
                      hull_extent(&b->hull));
}

// Tries the bodies whose tracks it may meet, and queues its next event.
static inline void predict_on_tracks(carom_world *world, body *b, const approach *now,
                                     double time) {
    const int32_t index = index_of(world, b);
    // To the end of its phase, so that this need not wait for the time of a fixture.
    const double end = b->moving && b->phase_end < INFINITY ? b->phase_end : b->box_end;
    body_track own = track_of(now, time, end, hull_reach(&b->hull));
    uint32_t met =
        tracks_left_by(track_is_clear, world->at.tracks, world->body_count, own) & ~(1U << index);
    own.end = min_float(own.end, (float)b->box_end);
    tracks_set(world->at.tracks, index, own);
    blocks_set(world->at.body_boxes, index, bound_of_track(&own));
    double next = carom_min(b->box_end, b->path_end);
    b->partner = NONE;
    for (; met != 0; met &= met - 1) {
        next = try_partner(world, b, now, time, lowest_bit(met), next, true);
    }
    assert(next >= time && (b->box_end > time || b->path_end <= time));
    queue_set(world->at.queue, world->queue_leaves, index, next);
}

// For a piled ball or a driven body, in a world that has had a pile. A piled ball's box has a
// margin, so that whatever it touches finds it.
static NEVER_INLINE void predict_beside_piles(carom_world *world, body *b, double time) {
    const approach now = body_at(b, time);
    b->box_end = b->piled ? b->path_end : box_end(world, b, &now, time);
    const double margin = b->piled ? 2 * SKIN * b->hull.radius : 0;
    const swept_bounds swept =
        sweep_path(&now, b->moving && !is_turning(b) ? b->box_end - time : 0,
                   carom_add(hull_extent(&b->hull), carom_v2(margin, margin)));
    const int32_t count = carom_drop_piled_pairs(world, b, time, find_bodies(world, &swept));
    set_box(world, index_of(world, b), swept.box);
    b->path_end = carom_min(b->path_end, b->phase_end);
    queue_next_event(world, b, &now, time, count, false);
}

// A ball in a grid that flies straight on for good, as in a gas. It meets many balls for each wall,
// so its fixture is not looked for until one of its boxes comes near any.
static inline bool is_coasting(const carom_world *world, const body *b) {
    return has_grid(world) && b->phase == CAROM_PHASE_FLYING && is_zero(b->path.acceleration) &&
           !world->has_level && !world->has_ground;
}

NEVER_INLINE void carom_complete_prediction(carom_world *world, body *ball) {
    if (is_coasting(world, ball) && ball->path_end == INFINITY) {
        search_fixtures(world, ball, fixture_horizon(world, ball));
    }
}

// Takes from the first count bodies of the last search, up to MASK_SIZE, the discs that fly
// straight and miss a coasting ball: in a crowd, nearly all. Returns how many are left.
static inline int32_t drop_straight_misses(const carom_world *world, const body *ball,
                                           const approach *now, double time, int32_t count) {
    int32_t *found = world->at.found;
    const double own_reach = ball->hull.radius + OVERLAP_TOLERANCE;
    const double horizon = carom_min(ball->box_end - time, 1e100);
    uint64_t near = 0;
    for (int32_t k = count - 1; k >= 0; k--) {
        const body *other = &world->at.bodies[found[k]];
        const carom_path *path = &other->path;
        if (other->hull.kind != HULL_DISC ||
            fabs(path->acceleration.x) + fabs(path->acceleration.y) > 0) {
            near = 2 * near + 1;
            continue;
        }
        const carom_vec2 d = carom_sub(
            carom_mul_add(path->motion.position, time - path->start, path->motion.velocity),
            now->offset);
        const carom_vec2 v = carom_sub(now->velocity, path->motion.velocity);
        // Their distance squared, less the reach's, is dd - 2 dv t + vv t^2.
        const double reach = own_reach + other->hull.radius;
        const double dd = carom_dot(d, d) * (1 - 1e-9) - reach * reach;
        const double dv = carom_dot(d, v);
        // They close, do not pass by, and are near enough to meet in time.
        near = 2 * near + ((dv > 0) & (dd * carom_dot(v, v) <= dv * dv) & (dd <= 2 * dv * horizon));
    }
    int32_t left = 0;
    for (; near != 0; near &= near - 1) {
        found[left++] = found[lowest_bit(near)];
    }
    return left;
}

static NEVER_INLINE FLATTEN void predict_coasting(carom_world *world, body *ball, double time) {
    const carom_motion *start = &ball->path.motion;
    const approach now = {carom_mul_add(start->position, time - ball->path.start, start->velocity),
                          start->velocity,
                          {0, 0}};
    const double radius = ball->hull.radius;
    if (time - ball->path.start > LEAVING_AGE) {
        carom_complete_prediction(world, ball);
    }
    ball->box_end = box_end(world, ball, &now, time);
    swept_bounds swept = sweep_line(now.offset, now.velocity, ball->box_end - time, radius);
    if (ball->path_end == INFINITY &&
        any_box_meets(world->at.fixture_boxes, world->fixture_count, swept.box)) {
        carom_complete_prediction(world, ball);
        ball->box_end = carom_min(ball->box_end, ball->path_end);
        swept = sweep_line(now.offset, now.velocity, ball->box_end - time, radius);
    }
    const int32_t count = carom_grid_find(&world->grid, world->at.grid, world->body_count,
                                          swept.box, world->at.found);
    carom_grid_insert(&world->grid, world->at.grid, index_of(world, ball), swept.box);
    const bool is_screened = count <= MASK_SIZE;
    queue_next_event(world, ball, &now, time,
                     is_screened ? drop_straight_misses(world, ball, &now, time, count) : count,
                     is_screened);
}

void carom_predict_partner(carom_world *world, body *b, double time) {
    if (RARELY(world->piles.has_formed && (b->piled || b->driven))) {
        predict_beside_piles(world, b, time);
        return;
    }
    if (RARELY(is_coasting(world, b))) {
        predict_coasting(world, b, time);
        return;
    }
    const approach now = time == b->path.start ? path_start(b) : body_at(b, time);
    b->box_end = box_end(world, b, &now, time);
    if (uses_tracks(world)) {
        predict_on_tracks(world, b, &now, time);
        return;
    }
    int32_t count;
    if (world->broad_phase == BROAD_NONE) {
        count = find_all_bodies(world);
    } else {
        const swept_bounds swept = sweep_to_box_end(b, &now, time);
        count = find_bodies(world, &swept);
        set_box(world, index_of(world, b), swept.box);
    }
    queue_next_event(world, b, &now, time, count, false);
}

// Ends a moving ball's path at the first thing on it that is not a body.
static inline void predict_path_end(carom_world *world, body *ball) {
    if (RARELY(world->zone_count > 0)) {
        carom_predict_edge(world, ball);
    }
    if (RARELY(is_airborne(ball))) {
        predict_flight(world, ball);
        return;
    }
    const double horizon = fixture_horizon(world, ball);
    if (RARELY(!predict_in_enclosure(world, ball, horizon))) {
        search_fixtures(world, ball, horizon);
    }
}

// Its walls are the solver's business, and its sensors are not.
static NEVER_INLINE void predict_piled(carom_world *world, body *ball) {
    carom_notice_interruption(world, ball);
    ball->path_end = ball->phase_end;
    if (RARELY(world->zone_count > 0)) {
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
    predict_beside_piles(world, ball, world->time);
}

void carom_predict_changed(carom_world *world) {
    for (int32_t k = 0; k < world->changed_count; k++) {
        const int32_t index = world->at.changed[k];
        body *b = &world->at.bodies[index];
        b->changed = false;
        if (RARELY(!in_play(b))) {
            queue_set(world->at.queue, world->queue_leaves, index, INFINITY);
            continue;
        }
        b->path_end = b->phase_end;
        b->fixture = NONE;
        world->has_predicted_motion |= b->moving;
        if (RARELY(b->piled)) {
            predict_piled(world, b);
            continue;
        }
        if (b->moving && !b->driven && !is_coasting(world, b)) {
            predict_path_end(world, b);
        }
        carom_predict_partner(world, b, world->time);
    }
    world->changed_count = 0;
}

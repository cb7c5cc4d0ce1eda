#include "detection/predict.h"

#include "detection/air_gap.h"
#include "detection/broad_phase.h"
#include "detection/path_end.h"
#include "detection/touches.h"
#include "pile/members.h"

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
    uint32_t met = tracks_left_by(track_is_clear, world->at.tracks, world->body_count, own) &
                   ~track_bit(index);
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
        carom_search_fixtures(world, ball);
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

static NEVER_INLINE void predict_piled(carom_world *world, body *ball) {
    carom_notice_interruption(world, ball);
    ball->path_end = ball->phase_end;
    carom_predict_piled_path_end(world, ball);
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
            carom_predict_path_end(world, b);
        }
        carom_predict_partner(world, b, world->time);
    }
    world->changed_count = 0;
}

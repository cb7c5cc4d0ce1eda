#include "detection/predict.h"

#include "detection/air_gap.h"
#include "detection/broad_phase.h"
#include "detection/path_end.h"
#include "detection/straight.h"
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

// Tries the first count bodies of the last search, and returns the time of the body's next event.
static inline double next_event(const carom_world *world, body *b, const approach *now, double time,
                                int32_t count) {
    double next = carom_min(b->box_end, b->path_end);
    b->partner = NONE;
    for (int32_t k = 0; k < count; k++) {
        next = try_partner(world, b, now, time, world->at.found[k], next, false);
    }
    return next;
}

static inline swept_bounds sweep_to_box_end(const body *b, const approach *now, double time) {
    return sweep_path(now, b->moving && !is_turning(b) ? b->box_end - time : 0,
                      hull_extent(&b->hull));
}

// For a piled ball or a driven body, in a world that has had a pile. A piled ball's box has a
// margin, so that whatever it touches finds it.
static NEVER_INLINE double predict_beside_piles(carom_world *world, body *b, double time) {
    const approach now = body_at(b, time);
    b->box_end = b->piled ? b->path_end : box_end(world, b, &now, time);
    const double margin = b->piled ? 2 * SKIN * b->hull.radius : 0;
    const swept_bounds swept =
        sweep_path(&now, b->moving && !is_turning(b) ? b->box_end - time : 0,
                   carom_add(hull_extent(&b->hull), carom_v2(margin, margin)));
    const int32_t count = carom_drop_piled_pairs(world, b, time, find_bodies(world, &swept));
    set_box(world, index_of(world, b), swept.box);
    b->path_end = carom_min(b->path_end, b->phase_end);
    return next_event(world, b, &now, time, count);
}

// Whether a ball flies straight on for good, as in a gas.
static inline bool flies_freely(const carom_world *world, const body *b) {
    return flies_straight(b) && !world->has_level && !world->has_ground;
}

// Such a ball in a crowd meets many balls for each wall, so its fixture is not looked for until one
// of its boxes comes near any.
static inline bool is_coasting(const carom_world *world, const body *b) {
    enum { FEW_BODIES = 32 };
    return world->def.max_bodies > FEW_BODIES && flies_freely(world, b);
}

NEVER_INLINE void carom_complete_prediction(carom_world *world, body *ball) {
    if (is_coasting(world, ball) && ball->path_end == INFINITY) {
        carom_search_fixtures(world, ball);
    }
}

// As next_event, for a ball that flies straight. In a crowd of such balls, whom it meets is a coin
// toss to the processor, so this solves every pair and does not branch on the answers.
static inline double next_straight_event(const carom_world *world, body *ball, const approach *now,
                                         double time, int32_t count) {
    int32_t *found = world->at.found;
    found[count] = index_of(world, ball); // to fill the last pair
    // Times compare as their bits do, as in the queue.
    uint64_t next = (queue_node){.time = carom_min(ball->box_end, ball->path_end) + 0}.bits;
    int32_t partner = found[count];
    for (int32_t first = 0; first < count; first += 2) {
        const body *const others[] = {&world->at.bodies[found[first]],
                                      &world->at.bodies[found[first + 1]]};
        if (RARELY(!is_steady_ball(others[0]) || !is_steady_ball(others[1]))) {
            return next_event(world, ball, now, time, count);
        }
        const double2 times = straight_pair_times(ball, now, time, others);
        for (int k = 0; k < 2; k++) {
            const bool is_left_out =
                others[k]->changed | !filters_meet(ball->filter, others[k]->filter);
            const uint64_t when = (queue_node){.time = times[k]}.bits | -(uint64_t)is_left_out;
            partner ^= (partner ^ found[first + k]) & -(int32_t)(when < next);
            next = when < next ? when : next;
        }
    }
    ball->partner = partner | -(partner == found[count]);
    ball->partner_stamp = world->at.bodies[partner].stamp;
    return (queue_node){.bits = next}.time;
}

// Gives such a ball the box of a line, and tries the bodies in it.
static inline double predict_on_line(carom_world *world, body *ball, const approach *now,
                                     double time, const swept_bounds *line) {
    const int32_t count =
        has_grid(world) ? carom_grid_find_others(&world->grid, world->at.grid, world->body_count,
                                                 line->box, index_of(world, ball), world->at.found)
                        : blocks_find(filter_by_box, world->at.body_boxes, world->body_count, line,
                                      world->at.found);
    const double next = next_straight_event(world, ball, now, time, count);
    set_box(world, index_of(world, ball), line->box);
    return next;
}

static double predict_coasting(carom_world *world, body *ball, double time) {
    const carom_motion *start = &ball->path.motion;
    const approach now = {carom_mul_add(start->position, time - ball->path.start, start->velocity),
                          start->velocity,
                          {0, 0}};
    const double radius = ball->hull.radius;
    if (time - ball->path.start > (has_grid(world) ? LEAVING_AGE : 0)) {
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
    return predict_on_line(world, ball, &now, time, &swept);
}

DEFINE_FASTEST(double, predict_coasting, (carom_world * world, body *ball, double time),
               (world, ball, time))

static inline double predict_in_boxes(carom_world *world, body *b, const approach *now,
                                      double time) {
    if (world->broad_phase == BROAD_NONE) {
        return next_event(world, b, now, time, find_all_bodies(world));
    }
    if (flies_freely(world, b)) {
        const swept_bounds line =
            sweep_line(now->offset, now->velocity, b->box_end - time, b->hull.radius);
        return predict_on_line(world, b, now, time, &line);
    }
    const swept_bounds swept = sweep_to_box_end(b, now, time);
    const int32_t count = find_bodies(world, &swept);
    set_box(world, index_of(world, b), swept.box);
    return next_event(world, b, now, time, count);
}

static inline double predict_next_event(carom_world *world, body *b, double time) {
    if (RARELY(world->piles.has_formed && (b->piled || b->driven))) {
        return predict_beside_piles(world, b, time);
    }
    if (RARELY(is_coasting(world, b))) {
        return predict_coasting_fastest(world, b, time);
    }
    const approach now = time == b->path.start ? path_start(b) : body_at(b, time);
    b->box_end = box_end(world, b, &now, time);
    return predict_in_boxes(world, b, &now, time);
}

static inline void queue_event(carom_world *world, const body *b, double time, double next) {
    assert(next >= time && (b->box_end > time || b->path_end <= time));
    (void)time;
    queue_set(world->at.queue, world->queue_leaves, index_of(world, b), next);
}

void carom_predict_partner(carom_world *world, body *b, double time) {
    queue_event(world, b, time, predict_next_event(world, b, time));
}

static NEVER_INLINE void predict_piled(carom_world *world, body *ball) {
    carom_notice_interruption(world, ball);
    ball->path_end = ball->phase_end;
    carom_predict_piled_path_end(world, ball);
    queue_event(world, ball, world->time, predict_beside_piles(world, ball, world->time));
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

#include "response/rattle.h"

#include "detection/touches.h"
#include "motion/driven.h"
#include "motion/phase.h"
#include "motion/support.h"
#include "response/collapse.h"

// s. A ball that crosses its room in less than this has none.
static const double least_crossing = 1e-7;
// rad for each impact so far. A ball leaves a V of angle a after pi / a elastic impacts, so the
// longer it stays, the wider the V that counts as parallel.
static const double parallel_angle = 1e-9;
// s. How long a wedged ball slides under gravity before it tries to move freely again.
static const double slide_time = 0.01;
// A rattle of so many impacts is a wedge, whatever the geometry says. It takes fewer if gravity or
// a driven body feeds it against something that cannot give way, because friction can block a way
// out.
enum { MAX_RATTLE = 1 << 26, MAX_WEIGHTED_RATTLE = 8192, MAX_PINCHED_RATTLE = 1024 };

static int32_t longest_rattle(const carom_world *world, surroundings outside) {
    if (outside.is_held && outside.pusher) {
        return MAX_PINCHED_RATTLE;
    }
    return outside.is_held && world->has_gravity ? MAX_WEIGHTED_RATTLE : MAX_RATTLE;
}

// Whether some direction leads away from every touch, by more than an angle.
static bool has_way_out(const touches *all, double angle) {
    for (const touch *edge = all->items; edge < all->items + all->count; edge++) {
        bool is_edge = true;
        for (const touch *t = all->items; is_edge && t < all->items + all->count; t++) {
            const double least = carom_dot(edge->normal, t->normal) > 0 ? -1e-12 : angle;
            is_edge = carom_cross(edge->normal, t->normal) > least;
        }
        if (is_edge) {
            return true;
        }
    }
    return all->count == 0;
}

// Lists the balls that touch the first, directly or through each other, all as pending.
static surroundings gather_touching(carom_world *world, body *first, double margin) {
    surroundings outside = {0};
    first->walk = (walk_state){.next = NONE, .visited = true, .pending = true};
    body *last = first;
    for (body *ball = first; ball; ball = body_or_null(world, ball->walk.next)) {
        touches all;
        carom_find_touches(world, ball, margin, false, &all);
        for (const touch *t = all.items; t < all.items + all.count; t++) {
            note_surroundings(&outside, touched_body(world, t));
            body *other = touched_ball(world, t);
            if (other && !other->walk.visited) {
                other->walk = (walk_state){.next = NONE, .visited = true, .pending = true};
                last->walk.next = t->body;
                last = other;
            }
        }
        ball->walk.next_pending = ball->walk.next;
    }
    return outside;
}

// A ball with a way out holds nothing in place. Takes each such ball away, and looks again at those
// that it touched, until only the wedged ones are still marked as visited.
static void remove_loose(carom_world *world, body *first, double margin, double angle) {
    for (body *ball = first; ball;) {
        int32_t next = ball->walk.next_pending;
        ball->walk.pending = false;
        touches all;
        carom_find_touches(world, ball, margin, false, &all);
        int held = 0;
        for (const touch *t = all.items; t < all.items + all.count; t++) {
            const body *other = touched_ball(world, t);
            if (!other || other->walk.visited) {
                all.items[held++] = *t;
            }
        }
        all.count = held;
        ball->walk.visited = !has_way_out(&all, angle);
        for (const touch *t = all.items; !ball->walk.visited && t < all.items + all.count; t++) {
            body *other = touched_ball(world, t);
            if (other && !other->walk.pending) {
                other->walk.pending = true;
                other->walk.next_pending = next;
                next = t->body;
            }
        }
        ball = body_or_null(world, next);
    }
}

static bool is_wedged(carom_world *world, body *ball, double margin) {
    const int32_t count = ball->ball.rattle.impacts.count;
    const surroundings outside = gather_touching(world, ball, margin);
    remove_loose(world, ball, margin, parallel_angle * count);
    const bool wedged = ball->walk.visited || count >= longest_rattle(world, outside);
    for (body *b = ball; b; b = body_or_null(world, b->walk.next)) {
        // Waiting for twice the impacts keeps the cost of these checks small beside theirs.
        if (!b->walk.visited && !wedged) {
            b->ball.rattle.next_check = b->ball.rattle.next_check > 0 ? 2 * count : 0;
        }
        b->walk.visited = false;
    }
    return wedged;
}

static bool is_free(const touches *all, carom_vec2 v, const touch *except) {
    for (const touch *t = all->items; t < all->items + all->count; t++) {
        if (t != except && carom_dot(v, t->normal) < 0) {
            return false;
        }
    }
    return true;
}

// The nearest vector to v that leads into none of the touches: v, v along one of them, or zero.
static carom_vec2 unblocked_part(const touches *all, carom_vec2 v) {
    if (is_free(all, v, NULL)) {
        return v;
    }
    for (const touch *t = all->items; t < all->items + all->count; t++) {
        const carom_vec2 along = carom_scale(carom_left(t->normal), carom_cross(t->normal, v));
        if (carom_dot(v, t->normal) < 0 && is_free(all, along, t)) {
            return along;
        }
    }
    return carom_v2(0, 0);
}

// The ball loses the part of its motion that is blocked.
static void jam(carom_world *world, body *ball) {
    carom_motion *motion = &ball->path.motion;
    rattle_state *rattle = &ball->ball.rattle;
    touches all;
    carom_find_touches(world, ball, SKIN * ball->hull.radius, false, &all);
    for (const touch *t = all.items; t < all.items + all.count; t++) {
        body *other = touched_body(world, t);
        if (other && other->driven && other->moving) {
            carom_stall(world, other, t->normal);
        }
    }
    // If sliding does not help, stop: a ball that is still can start no further impact.
    const double freedom = ++rattle->jams <= RATTLE_IMPACTS ? 1 : 0;
    motion->velocity = carom_scale(unblocked_part(&all, motion->velocity), freedom);
    if (all.friction > 0 || freedom == 0) {
        motion->spin = carom_v3(0, 0, 0);
    }
    if (!is_pulled(world, ball) || is_airborne(ball)) {
        carom_plan_ball(world, ball);
    } else if (!carom_try_to_rest(world, ball)) {
        // It keeps to a straight line, on which gravity does just the work that it should.
        const carom_vec2 gravity = carom_scale(gravity_on(world, ball), freedom);
        const carom_vec2 line = carom_unit(motion->velocity);
        plan_steady(ball, CAROM_PHASE_JAMMED,
                    is_zero(line) ? unblocked_part(&all, gravity)
                                  : carom_scale(line, carom_dot(line, gravity)),
                    slide_time);
    }
}

void carom_check_rattle(carom_world *world, body *ball) {
    rattle_state *rattle = &ball->ball.rattle;
    const double speed = carom_max(rattle->fastest, carom_length(ball->path.motion.velocity));
    const double margin =
        carom_min(OVERLAP_TOLERANCE + least_crossing * speed, SKIN * ball->hull.radius);
    bool is_stuck = rattle->jams > 0 || rattle->forced > RATTLE_IMPACTS;
    if (rattle->loss > COLLAPSE_LOSS && !is_stuck) {
        const collapse_outcome outcome = carom_collapse(world, ball, margin);
        // One that keeps collapsing against the same things is getting nowhere.
        rattle->forced += outcome.is_held ? RATTLE_IMPACTS / 16 : 0;
        is_stuck = !outcome.solved && outcome.is_held;
    } else if (ball->moving && !is_stuck) {
        is_stuck = is_wedged(world, ball, margin);
    }
    if (is_stuck && ball->moving) {
        jam(world, ball);
    }
}

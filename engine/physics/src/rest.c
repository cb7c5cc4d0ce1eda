#include "rest.h"

#include "broad_phase.h"
#include "phase.h"
#include "touches.h"

// A pile sleeps when all its balls have kept their places for this many seconds, below this many
// times the minimum separation.
static const double drowse_time = 0.5;
static const double drowsy_speed = 20;

static void put_to_rest(carom_world *world, body *ball, double margin) {
    carom_motion *motion = interrupt(world, ball);
    *motion = (carom_motion){.position = motion->position};
    plan_steady(ball, CAROM_PHASE_RESTING, carom_v2(0, 0), INFINITY);
    world->widest_resting_gap = carom_max(world->widest_resting_gap, margin);
}

static void lean_on(carom_world *world, body *ball, int side, int32_t support) {
    ball->ball.leans_on[side] = support;
    if (support != NONE) {
        world->at.bodies[support].leaned_on = true;
    }
}

bool carom_try_to_rest(carom_world *world, body *ball) {
    // A ball that only the minimum separation keeps moving has about that speed, and hops no higher
    // than that speed can lift it.
    const double slow = 3 * world->min_separation;
    const carom_motion *motion = &ball->path.motion;
    const double weight = carom_length(gravity_on(world, ball));
    if (weight == 0 || carom_length(motion->velocity) > slow) {
        return false;
    }
    touches all;
    const double margin = carom_min(slow * slow / weight, SKIN * ball->hull.radius);
    carom_find_touches(world, ball, margin, true, &all);

    // It needs the support nearest to straight below on each side, or one that is level enough.
    const carom_vec2 up = carom_scale(gravity_on(world, ball), -1 / weight);
    int nearest[2] = {NONE, NONE};
    double heights[2] = {-1, -1};
    for (int i = 0; i < all.count; i++) {
        const int side = carom_cross(up, all.normals[i]) > 0;
        const double height = carom_dot(up, all.normals[i]);
        if (height > heights[side]) {
            heights[side] = height;
            nearest[side] = i;
        }
    }
    const int best = nearest[heights[1] > heights[0]];
    const bool cradled = nearest[0] != NONE && nearest[1] != NONE &&
                         carom_cross(all.normals[nearest[0]], all.normals[nearest[1]]) > 0;
    const bool level =
        best != NONE && fabs(carom_cross(up, all.normals[best])) <=
                            world->def.rolling_resistance * carom_dot(up, all.normals[best]);
    // Spin can still drive it along the level, but not out of a cradle.
    if (!cradled && !(level && ball->hull.radius * fabs(motion->spin.z) <= slow)) {
        return false;
    }
    put_to_rest(world, ball, margin);
    lean_on(world, ball, 0, all.bodies[level ? best : nearest[0]]);
    lean_on(world, ball, 1, all.bodies[level ? best : nearest[1]]);
    return true;
}

static bool leans_on(const body *b, int32_t support) {
    return !b->driven && (b->ball.leans_on[0] == ANY || b->ball.leans_on[0] == support ||
                          b->ball.leans_on[1] == support);
}

void carom_wake_leaners(carom_world *world, body *support) {
    // A stack threaded through the bodies, so that a pile of any height wakes without recursion.
    support->next_to_visit = NONE;
    for (int32_t index = index_of(world, support); index != NONE;) {
        body *fallen = &world->at.bodies[index];
        fallen->leaned_on = false;
        int32_t next = fallen->next_to_visit;
        const swath around =
            sweep_around(&fallen->hull, fallen->path.motion.position, world->widest_resting_gap);
        for (int32_t k = 0, count = find_bodies(world, &around); k < count; k++) {
            body *ball = &world->at.bodies[world->at.found[k]];
            if (ball != fallen && leans_on(ball, index)) {
                interrupt(world, ball);
                carom_plan_ball(world, ball);
                ball->ball.drowsy_since = INFINITY;
                ball->next_to_visit = next;
                next = world->at.found[k];
            }
        }
        index = next;
    }
}

static bool keeps_its_place(const carom_world *world, const body *ball) {
    const approach now = body_at(ball, world->time);
    return carom_length(now.velocity) <= drowsy_speed * world->min_separation &&
           carom_distance(now.offset, ball->ball.drowsy_place) <= SKIN * ball->hull.radius;
}

static body *next_visited(const carom_world *world, const body *b) {
    return b->next_to_visit == NONE ? NULL : &world->at.bodies[b->next_to_visit];
}

// Threads a list through the waking balls that touch the first, directly or through each other.
// False as soon as it meets a body that is not drowsy.
static bool gather_pile(carom_world *world, body *first) {
    first->visited = true;
    first->next_to_visit = NONE;
    body *last = first;
    for (const body *ball = first; ball; ball = next_visited(world, ball)) {
        touches all;
        carom_find_touches(world, ball, SKIN * ball->hull.radius, false, &all);
        for (int i = 0; i < all.count; i++) {
            body *other = all.bodies[i] == NONE ? NULL : &world->at.bodies[all.bodies[i]];
            if (!other || other->visited) {
                continue;
            }
            other->leaned_on = true;
            if (is_at_rest(other)) {
                continue;
            }
            if (other->driven || !keeps_its_place(world, other) ||
                world->time - other->ball.drowsy_since < drowse_time) {
                return false;
            }
            other->visited = true;
            other->next_to_visit = NONE;
            last->next_to_visit = all.bodies[i];
            last = other;
        }
    }
    return true;
}

void carom_drowse(carom_world *world, body *ball) {
    ball_state *state = &ball->ball;
    if (state->drowsy_since == INFINITY || !keeps_its_place(world, ball) ||
        ball->gravity_scale == 0) {
        state->drowsy_since = world->time;
        state->drowsy_place = ball->path.motion.position;
        return;
    }
    if (world->time - state->drowsy_since < 2 * drowse_time) {
        return;
    }
    // It stays drowsy, and tries again after as long again.
    state->drowsy_since = world->time - drowse_time;
    const bool sleeps = gather_pile(world, ball);
    for (body *b = ball; b; b = next_visited(world, b)) {
        b->visited = false;
        if (sleeps) {
            put_to_rest(world, b, SKIN * b->hull.radius);
            b->ball.leans_on[0] = ANY;
            b->leaned_on = true;
        }
    }
}

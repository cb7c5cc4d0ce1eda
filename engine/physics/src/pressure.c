#include "pressure.h"

#include "broad_phase.h"
#include "driven.h"
#include "phase.h"

// Within this share of its radius, a ball counts as touching, or as on the same spot.
static const double skin = 0.01;
// s. How long a jammed ball slides before it tries to move freely again.
static const double jam_time = 0.01;
// A driven body is crushing a ball that comes back this many times in this many seconds.
enum { CRUSH_SHOVES = 4 };
static const double crush_window = 5e-3;

// After this many slow impacts in one slide, a ball gets this many seconds of friction at each.
enum { EXACT_PRESSES = 32 };
static const double helping_time = 0.025;

enum { MAX_TOUCHES = 32 };

typedef struct touches {
    carom_vec2 normals[MAX_TOUCHES]; // towards the ball
    int32_t bodies[MAX_TOUCHES];     // NONE for a wall
    int count;
} touches;

static void add_touch(touches *found, carom_vec2 normal, int32_t other_body) {
    if (found->count < MAX_TOUCHES) {
        found->normals[found->count] = normal;
        found->bodies[found->count++] = other_body;
    }
}

static bool is_at_rest(const body *b) {
    return b->driven ? !b->moving : b->phase == CAROM_PHASE_RESTING;
}

static void find_touches(carom_world *world, const body *ball, double margin, bool resting_only,
                         touches *found) {
    const carom_vec2 position = ball->path.motion.position;
    const swath around = sweep_around(&ball->hull, position, margin);
    carom_vec2 normal;
    found->count = 0;
    for (int32_t k = 0, count = find_fixtures(world, &around); k < count; k++) {
        const fixture *f = &world->at.fixtures[world->at.found[k]];
        if (f->role == FIXTURE_WALL && filters_meet(ball->filter, f->filter) &&
            carom_hull_distance(&f->hull, carom_sub(position, f->centre), &normal) <=
                ball->hull.radius + margin) {
            add_touch(found, normal, NONE);
        }
    }
    for (int32_t k = 0, count = find_bodies(world, &around); k < count; k++) {
        const body *other = &world->at.bodies[world->at.found[k]];
        const carom_vec2 offset = carom_sub(position, body_at(other, world->time).offset);
        if (bodies_meet(ball, other) && (!resting_only || is_at_rest(other)) &&
            gap_between(ball, other, offset, &normal) <= margin) {
            add_touch(found, normal, world->at.found[k]);
        }
    }
}

static bool is_free(const touches *all, carom_vec2 v, int except) {
    for (int i = 0; i < all->count; i++) {
        if (i != except && carom_dot(v, all->normals[i]) < 0) {
            return false;
        }
    }
    return true;
}

// The nearest vector to v that leads into none of the touches: v, v along one of them, or zero.
static carom_vec2 slide(const touches *all, carom_vec2 v) {
    if (is_free(all, v, NONE)) {
        return v;
    }
    for (int i = 0; i < all->count; i++) {
        const carom_vec2 normal = all->normals[i];
        const carom_vec2 along = carom_scale(carom_left(normal), carom_cross(normal, v));
        if (carom_dot(v, normal) < 0 && is_free(all, along, i)) {
            return along;
        }
    }
    return carom_v2(0, 0);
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
    carom_motion *motion = &ball->path.motion;
    const double weight = carom_length(gravity_on(world, ball));
    if (weight == 0 || carom_length(motion->velocity) > slow) {
        return false;
    }
    touches all;
    const double margin = carom_min(slow * slow / weight, skin * ball->hull.radius);
    find_touches(world, ball, margin, true, &all);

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
    *motion = (carom_motion){.position = motion->position};
    plan_steady(ball, CAROM_PHASE_RESTING, carom_v2(0, 0), INFINITY);
    world->widest_resting_gap = carom_max(world->widest_resting_gap, margin);
    lean_on(world, ball, 0, all.bodies[level ? best : nearest[0]]);
    lean_on(world, ball, 1, all.bodies[level ? best : nearest[1]]);
    return true;
}

void carom_wake_leaners(carom_world *world, body *support) {
    // A stack threaded through the bodies, so that a pile of any height wakes without recursion.
    support->next_to_wake = NONE;
    for (int32_t index = index_of(world, support); index != NONE;) {
        body *fallen = &world->at.bodies[index];
        fallen->leaned_on = false;
        int32_t next = fallen->next_to_wake;
        const swath around =
            sweep_around(&fallen->hull, fallen->path.motion.position, world->widest_resting_gap);
        for (int32_t k = 0, count = find_bodies(world, &around); k < count; k++) {
            body *ball = &world->at.bodies[world->at.found[k]];
            if (!ball->driven &&
                (ball->ball.leans_on[0] == index || ball->ball.leans_on[1] == index)) {
                interrupt(world, ball);
                carom_plan_ball(world, ball);
                ball->next_to_wake = next;
                next = world->at.found[k];
            }
        }
        index = next;
    }
}

bool carom_is_crushing(const carom_world *world, body *ball, const body *driven) {
    tally *shoves = &ball->ball.shoves;
    if (world->time - shoves->since > crush_window) {
        *shoves = (tally){world->time, 0};
    }
    shoves->count += ball->ball.last_body != index_of(world, driven);
    return shoves->count > CRUSH_SHOVES;
}

void carom_hasten_slide(body *ball, carom_vec2 direction) {
    carom_path *path = &ball->path;
    if (ball->phase != CAROM_PHASE_SLIDING || carom_dot(path->acceleration, direction) <= 0 ||
        ball->phase_end - path->start < 4 * helping_time || ++ball->ball.presses <= EXACT_PRESSES) {
        return;
    }
    const carom_motion later = carom_path_at(path, path->start + helping_time);
    path->motion.velocity = later.velocity;
    path->motion.spin = later.spin;
}

void carom_jam(carom_world *world, body *ball) {
    ball_state *state = &ball->ball;
    carom_motion *motion = &ball->path.motion;
    const double margin = skin * ball->hull.radius;
    if (carom_distance(motion->position, state->rattle_place) > margin) {
        state->rattles = (tally){world->time, 0};
        state->rattle_place = motion->position;
        return;
    }
    touches all;
    find_touches(world, ball, margin, false, &all);
    for (int i = 0; i < all.count; i++) {
        body *other = all.bodies[i] == NONE ? NULL : &world->at.bodies[all.bodies[i]];
        if (other && other->driven && other->moving) {
            carom_stall(world, other, all.normals[i]);
        }
    }
    // If sliding did not help, stop: a ball that is still can start no further impact.
    const double freedom = state->rattles.count <= 2 * JAM_IMPACTS ? 1 : 0;
    motion->velocity = carom_scale(slide(&all, motion->velocity), freedom);
    motion->spin = carom_v3(0, 0, 0);
    if (!world->has_gravity) {
        carom_plan_ball(world, ball);
    } else if (!carom_try_to_rest(world, ball)) {
        // It keeps to a straight line, on which gravity does just the work that it should.
        const carom_vec2 gravity = carom_scale(gravity_on(world, ball), freedom);
        const carom_vec2 line = carom_unit(motion->velocity);
        plan_steady(ball, CAROM_PHASE_JAMMED,
                    carom_dot(line, line) > 0 ? carom_scale(line, carom_dot(line, gravity))
                                              : slide(&all, gravity),
                    jam_time);
    }
}

#include "pressure.h"

#include "driven.h"
#include "phase.h"
#include "touches.h"

// s. How long a jammed ball slides before it tries to move freely again.
static const double jam_time = 0.01;
// After this many slow impacts in one slide, a ball gets this many seconds of friction at each.
enum { EXACT_PRESSES = 32 };
static const double helping_time = 0.025;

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
    const double margin = SKIN * ball->hull.radius;
    if (carom_distance(motion->position, state->rattle_place) > margin) {
        state->rattles = (tally){world->time, 0};
        state->rattle_place = motion->position;
        return;
    }
    touches all;
    carom_find_touches(world, ball, margin, false, &all);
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

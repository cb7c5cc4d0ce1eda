#include "motion/support.h"

#include "detection/broad_phase.h"
#include "detection/touches.h"
#include "motion/phase.h"
#include "motion/rolling.h"
#include "motion/turning.h"
#include "zones/along_wall.h"
#include "zones/hold.h"

void carom_put_to_rest(carom_world *world, body *ball, double margin, bool has_friction) {
    carom_motion *motion = interrupt(world, ball);
    motion->velocity = carom_v2(0, 0);
    const bool grips = has_friction || world->def.surface == CAROM_SURFACE_CLOTH;
    motion->spin = grips ? carom_v3(0, 0, 0) : motion->spin;
    plan_steady(ball, CAROM_PHASE_RESTING, carom_v2(0, 0), INFINITY);
    world->widest_resting_gap = carom_max(world->widest_resting_gap, margin);
}

static void rest_on(carom_world *world, body *ball, int side, int32_t support) {
    ball->ball.support.bodies[side] = support;
    if (support != NONE) {
        world->at.bodies[support].supports = true;
    }
}

// Of the touches whose normals lean to one side of the vertical, the nearest to straight below.
static const touch *lowest_touch(const touches *all, carom_vec2 up, double side) {
    const touch *lowest = NULL;
    for (const touch *t = all->items; t < all->items + all->count; t++) {
        if (side * carom_cross(up, t->normal) >= 0 &&
            (!lowest || carom_dot(up, t->normal) > carom_dot(up, lowest->normal))) {
            lowest = t;
        }
    }
    return lowest;
}

// The two touches that bear a ball's weight. On the level they are the same one.
typedef struct cradle {
    const touch *left, *right; // NULL if the ball would fall or roll off
} cradle;

// held is the share of the weight that the surface holds.
static cradle find_cradle(const carom_world *world, const touches *all, carom_vec2 up,
                          double held) {
    const touch *left = lowest_touch(all, up, -1);
    const touch *right = lowest_touch(all, up, 1);
    const bool is_right_lower =
        !left || (right && carom_dot(up, right->normal) > carom_dot(up, left->normal));
    const touch *lowest = is_right_lower ? right : left;
    const double height = lowest ? carom_dot(up, lowest->normal) : -1;
    if (lowest && fabs(carom_cross(up, lowest->normal)) <=
                      world->def.rolling_resistance * height + (height > 0 ? held : 0)) {
        return (cradle){lowest, lowest};
    }
    const bool holds = left && right && carom_cross(left->normal, right->normal) > 0;
    return holds ? (cradle){left, right} : (cradle){NULL, NULL};
}

static carom_vec2 upwards(const carom_world *world, const body *ball) {
    return carom_unit(carom_scale(gravity_on(world, ball), -1));
}

bool carom_is_balanced(const carom_world *world, const body *ball, const touches *all) {
    const double held = carom_held_share(world, ball);
    return held >= 1 || (world->zone_count > 0 && is_held_by_zones(world, ball, NULL, all)) ||
           find_cradle(world, all, upwards(world, ball), held).left != NULL;
}

// A ball under a slanting load is squeezed out, unless friction is the tangent of half the slant.
static bool bears_load(double friction, carom_vec2 up, carom_vec2 normal) {
    return fabs(carom_cross(up, normal)) <= friction * (1 + fabs(carom_dot(up, normal)));
}

static bool can_rest_on(const carom_world *world, const body *ball, const touch *t, carom_vec2 up) {
    const body *other = touched_body(world, t);
    if (other && is_turning(other)) {
        const carom_vec2 arm = carom_sub(ball->path.motion.position, other->path.motion.position);
        const double weight = carom_length(gravity_on(world, ball)) / ball->ball.inverse_mass;
        return carom_turning_holds(world, other, weight * carom_cross(t->normal, arm));
    }
    return !other || other->driven ||
           bears_load(t->friction + world->def.rolling_resistance, up, t->normal);
}

bool carom_try_to_rest(carom_world *world, body *ball) {
    const double slow = HOP_SPEEDS * world->min_separation;
    const carom_motion *motion = &ball->path.motion;
    const double weight = carom_length(gravity_on(world, ball));
    if (weight == 0 || carom_length(motion->velocity) > slow) {
        return false;
    }
    // Where the surface holds it alone, friction stops it soon enough.
    const double held = carom_held_share(world, ball);
    if (held >= 1 || (is_on_ground(world, ball) && !carom_has_spun_down(world, ball, slow))) {
        return false;
    }
    // Its supports are no further away than that speed can lift it.
    const double margin = carom_min(slow * slow / weight, SKIN * ball->hull.radius);
    touches all;
    carom_find_touches(world, ball, margin, true, &all);
    const carom_vec2 up = upwards(world, ball);
    const cradle under = find_cradle(world, &all, up, held);
    if (!under.left || !under.right || !can_rest_on(world, ball, under.left, up) ||
        !can_rest_on(world, ball, under.right, up) ||
        (all.friction > 0 && ball->hull.radius * fabs(motion->spin.z) > slow)) {
        return false;
    }
    // It may stop dead if its slope or rolling resistance would stop it within a hop or two, or
    // friction under a load would.
    const double slope = carom_min(fabs(carom_cross(up, under.left->normal)),
                                   fabs(carom_cross(up, under.right->normal)));
    const double braking = carom_max(4 * slope, world->def.rolling_resistance + held);
    const bool is_loaded = world->time - ball->ball.support.load_time < 2 * slow / weight;
    if (fabs(carom_cross(up, motion->velocity)) > braking * slow + STANDSTILL &&
        !(is_loaded && under.left->friction > 0)) {
        return false;
    }
    carom_put_to_rest(world, ball, margin, all.friction > 0);
    rest_on(world, ball, 0, under.left->body);
    rest_on(world, ball, 1, under.right->body);
    return true;
}

static bool is_held_on(const carom_world *world, const contact *c) {
    return carom_dot(gravity_on(world, c->ball), c->normal) < 0;
}

static bool is_on_flat_side(const contact *c) {
    const carom_vec2 offset = carom_sub(c->ball->path.motion.position, c->other.offset);
    return c->wall != NONE && c->shape->kind == HULL_CAPSULE &&
           fabs(carom_dot(offset, c->shape->axis)) < c->shape->half_length - OVERLAP_TOLERANCE;
}

bool carom_settle(carom_world *world, const contact *c) {
    if (separating_speed(c) >= lying_speed(world)) {
        return false;
    }
    if (is_zero(c->other.velocity) && carom_try_to_rest(world, c->ball)) {
        return true;
    }
    // In a corner it would lie on each wall in turn, and no time would pass.
    if (!is_held_on(world, c) || !is_on_flat_side(c) || c->ball->ball.support.wall != NONE ||
        (world->has_ground && !carom_can_lie_on_ground(world, c->ball, c->normal))) {
        return false;
    }
    carom_plan_on_wall(world, c->ball, c->wall);
    return true;
}

void carom_after_hop(const carom_world *world, const contact *c, double speed) {
    if (is_on_ground(world, c->ball)) {
        carom_roll_through_hop(world, c->ball, c->normal);
    }
    if (c->other_ball && is_on_ground(world, c->other_ball)) {
        carom_roll_through_hop(world, c->other_ball, c->normal);
    }
    if (c->other_ball) {
        const carom_vec2 up = upwards(world, c->ball);
        const double height = carom_dot(up, c->normal);
        if (fabs(height) > 0.5 && bears_load(friction_coefficient(c->material, 0), up, c->normal)) {
            (height < 0 ? c->ball : c->other_ball)->ball.support.load_time = world->time;
        }
    } else if (is_held_on(world, c)) {
        const double loss = world->def.rolling_resistance * (carom_max(c->closing, 0) + speed);
        const double sideways = carom_cross(c->normal, relative_velocity(c));
        push(c, carom_scale(carom_left(c->normal), -carom_clamp(sideways, -loss, loss)));
    }
}

static bool is_supported_by(const body *b, int32_t support) {
    return !b->driven &&
           (b->ball.support.bodies[0] == ANY || b->ball.support.bodies[0] == support ||
            b->ball.support.bodies[1] == support);
}

void carom_wake_supported(carom_world *world, body *support, bool has_left) {
    // A stack threaded through the bodies, so that a pile of any height wakes without recursion.
    support->walk.next = NONE;
    for (int32_t index = index_of(world, support); index != NONE;) {
        body *fallen = &world->at.bodies[index];
        fallen->supports = false;
        int32_t next = fallen->walk.next;
        const swept_bounds around =
            sweep_around(&fallen->hull, fallen->path.motion.position, world->widest_resting_gap);
        for (int32_t k = 0, count = find_bodies(world, &around); k < count; k++) {
            body *ball = &world->at.bodies[world->at.found[k]];
            if (ball != fallen && is_supported_by(ball, index)) {
                interrupt(world, ball);
                carom_plan_ball(world, ball);
                if (has_left) {
                    ball->ball.sleep.still_since = INFINITY;
                }
                ball->walk.next = next;
                next = world->at.found[k];
            }
        }
        index = next;
    }
}

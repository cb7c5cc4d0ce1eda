#include "response/impact.h"

#include "detection/air_gap.h"
#include "motion/driven.h"
#include "motion/flight.h"
#include "motion/phase.h"
#include "response/air_impact.h"
#include "response/capture.h"
#include "response/cluster.h"
#include "response/crush.h"
#include "response/events.h"
#include "response/nose.h"
#include "response/rattle.h"
#include "response/slow_contact.h"
#include "response/surface.h"
#include "response/turning_law.h"
#include "walls/catch.h"

// Lets the game adjust the law's outcome, and returns how long the ball is to ride.
static double ask_hook(const carom_world *world, const contact *c, const carom_event *event) {
    carom_vec2 *own = &c->ball->path.motion.velocity;
    carom_vec2 *other = c->other_ball ? &c->other_ball->path.motion.velocity : NULL;
    carom_impact impact = {.event = *event,
                           .ball_before = c->before[0].velocity,
                           .other_before = c->other.velocity,
                           .ball_after = *own,
                           .other_after = other ? *other : c->other.velocity};
    world->def.impact_hook(world->def.impact_context, &impact);
    if (is_vector(impact.ball_after)) {
        *own = impact.ball_after;
    }
    if (other && is_vector(impact.other_after)) {
        *other = impact.other_after;
    }
    if (impact.ride_time > 0 && is_amount(impact.ride_time)) {
        return impact.ride_time;
    }
    // A hook that drives two bodies into each other presses them, as a force would.
    if (c->wall == NONE && separating_speed(c) < -1e-9) {
        set_separating_speed(c, world->min_separation);
    }
    return 0;
}

static ALWAYS_INLINE double apply_law(const carom_world *world, const contact *c) {
    if (RARELY(c->wall != NONE && has_nose(&world->at.fixtures[c->wall]))) {
        return rebound_from_nose(&world->at.fixtures[c->wall], c->ball, c->towards);
    }
    const carom_vec2 velocity = relative_velocity(c);
    const double closing = carom_max(velocity.x * c->towards.x + velocity.y * c->towards.y, 0);
    return apply_impulse(c,
                         (1 + restitution_at(c->material, closing)) * closing + c->material->kick);
}

// After the law: runs the game's hook and the speed limits, makes the two part, and plans their
// paths.
static ALWAYS_INLINE void conclude_contact(carom_world *world, const contact *c,
                                           const carom_event *event) {
    const carom_vec2 lawful = c->ball->path.motion.velocity;
    const double ride_time = RARELY(world->def.impact_hook) ? ask_hook(world, c, event) : 0;
    limit_speed(c->ball, &c->ball->path.motion.velocity);
    if (RARELY(!is_zero(carom_sub(c->ball->path.motion.velocity, lawful)))) {
        count_forced(c->ball);
    }
    if (c->other_ball && limit_speed(c->other_ball, &c->other_ball->path.motion.velocity)) {
        count_forced(c->other_ball);
    }
    // A wall has no path to share, and an airborne ball must fall.
    const bool rides = ride_time > 0 && c->wall == NONE && !is_airborne(c->ball);
    if (RARELY(may_be_slow(world, c))) {
        // A copy, so that the common path can keep the contact in registers.
        const contact slow = *c;
        if (rides) {
            carom_part_freely(&slow);
        } else if (!carom_part_slowly(world, &slow)) {
            return;
        }
    }
    if (c->other_ball) {
        carom_plan_ball(world, c->other_ball);
    }
    if (rides) {
        plan_steady(c->ball, CAROM_PHASE_RIDING,
                    c->other_ball ? c->other_ball->path.acceleration : c->other.acceleration,
                    ride_time);
    } else {
        carom_plan_ball(world, c->ball);
    }
}

// Returns the speed upwards, in m/s, that the law would give a ball against a wall.
static ALWAYS_INLINE double resolve_contact(carom_world *world, const contact *c,
                                            const carom_event *event) {
    const double upwards = apply_law(world, c);
    conclude_contact(world, c, event);
    return upwards;
}

static inline void finish_impact(carom_world *world, body *ball) {
    end_endless_rattle(world, ball);
    carom_after_impact(world, ball);
}

static void hit_wall(carom_world *world, body *ball, int32_t index) {
    const fixture *wall = &world->at.fixtures[index];
    const carom_motion *motion = interrupt(world, ball);
    carom_vec2 normal;
    carom_hull_distance(&wall->hull, carom_sub(motion->position, wall->centre), &normal);
    if (-carom_dot(motion->velocity, normal) < world->min_separation) {
        carom_before_slow_impact(world, ball, carom_scale(normal, -1));
    }
    const contact c = {
        .ball = ball,
        .other_ball = NULL,
        .wall = index,
        .material = &wall->material,
        .shape = &wall->hull,
        .other = {wall->centre, {0, 0}, {0, 0}},
        .normal = normal,
        .towards = {-normal.x * wall->tilt.x, -normal.y * wall->tilt.x, wall->tilt.y},
        .closing = -carom_dot(motion->velocity, normal),
        .before = {*motion, *motion}};
    const carom_event *event = report_wall(world, ball, wall, normal, c.closing);
    count_impact(world, ball, c.closing, c.material->restitution);
    const double upwards = resolve_contact(world, &c, event);
    if (wall->hop > 0 && would_hop(world, wall->hop * upwards) && !is_airborne(ball)) {
        carom_plan_flight(world, ball, (carom_height){0, wall->hop * upwards});
    }
    note_block(world, ball, normal);
    finish_impact(world, ball);
}

static void cross_sensor(carom_world *world, body *ball, int32_t index) {
    const fixture *sensor = &world->at.fixtures[index];
    const approach now = body_at(ball, world->time);
    carom_vec2 normal = carom_left(sensor->hull.axis);
    if (sensor->hull.kind == HULL_DISC) {
        carom_hull_distance(&sensor->hull, carom_sub(now.offset, sensor->centre), &normal);
    } else if (carom_dot(normal, now.velocity) > 0) {
        normal = carom_scale(normal, -1);
    }
    carom_event *event =
        report(world, CAROM_EVENT_SENSOR, ball, normal, -carom_dot(now.velocity, normal));
    event->other.sensor = (carom_sensor_id){index, sensor->generation};
    event->other_tag = sensor->tag;
    event->point = now.offset;

    ball->ball.crossing = (sensor_crossing){world->time, index};
    mark_changed(world, ball);
    if (sensor->role == FIXTURE_CAPTURING_SENSOR) {
        capture(world, ball);
    }
}

void carom_meet_fixture(carom_world *world, body *ball, int32_t index) {
    assert(!ball->driven && in_play(ball) && world->at.fixtures[index].generation != 0);
    const fixture *f = &world->at.fixtures[index];
    if (f->role != FIXTURE_WALL) {
        cross_sensor(world, ball, index);
    } else if (RARELY(is_airborne(ball) && is_low_for(f, ball))) {
        carom_hit_edge(world, ball, index);
    } else if (f->kind != WALL_OF_CHAIN || ball->piled ||
               !carom_catch_on_chain(world, ball, index)) {
        hit_wall(world, ball, index);
    }
}

// For a driven body whose surface advances along the normal at a speed. True if it would crush the
// ball, and so has stalled, with the ball's path planned.
static inline bool stalls_instead(carom_world *world, body *ball, body *driven, carom_vec2 normal,
                                  double advance) {
    if (!(advance > 0 && is_crushed(world, ball, normal, advance))) {
        return false;
    }
    carom_stall(world, driven, normal);
    count_forced(ball);
    carom_vec2 *velocity = &ball->path.motion.velocity;
    *velocity = carom_mul_add(*velocity, -carom_min(carom_dot(*velocity, normal), 0), normal);
    carom_plan_ball(world, ball);
    return true;
}

static NEVER_INLINE void hit_turning(carom_world *world, body *ball, body *turning) {
    interrupt(world, ball);
    contact c = carom_turning_contact(world, ball, turning);
    const carom_event *event = report_bodies(world, ball, turning, c.normal, c.closing);
    count_impact(world, ball, c.closing, c.material->restitution);
    bool gave_way = false;
    if (!stalls_instead(world, ball, turning, c.normal, carom_dot(c.other.velocity, c.normal))) {
        gave_way = carom_rebound_from_turning(world, &c, turning);
        conclude_contact(world, &c, event);
    }
    if (!gave_way) {
        note_block(world, ball, c.normal);
    }
    finish_impact(world, ball);
}

// The driven body's path is left as it is, unless it stalls.
static void hit_driven(carom_world *world, body *ball, body *driven) {
    if (is_turning(driven)) {
        hit_turning(world, ball, driven);
        return;
    }
    carom_motion *motion = interrupt(world, ball);
    const approach other = body_at(driven, world->time);
    carom_vec2 normal;
    gap_between(ball, driven, carom_sub(motion->position, other.offset), &normal);
    const contact c = {.ball = ball,
                       .other_ball = NULL,
                       .wall = NONE,
                       .material = &driven->material,
                       .shape = &driven->hull,
                       .other = other,
                       .normal = normal,
                       .towards = {-normal.x, -normal.y, 0},
                       .closing = carom_dot(carom_sub(other.velocity, motion->velocity), normal),
                       .before = {*motion, *motion}};
    const carom_event *event = report_bodies(world, ball, driven, normal, c.closing);
    count_impact(world, ball, c.closing, c.material->restitution);
    if (!stalls_instead(world, ball, driven, normal, carom_dot(other.velocity, normal))) {
        resolve_contact(world, &c, event);
    }
    note_block(world, ball, normal);
    finish_impact(world, ball);
}

static void hit_ball(carom_world *world, body *ball, body *other) {
    if (carom_rests_instead(world, ball, other)) {
        return;
    }
    const carom_motion *own = interrupt(world, ball);
    const carom_motion *theirs = interrupt(world, other);
    carom_vec2 normal;
    gap_between(ball, other, carom_sub(own->position, theirs->position), &normal);
    if (carom_dot(carom_sub(theirs->velocity, own->velocity), normal) < world->min_separation) {
        carom_before_slow_impact(world, ball, carom_scale(normal, -1));
        carom_before_slow_impact(world, other, normal);
    }
    const double closing = carom_dot(carom_sub(theirs->velocity, own->velocity), normal);
    count_pair_impact(world, ball, other, closing);
    if (ball->piled || other->piled || !carom_resolve_cluster(world, ball, other, closing)) {
        const carom_material material = mix_materials(&ball->material, &other->material);
        const contact c = {.ball = ball,
                           .other_ball = other,
                           .wall = NONE,
                           .material = &material,
                           .shape = &other->hull,
                           .other = {theirs->position, theirs->velocity, other->path.acceleration},
                           .normal = normal,
                           .towards = {-normal.x, -normal.y, 0},
                           .closing = closing,
                           .before = {*own, *theirs}};
        resolve_contact(world, &c, report_bodies(world, ball, other, normal, closing));
        pass_on_block(world, other, ball, normal);
        pass_on_block(world, ball, other, carom_scale(normal, -1));
    }
    finish_impact(world, ball);
    finish_impact(world, other);
}

void carom_meet_body(carom_world *world, body *a, body *b) {
    assert(in_play(a) && in_play(b) && bodies_meet(a, b));
    if (a->driven || b->driven) {
        hit_driven(world, a->driven ? b : a, a->driven ? a : b);
    } else if (RARELY(is_airborne(a) || is_airborne(b))) {
        carom_hit_ball_in_air(world, a < b ? a : b, a < b ? b : a);
    } else {
        hit_ball(world, a < b ? a : b, a < b ? b : a);
    }
}

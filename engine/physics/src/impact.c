#include "impact.h"

#include "broad_phase.h"
#include "cluster.h"
#include "driven.h"
#include "law.h"
#include "phase.h"
#include "pressure.h"

// rad. A ball that skims round the inside of an arc follows chords at this angle to it: the same
// speed and line as sliding, in a bounded number of impacts.
static const double skim_angle = 0.01;

// One impact, seen from its ball.
typedef struct meeting {
    body *ball;
    body *other_ball;          // NULL if the partner has infinite mass
    carom_vec2 other_velocity; // m/s, before
    const carom_material *material;
    carom_vec3 towards; // unit, from the ball's centre to the contact
    const carom_event *event;
} meeting;

static carom_event *report(carom_world *world, carom_event_kind kind, const body *ball,
                           carom_vec2 normal, double speed) {
    assert(world->event_count < world->def.max_events + MAX_CLUSTER_PAIRS);
    carom_event *event = &world->at.events[world->event_count++];
    event->time = world->time;
    event->kind = kind;
    event->ball = id_of(world, ball);
    event->ball_tag = ball->tag;
    event->point = carom_mul_add(ball->path.motion.position, -ball->hull.radius, normal);
    event->normal = normal;
    event->speed = carom_max(speed, 0);
    return event;
}

carom_event *carom_report_bodies(carom_world *world, const body *ball, const body *other,
                                 carom_vec2 normal, double speed) {
    carom_event *event = report(world, CAROM_EVENT_BODY, ball, normal, speed);
    event->other.body = id_of(world, other);
    event->other_tag = other->tag;
    return event;
}

// The part of a change in their relative velocity that falls to the ball.
static inline double ball_share(const meeting *m) {
    const double own = m->ball->ball.inverse_mass;
    return m->other_ball ? own / (own + m->other_ball->ball.inverse_mass) : 1;
}

static inline void push(const meeting *m, carom_vec2 impulse) {
    const double share = ball_share(m);
    carom_vec2 *velocity = &m->ball->path.motion.velocity;
    *velocity = carom_mul_add(*velocity, share, impulse);
    if (m->other_ball) {
        velocity = &m->other_ball->path.motion.velocity;
        *velocity = carom_mul_add(*velocity, share - 1, impulse);
    }
}

static inline void apply_law(const meeting *m) {
    carom_motion *own = &m->ball->path.motion;
    const carom_vec2 velocity = carom_sub(own->velocity, m->other_velocity);
    const double closing = carom_max(velocity.x * m->towards.x + velocity.y * m->towards.y, 0);
    const double normal_impulse = (1 + m->material->restitution) * closing + m->material->kick;
    carom_vec3 friction = {0, 0, 0};
    if (m->material->friction > 0 || m->material->grip > 0) {
        const double share = ball_share(m);
        carom_vec3 rim_spin = scale3(own->spin, m->ball->hull.radius);
        if (m->other_ball) {
            rim_spin = add3(rim_spin, m->other_ball->hull.radius, m->other_ball->path.motion.spin);
        }
        friction =
            friction_impulse(m->material, slip_at(velocity, rim_spin, m->towards), normal_impulse);
        own->spin = add3(own->spin, share, spin_change(m->towards, friction, m->ball->hull.radius));
        if (m->other_ball) {
            carom_vec3 *spin = &m->other_ball->path.motion.spin;
            *spin = add3(*spin, 1 - share,
                         spin_change(m->towards, friction, m->other_ball->hull.radius));
        }
    }
    // Balls stay in the plane, so the impulse's z part changes only their spin.
    const carom_vec3 impulse = add3(friction, -normal_impulse, m->towards);
    push(m, carom_v2(impulse.x, impulse.y));
}

// Lets the game adjust the law's outcome, and returns how long the ball is to ride.
static double ask_hook(const carom_world *world, const meeting *m, carom_vec2 ball_before) {
    carom_vec2 *own = &m->ball->path.motion.velocity;
    carom_vec2 *other = m->other_ball ? &m->other_ball->path.motion.velocity : NULL;
    carom_impact impact = {.event = *m->event,
                           .ball_before = ball_before,
                           .other_before = m->other_velocity,
                           .ball_after = *own,
                           .other_after = other ? *other : m->other_velocity};
    world->def.impact_hook(world->def.impact_context, &impact);
    if (is_vector(impact.ball_after)) {
        *own = impact.ball_after;
    }
    if (other && is_vector(impact.other_after)) {
        *other = impact.other_after;
    }
    return is_amount(impact.ride_time) ? impact.ride_time : 0;
}

static inline double separation(const meeting *m) {
    const carom_vec2 other =
        m->other_ball ? m->other_ball->path.motion.velocity : m->other_velocity;
    return carom_dot(carom_sub(m->ball->path.motion.velocity, other), m->event->normal);
}

// Runs the law, the game's hook and the speed limits. Returns how long the ball is to ride.
static inline double bounce(const carom_world *world, const meeting *m) {
    const carom_vec2 before = m->ball->path.motion.velocity;
    apply_law(m);
    const double ride_time = world->def.impact_hook ? ask_hook(world, m, before) : 0;
    limit_speed(m->ball, &m->ball->path.motion.velocity);
    if (m->other_ball) {
        limit_speed(m->other_ball, &m->other_ball->path.motion.velocity);
    }
    return ride_time;
}

static inline void ensure_separation(const meeting *m, double least) {
    const double shortfall = least - separation(m);
    if (shortfall > 0) {
        push(m, carom_scale(m->event->normal, shortfall));
    }
}

// Nothing presses a rider back on to what it rides, so it needs next to no separation.
static inline double least_separation(const carom_world *world, double ride_time) {
    return ride_time > 0 ? carom_min(world->min_separation, 1e-3) : world->min_separation;
}

static void skim(carom_vec2 *velocity, carom_vec2 normal) {
    const double speed = carom_length(*velocity);
    if (carom_dot(*velocity, normal) < skim_angle * speed) {
        const double along = copysign(speed, carom_cross(normal, *velocity));
        *velocity = carom_mul_add(carom_scale(normal, skim_angle * speed),
                                  along * sqrt(1 - skim_angle * skim_angle), carom_left(normal));
    }
}

// A ball that gravity holds on a curve gets along in tiny hops. Each pays the rolling resistance
// that lying on it would, or the ball would rock in a bowl for ever.
static void resist_hop(const carom_world *world, const meeting *m) {
    carom_motion *motion = &m->ball->path.motion;
    const carom_vec2 along = carom_left(m->event->normal);
    const double speed = carom_dot(carom_sub(motion->velocity, m->other_velocity), along);
    const double loss = world->def.rolling_resistance * (m->event->speed + world->min_separation);
    const double share = fabs(speed) > loss ? loss / fabs(speed) : 1;
    motion->velocity = carom_mul_add(motion->velocity, -share * speed, along);
    motion->spin = scale3(motion->spin, 1 - share);
}

// For a partner of infinite mass. True if the ball has come to rest.
static inline bool settle(carom_world *world, const meeting *m) {
    if (!world->has_gravity || separation(m) >= world->min_separation) {
        return false;
    }
    return carom_dot(m->other_velocity, m->other_velocity) == 0 &&
           carom_try_to_rest(world, m->ball);
}

// Whether gravity holds the ball on its partner, which it is too slow to leave.
static inline bool is_held_on(const carom_world *world, const meeting *m) {
    return world->has_gravity && separation(m) < world->min_separation &&
           carom_dot(gravity_on(world, m->ball), m->event->normal) < 0;
}

static bool is_on_flat_side(const fixture *wall, carom_vec2 offset) {
    return wall->hull.kind == HULL_CAPSULE &&
           fabs(carom_dot(offset, wall->hull.axis)) < wall->hull.half_length - OVERLAP_TOLERANCE;
}

static inline bool is_pressed_on_cloth(const carom_world *world, double closing) {
    return closing < world->min_separation && world->def.surface == CAROM_SURFACE_CLOTH;
}

static void hit_wall(carom_world *world, body *ball, int32_t index) {
    const fixture *wall = &world->at.fixtures[index];
    carom_motion *motion = interrupt(world, ball);
    const carom_vec2 offset = carom_sub(motion->position, wall->centre);
    carom_vec2 normal;
    carom_hull_distance(&wall->hull, offset, &normal);
    if (is_pressed_on_cloth(world, -carom_dot(motion->velocity, normal))) {
        carom_hasten_slide(ball, carom_scale(normal, -1));
    }
    carom_event *event =
        report(world, CAROM_EVENT_WALL, ball, normal, -carom_dot(motion->velocity, normal));
    event->other.wall = (carom_wall_id){index, wall->generation};
    event->other_tag = wall->tag;

    const meeting m = {
        .ball = ball,
        .material = &wall->material,
        .towards = {-normal.x * wall->tilt.x, -normal.y * wall->tilt.x, wall->tilt.y},
        .event = event};
    bounce(world, &m);
    if (settle(world, &m)) {
        return;
    }
    const bool held = is_held_on(world, &m);
    if (held && is_on_flat_side(wall, offset)) {
        carom_plan_on_wall(world, ball, index);
    } else {
        if (held) {
            resist_hop(world, &m);
        }
        if (wall->hull.kind == HULL_ARC && carom_dot(offset, normal) < 0 &&
            carom_arc_spans(&wall->hull, offset)) {
            skim(&motion->velocity, normal);
        }
        // Where nothing presses it back, a push would only keep it rattling in a narrow lane.
        const bool pressed = held || world->def.surface == CAROM_SURFACE_CLOTH;
        ensure_separation(&m, pressed ? world->min_separation : LEAST_SEPARATION);
        carom_plan_ball(world, ball);
    }
    note_block(world, ball, normal);
    note_impact(world, ball);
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

    ball->ball.last_sensor = index;
    ball->ball.last_sensor_time = world->time;
    mark_changed(world, ball);
    if (sensor->role == FIXTURE_TRAP) {
        *interrupt(world, ball) = (carom_motion){.position = now.offset};
        plan_steady(ball, CAROM_PHASE_CAPTURED, carom_v2(0, 0), INFINITY);
        release_box(world, index_of(world, ball));
    }
}

void carom_meet_fixture(carom_world *world, body *ball, int32_t index) {
    if (world->at.fixtures[index].role == FIXTURE_WALL) {
        hit_wall(world, ball, index);
    } else {
        cross_sensor(world, ball, index);
    }
}

static void plan_after(const carom_world *world, body *ball, const body *other, double ride_time) {
    if (ride_time > 0) {
        plan_steady(ball, CAROM_PHASE_RIDING, other->path.acceleration, ride_time);
    } else {
        carom_plan_ball(world, ball);
    }
}

// The driven body's path is left as it is, unless it stalls.
static void hit_driven(carom_world *world, body *ball, body *driven) {
    carom_motion *motion = interrupt(world, ball);
    const approach other = body_at(driven, world->time);
    carom_vec2 normal;
    gap_between(ball, driven, carom_sub(motion->position, other.offset), &normal);
    const double closing = carom_dot(carom_sub(other.velocity, motion->velocity), normal);
    const carom_event *event = carom_report_bodies(world, ball, driven, normal, closing);

    if (carom_dot(other.velocity, normal) > 0 && is_crushed(world, ball, normal)) {
        carom_stall(world, driven, normal);
        const double inwards = carom_min(carom_dot(motion->velocity, normal), 0);
        motion->velocity = carom_mul_add(motion->velocity, -inwards, normal);
        carom_plan_ball(world, ball);
    } else {
        const meeting m = {ball, NULL, other.velocity, &driven->material, {-normal.x, -normal.y, 0},
                           event};
        const double ride_time = bounce(world, &m);
        if (settle(world, &m)) {
            return;
        }
        if (ride_time == 0 && is_held_on(world, &m)) {
            resist_hop(world, &m);
        }
        ensure_separation(&m, least_separation(world, ride_time));
        plan_after(world, ball, driven, ride_time);
    }
    note_block(world, ball, normal);
    note_impact(world, ball);
}

// A slow ball that lands on one at rest may come to rest itself, and so piles cost nothing.
static bool rests_on(carom_world *world, body *ball, const body *other) {
    if (!world->has_gravity || other->phase != CAROM_PHASE_RESTING) {
        return false;
    }
    interrupt(world, ball);
    return carom_try_to_rest(world, ball);
}

static void hit_ball(carom_world *world, body *ball, body *other) {
    if (rests_on(world, ball, other) || rests_on(world, other, ball)) {
        return;
    }
    const carom_motion *own = interrupt(world, ball);
    const carom_motion *theirs = interrupt(world, other);
    carom_vec2 normal;
    gap_between(ball, other, carom_sub(own->position, theirs->position), &normal);
    if (is_pressed_on_cloth(world, carom_dot(carom_sub(theirs->velocity, own->velocity), normal))) {
        carom_hasten_slide(ball, carom_scale(normal, -1));
        carom_hasten_slide(other, normal);
    }
    const double closing = carom_dot(carom_sub(theirs->velocity, own->velocity), normal);
    if (carom_resolve_cluster(world, ball, other, closing)) {
        return;
    }
    const carom_material material = mix_materials(&ball->material, &other->material);
    const carom_event *event = carom_report_bodies(world, ball, other, normal, closing);
    const meeting m = {ball, other, theirs->velocity, &material, {-normal.x, -normal.y, 0}, event};
    const double ride_time = bounce(world, &m);
    ensure_separation(&m, least_separation(world, ride_time));
    carom_plan_ball(world, other);
    plan_after(world, ball, other, ride_time);
    pass_on_block(world, other, ball, normal);
    pass_on_block(world, ball, other, carom_scale(normal, -1));
    note_impact(world, ball);
    note_impact(world, other);
}

void carom_meet_body(carom_world *world, body *a, body *b) {
    if (a->driven || b->driven) {
        hit_driven(world, a->driven ? b : a, a->driven ? a : b);
    } else {
        hit_ball(world, a < b ? a : b, a < b ? b : a);
    }
}

#include "driven.h"

#include "phase.h"

// s
static const double stall_time = 0.01;

typedef struct axis_motion {
    double position, speed, acceleration;
} axis_motion;

static inline bool presses_on_bound(axis_motion m, double low, double high) {
    const double heading = m.speed != 0 ? m.speed : m.acceleration;
    return (heading < 0 && m.position <= low) || (heading > 0 && m.position >= high);
}

static inline double time_to_bound(double room, double speed, double acceleration) {
    return room < INFINITY ? fall_time(room, speed, acceleration) : INFINITY;
}

// Keeps one axis inside its bounds, and returns how long it has until it next reaches one.
static inline double confine(axis_motion *m, double low, double high) {
    m->position = carom_clamp(m->position, low, high);
    if (presses_on_bound(*m, low, high)) {
        m->speed = 0;
        m->acceleration = presses_on_bound(*m, low, high) ? 0 : m->acceleration;
    }
    if (m->acceleration == 0) {
        return m->speed != 0 ? ((m->speed > 0 ? high : low) - m->position) / m->speed : INFINITY;
    }
    return carom_min(time_to_bound(m->position - low, m->speed, m->acceleration),
                     time_to_bound(high - m->position, -m->speed, -m->acceleration));
}

void carom_plan_driven(const carom_world *world, body *b) {
    carom_motion *motion = &b->path.motion;
    driven_state *drive = &b->drive;
    const carom_vec2 gravity = drive->arrival < INFINITY ? carom_v2(0, 0) : gravity_on(world, b);
    axis_motion x = {motion->position.x, motion->velocity.x, gravity.x};
    axis_motion y = {motion->position.y, motion->velocity.y, gravity.y};
    drive->bound_times.x = b->path.start + confine(&x, drive->bounds.min.x, drive->bounds.max.x);
    drive->bound_times.y = b->path.start + confine(&y, drive->bounds.min.y, drive->bounds.max.y);
    motion->position = carom_v2(x.position, y.position);
    motion->velocity = carom_v2(x.speed, y.speed);
    plan_steady(b, CAROM_PHASE_DRIVEN, carom_v2(x.acceleration, y.acceleration), 0);
    b->phase_end = carom_min(carom_min(drive->bound_times.x, drive->bound_times.y), drive->arrival);
}

static void stop_at_bound(double *position, double *speed, double low, double high) {
    *position = *position - low < high - *position ? low : high;
    *speed = 0;
}

static void resume(body *b) {
    b->path.motion.velocity = b->drive.held_velocity;
}

void carom_plan_driven_next(const carom_world *world, body *b) {
    carom_motion *motion = &b->path.motion;
    driven_state *drive = &b->drive;
    const carom_box *bounds = &drive->bounds;
    if (b->phase == CAROM_PHASE_STALLED) {
        resume(b);
    } else {
        if (drive->bound_times.x <= world->time) {
            stop_at_bound(&motion->position.x, &motion->velocity.x, bounds->min.x, bounds->max.x);
        }
        if (drive->bound_times.y <= world->time) {
            stop_at_bound(&motion->position.y, &motion->velocity.y, bounds->min.y, bounds->max.y);
        }
    }
    if (drive->arrival <= world->time) {
        drive->arrival = INFINITY;
        motion->velocity = carom_v2(0, 0);
    }
    carom_plan_driven(world, b);
}

void carom_stall(carom_world *world, body *b) {
    if (b->phase == CAROM_PHASE_STALLED) {
        return;
    }
    carom_motion *motion = interrupt(world, b);
    b->drive.held_velocity = motion->velocity;
    b->drive.arrival += stall_time;
    motion->velocity = carom_v2(0, 0);
    plan_steady(b, CAROM_PHASE_STALLED, carom_v2(0, 0), stall_time);
}

static inline double *component(carom_vec2 *v, carom_axis axis) {
    return axis == CAROM_AXIS_X ? &v->x : &v->y;
}

static bool has_speed(const carom_world *world, body *b, carom_axis axis, double speed) {
    if (b->drive.arrival < INFINITY) {
        return false;
    }
    if (b->phase == CAROM_PHASE_STALLED) {
        return *component(&b->drive.held_velocity, axis) == speed;
    }
    approach now = body_at(b, world->time);
    const axis_motion asked = {*component(&now.offset, axis), speed, 0};
    const bool blocked = presses_on_bound(asked, *component(&b->drive.bounds.min, axis),
                                          *component(&b->drive.bounds.max, axis));
    return *component(&now.velocity, axis) == (blocked ? 0 : speed);
}

carom_status carom_driven_set_speed(carom_world *world, carom_body_id id, carom_axis axis,
                                    double speed) {
    body *b = body_of(world, id);
    if (!b || !b->driven) {
        return CAROM_ERROR_ID;
    }
    if (!is_number(speed) || (axis != CAROM_AXIS_X && axis != CAROM_AXIS_Y)) {
        return CAROM_ERROR_VALUE;
    }
    if (has_speed(world, b, axis, speed)) {
        return CAROM_OK;
    }
    carom_motion *motion = interrupt(world, b);
    if (b->drive.arrival < INFINITY) {
        b->drive.arrival = INFINITY;
        motion->velocity = carom_v2(0, 0);
    } else if (b->phase == CAROM_PHASE_STALLED) {
        resume(b);
    }
    *component(&motion->velocity, axis) = speed;
    carom_plan_driven(world, b);
    return CAROM_OK;
}

carom_status carom_driven_move_to(carom_world *world, carom_body_id id, carom_vec2 target,
                                  double duration) {
    body *b = body_of(world, id);
    if (!b || !b->driven) {
        return CAROM_ERROR_ID;
    }
    if (!is_vector(target) || !is_amount(duration) || duration == 0) {
        return CAROM_ERROR_VALUE;
    }
    const carom_box *bounds = &b->drive.bounds;
    const carom_vec2 goal = {carom_clamp(target.x, bounds->min.x, bounds->max.x),
                             carom_clamp(target.y, bounds->min.y, bounds->max.y)};
    const carom_vec2 velocity =
        carom_scale(carom_sub(goal, body_at(b, world->time).offset), 1 / duration);
    if (!is_vector(velocity)) {
        return CAROM_ERROR_VALUE;
    }
    interrupt(world, b)->velocity = velocity;
    b->drive.arrival = world->time + duration;
    carom_plan_driven(world, b);
    return CAROM_OK;
}

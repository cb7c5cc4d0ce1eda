#include "motion/driven.h"

#include "motion/phase.h"
#include "motion/support.h"
#include "motion/turning.h"

#include <carom/tick.h>

// s
static const double stall_time = 0.01;
// A body is expected to get its next command within this many times the wait for its last.
static const double command_slack = 4;

static inline double *component(carom_vec2 *v, int axis) {
    return axis == CAROM_AXIS_X ? &v->x : &v->y;
}

static inline bool presses_on_bound(const driven_axis *axis, double position, double heading) {
    return ((heading < 0) & (position <= axis->low)) | ((heading > 0) & (position >= axis->high));
}

static inline double time_to_bound(double room, double speed, double acceleration) {
    return room < INFINITY ? fall_time(room, speed, acceleration) : INFINITY;
}

// The two axes move apart from each other, each inside its bounds.
static inline void plan_axis(const carom_world *world, body *b, int index) {
    driven_axis *axis = &b->drive.axes[index];
    carom_vec2 gravity = gravity_on(world, b);
    const bool falls = !axis->held && b->drive.arrival == INFINITY;
    const double position =
        carom_clamp(*component(&b->path.motion.position, index), axis->low, axis->high);
    double speed = *component(&b->path.motion.velocity, index);
    double acceleration = falls ? *component(&gravity, index) : 0;
    speed = presses_on_bound(axis, position, speed) ? 0 : speed;
    if (acceleration != 0 && speed == 0 && presses_on_bound(axis, position, acceleration)) {
        acceleration = 0;
    }
    double duration;
    if (acceleration != 0) {
        duration = carom_min(time_to_bound(position - axis->low, speed, acceleration),
                             time_to_bound(axis->high - position, -speed, -acceleration));
    } else {
        // At rest this is 1 / 0. A game's commands are a coin toss to the processor.
        const double heading = copysign(1, speed);
        const double room =
            carom_max(heading * (axis->high - position), heading * (axis->low - position));
        duration = (room + (speed == 0)) / fabs(speed);
    }
    axis->bound_time = b->path.start + duration;
    *component(&b->path.motion.position, index) = position;
    *component(&b->path.motion.velocity, index) = speed;
    *component(&b->path.acceleration, index) = acceleration;
}

static inline void plan_phase(body *b) {
    const driven_state *drive = &b->drive;
    b->phase = drive->stall_end < INFINITY ? CAROM_PHASE_STALLED : CAROM_PHASE_DRIVEN;
    b->phase_end = carom_min(carom_min(drive->axes[0].bound_time, drive->axes[1].bound_time),
                             carom_min(drive->arrival, drive->stall_end));
    b->moving = path_moves(&b->path);
}

static void plan(const carom_world *world, body *b) {
    plan_axis(world, b, CAROM_AXIS_X);
    plan_axis(world, b, CAROM_AXIS_Y);
    plan_phase(b);
}

static void end_stall(body *b) {
    for (int i = 0; i < 2; i++) {
        if (b->drive.axes[i].held) {
            *component(&b->path.motion.velocity, i) = b->drive.axes[i].held_speed;
            b->drive.axes[i].held = false;
        }
    }
    b->drive.stall_end = INFINITY;
}

static void stop(body *b) {
    end_stall(b);
    b->drive.arrival = INFINITY;
    b->path.motion.velocity = carom_v2(0, 0);
}

void carom_plan_driven_afresh(const carom_world *world, body *b) {
    if (is_turning(b)) {
        carom_plan_turning(world, b, arms_at(b, world->time).speed);
        return;
    }
    stop(b);
    b->drive.last_command = b->drive.next_command = world->time;
    plan_steady(b, CAROM_PHASE_DRIVEN, carom_v2(0, 0), 0);
    plan(world, b);
}

void carom_plan_driven_next(const carom_world *world, body *b) {
    if (is_turning(b)) {
        carom_plan_turning_next(world, b);
        return;
    }
    for (int i = 0; i < 2; i++) {
        const driven_axis *axis = &b->drive.axes[i];
        if (axis->bound_time <= world->time) {
            double *position = component(&b->path.motion.position, i);
            *position = *position - axis->low < axis->high - *position ? axis->low : axis->high;
            *component(&b->path.motion.velocity, i) = 0;
        }
    }
    if (b->drive.arrival <= world->time) {
        stop(b);
    } else if (b->drive.stall_end <= world->time) {
        end_stall(b);
    }
    plan(world, b);
}

void carom_stall(carom_world *world, body *b, carom_vec2 direction) {
    carom_motion *motion = interrupt(world, b);
    driven_state *drive = &b->drive;
    if (is_turning(b)) {
        drive->stall_end = world->time + stall_time;
        carom_plan_turning(world, b, 0);
        return;
    }
    for (int i = 0; i < 2; i++) {
        double *speed = component(&motion->velocity, i);
        const double heading = *speed != 0 ? *speed : *component(&b->path.acceleration, i);
        // A move to a target waits as a whole, or it would leave its line.
        if (!drive->axes[i].held &&
            (heading * *component(&direction, i) > 0 || drive->arrival < INFINITY)) {
            drive->axes[i].held = true;
            drive->axes[i].held_speed = *speed;
            *speed = 0;
        }
    }
    if (drive->stall_end == INFINITY && (drive->axes[0].held || drive->axes[1].held)) {
        drive->stall_end = world->time + stall_time;
        drive->arrival += stall_time;
    }
    plan(world, b);
}

static inline void finish_command(carom_world *world, body *b) {
    driven_state *drive = &b->drive;
    if (world->time > drive->last_command) {
        drive->next_command = world->time + command_slack * (world->time - drive->last_command);
        drive->last_command = world->time;
    }
    wake_supported_if_moving(world, b);
}

static inline bool has_speed(const carom_world *world, const body *b, carom_axis index,
                             double speed) {
    const driven_axis *axis = &b->drive.axes[index];
    if (axis->held) {
        return axis->held_speed == speed;
    }
    const approach now = body_at(b, world->time);
    const bool is_x = index == CAROM_AXIS_X;
    const bool blocked = presses_on_bound(axis, is_x ? now.offset.x : now.offset.y, speed);
    return (is_x ? now.velocity.x : now.velocity.y) == (blocked ? 0 : speed);
}

carom_status carom_driven_set_speed(carom_world *world, carom_body_id id, carom_axis axis,
                                    double speed) {
    body *b = body_of(world, id);
    if (!b || !b->driven || is_turning(b)) {
        return carom_refuse(CAROM_ERROR_ID, NULL);
    }
    REQUIRE(axis == CAROM_AXIS_X || axis == CAROM_AXIS_Y, "axis: is no carom_axis");
    REQUIRE_NUMBER(speed, "speed");
    const bool aims = b->drive.arrival < INFINITY;
    const bool unplanned = b->phase_end <= world->time; // as a skipped tick leaves it
    if (!aims && !unplanned && has_speed(world, b, axis, speed)) {
        return CAROM_OK;
    }
    carom_motion *motion = interrupt(world, b);
    const bool alters_both = aims || b->drive.axes[axis].held;
    if (aims) {
        stop(b);
    } else if (alters_both) {
        end_stall(b);
    }
    *component(&motion->velocity, (int)axis) = speed;
    if (alters_both || unplanned) {
        plan_axis(world, b, 1 - (int)axis);
    }
    plan_axis(world, b, (int)axis);
    plan_phase(b);
    finish_command(world, b);
    return CAROM_OK;
}

// Plans both axes at once, and so is the quicker when speeds change often.
static inline void set_velocity(carom_world *world, body *b, carom_vec2 velocity) {
    carom_vec2 *own = &interrupt(world, b)->velocity;
    const double2 command = lanes_of(velocity);
    store_lanes(own, select2(command == CAROM_KEEP_SPEED, lanes_of(*own), command));
    plan(world, b);
    wake_supported_if_moving(world, b);
}

static inline bool is_command(double speed) {
    return is_number(speed) | (speed == CAROM_KEEP_SPEED);
}

carom_status carom_world_drive(carom_world *world, const carom_vec2 *velocities, double time) {
    REQUIRE(time >= world->time, "time: must not be before the world's time");
    for (int32_t i = 0; i < world->body_count; i++) {
        const body *b = &world->at.bodies[i];
        REQUIRE(b->generation == 0 || !b->driven ||
                    (is_command(velocities[i].x) && is_command(velocities[i].y)),
                "velocities: each speed must be from -1e6 to 1e6, or CAROM_KEEP_SPEED");
    }
    for (int32_t i = 0; i < world->body_count; i++) {
        body *b = &world->at.bodies[i];
        if (b->generation == 0 || !b->driven || is_turning(b)) {
            continue;
        }
        if (b->phase == CAROM_PHASE_DRIVEN && b->drive.arrival == INFINITY) {
            set_velocity(world, b, velocities[i]);
        } else {
            carom_vec2 velocity = velocities[i];
            for (carom_axis axis = CAROM_AXIS_X; axis <= CAROM_AXIS_Y; axis++) {
                const double speed = *component(&velocity, (int)axis);
                if (speed != CAROM_KEEP_SPEED) {
                    carom_driven_set_speed(world, id_of(world, b), axis, speed);
                }
            }
        }
        b->drive.last_command = world->time;
        // A little later, or the prediction would be renewed just before the tick ends.
        b->drive.next_command = time + (time - world->time) / 64;
    }
    return CAROM_OK;
}

carom_status carom_driven_move_to(carom_world *world, carom_body_id id, carom_vec2 target,
                                  double duration) {
    body *b = body_of(world, id);
    if (!b || !b->driven || is_turning(b)) {
        return carom_refuse(CAROM_ERROR_ID, NULL);
    }
    REQUIRE_VECTOR(target, "target");
    REQUIRE(duration != 0, "duration: must be more than 0; carom_body_place moves a body at once");
    REQUIRE_AMOUNT(duration, "duration");
    const carom_vec2 way = carom_sub(within_bounds(b, target), body_at(b, world->time).offset);
    const carom_vec2 velocity = carom_scale(way, 1 / duration);
    REQUIRE(is_vector(velocity), "duration: is so short that the speed would be over 1e6 m/s");
    carom_motion *motion = interrupt(world, b);
    end_stall(b);
    motion->velocity = velocity;
    b->drive.arrival = world->time + duration;
    plan(world, b);
    finish_command(world, b);
    return CAROM_OK;
}

#include "phase.h"

#include "contact_time.h"

// m/s. A speed or a slip below this is rounding.
static const double standstill = 1e-12;
// A solid sphere's slip changes this many times as fast as its speed: 1 + m r^2 / I.
static const double slip_ratio = 3.5;

// Slows the ball along its line at a constant rate. False if it is at rest already.
static bool plan_slowing(body *ball, carom_phase phase, double deceleration) {
    carom_vec2 *v = &ball->path.motion.velocity;
    const double speed = carom_length(*v);
    if (speed <= standstill) {
        *v = carom_v2(0, 0);
        plan_steady(ball, CAROM_PHASE_RESTING, carom_v2(0, 0), INFINITY);
        return false;
    }
    plan_steady(ball, phase, carom_scale(*v, -deceleration / speed), speed / deceleration);
    return true;
}

// Spin about z decays by itself, whatever else the ball does, and never bends its path.
static void plan_z_spin(const carom_world_def *def, body *ball) {
    carom_path *path = &ball->path;
    const double spin = path->motion.spin.z;
    path->spin_rate.z = -copysign(def->spin_decay, spin);
    path->z_spin_stop = spin != 0 ? path->start + fabs(spin) / def->spin_decay : path->start;
    if (!ball->moving && spin != 0) {
        ball->phase = CAROM_PHASE_SPINNING;
        ball->phase_end = path->z_spin_stop;
    }
}

static void plan_roll(const carom_world_def *def, body *ball) {
    carom_path *path = &ball->path;
    plan_slowing(ball, CAROM_PHASE_ROLLING, def->rolling_resistance * def->cloth_gravity);
    const double turn = 1 / ball->hull.radius;
    path->motion.spin.x = 0 - path->motion.velocity.y * turn;
    path->motion.spin.y = path->motion.velocity.x * turn;
    path->spin_rate.x = -path->acceleration.y * turn;
    path->spin_rate.y = path->acceleration.x * turn;
    plan_z_spin(def, ball);
}

static void plan_on_cloth(const carom_world_def *def, body *ball) {
    carom_path *path = &ball->path;
    const double radius = ball->hull.radius;
    const carom_vec2 slip = {path->motion.velocity.x - radius * path->motion.spin.y,
                             path->motion.velocity.y + radius * path->motion.spin.x};
    const double slip_speed = carom_length(slip);
    if (slip_speed <= standstill) {
        plan_roll(def, ball);
        return;
    }
    const double deceleration = def->cloth_friction * def->cloth_gravity;
    const carom_vec2 a = carom_scale(slip, -deceleration / slip_speed);
    plan_steady(ball, CAROM_PHASE_SLIDING, a, slip_speed / (slip_ratio * deceleration));
    const double turn = (slip_ratio - 1) / radius;
    path->spin_rate.x = a.y * turn;
    path->spin_rate.y = -a.x * turn;
    plan_z_spin(def, ball);
}

void carom_plan_ball(const carom_world *world, body *ball) {
    if (world->def.surface == CAROM_SURFACE_CLOTH) {
        plan_on_cloth(&world->def, ball);
    } else if (world->def.surface == CAROM_SURFACE_DRAG) {
        plan_slowing(ball, CAROM_PHASE_SLIDING, world->def.drag);
    } else {
        plan_steady(ball, CAROM_PHASE_FLYING, gravity_on(world, ball), INFINITY);
        ball->phase = ball->moving ? CAROM_PHASE_FLYING : CAROM_PHASE_RESTING;
    }
}

// The direction along a wall in which a ball on it travels when it rolls anticlockwise.
static carom_vec2 rolling_direction(const fixture *wall, const body *ball) {
    const carom_vec2 offset = carom_sub(ball->path.motion.position, wall->centre);
    return carom_scale(wall->hull.axis, -copysign(1, carom_cross(wall->hull.axis, offset)));
}

static void end_support_by(body *ball, support_end reason, double duration) {
    if (ball->path.start + duration < ball->phase_end) {
        ball->phase_end = ball->path.start + duration;
        ball->ball.support_end = reason;
    }
}

// When a value that changes at a constant rate reaches zero.
static double time_to_zero(double value, double rate) {
    return value * rate < 0 ? -value / rate : INFINITY;
}

void carom_plan_on_wall(const carom_world *world, body *ball, int32_t wall) {
    const fixture *f = &world->at.fixtures[wall];
    carom_motion *motion = &ball->path.motion;
    const double radius = ball->hull.radius;
    const carom_vec2 along = rolling_direction(f, ball);
    const carom_vec2 gravity = gravity_on(world, ball);
    const double pull = carom_dot(gravity, along);
    const double weight = fabs(carom_cross(gravity, along));
    const double grip = f->material.friction * weight;
    const double resistance = world->def.rolling_resistance * weight;

    double speed = carom_dot(motion->velocity, along);
    speed = fabs(speed) > standstill ? speed : 0;
    motion->velocity = carom_scale(along, speed);
    const double slip = speed - radius * motion->spin.z;
    const bool slips = grip > 0 && fabs(slip) > standstill * (1 + fabs(speed));
    if (!slips && speed == 0 && fabs(pull) <= resistance) {
        motion->spin = carom_v3(0, 0, 0);
        plan_steady(ball, CAROM_PHASE_RESTING, carom_v2(0, 0), INFINITY);
        return;
    }
    const double drive = slips ? pull : pull - copysign(resistance, speed != 0 ? speed : pull);
    const bool rolls = !slips && fabs(drive) <= slip_ratio * grip;
    const double friction = rolls ? -drive / slip_ratio : -copysign(grip, slips ? slip : drive);
    const double acceleration = drive + friction;
    plan_steady(ball, rolls ? CAROM_PHASE_ROLLING : CAROM_PHASE_SLIDING,
                carom_scale(along, acceleration), INFINITY);
    ball->path.spin_rate.z = -friction * (slip_ratio - 1) / radius;
    ball->ball.support = wall;

    if (slips) {
        end_support_by(ball, SUPPORT_GRIPS, time_to_zero(slip, drive + slip_ratio * friction));
    } else {
        end_support_by(ball, SUPPORT_STOPS, time_to_zero(speed, acceleration));
    }
    const double place = carom_dot(carom_sub(motion->position, f->centre), along);
    for (int end = -1; end <= 1; end += 2) {
        const double room = carom_max(f->hull.half_length - end * place, 0);
        end_support_by(ball, SUPPORT_RUNS_OUT, fall_time(room, -end * speed, -end * acceleration));
    }
}

static void plan_next_on_wall(const carom_world *world, body *ball) {
    const int32_t wall = ball->ball.support;
    carom_motion *motion = &ball->path.motion;
    if (ball->ball.support_end == SUPPORT_RUNS_OUT) {
        carom_plan_ball(world, ball);
        return;
    }
    if (ball->ball.support_end == SUPPORT_STOPS) {
        motion->velocity = carom_v2(0, 0);
    }
    if (ball->ball.support_end == SUPPORT_GRIPS || ball->phase == CAROM_PHASE_ROLLING) {
        const carom_vec2 along = rolling_direction(&world->at.fixtures[wall], ball);
        motion->spin.z = carom_dot(motion->velocity, along) / ball->hull.radius;
    }
    carom_plan_on_wall(world, ball, wall);
}

void carom_plan_next_phase(const carom_world *world, body *ball) {
    if (ball->ball.support != NONE) {
        plan_next_on_wall(world, ball);
        return;
    }
    const bool on_cloth = world->def.surface == CAROM_SURFACE_CLOTH;
    const bool slowed = ball->phase == CAROM_PHASE_SLIDING || ball->phase == CAROM_PHASE_ROLLING;
    if (slowed && !(on_cloth && ball->phase == CAROM_PHASE_SLIDING)) {
        ball->path.motion.velocity = carom_v2(0, 0);
    }
    if (slowed && on_cloth) {
        ball->ball.presses = 0;
        plan_roll(&world->def, ball);
    } else {
        carom_plan_ball(world, ball);
    }
}

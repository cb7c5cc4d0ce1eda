#include "motion/cloth.h"

#include "motion/phase.h"

// After this many slow impacts in one slide, a ball gets this many seconds of friction at each.
enum { EXACT_PRESSES = 32 };
static const double friction_step = 0.025;
// A step of a roll lasts until drag alone would have taken this share of the speed.
static const double drag_step = 1.0 / 32;

// rad/s^2. The ball's speed is that in the middle of the path, or a second into it.
static NEVER_INLINE double relieved_decay(const carom_world_def *def, const body *ball) {
    const carom_path *path = &ball->path;
    const double middle = carom_min((ball->phase_end - path->start) / 2, 1);
    const double speed =
        carom_length(carom_mul_add(path->motion.velocity, middle, path->acceleration));
    const double spin = fabs(path->motion.spin.z);
    return spin == 0
               ? def->spin_decay
               : def->spin_decay * (spin / (spin + def->spin_relief * speed / ball->hull.radius));
}

static NEVER_INLINE double time_with_no_decay(double spin) {
    return spin != 0 ? INFINITY : 0;
}

void carom_plan_z_spin(const carom_world_def *def, body *ball) {
    carom_path *path = &ball->path;
    const double spin = path->motion.spin.z;
    const double decay = RARELY(def->spin_relief > 0) ? relieved_decay(def, ball) : def->spin_decay;
    path->spin_rate.z = -copysign(decay, spin);
    // Whether it spins is a coin toss to the processor, so the common case does not ask.
    path->z_spin_stop = path->start + (decay > 0 ? fabs(spin) / decay : time_with_no_decay(spin));
    if (!ball->moving && spin != 0) {
        ball->phase = CAROM_PHASE_SPINNING;
        ball->phase_end = path->z_spin_stop;
    }
}

// Drag makes the deceleration fall with the speed, so the roll is cut into steps that each have the
// deceleration of their mean speed. Steps are timed from the start of the roll, so that the path
// changes smoothly with the speed.
static NEVER_INLINE void plan_roll_with_drag(body *ball, double resistance, double drag) {
    const double speed = carom_length(ball->path.motion.velocity);
    const double to_stop = resistance + drag * speed / 2;
    const double to_roll_on = (resistance + drag * speed) / (1 + drag_step / 2);
    plan_slowing(ball, CAROM_PHASE_ROLLING, carom_max(to_stop, to_roll_on));
    if (ball->moving) {
        ball->phase_end = carom_min(ball->phase_end, ball->path.start + drag_step / drag);
    }
}

// At the end of a step. A ball that would stop within a microsecond has stopped, but for rounding.
static bool rolls_on(const carom_path *path) {
    const carom_vec2 a = path->acceleration;
    return carom_dot(carom_mul_add(path->motion.velocity, 1e-6, a), a) < 0;
}

static void plan_roll(const carom_world_def *def, body *ball) {
    carom_path *path = &ball->path;
    const double resistance = def->rolling_resistance * def->cloth_gravity;
    if (RARELY(def->rolling_drag > 0)) {
        plan_roll_with_drag(ball, resistance, def->rolling_drag);
    } else {
        plan_slowing(ball, CAROM_PHASE_ROLLING, resistance);
    }
    const double turn = 1 / ball->hull.radius;
    path->motion.spin.x = 0 - path->motion.velocity.y * turn;
    path->motion.spin.y = path->motion.velocity.x * turn;
    path->spin_rate.x = -path->acceleration.y * turn;
    path->spin_rate.y = path->acceleration.x * turn;
    carom_plan_z_spin(def, ball);
}

void carom_plan_on_cloth(const carom_world_def *def, body *ball) {
    carom_path *path = &ball->path;
    const double radius = ball->hull.radius;
    const carom_vec2 slip = slip_on_cloth(ball);
    const double slip_speed = carom_length(slip);
    if (slip_speed <= STANDSTILL) {
        plan_roll(def, ball);
        return;
    }
    const double deceleration = def->cloth_friction * def->cloth_gravity;
    const carom_vec2 a = vec_of(lanes_of(slip) * (-deceleration / slip_speed));
    plan_steady(ball, CAROM_PHASE_SLIDING, a, slip_speed / (SLIP_RATIO * deceleration));
    const double turn = (SLIP_RATIO - 1) / radius;
    path->spin_rate.x = a.y * turn;
    path->spin_rate.y = -a.x * turn;
    carom_plan_z_spin(def, ball);
}

void carom_plan_next_on_cloth(const carom_world_def *def, body *ball) {
    if (ball->phase == CAROM_PHASE_ROLLING && !(def->rolling_drag > 0 && rolls_on(&ball->path))) {
        store_lanes(&ball->path.motion.velocity, both(0));
    }
    ball->ball.cloth_presses = 0;
    plan_roll(def, ball);
}

void carom_step_cloth_friction(body *ball, carom_vec2 direction) {
    carom_path *path = &ball->path;
    if (ball->phase != CAROM_PHASE_SLIDING || carom_dot(path->acceleration, direction) <= 0 ||
        ball->phase_end - path->start < 4 * friction_step ||
        ++ball->ball.cloth_presses <= EXACT_PRESSES) {
        return;
    }
    const carom_motion later = carom_path_at(path, path->start + friction_step);
    path->motion.velocity = later.velocity;
    path->motion.spin = later.spin;
}

#include "motion/turning.h"

#include "motion/phase.h"

static bool presses_on_stop(const turn_state *turn, double angle, double heading) {
    return (heading < 0 && angle <= turn->low) || (heading > 0 && angle >= turn->high);
}

static double time_to_stop(double room, double speed, double rate) {
    return room < INFINITY ? fall_time(room, speed, rate) : INFINITY;
}

// No contact would ever be found with a surface that is slower than rounding.
static double speed_or_standstill(const body *b, double speed) {
    return fabs(speed) * b->hull.radius < STANDSTILL ? 0 : speed;
}

static void start_turn(const carom_world *world, body *b, double angle, double speed, double rate,
                       double duration) {
    turn_state *turn = &b->drive.turn;
    turn->start = world->time;
    turn->arms.angle = angle;
    turn->arms.speed = speed;
    turn->arms.rate = rate;
    turn->stop_time = world->time + carom_min(time_to_stop(angle - turn->low, speed, rate),
                                              time_to_stop(turn->high - angle, -speed, -rate));

    plan_steady(b, b->drive.stall_end < INFINITY ? CAROM_PHASE_STALLED : CAROM_PHASE_DRIVEN,
                carom_v2(0, 0), duration);
    b->phase_end = carom_min(b->phase_end, carom_min(turn->stop_time, b->drive.stall_end));
    b->path.motion.spin.z = speed;
    b->path.spin_rate.z = rate;
    b->moving = speed != 0 || rate != 0;
}

static void plan_turn(const carom_world *world, body *b, double angle, double speed) {
    const turn_state *turn = &b->drive.turn;
    const bool stalled = b->drive.stall_end < INFINITY;
    const double set_speed = speed_or_standstill(b, turn->set_speed);
    speed = turn->acceleration == INFINITY ? set_speed : speed_or_standstill(b, speed);
    speed = stalled || presses_on_stop(turn, angle, speed) ? 0 : speed;
    const double shortfall = set_speed - speed;
    const bool is_steady =
        stalled || shortfall == 0 || (speed == 0 && presses_on_stop(turn, angle, shortfall));
    const double rate = is_steady ? 0 : copysign(turn->acceleration, shortfall);
    start_turn(world, b, angle, speed, rate, rate != 0 ? shortfall / rate : INFINITY);
}

void carom_plan_turning(const carom_world *world, body *b, double speed) {
    plan_turn(world, b, arms_at(b, world->time).angle, speed);
}

void carom_plan_borne_turn(const carom_world *world, body *b, double speed, double rate,
                           double duration) {
    const double angle = arms_at(b, world->time).angle;
    const bool is_stopped = presses_on_stop(&b->drive.turn, angle, speed != 0 ? speed : rate);
    start_turn(world, b, angle, is_stopped ? 0 : speed, is_stopped ? 0 : rate, duration);
}

void carom_plan_turning_next(const carom_world *world, body *b) {
    const turn_state *turn = &b->drive.turn;
    const double angle = arms_at(b, world->time).angle;
    if (b->drive.stall_end < INFINITY) {
        b->drive.stall_end = INFINITY;
        plan_turn(world, b, angle, 0);
    } else if (turn->stop_time <= world->time) {
        plan_turn(world, b, angle - turn->low < turn->high - angle ? turn->low : turn->high, 0);
    } else {
        // Its drive has brought it to its speed but for rounding, unless a pile was turning it.
        const double speed = arms_at(b, world->time).speed;
        const bool has_arrived = fabs(speed - turn->set_speed) <= 1e-6 * turn->acceleration;
        plan_turn(world, b, angle, has_arrived ? turn->set_speed : speed);
    }
}

bool carom_turning_is_rigid(const carom_world *world, const body *b, double sign) {
    const turn_state *turn = &b->drive.turn;
    return turn->inertia == INFINITY || b->drive.stall_end < INFINITY ||
           presses_on_stop(turn, arms_at(b, world->time).angle, sign);
}

bool carom_turning_holds(const carom_world *world, const body *b, double torque) {
    const turn_state *turn = &b->drive.turn;
    return carom_turning_is_rigid(world, b, torque) ||
           fabs(torque) <= turn->inertia * turn->acceleration;
}

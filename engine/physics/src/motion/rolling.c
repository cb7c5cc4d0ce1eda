#include "motion/rolling.h"

#include "detection/broad_phase.h"
#include "motion/phase.h"
#include "response/law.h"
#include "zones/along_wall.h"

// The direction along a wall in which a ball on it travels when it rolls anticlockwise.
static carom_vec2 rolling_direction(const fixture *wall, const body *ball) {
    const carom_vec2 offset = carom_sub(ball->path.motion.position, wall->centre);
    return carom_scale(wall->hull.axis, -copysign(1, carom_cross(wall->hull.axis, offset)));
}

static void end_support_by(body *ball, support_end reason, double duration) {
    if (ball->path.start + duration < ball->phase_end) {
        ball->phase_end = ball->path.start + duration;
        ball->ball.support.end = reason;
    }
}

// The path takes no account of the wall's ends.
static void plan_under_gravity(const carom_world *world, body *ball, int32_t wall,
                               carom_vec2 along) {
    const fixture *f = &world->at.fixtures[wall];
    carom_motion *motion = &ball->path.motion;
    const double radius = ball->hull.radius;
    const carom_vec2 gravity = gravity_on(world, ball);
    const double pull = carom_dot(gravity, along);
    const double weight = fabs(carom_cross(gravity, along));
    const double resistance = world->def.rolling_resistance * weight;

    double speed = carom_dot(motion->velocity, along);
    speed = fabs(speed) > STANDSTILL ? speed : 0;
    motion->velocity = carom_scale(along, speed);
    const double slip = speed - radius * motion->spin.z;
    const double grip = friction_coefficient(&f->material, fabs(slip)) * weight;
    const bool slips = grip > 0 && fabs(slip) > STANDSTILL * (1 + fabs(speed));
    if (!slips && speed == 0 && fabs(pull) <= resistance) {
        motion->spin = grip > 0 ? carom_v3(0, 0, 0) : motion->spin;
        plan_steady(ball, CAROM_PHASE_RESTING, carom_v2(0, 0), INFINITY);
        return;
    }
    const double drive = slips ? pull : pull - copysign(resistance, speed != 0 ? speed : pull);
    const bool rolls = !slips && fabs(drive) <= SLIP_RATIO * grip;
    const double friction = rolls ? -drive / SLIP_RATIO : -copysign(grip, slips ? slip : drive);
    const double acceleration = drive + friction;
    plan_steady(ball, rolls ? CAROM_PHASE_ROLLING : CAROM_PHASE_SLIDING,
                carom_scale(along, acceleration), INFINITY);
    ball->path.spin_rate.z = -friction * (SLIP_RATIO - 1) / radius;
    ball->ball.support.wall = wall;

    if (slips) {
        end_support_by(ball, SUPPORT_GRIPS, time_to_zero(slip, drive + SLIP_RATIO * friction));
    } else {
        end_support_by(ball, SUPPORT_STOPS, time_to_zero(speed, acceleration));
    }
}

void carom_plan_on_wall(const carom_world *world, body *ball, int32_t wall) {
    const fixture *f = &world->at.fixtures[wall];
    const carom_vec2 along = rolling_direction(f, ball);
    if (is_on_ground(world, ball)) {
        carom_plan_along_wall(world, ball, wall, along);
    } else {
        plan_under_gravity(world, ball, wall, along);
    }
    const double place = carom_dot(carom_sub(ball->path.motion.position, f->centre), along);
    const double speed = carom_dot(ball->path.motion.velocity, along);
    const double acceleration = carom_dot(ball->path.acceleration, along);
    for (int end = -1; end <= 1; end += 2) {
        const double room = carom_max(f->hull.half_length - end * place, 0);
        end_support_by(ball, SUPPORT_RUNS_OUT, fall_time(room, -end * speed, -end * acceleration));
    }
}

void carom_plan_next_on_wall(const carom_world *world, body *ball) {
    const int32_t wall = ball->ball.support.wall;
    carom_motion *motion = &ball->path.motion;
    if (is_on_ground(world, ball)) {
        carom_plan_on_wall(world, ball, wall);
        return;
    }
    if (ball->ball.support.end == SUPPORT_STOPS) {
        motion->velocity = carom_v2(0, 0);
    }
    if (ball->ball.support.end == SUPPORT_GRIPS || ball->phase == CAROM_PHASE_ROLLING) {
        const carom_vec2 along = rolling_direction(&world->at.fixtures[wall], ball);
        motion->spin.z = carom_dot(motion->velocity, along) / ball->hull.radius;
    }
    carom_plan_on_wall(world, ball, wall);
}

bool carom_plan_on_next_wall(carom_world *world, body *ball) {
    const carom_motion *motion = &ball->path.motion;
    const carom_vec2 along = rolling_direction(&world->at.fixtures[ball->ball.support.wall], ball);
    const carom_vec2 ahead =
        carom_mul_add(motion->position, 4 * OVERLAP_TOLERANCE, carom_unit(motion->velocity));
    const swept_bounds around = sweep_around(&ball->hull, ahead, OVERLAP_TOLERANCE);
    for (int32_t k = 0, count = find_fixtures(world, &around); k < count; k++) {
        const int32_t index = world->at.found[k];
        const fixture *f = &world->at.fixtures[index];
        carom_vec2 normal;
        if (index != ball->ball.support.wall && is_wall_for(f, ball) &&
            f->hull.kind == HULL_CAPSULE &&
            fabs(carom_dot(carom_sub(ahead, f->centre), f->hull.axis)) < f->hull.half_length &&
            gap_to_fixture(f, ball, ahead, &normal) <= OVERLAP_TOLERANCE &&
            carom_distance(rolling_direction(f, ball), along) < 1e-9) {
            carom_plan_on_wall(world, ball, index);
            return true;
        }
    }
    return false;
}

#include "zones/slope.h"

#include "motion/cloth.h"
#include "motion/phase.h"

// A step ends when friction has turned by this many radians, or the speed has changed by this
// share.
static const double step_turn = 1.0 / 64;
static const double step_speed_change = 1.0 / 8;
// Steps are coarser where that matters less: where friction is weak beside the pull, and below this
// speed in m/s. These are their limits.
static const double fine_speed = 0.1;
static const double widest_step_turn = 1.0 / 4;
static const double widest_speed_change = 1.0 / 2;
// A step lasts at most this share of 1 / rolling_drag, and of 1 / sqrt(dish).
static const double step_share = 1.0 / 32;
// m/s. A ball goes straight to a stop if that is wrong by no more than this.
static const double negligible_speed = 1e-5;
// A pull within this many radians of the motion is along it.
static const double negligible_angle = 1e-7;
// m/s^2. A smaller net pull is rounding.
static const double negligible_pull = 1e-9;

// Sliding, rolling and drag all follow one law, in which x is the slip or the velocity over the
// surface: dx/dt = gain * pull - friction * x / |x| - drag * x.
typedef struct friction_law {
    carom_vec2 x;     // m/s
    double gain;      // of the pull
    double friction;  // m/s^2
    double drag;      // 1/s
    double ratio;     // friction changes x this many times as fast as it changes the velocity
    double step_rate; // 1/s: shortens the steps as drag does, and has no other effect
} friction_law;

typedef struct slope_step {
    double duration; // s
    bool straight;   // x keeps its direction
    bool stops;      // x ends at zero
} slope_step;

// s. The limit that drag and a dish set, since they change the forces even on a straight path.
static double longest_step(const friction_law *law, const ground *g) {
    const double rate = carom_max(carom_max(law->drag, law->step_rate), sqrt(fabs(g->dish)));
    return rate > 0 ? step_share / rate : INFINITY;
}

static slope_step choose_step(const friction_law *law, carom_vec2 force, double longest) {
    const double speed = carom_length(law->x);
    if (speed == 0 || law->friction == 0) {
        return (slope_step){.duration = longest};
    }
    const double across = fabs(carom_cross(law->x, force)) / speed;
    const double along = carom_dot(law->x, force) / speed - law->friction - law->drag * speed;
    const double to_stop = along < 0 ? speed / -along : INFINITY;
    const bool straight = across <= negligible_angle * carom_length(force);
    if (straight || across * to_stop <= negligible_speed) {
        return (slope_step){carom_min(to_stop, longest), true, to_stop < longest};
    }
    if (speed <= negligible_speed) {
        return (slope_step){speed / (carom_length(force) + law->friction), true, true};
    }
    const double slowness = carom_max(fine_speed / speed, 1);
    const double turn = slowness * step_turn * sqrt(1 + carom_length(force) / law->friction);
    const double rate =
        carom_max(across / carom_min(turn, widest_step_turn),
                  fabs(along) / carom_min(slowness * step_speed_change, widest_speed_change));
    return (slope_step){.duration = carom_min(speed / rate, longest)};
}

// dx/dt over a step, by the implicit midpoint rule. So friction never adds energy.
static carom_vec2 rate_over(const friction_law *law, carom_vec2 force, slope_step step) {
    if (step.stops) {
        return carom_scale(law->x, -1 / step.duration);
    }
    const double half = step.duration < INFINITY ? step.duration / 2 : 0;
    const carom_vec2 ahead = step.straight ? law->x : carom_mul_add(law->x, half, force);
    const carom_vec2 heading = carom_unit(is_zero(ahead) ? force : ahead);
    const carom_vec2 net = carom_mul_add(force, -law->friction, heading);
    const carom_vec2 rate =
        carom_scale(carom_mul_add(net, -law->drag, law->x), 1 / (1 + half * law->drag));
    return step.straight ? carom_scale(heading, carom_dot(rate, heading)) : rate;
}

// Plans one step, and returns dx/dt. `end` is what holds if x reaches zero.
static carom_vec2 plan_step(ground_state *state, body *ball, const friction_law *law,
                            carom_phase phase, ground_end end) {
    const ground *g = &state->under;
    const carom_motion *motion = &ball->path.motion;
    carom_vec2 pull = pull_at(g, motion->position);
    slope_step step = choose_step(law, carom_scale(pull, law->gain), longest_step(law, g));
    // However far the clock has run, each step must move it on.
    step.duration = carom_max(step.duration, 1e-15 * ball->path.start);
    carom_vec2 rate;
    carom_vec2 acceleration;
    // A dish pulls as it does halfway between the step's ends, which keeps the energy.
    for (int pass = g->dish != 0 ? 3 : 1;;) {
        const carom_vec2 force = carom_scale(pull, law->gain);
        rate = rate_over(law, force, step);
        acceleration = carom_mul_add(force, 1 / law->ratio, carom_sub(rate, force));
        if (--pass == 0) {
            break;
        }
        const double half = step.duration / 2;
        const carom_vec2 mean_velocity = carom_mul_add(motion->velocity, half, acceleration);
        pull = pull_at(g, carom_mul_add(motion->position, half, mean_velocity));
    }
    if (g->dish == 0 && law->drag > 0 && !step.stops && carom_length(rate) <= negligible_pull) {
        rate = acceleration = carom_v2(0, 0); // It has reached its terminal speed.
        step.duration = INFINITY;
    }
    plan_steady(ball, phase, acceleration, step.duration);
    state->end = step.stops ? end : GROUND_STEPS;
    return rate;
}

static bool holds_still(const friction_law *law, const ground *g, const body *ball) {
    return is_zero(law->x) && law->gain * carom_length(pull_at(g, ball->path.motion.position)) <=
                                  law->friction + negligible_pull;
}

static carom_vec2 without_rounding(carom_vec2 x, const body *ball) {
    const double rounding = STANDSTILL * (1 + carom_length(ball->path.motion.velocity));
    return carom_length(x) > rounding ? x : carom_v2(0, 0);
}

// For a law whose x is the velocity over the surface.
static void plan_travel(ground_state *state, body *ball, friction_law law, carom_phase phase) {
    const ground *g = &state->under;
    law.x = without_rounding(carom_sub(ball->path.motion.velocity, g->belt), ball);
    if (!holds_still(&law, g, ball)) {
        plan_step(state, ball, &law, phase, GROUND_STOPS);
        return;
    }
    const bool is_carried = !is_zero(g->belt);
    ball->path.motion.velocity = g->belt;
    plan_steady(ball, is_carried ? CAROM_PHASE_RIDING : CAROM_PHASE_RESTING, carom_v2(0, 0),
                is_carried && g->dish != 0 ? longest_step(&law, g) : INFINITY);
    state->end = GROUND_STEPS;
}

// The world's definition, with the ground's cloth in it.
static carom_world_def cloth_of(const carom_world *world, const ground *g) {
    carom_world_def def = world->def;
    def.cloth_friction = g->cloth_friction;
    def.rolling_resistance = g->rolling_resistance;
    def.rolling_drag = g->rolling_drag;
    def.spin_decay = g->spin_decay;
    return def;
}

// 1/s. In a dish the pull can grow past what the cloth grips, and steps shorten on the way there.
static double step_rate_near_slip(const ground *g, const body *ball, double grip) {
    const double margin = grip - carom_length(pull_at(g, ball->path.motion.position));
    const double growth = fabs(g->dish) * carom_length(ball->path.motion.velocity);
    const double most = sqrt(fabs(g->dish)) / step_share;
    return margin > 0 ? carom_min(step_share * growth / margin, most) : most;
}

static void plan_on_tilted_cloth(const carom_world_def *cloth, ground_state *state, body *ball) {
    const ground *g = &state->under;
    carom_path *path = &ball->path;
    const carom_vec2 slip =
        carom_sub(carom_sub(path->motion.velocity, g->belt), rolling_velocity(ball));
    const friction_law sliding = {.x = without_rounding(slip, ball),
                                  .gain = 1,
                                  .friction = SLIP_RATIO * g->cloth_friction * cloth->cloth_gravity,
                                  .ratio = SLIP_RATIO};
    carom_vec2 slip_rate = {0, 0};
    if (holds_still(&sliding, g, ball)) {
        const friction_law rolling = {.gain = ROLLING_SHARE,
                                      .friction = g->rolling_resistance * cloth->cloth_gravity,
                                      .drag = g->rolling_drag,
                                      .ratio = 1,
                                      .step_rate = step_rate_near_slip(g, ball, sliding.friction)};
        plan_travel(state, ball, rolling, CAROM_PHASE_ROLLING);
        set_rolling_velocity(ball, carom_sub(path->motion.velocity, g->belt));
    } else {
        slip_rate = plan_step(state, ball, &sliding, CAROM_PHASE_SLIDING, GROUND_GRIPS);
    }
    const carom_vec2 rim_rate = carom_sub(path->acceleration, slip_rate);
    path->spin_rate.x = 0 - rim_rate.y / ball->hull.radius;
    path->spin_rate.y = rim_rate.x / ball->hull.radius;
    carom_plan_z_spin(cloth, ball);
}

NEVER_INLINE void carom_plan_on_ground(const carom_world *world, body *ball) {
    ground_state *state = ground_of(world, ball);
    const ground *g = &state->under;
    if (g->surface != CAROM_SURFACE_CLOTH) {
        plan_travel(state, ball, (friction_law){.gain = 1, .friction = g->drag, .ratio = 1},
                    g->surface == CAROM_SURFACE_DRAG ? CAROM_PHASE_SLIDING : CAROM_PHASE_FLYING);
        return;
    }
    const carom_world_def cloth = cloth_of(world, g);
    if (is_level(g)) {
        carom_plan_on_cloth(&cloth, ball);
    } else {
        plan_on_tilted_cloth(&cloth, state, ball);
    }
}

NEVER_INLINE void carom_plan_next_on_ground(const carom_world *world, body *ball) {
    const ground_state *state = ground_of(world, ball);
    const ground *g = &state->under;
    if (g->surface == CAROM_SURFACE_CLOTH && is_level(g)) {
        const carom_world_def cloth = cloth_of(world, g);
        carom_plan_next_on_cloth(&cloth, ball);
        return;
    }
    carom_vec2 *velocity = &ball->path.motion.velocity;
    *velocity = state->end == GROUND_STOPS ? g->belt : *velocity;
    if (state->end == GROUND_GRIPS || ball->phase == CAROM_PHASE_ROLLING) {
        set_rolling_velocity(ball, carom_sub(*velocity, g->belt));
    }
    carom_plan_on_ground(world, ball);
}

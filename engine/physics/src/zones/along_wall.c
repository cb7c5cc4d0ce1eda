#include "zones/along_wall.h"

#include "motion/phase.h"
#include "response/law.h"

// A solid sphere's I / m r^2.
static const double sphere_inertia = 0.4;
// A step of a roll lasts this share of 1 / rolling_drag.
static const double wall_drag_step = 1.0 / 32;
// A slip of up to this many times min_separation is what hops leave.
enum { HOP_SLIPS = 4 };

// One of the ball's two ways of turning. Forces are per unit of mass, in m/s^2.
typedef struct wheel {
    double rim;   // m/s: the speed at which it would roll
    double grip;  // the most friction that its contact gives
    double brake; // against its turning
    double slide; // the sign of its slip, or 0 while it grips
    double rate;  // of rim
} wheel;

enum { ON_CLOTH, ON_WALL, WHEELS };

typedef struct wall_motion {
    double speed; // m/s
    double pull;
    double brake; // against the speed, whatever the wheels do
    wheel wheels[WHEELS];
} wall_motion;

static double sign_of(double value) {
    return value == 0 ? 0 : copysign(1, value);
}

// What is left of a force after dry friction, on something that moves at a speed.
static double less_friction(double force, double friction, double speed) {
    return force -
           (speed != 0 ? copysign(friction, speed) : carom_clamp(force, -friction, friction));
}

// m/s^2. A wheel that would need more friction than it has starts to slip.
static double solve_acceleration(wall_motion *m) {
    for (;;) {
        double force = m->pull;
        double brake = m->brake;
        double mass = 1;
        for (const wheel *w = m->wheels; w < m->wheels + WHEELS; w++) {
            force -= w->slide * w->grip;
            brake += w->slide == 0 ? w->brake : 0;
            mass += w->slide == 0 ? sphere_inertia : 0;
        }
        const double acceleration = less_friction(force, brake, m->speed) / mass;
        const double heading = sign_of(m->speed != 0 ? m->speed : force);
        wheel *wall = &m->wheels[ON_WALL];
        wheel *cloth = &m->wheels[ON_CLOTH];
        // Rolling resistance slows the whole ball, and needs no friction. Spin's decay does.
        const double wall_needs = sphere_inertia * acceleration + heading * wall->brake;
        if (wall->slide == 0 && (fabs(wall_needs) > wall->grip || wall->grip == 0)) {
            wall->slide = wall_needs < 0 || (wall_needs == 0 && heading < 0) ? -1 : 1;
            // At rest, it holds with no more than the ball needs.
            if (m->speed == 0 && wall->brake >= wall->grip) {
                m->brake += wall->grip;
                wall->grip = 0;
            }
        } else if (cloth->slide == 0 && sphere_inertia * fabs(force) > cloth->grip * mass) {
            cloth->slide = sign_of(force);
        } else {
            return acceleration;
        }
    }
}

static wall_motion motion_along(const carom_world *world, const body *ball, const fixture *f,
                                carom_vec2 along) {
    const ground *g = &ground_of(world, ball)->under;
    const carom_motion *motion = &ball->path.motion;
    const double weight = fabs(carom_cross(g->pull, along));
    wall_motion m = {.speed = carom_dot(motion->velocity, along),
                     .pull = carom_dot(g->pull, along),
                     .brake = g->drag + world->def.rolling_resistance * weight};
    wheel *cloth = &m.wheels[ON_CLOTH];
    wheel *wall = &m.wheels[ON_WALL];
    wall->rim = ball->hull.radius * motion->spin.z;
    wall->grip = friction_coefficient(&f->material, fabs(m.speed - wall->rim)) * weight;
    if (g->surface == CAROM_SURFACE_CLOTH) {
        cloth->rim = carom_dot(rolling_velocity(ball), along);
        cloth->grip = g->cloth_friction * world->def.cloth_gravity;
        cloth->brake = g->rolling_resistance * world->def.cloth_gravity / ROLLING_SHARE;
        wall->brake = sphere_inertia * ball->hull.radius * g->spin_decay;
    }
    // What ended the last path is zero but for rounding, which grows with the clock.
    const double forces = fabs(m.pull) + m.brake + cloth->grip + cloth->brake + wall->grip;
    const double rounding =
        1e-9 * (1 + fabs(m.speed)) + 1e-14 * ball->path.start * (forces + wall->brake);
    m.speed = fabs(m.speed) > rounding ? m.speed : 0;
    for (wheel *w = m.wheels; w < m.wheels + WHEELS; w++) {
        w->rim = fabs(w->rim) > rounding ? w->rim : 0;
        w->rim = fabs(m.speed - w->rim) > rounding ? w->rim : m.speed;
        w->slide = sign_of(m.speed - w->rim);
    }
    cloth->slide = g->surface == CAROM_SURFACE_CLOTH ? cloth->slide : 1;
    return m;
}

NEVER_INLINE void carom_plan_along_wall(const carom_world *world, body *ball, int32_t wall,
                                        carom_vec2 along) {
    const ground *g = &ground_of(world, ball)->under;
    const bool has_cloth = g->surface == CAROM_SURFACE_CLOTH;
    wall_motion m = motion_along(world, ball, &world->at.fixtures[wall], along);
    const wheel *cloth = &m.wheels[ON_CLOTH];
    const wheel *side = &m.wheels[ON_WALL];
    const double drag = cloth->slide == 0 ? g->rolling_drag : 0;
    m.pull -= drag * m.speed / ROLLING_SHARE;
    const double acceleration = solve_acceleration(&m) / (drag > 0 ? 1 + wall_drag_step / 2 : 1);

    double duration = time_to_zero(m.speed, acceleration);
    for (wheel *w = m.wheels; w < m.wheels + WHEELS; w++) {
        const double torque = less_friction(w->slide * w->grip, w == side ? w->brake : 0, w->rim);
        w->rate = w->slide == 0 ? acceleration : torque / sphere_inertia;
        if (w->grip > 0) {
            duration = carom_min(duration, time_to_zero(m.speed - w->rim, acceleration - w->rate));
        }
    }
    duration = carom_min(duration, time_to_zero(side->rim, side->rate));
    if (drag > 0 && (m.speed != 0 || acceleration != 0)) {
        duration = carom_min(duration, wall_drag_step / drag);
    }

    carom_path *path = &ball->path;
    const double turn = 1 / ball->hull.radius;
    path->motion.velocity = carom_scale(along, m.speed);
    path->motion.spin.z = side->rim * turn;
    if (has_cloth) {
        set_rolling_velocity(ball, carom_scale(along, cloth->rim));
    }
    const bool rolls = (has_cloth ? cloth : side)->slide == 0;
    plan_steady(ball, rolls ? CAROM_PHASE_ROLLING : CAROM_PHASE_SLIDING,
                carom_scale(along, acceleration), duration);
    path->spin_rate =
        scale3(carom_v3(0 - along.y * cloth->rate, along.x * cloth->rate, side->rate), turn);
    if (!ball->moving) {
        ball->phase = duration < INFINITY ? CAROM_PHASE_SPINNING : CAROM_PHASE_RESTING;
    }
    if (ball->phase != CAROM_PHASE_RESTING) {
        ball->ball.support.wall = wall;
        ball->ball.support.end = SUPPORT_GRIPS;
    }
}

// m/s: what a ball's spin adds to its velocity over the cloth, where the cloth can feel it.
static carom_vec2 felt_rolling_velocity(const ground *g, const body *ball) {
    return g->surface == CAROM_SURFACE_CLOTH && g->cloth_friction > 0
               ? carom_add(rolling_velocity(ball), g->belt)
               : carom_v2(0, 0);
}

bool carom_can_lie_on_ground(const carom_world *world, const body *ball, carom_vec2 normal) {
    const ground *g = &ground_of(world, ball)->under;
    return g->dish == 0 && is_zero(g->belt) && !is_airborne(ball) &&
           fabs(carom_dot(felt_rolling_velocity(g, ball), normal)) <=
               HOP_SLIPS * world->min_separation;
}

void carom_roll_through_hop(const carom_world *world, body *ball, carom_vec2 normal) {
    const ground *g = &ground_of(world, ball)->under;
    const double slip =
        carom_dot(carom_sub(ball->path.motion.velocity, felt_rolling_velocity(g, ball)), normal);
    if (g->surface == CAROM_SURFACE_CLOTH && g->cloth_friction > 0 && !is_level(g) &&
        fabs(slip) <= HOP_SLIPS * world->min_separation) {
        set_rolling_velocity(ball, carom_mul_add(rolling_velocity(ball), slip, normal));
    }
}

bool carom_has_spun_down(const carom_world *world, const body *ball, double slow) {
    const ground *g = &ground_of(world, ball)->under;
    const bool decays = g->surface == CAROM_SURFACE_CLOTH && g->spin_decay > 0;
    // On a conveyor, a wall's friction keeps a ball from rolling as fast as the belt runs.
    return (!is_zero(g->belt) || carom_length(felt_rolling_velocity(g, ball)) <= slow) &&
           (!decays || ball->hull.radius * fabs(ball->path.motion.spin.z) <= slow);
}

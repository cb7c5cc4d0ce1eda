#include "response/turning_law.h"

#include "motion/phase.h"
#include "motion/support.h"
#include "motion/turning.h"
#include "pile/members.h"
#include "response/rattle.h"
#include "zones/ground.h"

// rad. A ball that a body carries round hops about once in this much of a turn, however fast that
// is, so a stroke costs a bounded number of impacts.
static const double hop_angle = 0.02;
// A hop on a spinner takes at most this share of the energy of their motion on each other.
static const double greatest_hop_share = 0.01;

// A ball under gravity that hits a spinner so often in a rattle's time is pressed on it.
enum { PULLED_RATTLE_IMPACTS = 6 };

// The turning body's side of a contact.
typedef struct lever {
    carom_vec2 arm;  // m, from the pivot to the point of contact
    double speed;    // rad/s
    double mobility; // 1/m^2: the ball's mass over the body's inertia, or 0 if it is rigid
} lever;

contact carom_turning_contact(const carom_world *world, body *ball, const body *turning) {
    // It has no curvature, since inertial_acceleration allows for that.
    static const hull flat = {.kind = HULL_CAPSULE, .axis = {1, 0}, .half_length = INFINITY};
    const carom_motion *motion = &ball->path.motion;
    const arms shape = arms_at(turning, world->time);
    carom_vec2 normal;
    carom_arms_distance(&shape, carom_sub(motion->position, turning->path.motion.position),
                        &normal);
    const carom_vec2 point = carom_mul_add(motion->position, -ball->hull.radius, normal);
    const carom_vec2 velocity = surface_velocity(turning, world->time, point);
    return (contact){.ball = ball,
                     .wall = NONE,
                     .material = &turning->material,
                     .shape = &flat,
                     .other = {.offset = point, .velocity = velocity},
                     .normal = normal,
                     .towards = {-normal.x, -normal.y, 0},
                     .closing = carom_dot(carom_sub(velocity, motion->velocity), normal),
                     .before = {*motion}};
}

// m/s^2. How fast the gap would close if no force acted on the ball: from the Coriolis, centrifugal
// and Euler terms, less the surface's curving away.
static double inertial_acceleration(const carom_world *world, const contact *c,
                                    const body *turning) {
    const arms shape = arms_at(turning, world->time);
    const carom_motion *motion = &c->ball->path.motion;
    const carom_vec2 p = carom_sub(motion->position, turning->path.motion.position);
    const double w = shape.speed;
    const double sideways =
        carom_cross(c->normal, carom_mul_add(motion->velocity, -w, carom_left(p)));
    return -2 * w * sideways - w * w * carom_dot(c->normal, p) -
           shape.rate * carom_cross(c->normal, p) -
           carom_arms_curvature(&shape, p) * sideways * sideways;
}

// How much the surface's speed in a direction changes, for each m/s that it gives the ball there.
static double recoil(const lever *l, carom_vec2 direction) {
    const double leverage = carom_cross(l->arm, direction);
    return l->mobility * leverage * leverage;
}

// Changes the ball's velocity, and turns the body the other way.
static void exchange(contact *c, lever *l, carom_vec2 change) {
    push(c, change);
    l->speed -= l->mobility * carom_cross(l->arm, change);
    c->other.velocity = carom_scale(carom_left(l->arm), l->speed);
}

// Changes the separating speed by so many m/s. Returns the impulse per unit of the ball's mass.
static double part_by(contact *c, lever *l, double change) {
    const double impulse = change / (1 + recoil(l, c->normal));
    exchange(c, l, carom_scale(c->normal, impulse));
    return impulse;
}

// The same, to make it at least a speed.
static double part_at(contact *c, lever *l, double least) {
    return part_by(c, l, carom_max(least - separating_speed(c), 0));
}

static void rub(contact *c, lever *l, double normal_impulse) {
    carom_vec3 *spin = &c->ball->path.motion.spin;
    const double radius = c->ball->hull.radius;
    const carom_vec3 slip = slip_at(relative_velocity(c), scale3(*spin, radius), c->towards);
    // Where the surface gives way, less friction stops the slip.
    const double share = SLIP_RATIO / (SLIP_RATIO + recoil(l, carom_left(c->normal)));
    const carom_vec3 friction =
        scale3(friction_impulse(c->material, slip, normal_impulse / share), share);
    *spin = add3(*spin, 1, spin_change(c->towards, friction, radius));
    exchange(c, l, flat_part(friction));
}

// m/s^2, at which the ball's own acceleration takes it into the surface.
static double pressure(const contact *c) {
    return -carom_dot(c->ball->path.acceleration, c->normal);
}

// A body at rest holds still under a ball that only hops on it, if it can bear that ball.
static bool gives_way(const carom_world *world, const contact *c, const body *turning,
                      carom_vec2 arm) {
    const double leverage = carom_cross(c->normal, arm);
    const bool only_hops =
        !turning->moving && pressure(c) > 0 && c->closing < HOP_SPEEDS * world->min_separation;
    return only_hops ? !carom_turning_holds(world, turning,
                                            leverage * pressure(c) / c->ball->ball.inverse_mass)
                     : !carom_turning_is_rigid(world, turning, leverage);
}

// Gives the body the lever's speed, and the lever what its stops leave of that.
static void follow_lever(carom_world *world, contact *c, lever *l, body *turning) {
    if (l->mobility > 0) {
        interrupt(world, turning);
        carom_plan_turning(world, turning, l->speed);
        l->speed = turning->drive.turn.arms.speed;
        c->other.velocity = carom_scale(carom_left(l->arm), l->speed);
    }
}

// J/kg, twice over, of the ball and a spinner.
static double pair_energy(const contact *c, const lever *l) {
    return 2 * c->ball->ball.inverse_mass * ball_energy(c->ball, &c->ball->path.motion) +
           l->speed * l->speed / l->mobility;
}

// How the ball and a spinner would go round as one, with the angular momentum that they have.
typedef struct common_turn {
    double speed;        // rad/s
    carom_vec2 velocity; // m/s, of the ball
    double energy;       // J/kg, twice over, of the rest of their motion
} common_turn;

static common_turn common_turn_of(const contact *c, const lever *l) {
    const carom_vec2 p = carom_mul_add(l->arm, c->ball->hull.radius, c->normal);
    const carom_vec2 v = c->ball->path.motion.velocity;
    const double speed =
        (l->mobility * carom_cross(p, v) + l->speed) / (l->mobility * carom_dot(p, p) + 1);
    const carom_vec2 velocity = carom_scale(carom_left(p), speed);
    const carom_vec2 rest = carom_sub(v, velocity);
    const double lead = l->speed - speed;
    return (common_turn){speed, velocity, carom_dot(rest, rest) + lead * lead / l->mobility};
}

// A spinner does no work, so their motion on each other pays for a hop, down to an allowed
// pair_energy. False if they have next to none, and the hop is a gift.
static bool hop_on_spinner(const carom_world *world, contact *c, lever *l, double speed,
                           double allowed) {
    const double share = 1 / (1 + recoil(l, c->normal));
    const double spare = positive_part(allowed - pair_energy(c, l));
    const double budget = spare + greatest_hop_share * common_turn_of(c, l).energy;
    speed = carom_max(carom_min(speed, sqrt(budget / share)), world->min_separation);
    rub(c, l, part_at(c, l, speed));
    speed = carom_max(speed, separating_speed(c));
    part_by(c, l, -separating_speed(c));
    const common_turn common = common_turn_of(c, l);
    const double excess = pair_energy(c, l) + share * speed * speed - allowed;
    const bool is_paid = excess <= common.energy / 4;
    if (excess > 0 && is_paid) {
        const double kept = sqrt(1 - excess / common.energy);
        carom_vec2 *v = &c->ball->path.motion.velocity;
        *v = carom_mul_add(common.velocity, kept, carom_sub(*v, common.velocity));
        l->speed = common.speed + kept * (l->speed - common.speed);
        c->other.velocity = carom_scale(carom_left(l->arm), l->speed);
    }
    part_by(c, l, speed);
    return is_paid;
}

// As pair_energy: what a spinner's own drive puts in over a hop.
static double drive_work(const body *turning, const lever *l) {
    const turn_state *turn = &turning->drive.turn;
    return turn->set_speed != 0 ? 2 * turn->acceleration * hop_angle / l->mobility : 0;
}

// before is their pair_energy before the impact. The solver of the piles needs no gift.
static void hop_or_pile_on_spinner(carom_world *world, contact *c, lever *l, body *spinner,
                                   double speed, double before) {
    const carom_motion lawful = c->ball->path.motion;
    const carom_vec2 surface = c->other.velocity;
    const double allowed = carom_max(before, pair_energy(c, l)) + drive_work(spinner, l);
    if (hop_on_spinner(world, c, l, speed, allowed) || !carom_pile_on_spinner(world, c->ball)) {
        follow_lever(world, c, l, spinner);
    } else {
        c->ball->path.motion = lawful;
        c->other.velocity = surface;
    }
}

// A light spinner that is caught between two balls, or round one, hits them ever more often.
static bool is_losing_rattle(const carom_world *world, const contact *c) {
    const body *ball = c->ball;
    const int32_t most = is_pulled(world, ball) ? PULLED_RATTLE_IMPACTS : RATTLE_IMPACTS;
    return ball->ball.rattle.impacts.count > most &&
           (c->material->restitution < 1 || has_friction(c->material));
}

bool carom_rebound_from_turning(carom_world *world, contact *c, body *turning) {
    lever l = {carom_sub(c->other.offset, turning->path.motion.position),
               arms_at(turning, world->time).speed, 0};
    double before = 0;
    c->is_spinner = gives_way(world, c, turning, l.arm);
    if (c->is_spinner) {
        l.mobility = 1 / (c->ball->ball.inverse_mass * turning->drive.turn.inertia);
        before = pair_energy(c, &l);
        // The next step would turn a spinner that a pile bears straight back into this ball.
        if (is_borne(world, turning) || is_losing_rattle(world, c)) {
            carom_pile_on_spinner(world, c->ball);
        }
    }
    const double closing = carom_max(c->closing, 0);
    rub(c, &l, part_at(c, &l, restitution_at(c->material, closing) * closing + c->material->kick));
    part_at(c, &l, 0);
    follow_lever(world, c, &l, turning);

    const double inertial = inertial_acceleration(world, c, turning);
    const arms now = arms_at(turning, world->time);
    const double pace = fabs(now.speed) + sqrt(fabs(now.rate));
    const double carried = pace > 0 ? inertial * hop_angle / (2 * pace) : 0;
    const double least = carom_max(carried, world->min_separation);
    if (inertial + pressure(c) > 0 && separating_speed(c) < least) {
        if (c->is_spinner && !c->ball->piled) {
            hop_or_pile_on_spinner(world, c, &l, turning, least, before);
        } else if (!c->is_spinner && carried == least) { // slower hops are carom_part_slowly's
            rub(c, &l, part_at(c, &l, least));
            part_at(c, &l, least);
        }
    }
    c->other.acceleration = carom_scale(c->normal, inertial);
    return c->is_spinner;
}

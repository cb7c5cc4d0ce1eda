#include "response/slow_contact.h"

#include "motion/support.h"
#include "pile/members.h"
#include "response/rattle.h"
#include "zones/ground.h"

// m/s^2. A smaller acceleration towards each other is rounding.
static const double least_pressure = 1e-9;
// s. A ball that has hopped passes the force on to those that it meets for this long.
static const double press_time = 5e-3;
// m/s. Slower impacts are elastic, so that rounding cannot bring two balls back together.
static const double least_lossy_speed = 1e-9;
// rad. A ball that skims round the inside of an arc follows chords at this angle to it: the same
// speed and line as sliding, in a bounded number of impacts.
static const double skim_angle = 0.01;

void carom_part_freely(const contact *c) {
    // No faster than they came, so that no energy is added, but always by more than rounding.
    const carom_vec2 v = c->ball->path.motion.velocity;
    const carom_vec2 relative = relative_velocity(c);
    const double rounding = 2e-15 * (fabs(v.x) + fabs(v.y) + fabs(relative.x) + fabs(relative.y));
    const double least = carom_max(carom_min(least_lossy_speed, c->closing), rounding);
    if (separating_speed(c) < least) {
        set_separating_speed(c, least);
    }
}

// J, of the one or two balls.
static double kinetic_energy(const contact *c, const carom_motion *own, const carom_motion *other) {
    return ball_energy(c->ball, own) + (c->other_ball ? ball_energy(c->other_ball, other) : 0);
}

static double present_energy(const contact *c) {
    return kinetic_energy(c, &c->ball->path.motion,
                          c->other_ball ? &c->other_ball->path.motion : NULL);
}

static void scale_motion(body *ball, double factor) {
    ball->path.motion.velocity = carom_scale(ball->path.motion.velocity, factor);
    ball->path.motion.spin = scale3(ball->path.motion.spin, factor);
}

// For a ball on something of infinite mass.
static bool slips(const contact *c) {
    const carom_vec3 rim_spin = scale3(c->ball->path.motion.spin, c->ball->hull.radius);
    const carom_vec3 slip = slip_at(relative_velocity(c), rim_spin, c->towards);
    return dot3(slip, slip) > 1e-18 * (1 + dot3(rim_spin, rim_spin));
}

// Makes the two part at a speed. The energy comes from what the impact lost, and then from the rest
// of their motion. If it is lossless, what the impact lost and the hop does not need goes back.
// True if that was not enough, and the rest is a gift.
static bool hop(const carom_world *world, const contact *c, double speed, bool lossless) {
    const double allowed =
        carom_max(kinetic_energy(c, &c->before[0], &c->before[1]), present_energy(c));
    // The contact force has this much more impulse over a hop, and so has its friction.
    apply_impulse(c, carom_max(speed - separating_speed(c), 0));
    set_separating_speed(c, 0);
    if (!c->other_ball && !is_zero(c->other.velocity)) {
        set_separating_speed(c, speed); // the driven body does the work
        return false;
    }
    const double half_mass = ball_share(c) / (2 * c->ball->ball.inverse_mass);
    const double rest = present_energy(c);
    double wanted = allowed - half_mass * speed * speed;
    // A ball that slides loses what friction took. One that rolls only seemed to slip, in the air.
    if (!lossless || slips(c)) {
        const double refund = lossless ? positive_part(c->closing * c->closing - speed * speed) : 0;
        wanted = carom_min(wanted, rest + half_mass * refund);
    }
    const bool pulled =
        is_pulled(world, c->ball) || (c->other_ball && is_pulled(world, c->other_ball));
    bool is_gift = false;
    if (pulled && fabs(wanted - rest) > rest / 4) {
        // It has next to no motion to pay with, and would sink without the hop.
        is_gift = wanted < rest;
        wanted = rest;
    } else if (wanted < 0) {
        // On a surface it may stop, so it parts with all that it has.
        speed = sqrt(allowed / half_mass);
        wanted = 0;
    }
    if (wanted != rest && rest > 0) {
        scale_motion(c->ball, sqrt(wanted / rest));
        if (c->other_ball) {
            scale_motion(c->other_ball, sqrt(wanted / rest));
        }
    }
    set_separating_speed(c, speed);
    return is_gift;
}

// Hops, unless the solver of the piles takes the contact. True if it has hopped.
static bool hop_or_pile(carom_world *world, const contact *c, double speed, bool lossless) {
    if (c->other_ball && carom_press_together(world, c->ball, c->other_ball)) {
        return false;
    }
    const carom_motion lawful = c->ball->path.motion;
    if (hop(world, c, speed, lossless) && !c->other_ball &&
        carom_pile_instead_of_gift(world, c->ball)) {
        c->ball->path.motion = lawful;
        return false;
    }
    return true;
}

// When a force last pushed the ball from behind, or -INFINITY.
static double pushed_from(const body *ball, carom_vec2 behind) {
    const double rounding = 1e-6;
    const press_state *press = &ball->ball.press;
    return press->time > -INFINITY && carom_dot(press->normal, behind) < -rounding ? press->time
                                                                                   : -INFINITY;
}

// Whether a surface's friction stops the ball between the impacts of a rattle. It then has no
// acceleration when it is hit, yet friction holds it in the other's way.
static bool is_held_by_friction(const carom_world *world, const body *ball,
                                const carom_motion *before) {
    const bool slows =
        world->def.surface == CAROM_SURFACE_CLOTH ||
        (world->has_ground ? ground_of(world, ball)->under.drag > 0
                           : world->def.surface == CAROM_SURFACE_DRAG && world->def.drag > 0);
    return slows && is_rattling(ball) && is_zero(before->velocity);
}

// When a force last drove the two together. It does so now if it outdoes the acceleration, in
// m/s^2, at which their curves turn away from each other.
static double time_of_force(const carom_world *world, const contact *c, double turning) {
    const double acceleration =
        carom_dot(carom_sub(c->ball->path.acceleration, c->other.acceleration), c->normal);
    if (acceleration + carom_max(turning, 0) < -least_pressure ||
        is_held_by_friction(world, c->ball, &c->before[0]) ||
        (c->other_ball && is_held_by_friction(world, c->other_ball, &c->before[1]))) {
        return world->time;
    }
    return carom_max(pushed_from(c->ball, c->normal),
                     c->other_ball ? pushed_from(c->other_ball, carom_scale(c->normal, -1))
                                   : -INFINITY);
}

static void note_press(body *ball, double time, carom_vec2 normal) {
    ball->ball.press = (press_state){time, normal};
    count_hop(ball);
}

bool carom_part_slowly(carom_world *world, const contact *c) {
    if (c->ball->piled || (c->other_ball && c->other_ball->piled)) {
        carom_part_freely(c); // a step of the piles follows at once
        return true;
    }
    if (world->has_gravity && !c->other_ball && carom_settle(world, c)) {
        return false;
    }
    if (c->is_spinner) {
        carom_part_freely(c);
        return true;
    }
    const double sideways = carom_cross(c->normal, relative_velocity(c));
    const double curvature =
        carom_hull_curvature(c->shape, carom_sub(c->ball->path.motion.position, c->other.offset));
    const double forced = time_of_force(world, c, curvature * sideways * sideways);
    double least = world->time - forced <= press_time ? world->min_separation : 0;
    bool skims = false;
    if (curvature < 0) {
        least = carom_max(least, skim_angle * fabs(sideways));
        // The end of a chord is no real impact, so it loses nothing. A kick stands.
        const double leaving = separating_speed(c) / (1 + 1e-9);
        skims = c->closing < 2 * least && leaving < c->closing;
    }
    if (least > 0 && (separating_speed(c) < least || skims) &&
        hop_or_pile(world, c, least, skims)) {
        if (world->has_gravity) {
            carom_after_hop(world, c, least);
        }
        if (least == world->min_separation) {
            note_press(c->ball, forced, c->normal);
            if (c->other_ball) {
                note_press(c->other_ball, forced, carom_scale(c->normal, -1));
            }
        }
    }
    carom_part_freely(c);
    return true;
}

// The stages of one step of the piles, in their order, and what they share.
#ifndef CAROM_PILE_STAGES_H
#define CAROM_PILE_STAGES_H

#include "motion/turning.h"
#include "pile/members.h"
#include "pile/solver.h"

// Every threshold is a share of a length or of a speed, so piles behave alike at any scale.
typedef struct pile_step {
    carom_world *world;
    step_ball *balls; // by place
    pile_contact *contacts;
    int32_t contact_count, driven_count;
    bool overflows;  // there are more contacts than room for them
    double length;   // m: the smallest radius
    double speed;    // m/s: 25 times what gravity gives in a full step
    double gravity;  // m/s^2: the strongest on any ball
    double full;     // s: the longest step
    double planned;  // s that the solver looks ahead
    double duration; // s that its answer is used for
    pile_problem problem;
} pile_step;

// Lists what each awake ball could touch, and wakes or takes in the balls that it will disturb.
// False if there are too many contacts for the balls to move at all.
INTERNAL bool carom_find_pile_contacts(pile_step *step);

// Plays the impacts at new contacts by the ordinary law, and shortens the step to meet the next.
INTERNAL void carom_play_pile_impacts(pile_step *step);

// Finds each ball's velocity for the step, and for how long those are safe.
INTERNAL void carom_find_pile_velocities(pile_step *step);

// Keeps the contacts' forces, reports new touches, and marks the balls that stay in the pile.
INTERNAL void carom_keep_pile_contacts(pile_step *step);

// Gives each ball its path: in the pile, asleep or free.
INTERNAL void carom_plan_pile_paths(pile_step *step);

// Solver ball 0 stands for everything that cannot give way.
static inline solver_ball *solver_ball_at(const pile_step *step, int32_t place) {
    return &step->problem.balls[place + 1];
}

static inline carom_vec2 linear_part(twist velocity) {
    return carom_v2(velocity.x, velocity.y);
}

static inline body *driven_in_step(const pile_step *step, int32_t k) {
    return &step->world->at.bodies[step->world->at.pile.driven[k]];
}

// The driven bodies have the places after the awake balls'.
static inline int32_t place_count(const pile_step *step) {
    return step->world->piles.awake_count + step->driven_count;
}

static inline body *body_in_step(const pile_step *step, int32_t place) {
    const int32_t balls = step->world->piles.awake_count;
    return place < balls ? awake_ball(step->world, place) : driven_in_step(step, place - balls);
}

// As it would have been had the last step been as long as this one, and run to its end.
static inline carom_vec2 velocity_before_step(const pile_step *step, const pile_member *member) {
    return carom_mul_add(member->velocity,
                         step->world->time - step->planned / 2 - member->velocity_time,
                         member->acceleration);
}

// Keeps a body's mean velocity for the next step, and its acceleration up to a most, in m/s^2.
static inline void keep_velocity(const pile_step *step, int32_t place, carom_vec2 velocity,
                                 double most) {
    pile_member *member = member_of(step->world, body_in_step(step, place));
    const carom_vec2 gained =
        carom_scale(carom_sub(velocity, step->balls[place].velocity), 1 / step->planned);
    const double size = carom_dot(gained, gained);
    member->acceleration = size > most * most ? carom_scale(gained, most / sqrt(size)) : gained;
    member->velocity = velocity;
    member->velocity_time = step->world->time + step->planned / 2;
}

// 1/s: how fast the pace of an island's clock changes. See paths.c.
static inline double clock_rate(const pile_step *step, const pile_island *island) {
    return 2 * (1 - island->start) / step->duration;
}

// NULL for a wall.
static inline body *other_body(const pile_step *step, const pile_contact *c) {
    return c->kind == PARTY_WALL ? NULL : &step->world->at.bodies[c->other];
}

// NONE unless the other is an awake ball.
static inline int32_t other_place(const pile_step *step, const pile_contact *c) {
    return c->kind == PARTY_BALL ? step->world->at.pile.members[c->other].place : NONE;
}

static inline bool is_making_room(const pile_step *step, const pile_contact *c) {
    return makes_room(step->world, awake_ball(step->world, c->ball)) ||
           (c->kind == PARTY_BALL && makes_room(step->world, other_body(step, c)));
}

// Where a contact is kept from step to step.
typedef struct contact_key {
    pile_member *keeper;
    int32_t other;
    double sign; // of the keeper's force, as a multiple of the contact's
} contact_key;

static inline contact_key key_of(const pile_step *step, const pile_contact *c) {
    const carom_world *world = step->world;
    const body *ball = awake_ball(world, c->ball);
    if (c->kind == PARTY_BALL) {
        const body *other = &world->at.bodies[c->other];
        if (other->hull.radius < ball->hull.radius ||
            (other->hull.radius == ball->hull.radius && other < ball)) {
            return (contact_key){member_of(world, other), index_of(world, ball), -1};
        }
    }
    const int32_t part = c->other + c->arm * CAROM_MAX_CAPACITY;
    return (contact_key){member_of(world, ball), c->kind == PARTY_WALL ? ~part : part, 1};
}

// m/s that covers the step's length in a full step.
static inline double stride_speed(const pile_step *step) {
    return step->length / step->full;
}

// m/s. Two that meet slower than this do not bounce, and two that part slower are not yet free.
static inline double bounce_speed(const pile_step *step) {
    return 0.06 * step->speed;
}

// m/s. A ball that is slower than this is still.
static inline double still_speed(const pile_step *step) {
    return 7e-4 * step->speed;
}

// Whether a share of the solver's velocity for a ball is above a speed. A steady spin counts as
// still, or balls that turn on each other like gears would never sleep.
static inline bool is_faster_than(const pile_step *step, int32_t place, double share,
                                  double speed) {
    const body *ball = awake_ball(step->world, place);
    const twist solved = solver_ball_at(step, place)->velocity;
    const carom_vec2 v = carom_scale(linear_part(solved), share);
    const double rim = ball->hull.radius * member_of(step->world, ball)->spin;
    return carom_dot(v, v) > speed * speed || fabs(share * solved.rim - rim) > speed;
}

#endif

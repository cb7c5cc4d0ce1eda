// Balls that press on each other would take impacts without end, so they are played in short steps.
// Each step finds the contacts of the balls that are awake, solves for all their impulses at once,
// and gives each ball an ordinary path that lasts until the next. Steps are events like any other,
// so the frame rate has no say in them, and free balls still meet piled ones at exact times.
#include "pile/step.h"

#include "motion/driven.h"
#include "pile/driven.h"
#include "pile/field.h"
#include "pile/stages.h"

// A full step is this share of sqrt(radius / gravity), and no more than this many seconds.
static const double full_step_share = 0.2;
static const double longest_full_step = 1.0 / 60;
// Where that cuts it to less than this share, the step's speed falls no further.
static const double least_cut = 1.0 / 32;

static void put_to_sleep(carom_world *world, body *ball) {
    pile_member *member = member_of(world, ball);
    ball->path.motion.velocity = member->imbalance = carom_v2(0, 0);
    if (member->grips || rolls_in_pile(world)) {
        ball->path.motion.spin = carom_v3(0, 0, 0);
    }
    member->unbalanced_steps = 0;
    plan_steady(ball, CAROM_PHASE_RESTING, carom_v2(0, 0), INFINITY);
    carom_unlist(world, ball);
}

// Brings the awake balls to the present, and settles who is awake.
static void end_last_step(carom_world *world, body *first) {
    carom_wake_in_pile(world, first);
    for (int32_t place = 0; place < world->piles.awake_count; place++) {
        body *ball = awake_ball(world, place);
        carom_wake_in_pile(world, ball);
        if (member_of(world, ball)->wakes_pile) {
            carom_wake_pile(world, ball);
        }
    }
    // Backwards, since a ball that leaves the list gives its place to the last.
    for (int32_t place = world->piles.awake_count - 1; place >= 0; place--) {
        body *ball = awake_ball(world, place);
        const pile_member *member = member_of(world, ball);
        if (member->may_sleep && member->stamp == ball->stamp) {
            put_to_sleep(world, ball);
        }
    }
}

static pile_step begin_step(carom_world *world) {
    const pile_memory *at = &world->at.pile;
    double length = INFINITY;
    double pull = 0;  // m^2/s^4
    double hurry = 0; // 1/s^2: the square of a speed in radii
    for (int32_t place = 0; place < world->piles.awake_count; place++) {
        const body *ball = awake_ball(world, place);
        const double radius = ball->hull.radius;
        const carom_vec2 field = field_on(world, ball).acceleration;
        const carom_vec2 v = ball->path.motion.velocity;
        length = carom_min(length, radius);
        pull = carom_max(pull, carom_dot(field, field));
        hurry = carom_max(hurry, carom_dot(v, v) / (radius * radius));
    }
    const double unlimited = full_step_share * sqrt(length / sqrt(pull));
    const double full = carom_min(unlimited, longest_full_step);
    const double cut = pull > 0 ? carom_max(full / unlimited, least_cut) : 1;
    return (pile_step){
        .world = world,
        .balls = at->balls,
        .contacts = at->contacts,
        .length = length,
        .speed = cut * cut * length / full,
        .gravity = sqrt(pull),
        .full = full,
        .planned = carom_min(full, 0.7 / sqrt(hurry)),
        .problem = {.balls = at->solver_balls, .rows = at->rows, .brakes = at->brakes}};
}

// With no list of contacts, the only safe step is one in which nothing moves.
static void stand_still(pile_step *step) {
    carom_world *world = step->world;
    step->duration = step->planned = step->full;
    for (int32_t place = 0; place < world->piles.awake_count; place++) {
        *solver_ball_at(step, place) = (solver_ball){0};
        step->balls[place].stays = true;
    }
    for (int32_t k = 0; k < step->driven_count; k++) {
        body *driven = driven_in_step(step, k);
        if (driven->moving) {
            carom_stall(world, driven, driven_heading(world, driven));
            member_of(world, driven)->stamp = driven->stamp;
        }
    }
}

NEVER_INLINE void carom_step_piles(carom_world *world, body *ball) {
    end_last_step(world, ball);
    if (world->piles.awake_count == 0) {
        return;
    }
    pile_step step = begin_step(world);
    if (carom_find_pile_contacts(&step)) {
        carom_play_pile_impacts(&step);
        carom_find_pile_velocities(&step);
        carom_keep_pile_contacts(&step);
    } else {
        stand_still(&step);
    }
    carom_plan_pile_paths(&step);
}

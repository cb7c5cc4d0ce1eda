// Turns the solver's velocities into paths on which energy never rises.
//
// The balls of an island all go along their straight lines by one clock, which may run slow, and
// faster at one end of the step than at the other. Whatever it does, they pass through the same
// places together, so what the solver found of their gaps still holds.
#include "detection/touches.h"
#include "pile/field.h"
#include "pile/spinners.h"
#include "pile/stages.h"

// A ball sleeps once it and those that it touches have been still for so many full steps.
static const double still_steps = 5;
// The time counts at this share for a ball that is kept still because the solver has not converged.
static const double stopped_share = 0.05;
// Making room may give a ball this many times the speed at which overlaps are pushed out.
static const double greatest_leverage = 3;

static pile_island *island_of(const pile_step *step, int32_t place) {
    return &step->balls[step->balls[place].parent].island;
}

static int32_t find_root(step_ball *balls, int32_t place) {
    while (balls[place].parent != place) {
        place = balls[place].parent = balls[balls[place].parent].parent;
    }
    return place;
}

static void join_islands(step_ball *balls, int32_t first, int32_t second) {
    const int32_t a = find_root(balls, first);
    const int32_t b = find_root(balls, second);
    balls[a > b ? a : b].parent = a > b ? b : a;
}

// Unless a ball and a driven body stay apart by any clock, they must keep the same one.
static bool must_keep_pace(const pile_step *step, const pile_contact *c) {
    const carom_vec2 v = linear_part(solver_ball_at(step, c->ball)->velocity);
    const double advance =
        meets_solved_spinner(step, c) ? carom_spinner_advance(step, c) : c->advance;
    const double closing = positive_part(advance) - negative_part(carom_dot(v, c->normal));
    return step->problem.rows[c->row].impulse > 0 || closing * step->duration > c->gap;
}

static void find_islands(const pile_step *step) {
    step_ball *balls = step->balls;
    for (const pile_contact *c = step->contacts; c < step->contacts + step->contact_count; c++) {
        if (step->problem.rows[c->row].b > 0) {
            join_islands(balls, c->ball, step->problem.rows[c->row].b - 1);
        } else if (meets_solved_spinner(step, c) && must_keep_pace(step, c)) {
            join_islands(balls, c->ball, c->driven_place);
        }
    }
    for (int32_t place = step->world->piles.awake_count; place < place_count(step); place++) {
        balls[place].parent = find_root(balls, place);
    }
    for (int32_t place = 0; place < step->world->piles.awake_count; place++) {
        balls[place].parent = find_root(balls, place);
        // Were the neighbours of one that stays to leave, it would take them in again for ever.
        const body *ball = awake_ball(step->world, place);
        balls[place].stays |=
            step->world->time - member_of(step->world, ball)->release_time < step->full;
        island_of(step, place)->stays |= balls[place].stays;
    }
}

// A ball that nothing presses goes back to exact events, unless it would soon return.
static bool stays_piled(const pile_step *step, int32_t place) {
    const step_ball *own = &step->balls[place];
    return own->stays || (own->is_crowded && island_of(step, place)->stays);
}

// The sums leave out the 7/5 of rolling on cloth, which is in all of their terms alike.
static void add_to_island(const pile_step *step, int32_t place) {
    const body *ball = awake_ball(step->world, place);
    const step_ball *own = &step->balls[place];
    const twist solved = solver_ball_at(step, place)->velocity;
    const carom_vec2 v = linear_part(solved);
    const carom_vec2 before = steady_velocity(step->world, ball);
    const double mass = 1 / ball->ball.inverse_mass;
    pile_island *island = island_of(step, place);
    island->energy += mass * carom_dot(before, before) / 2;
    island->kinetic += mass * carom_dot(v, v) / 2;
    if (own->grips) {
        const double rim = ball->hull.radius * ball->path.motion.spin.z;
        island->energy += mass * rim * rim / 5;
        island->kinetic += mass * solved.rim * solved.rim / 5;
    }
    island->power += mass * (carom_dot(own->field.acceleration, v) -
                             positive_part(own->field.dish) * carom_dot(v, v) * step->duration);
    island->fall_power +=
        mass * carom_dot(own->field.acceleration, own->field.acceleration) * step->planned;
    island->fastest = carom_max(island->fastest, carom_dot(v, v));
    const carom_vec2 unpushed =
        carom_mul_add(own->velocity, step->planned, own->field.acceleration);
    island->fastest_before = carom_max(island->fastest_before, carom_dot(unpushed, unpushed));
}

// Notes what does work on each island.
static void note_pushes(const pile_step *step) {
    for (const pile_contact *c = step->contacts; c < step->contacts + step->contact_count; c++) {
        const solver_row *row = &step->problem.rows[c->row];
        pile_island *island = island_of(step, c->ball);
        if (c->gap < -PILE_OVERLAP / 2 * c->radius && is_making_room(step, c)) {
            island->fastest_push = carom_max(island->fastest_push, row->push);
        }
        if (c->kind == PARTY_DRIVEN && other_body(step, c)->moving) {
            island->is_driven |= !meets_solved_spinner(step, c) && must_keep_pace(step, c);
            step->balls[c->ball].is_held |= c->gap < 4 * SKIN * c->radius;
        }
    }
}

// A ball stays awake while one that it touches has not been still for long enough.
static void note_restless_neighbours(const pile_step *step) {
    const carom_world *world = step->world;
    const double least = still_steps * step->full;
    for (const pile_contact *c = step->contacts; c < step->contacts + step->contact_count; c++) {
        const int32_t theirs = step->problem.rows[c->row].b - 1;
        if (theirs != NONE && c->gap < SKIN * c->radius) {
            step->balls[c->ball].is_held |= world->at.pile.members[c->other].still_time < least;
            step->balls[theirs].is_held |=
                member_of(world, awake_ball(world, c->ball))->still_time < least;
        }
    }
}

static bool may_sleep(const pile_step *step, int32_t place) {
    const pile_member *member = member_of(step->world, awake_ball(step->world, place));
    return member->still_time >= still_steps * step->full && !step->balls[place].is_held &&
           !island_of(step, place)->is_driven;
}

// The balls on a spinner sleep together, or it would tip when some of them stopped weighing on it.
static void hold_balls_on_spinners(const pile_step *step) {
    const pile_contact *const end = step->contacts + step->contact_count;
    for (const pile_contact *c = step->contacts; c < end; c++) {
        if (meets_solved_spinner(step, c) && c->gap < SKIN * c->radius) {
            step->balls[c->driven_place].is_held |= !may_sleep(step, c->ball);
        }
    }
    for (const pile_contact *c = step->contacts; c < end; c++) {
        if (meets_solved_spinner(step, c) && c->gap < SKIN * c->radius) {
            step->balls[c->ball].is_held |= step->balls[c->driven_place].is_held;
        }
    }
}

// Velocities are the solver's times scale, times a factor that runs from start to 2 - start. With
// kinetic energy K and power P at a factor of 1, the energy does not jump up at first if K start^2
// is no more than it was, and does not rise later if start is at least 1 - P t / 4K.
static void fit_to_energy(pile_island *island, double duration) {
    island->scale = island->start = 1;
    if (island->is_driven || island->kinetic == 0) {
        return;
    }
    if (island->fastest_push > 0) {
        const double limit =
            carom_max(sqrt(island->fastest_before), greatest_leverage * island->fastest_push);
        island->scale = carom_min(limit / sqrt(island->fastest), 1);
        return;
    }
    const double affordable = sqrt(island->energy / island->kinetic);
    const double gain = island->power * duration / (4 * island->kinetic);
    const double scale = carom_min(affordable + gain, 1);
    if (scale <= 0 || scale < -gain) {
        island->scale = 0; // it has not the energy to rise for a whole step
        return;
    }
    island->scale = scale;
    island->start = carom_max(carom_min(affordable / scale, 1), 1 - gain / scale);
}

static void plan_in_pile(const pile_step *step, int32_t place) {
    const carom_world *world = step->world;
    body *ball = awake_ball(world, place);
    pile_member *member = member_of(world, ball);
    const step_ball *own = &step->balls[place];
    const pile_island *island = island_of(step, place);
    const twist solved = solver_ball_at(step, place)->velocity;
    const carom_vec2 v = carom_scale(linear_part(solved), island->scale);
    const double rate = clock_rate(step, island);
    const double turn = 1 / ball->hull.radius;

    keep_velocity(step, place, v, carom_length(own->field.acceleration));
    // An island that would have risen from nothing was borne up too hard.
    member->excess = island->scale == 0 && island->power < 0
                         ? island->power / (island->power - island->fall_power)
                         : 0;

    carom_path *path = &ball->path;
    path->motion.velocity = carom_scale(v, island->start);
    // However far the clock has run, each step must move it on.
    plan_steady(ball, CAROM_PHASE_SLIDING, carom_scale(v, rate),
                carom_max(step->duration, 1e-15 * world->time));
    member->spin = own->grips ? island->scale * solved.rim * turn : path->motion.spin.z;
    if (own->grips) {
        path->motion.spin.z = island->start * member->spin;
        path->spin_rate.z = rate * member->spin;
    } else if (rolls_in_pile(world)) {
        const carom_vec2 spin = carom_scale(carom_left(v), turn);
        path->motion.spin = carom_v3(island->start * spin.x, island->start * spin.y, 0);
        path->spin_rate = carom_v3(rate * spin.x, rate * spin.y, 0);
    }
}

// Returns whether the ball is still in the pile.
static bool plan_path(const pile_step *step, int32_t place) {
    carom_world *world = step->world;
    body *ball = awake_ball(world, place);
    pile_member *member = member_of(world, ball);
    const step_ball *own = &step->balls[place];
    member->stamp = ball->stamp;
    member->momentum = 0;
    member->makes_room &= own->overlaps;
    if (!own->stays) {
        ball->piled = false;
        member->release_time = world->time;
        carom_plan_ball(world, ball);
        return false;
    }
    member->may_sleep = may_sleep(step, place);
    member->grips = own->grips;
    plan_in_pile(step, place);
    return true;
}

static void count_still_time(const pile_step *step, int32_t place) {
    const step_ball *own = &step->balls[place];
    pile_member *member = member_of(step->world, awake_ball(step->world, place));
    if (!own->is_restless) {
        member->still_time += step->duration;
    } else if (is_faster_than(step, place, island_of(step, place)->scale, still_speed(step))) {
        member->still_time = 0;
    } else {
        member->still_time += stopped_share * step->duration;
    }
}

NEVER_INLINE void carom_plan_pile_paths(pile_step *step) {
    carom_world *world = step->world;
    const int32_t count = world->piles.awake_count;
    find_islands(step);
    for (int32_t place = 0; place < count; place++) {
        step->balls[place].stays = stays_piled(step, place);
        if (step->balls[place].stays) {
            add_to_island(step, place);
        }
    }
    for (int32_t place = count; place < place_count(step); place++) {
        if (is_solved_spinner(step, place)) {
            carom_add_spinner_to_island(step, place, island_of(step, place));
        }
    }
    note_pushes(step);
    // A root comes before the rest of its island.
    for (int32_t place = 0; place < place_count(step); place++) {
        if (step->balls[place].parent == place) {
            fit_to_energy(&step->balls[place].island, step->duration);
        }
        if (place < count) {
            count_still_time(step, place);
        } else if (is_solved_spinner(step, place)) {
            carom_plan_spinner(step, place, island_of(step, place));
        }
    }
    note_restless_neighbours(step);
    if (step->problem.fixed_end < step->problem.row_count) {
        hold_balls_on_spinners(step);
    }
    // Backwards, since a ball that leaves the list gives its place to the last.
    for (int32_t place = count - 1; place >= 0; place--) {
        if (!plan_path(step, place)) {
            carom_unlist(world, awake_ball(world, place));
        }
    }
}

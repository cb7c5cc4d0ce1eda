#include "pile/spinners.h"

#include "pile/field.h"

// The solver converges slowly on a light body between heavy ones, so it gives a spinner at least
// this share of the inertia of the balls that press on it.
static const double least_inertia_share = 0.01;
// The impulses on a spinner are in balance if they cancel to within this share.
static const double spinner_imbalance = 0.02;

// m/s.
static double set_tip_speed(const body *spinner) {
    return spinner->drive.turn.set_speed * spinner->hull.radius;
}

// m/s, by the solver.
static double tip_speed(const pile_step *step, int32_t place) {
    return solver_ball_at(step, place)->velocity.x + set_tip_speed(body_in_step(step, place));
}

// kg, at its tips. The balls' masses leave out the 7/5 of rolling on cloth.
static double tip_mass(const carom_world *world, const body *spinner) {
    return (rolls_in_pile(world) ? ROLLING_SHARE : 1) * spinner->drive.turn.inertia /
           (spinner->hull.radius * spinner->hull.radius);
}

// m/s^2, of its tips under its own drive.
static double tip_acceleration(const body *spinner) {
    return spinner->drive.turn.acceleration * spinner->hull.radius;
}

// The share of the tips' speed that the surface has: x along the normal, and y to its left.
static carom_vec2 lever_of(const pile_step *step, const pile_contact *c) {
    const body *spinner = other_body(step, c);
    const carom_vec2 point = carom_mul_add(awake_ball(step->world, c->ball)->path.motion.position,
                                           -c->radius, c->normal);
    const carom_vec2 arm =
        carom_scale(carom_sub(point, spinner->path.motion.position), 1 / spinner->hull.radius);
    return carom_v2(carom_cross(arm, c->normal), carom_dot(arm, c->normal));
}

// Speeds are in m/s at its tips. The path lasts a little longer than the step, so that the next
// step is what ends it.
static void turn_for_step(carom_world *world, body *spinner, double speed, double rate,
                          double duration) {
    const bool stays_at_rest = speed == 0 && rate == 0 && spinner->phase_end == INFINITY;
    if (stays_at_rest && !spinner->moving) {
        return;
    }
    interrupt(world, spinner);
    carom_plan_borne_turn(world, spinner, speed / spinner->hull.radius, rate / spinner->hull.radius,
                          (1 + 1e-12) * duration + 2e-15 * world->time);
    member_of(world, spinner)->stamp = spinner->stamp;
}

void carom_read_spinners(const pile_step *step) {
    const carom_world *world = step->world;
    for (int32_t place = world->piles.awake_count; place < place_count(step); place++) {
        if (!is_solved_spinner(step, place)) {
            continue;
        }
        const body *spinner = body_in_step(step, place);
        pile_member *member = member_of(world, spinner);
        const double speed = arms_at(spinner, world->time).speed * spinner->hull.radius;
        step->balls[place].island.energy = tip_mass(world, spinner) * speed * speed / 2;
        if (member->planned_stamp != spinner->stamp) {
            member->velocity = carom_v2(speed, 0);
            member->acceleration = carom_v2(0, 0);
        }
    }
}

// kg, at its tips.
static double borne_mass(const pile_step *step, int32_t place) {
    double mass = 0;
    for (const pile_contact *c = step->contacts; c < step->contacts + step->contact_count; c++) {
        if (c->kind == PARTY_DRIVEN && c->driven_place == place && !is_zero(c->force)) {
            const carom_vec2 lever = lever_of(step, c);
            mass += carom_dot(lever, lever) / awake_ball(step->world, c->ball)->ball.inverse_mass;
        }
    }
    return mass;
}

void carom_set_spinners(pile_step *step) {
    carom_world *world = step->world;
    pile_problem *problem = &step->problem;
    const double h = step->planned;
    for (int32_t place = world->piles.awake_count; place < place_count(step); place++) {
        *solver_ball_at(step, place) = (solver_ball){.inverse_mass = 1};
        if (!is_solved_spinner(step, place)) {
            continue;
        }
        body *spinner = body_in_step(step, place);
        const pile_member *member = member_of(world, spinner);
        step->balls[place].velocity = velocity_before_step(step, member);
        const double speed = step->balls[place].velocity.x;
        turn_for_step(world, spinner, speed, 0, h);

        const double mass = tip_mass(world, spinner);
        const double set = set_tip_speed(spinner);
        *solver_ball_at(step, place) = (solver_ball){
            .velocity.x = speed - set,
            .inverse_mass = 1 / carom_max(mass, least_inertia_share * borne_mass(step, place))};
        const turn_state *turn = &spinner->drive.turn;
        const double angle = arms_at(spinner, world->time).angle;
        problem->brakes[problem->brake_count++] = (solver_brake){
            .ball = place + 1,
            .limit = h * mass * tip_acceleration(spinner),
            .low = negative_part(turn->low - angle) * spinner->hull.radius / h - set,
            .high = positive_part(turn->high - angle) * spinner->hull.radius / h - set,
            .impulse = carom_scale(member->resistance, h)};
    }
}

void carom_join_spinner(const pile_step *step, const pile_contact *c, solver_row *row) {
    const solver_ball *spinner = solver_ball_at(step, c->driven_place);
    row->spinner = c->driven_place + 1;
    row->lever = lever_of(step, c);
    row->mass = 1 / (solver_ball_at(step, c->ball)->inverse_mass +
                     row->lever.x * row->lever.x * spinner->inverse_mass);
    // It can give way, so its push needs no limit.
    const double solved = row->lever.x * spinner->velocity.x;
    row->target += positive_part(c->advance) - solved;
    row->push -= solved;
    row->slide -= row->lever.y * spinner->velocity.x;
}

// A heavy spinner is slow to start, so being slow is not enough.
static bool has_come_to_rest(const pile_step *step, int32_t place) {
    const double speed = tip_speed(step, place);
    if (fabs(speed) > still_speed(step)) {
        return false;
    }
    double load = 0; // N s
    for (int32_t k = step->problem.fixed_end; k < step->problem.row_count; k++) {
        const solver_row *row = &step->problem.rows[k];
        load += row->spinner == place + 1 ? row->impulse * carom_length(row->lever) : 0;
    }
    return fabs(speed) < spinner_imbalance * load * solver_ball_at(step, place)->inverse_mass;
}

static double tried_speed(const pile_step *step, int32_t place) {
    return has_come_to_rest(step, place) ? 0 : tip_speed(step, place);
}

void carom_try_spinner_speeds(const pile_step *step) {
    for (int32_t place = step->world->piles.awake_count; place < place_count(step); place++) {
        if (is_solved_spinner(step, place)) {
            turn_for_step(step->world, body_in_step(step, place), tried_speed(step, place), 0,
                          step->planned);
        }
    }
}

// m/s, at its tips, on the path that was tried last.
static double steady_speed(const pile_step *step, int32_t place) {
    const body *spinner = body_in_step(step, place);
    return spinner->drive.turn.arms.speed * spinner->hull.radius;
}

double carom_spinner_advance(const pile_step *step, const pile_contact *c) {
    const double gained =
        steady_speed(step, c->driven_place) - step->balls[c->driven_place].velocity.x;
    return c->advance + step->problem.rows[c->row].lever.x * gained;
}

void carom_add_spinner_to_island(const pile_step *step, int32_t place, pile_island *island) {
    const body *spinner = body_in_step(step, place);
    const pile_island *own = &step->balls[place].island;
    const double speed = steady_speed(step, place);
    island->energy += island != own ? own->energy : 0;
    island->kinetic += tip_mass(step->world, spinner) * speed * speed / 2;
    island->is_driven |= speed != 0 && set_tip_speed(spinner) != 0 && tip_acceleration(spinner) > 0;
}

void carom_plan_spinner(const pile_step *step, int32_t place, const pile_island *island) {
    carom_world *world = step->world;
    body *spinner = body_in_step(step, place);
    pile_member *member = member_of(world, spinner);
    const double speed = island->scale * steady_speed(step, place);
    keep_velocity(step, place, carom_v2(speed, 0), step->gravity + tip_acceleration(spinner));
    turn_for_step(world, spinner, island->start * speed, clock_rate(step, island) * speed,
                  step->duration);
    member->planned_stamp = spinner->stamp;
}

// Sets the solver its problem, and makes its answer safe however far it has converged.
#include "motion/driven.h"
#include "pile/driven.h"
#include "pile/field.h"
#include "pile/spinners.h"
#include "pile/stages.h"
#include "response/law.h"

// The solver's tolerance, as a share of the step's speed.
static const double solver_tolerance = 3e-4;
// A ball of the step's length makes room at this share of the stride's speed.
static const double room_speed = 0.05;
// Overlap is pushed out at this share of the balls' speed, so only motion pays for it.
static const double recovery_share = 0.02;
// A push may be this many times what would move every ball.
static const double push_strength = 8;
// A ball may stray this share of its radius from a curved wall's plane in one step.
static const double greatest_stray = 0.002;
// And its gap to a driven body may dip this share of its radius between a step's ends.
static const double greatest_sag = 0.0008;
// The solver has so many sweeps in a round, and further rounds while its answer is not safe.
enum { SWEEPS = 24, ROUNDS = 10 };
enum { RANKS = 8 }; // see order_rows

static double friction_of(const pile_step *step, const pile_contact *c) {
    const carom_world *world = step->world;
    if (rolls_in_pile(world)) {
        return 0;
    }
    const carom_material *other = c->kind == PARTY_WALL ? &world->at.fixtures[c->other].material
                                                        : &other_body(step, c)->material;
    const carom_material *own =
        c->kind == PARTY_BALL ? &awake_ball(world, c->ball)->material : other;
    return (own->friction + own->grip + other->friction + other->grip) / 2;
}

// Returns the balls' mass.
static double set_balls(pile_step *step) {
    const carom_world *world = step->world;
    pile_problem *problem = &step->problem;
    const double h = step->planned;
    problem->ball_count = place_count(step) + 1;
    problem->brake_count = 0;
    problem->balls[0] = (solver_ball){0};
    double mass = 0;
    for (int32_t place = 0; place < world->piles.awake_count; place++) {
        const body *ball = awake_ball(world, place);
        const pile_member *member = member_of(world, ball);
        step_ball *own = &step->balls[place];
        own->velocity = velocity_before_step(step, member);
        own->row_count = 0;
        const carom_vec2 free = carom_mul_add(own->velocity, h, own->field.acceleration);
        *solver_ball_at(step, place) =
            (solver_ball){.velocity = {free.x, free.y, ball->hull.radius * member->spin},
                          .inverse_mass = ball->ball.inverse_mass};
        mass += 1 / ball->ball.inverse_mass;
        const double limit = h * (own->field.resistance / ball->ball.inverse_mass +
                                  world->def.rolling_resistance * member->wall_load);
        if (limit > 0) {
            problem->brakes[problem->brake_count++] =
                (solver_brake){.ball = place + 1,
                               .limit = limit,
                               .low = -INFINITY,
                               .high = INFINITY,
                               .impulse = carom_scale(member->resistance, h)};
        }
    }
    return mass;
}

// The pairs come first, and the spinners' last. A ball's pairs are spread out, so that the
// processor can work on several at once.
static void order_rows(pile_step *step) {
    int32_t starts[RANKS + 3] = {0};
    pile_contact *const end = step->contacts + step->contact_count;
    for (pile_contact *c = step->contacts; c < end; c++) {
        c->row = other_place(step, c) == NONE
                     ? RANKS + meets_solved_spinner(step, c)
                     : step->balls[c->ball].row_count++ % (RANKS / 2) * 2 + c->ball % 2;
        starts[c->row + 1]++;
    }
    for (int rank = 1; rank <= RANKS + 1; rank++) {
        starts[rank] += starts[rank - 1];
    }
    step->problem.pair_count = starts[RANKS];
    step->problem.fixed_end = starts[RANKS + 1];
    step->problem.row_count = step->contact_count;
    for (pile_contact *c = step->contacts; c < end; c++) {
        c->row = starts[c->row]++;
    }
}

// m/s at which two that overlap should part.
static double push_out_speed(const pile_step *step, const pile_contact *c) {
    double speed;
    if (is_making_room(step, c)) {
        const double radius = awake_ball(step->world, c->ball)->hull.radius;
        const double larger =
            c->kind == PARTY_BALL ? carom_max(radius, other_body(step, c)->hull.radius) : radius;
        speed = room_speed * stride_speed(step) * sqrt(larger / step->length);
    } else {
        const int32_t theirs = other_place(step, c);
        const carom_vec2 own = step->balls[c->ball].velocity;
        const carom_vec2 other = theirs == NONE ? own : step->balls[theirs].velocity;
        speed = recovery_share * sqrt(carom_max(carom_dot(own, own), carom_dot(other, other)));
    }
    return carom_min(speed, -c->gap / step->planned);
}

// A driven body is a wall that pushes, unless it is a spinner.
static void add_driven_motion(const pile_step *step, pile_contact *c, solver_row *row) {
    const carom_world *world = step->world;
    const body *driven = other_body(step, c);
    const body *ball = awake_ball(world, c->ball);
    member_of(world, driven)->stamp = driven->stamp;
    const carom_vec2 v = step->balls[c->ball].velocity;
    c->advance =
        !driven->moving
            ? 0
            : carom_dot(c->normal, v) +
                  loss_to_plane(world, driven, ball, c->normal, v, step->planned) / step->planned;
    const carom_vec2 point = carom_mul_add(ball->path.motion.position, -c->radius, c->normal);
    row->slide = carom_cross(c->normal, surface_velocity(driven, world->time, point));
    row->target += negative_part(c->advance);
    row->push += c->advance;
    if (meets_solved_spinner(step, c)) {
        carom_join_spinner(step, c, row);
    }
}

static bool is_moving_driven(const pile_step *step, const pile_contact *c) {
    return c->kind == PARTY_DRIVEN && other_body(step, c)->moving;
}

// s for which the gap to a driven body's plane changes evenly enough to be judged by its ends.
static double even_time(const pile_step *step, const pile_contact *c, carom_vec2 velocity) {
    const double room = positive_part(c->gap) / 2 + greatest_sag * c->radius;
    return sqrt(8 * room /
                plane_acceleration(step->world, other_body(step, c),
                                   awake_ball(step->world, c->ball), carom_length(velocity)));
}

static void set_row(const pile_step *step, pile_contact *c) {
    const double h = step->planned;
    const int32_t a = c->ball + 1;
    const int32_t b = other_place(step, c) + 1;
    const solver_ball *balls = step->problem.balls;
    const double target = -positive_part(c->gap) / h;
    const double warm = h * (1 - member_of(step->world, awake_ball(step->world, c->ball))->excess);
    solver_row *row = &step->problem.rows[c->row];
    *row = (solver_row){.a = a,
                        .b = b,
                        .normal = c->normal,
                        .mass = 1 / (balls[a].inverse_mass + balls[b].inverse_mass),
                        .target = target,
                        .push = c->gap < 0 ? push_out_speed(step, c) : target,
                        .friction = friction_of(step, c),
                        .impulse = warm * positive_part(carom_dot(c->normal, c->force)),
                        .friction_impulse = warm * carom_cross(c->normal, c->force)};
    if (c->bend > 0) {
        const double along = carom_cross(c->normal, step->balls[c->ball].velocity);
        row->push += carom_min(c->bend * along * along * h, fabs(along)) / 2;
    } else if (c->kind == PARTY_DRIVEN) {
        add_driven_motion(step, c, row);
    }
}

static void set_problem(pile_step *step) {
    const double mass = set_balls(step);
    carom_set_spinners(step);
    order_rows(step);
    double fastest = room_speed * stride_speed(step);
    for (pile_contact *c = step->contacts; c < step->contacts + step->contact_count; c++) {
        set_row(step, c);
        fastest = carom_max(fastest, step->problem.rows[c->row].push);
    }
    step->problem.greatest_push = push_strength * mass * fastest;
    carom_warm_start(&step->problem);
}

// The step ends before anything leaves its reach, or a ball strays from a curved wall's plane.
static void limit_duration(pile_step *step) {
    double duration = step->planned;
    for (int32_t place = 0; place < step->world->piles.awake_count; place++) {
        const carom_vec2 v = linear_part(solver_ball_at(step, place)->velocity);
        const double reach = step->balls[place].reach;
        if (carom_dot(v, v) * duration * duration > reach * reach) {
            duration = reach / carom_length(v);
        }
    }
    for (int32_t place = step->world->piles.awake_count; place < place_count(step); place++) {
        if (is_solved_spinner(step, place)) {
            const body *spinner = body_in_step(step, place);
            const double speed = fabs(spinner->drive.turn.arms.speed) * spinner->hull.radius;
            duration = carom_min(duration, step->balls[place].reach / speed);
        }
    }
    for (const pile_contact *c = step->contacts; c < step->contacts + step->contact_count; c++) {
        if (c->bend > 0) {
            const double along =
                carom_cross(c->normal, linear_part(solver_ball_at(step, c->ball)->velocity));
            const double room = positive_part(c->gap) / 2 + greatest_stray * c->radius;
            duration = carom_min(duration, sqrt(2 * room / c->bend) / fabs(along));
        } else if (is_moving_driven(step, c)) {
            duration = carom_min(
                duration, even_time(step, c, linear_part(solver_ball_at(step, c->ball)->velocity)));
        }
    }
    step->duration = duration;
}

// Whether the two would use more than half of the overlap that they have left.
static bool closes_too_far(const pile_step *step, const pile_contact *c) {
    const solver_row *row = &step->problem.rows[c->row];
    const carom_vec2 relative = carom_sub(linear_part(step->problem.balls[row->a].velocity),
                                          linear_part(step->problem.balls[row->b].velocity));
    const double t = step->duration;
    const double along = t * carom_cross(c->normal, relative);
    const double loss =
        is_moving_driven(step, c)
            ? loss_to_plane(step->world, other_body(step, c), awake_ball(step->world, c->ball),
                            c->normal, relative, t)
            : c->bend * along * along / 2 - t * carom_dot(c->normal, relative);
    const double left = positive_part(PILE_OVERLAP * c->radius + negative_part(c->gap));
    return loss > positive_part(c->gap) + left / 2;
}

static bool is_safe(const pile_step *step) {
    for (const pile_contact *c = step->contacts; c < step->contacts + step->contact_count; c++) {
        if (closes_too_far(step, c)) {
            return false;
        }
    }
    return true;
}

static void solve(pile_step *step) {
    double tolerance = solver_tolerance * step->speed;
    for (int round = 0; round < ROUNDS; round++) {
        if (carom_solve_pile(&step->problem, tolerance, SWEEPS)) {
            tolerance /= 4;
        }
        carom_try_spinner_speeds(step);
        limit_duration(step);
        if (is_safe(step)) {
            return;
        }
    }
}

static void hold(const pile_step *step, int32_t solver_index) {
    if (solver_index > 0) {
        step->problem.balls[solver_index].velocity = (twist){0, 0, 0};
    }
}

// The last resort: balls that would overlap too far stay where they are for this step, and then so
// may those behind them. Returns a contact at which a driven body would overlap one, or NULL.
static const pile_contact *hold_unsafe_balls(const pile_step *step) {
    for (bool more = true; more;) {
        more = false;
        for (const pile_contact *c = step->contacts; c < step->contacts + step->contact_count;
             c++) {
            if (closes_too_far(step, c)) {
                const solver_ball *own = solver_ball_at(step, c->ball);
                if (is_moving_driven(step, c) &&
                    (c->advance > 0 || is_zero(linear_part(own->velocity)))) {
                    return c;
                }
                hold(step, step->problem.rows[c->row].a);
                hold(step, step->problem.rows[c->row].b);
                more = true;
            }
        }
    }
    return NULL;
}

static bool is_on_edge(const pile_step *step, int32_t place) {
    const carom_world *world = step->world;
    return world->time - ground_of(world, awake_ball(world, place))->burst_start < 4 * step->full;
}

// Before any ball is held, for one that is held is not still: the solver has yet to bear it.
static void note_restless(const pile_step *step) {
    for (int32_t place = 0; place < step->world->piles.awake_count; place++) {
        step->balls[place].is_restless = is_faster_than(step, place, 1, still_speed(step));
    }
    // A ball that two zones push towards their edge goes to and fro by a step's fall, and shakes
    // those beside it.
    for (int32_t k = 0; step->world->zone_count > 0 && k < step->contact_count; k++) {
        const int32_t a = step->contacts[k].ball;
        const int32_t theirs = other_place(step, &step->contacts[k]);
        const int32_t b = theirs == NONE ? a : theirs;
        if (is_on_edge(step, a) || is_on_edge(step, b)) {
            step->balls[a].is_restless = is_faster_than(step, a, 1, bounce_speed(step));
            step->balls[b].is_restless = is_faster_than(step, b, 1, bounce_speed(step));
        }
    }
}

NEVER_INLINE void carom_find_pile_velocities(pile_step *step) {
    carom_world *world = step->world;
    for (const pile_contact *c = step->contacts; c < step->contacts + step->contact_count; c++) {
        if (is_moving_driven(step, c)) {
            const carom_vec2 velocity = member_of(world, awake_ball(world, c->ball))->velocity;
            step->planned = carom_min(step->planned, even_time(step, c, velocity));
        }
    }
    carom_read_spinners(step);
    for (int32_t stalls = 0;; stalls++) {
        set_problem(step);
        solve(step);
        note_restless(step);
        const pile_contact *crush = hold_unsafe_balls(step);
        if (!crush) {
            return;
        }
        // At first only on the axes that close in. If that is not enough, it stops altogether.
        body *driven = other_body(step, crush);
        carom_stall(world, driven, stalls == 0 ? crush->normal : driven_heading(world, driven));
    }
}

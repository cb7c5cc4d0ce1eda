// Projected Gauss-Seidel, with each sweep's change taken as the gradient of a nonlinear conjugate
// gradient method (Silcowitz-Hansen, Niebe and Erleben, 2010). A load then crosses n layers of
// balls in about n sweeps, where Gauss-Seidel alone takes n squared.
#include "pile/solver.h"

#include "motion/phase.h"

// The last step's impulses are dropped if they are so many times further from the answer than none.
static const double worst_start = 100;

typedef struct residual {
    double energy;  // J: twice that of the changes in the impulses
    double largest; // m^2/s^2: the square of the largest change in a speed
} residual;

static inline void apply_row(solver_ball *a, solver_ball *b, carom_vec2 normal, double impulse,
                             double friction) {
    const carom_vec2 push =
        carom_mul_add(carom_scale(normal, impulse), friction, carom_left(normal));
    const double turn = (SLIP_RATIO - 1) * friction;
    a->velocity.x += a->inverse_mass * push.x;
    a->velocity.y += a->inverse_mass * push.y;
    a->velocity.rim -= a->inverse_mass * turn;
    b->velocity.x -= b->inverse_mass * push.x;
    b->velocity.y -= b->inverse_mass * push.y;
    b->velocity.rim -= b->inverse_mass * turn;
}

static inline void apply_spinner_row(solver_ball *balls, const solver_row *r, double impulse,
                                     double friction) {
    solver_ball fixed = {0};
    solver_ball *spinner = &balls[r->spinner];
    apply_row(&balls[r->a], &fixed, r->normal, impulse, friction);
    spinner->velocity.x -= spinner->inverse_mass * (r->lever.x * impulse + r->lever.y * friction);
}

static inline void apply_brake(solver_ball *ball, carom_vec2 impulse) {
    ball->velocity.x += ball->inverse_mass * impulse.x;
    ball->velocity.y += ball->inverse_mass * impulse.y;
}

// J: twice the kinetic energy.
static double twice_energy(const solver_ball *ball, twist v) {
    return (v.x * v.x + v.y * v.y + v.rim * v.rim / (SLIP_RATIO - 1)) / ball->inverse_mass;
}

// The answer has the least kinetic energy less the work of its impulses at their targets. A ball
// that was clamped leaves vast impulses that once cancelled, and that no sweeps would undo.
static bool is_bad_start(const pile_problem *problem) {
    double warm = 0;
    double cold = 0;
    for (const solver_row *r = problem->rows; r < problem->rows + problem->row_count; r++) {
        warm -= 2 * (r->impulse * r->push + r->friction_impulse * r->slide);
    }
    for (const solver_ball *b = problem->balls + 1; b < problem->balls + problem->ball_count; b++) {
        warm += twice_energy(b, b->velocity);
        cold += twice_energy(b, b->before);
    }
    return warm > worst_start * cold;
}

static void start_cold(const pile_problem *problem) {
    for (solver_ball *b = problem->balls; b < problem->balls + problem->ball_count; b++) {
        b->velocity = b->before;
    }
    for (solver_row *r = problem->rows; r < problem->rows + problem->row_count; r++) {
        r->impulse = r->friction_impulse = 0;
    }
    for (int32_t k = 0; k < problem->brake_count; k++) {
        problem->brakes[k].impulse = carom_v2(0, 0);
    }
}

void carom_warm_start(const pile_problem *problem) {
    solver_ball *balls = problem->balls;
    for (solver_ball *b = balls; b < balls + problem->ball_count; b++) {
        b->before = b->velocity;
    }
    const solver_row *r = problem->rows;
    for (; r < problem->rows + problem->fixed_end; r++) {
        apply_row(&balls[r->a], &balls[r->b], r->normal, r->impulse, r->friction_impulse);
    }
    for (; r < problem->rows + problem->row_count; r++) {
        apply_spinner_row(balls, r, r->impulse, r->friction_impulse);
    }
    for (int32_t k = 0; k < problem->brake_count; k++) {
        apply_brake(&balls[problem->brakes[k].ball], problem->brakes[k].impulse);
    }
    if (is_bad_start(problem)) {
        start_cold(problem);
    }
}

// The balls have already moved on by beta times their directions, and the impulses follow here.
// These two return the change that is left to apply.
static ALWAYS_INLINE double relax_normal(solver_row *r, double parting, double beta,
                                         double greatest_push) {
    const double carried = beta * r->direction;
    const double old = r->impulse + carried;
    const double pushed = carom_min(old + r->mass * (r->push - parting), greatest_push);
    r->impulse = positive_part(carom_max(old + r->mass * (r->target - parting), pushed));
    const double change = r->impulse - old;
    r->direction = carried + change;
    return change;
}

static ALWAYS_INLINE double relax_friction(solver_row *r, double mass, double slip, double beta) {
    const double carried = beta * r->friction_direction;
    const double old = r->friction_impulse + carried;
    const double limit = r->friction * r->impulse;
    r->friction_impulse = carom_clamp(old - mass * slip, -limit, limit);
    const double change = r->friction_impulse - old;
    r->friction_direction = carried + change;
    return change;
}

static inline void add_residual(residual *sum, double squared_impulse, double inverse_mass) {
    const double energy = squared_impulse * inverse_mass;
    sum->energy += energy;
    sum->largest = carom_max(sum->largest, energy * inverse_mass);
}

// Between spheres the normal and the tangent are independent, so one reading serves both.
static ALWAYS_INLINE void relax_row(solver_row *r, solver_ball *a, solver_ball *b, double beta,
                                    double greatest_push, residual *sum) {
    const carom_vec2 relative = {a->velocity.x - b->velocity.x, a->velocity.y - b->velocity.y};
    const double slip = carom_cross(r->normal, relative) - (a->velocity.rim + b->velocity.rim);
    const double change = relax_normal(r, carom_dot(r->normal, relative), beta, greatest_push);
    const double friction = relax_friction(r, r->mass * (1 / SLIP_RATIO), slip, beta);
    add_residual(sum, change * change + SLIP_RATIO * friction * friction,
                 a->inverse_mass + b->inverse_mass);
    apply_row(a, b, r->normal, change, friction);
}

static void relax_spinner_row(const pile_problem *problem, solver_row *r, double beta,
                              residual *sum) {
    const solver_ball *ball = &problem->balls[r->a];
    const solver_ball *spinner = &problem->balls[r->spinner];
    const twist *v = &ball->velocity;
    const double parting =
        carom_dot(r->normal, carom_v2(v->x, v->y)) - r->lever.x * spinner->velocity.x;
    const double change = relax_normal(r, parting, beta, problem->greatest_push);
    add_residual(sum, change * change, 1 / r->mass);
    apply_spinner_row(problem->balls, r, change, 0);

    const double slip = carom_cross(r->normal, carom_v2(v->x, v->y)) - v->rim - r->slide -
                        r->lever.y * spinner->velocity.x;
    const double inverse_mass =
        SLIP_RATIO * ball->inverse_mass + r->lever.y * r->lever.y * spinner->inverse_mass;
    const double friction = relax_friction(r, 1 / inverse_mass, slip, beta);
    add_residual(sum, friction * friction, inverse_mass);
    apply_spinner_row(problem->balls, r, 0, friction);
}

static residual sweep_rows(const pile_problem *problem, double beta) {
    residual sum = {0, 0};
    const double greatest_push = problem->greatest_push;
    solver_ball *balls = problem->balls;
    solver_row *r = problem->rows;
    for (const solver_row *end = r + problem->pair_count; r < end; r++) {
        relax_row(r, &balls[r->a], &balls[r->b], beta, greatest_push, &sum);
    }
    // Each with a partner of its own, or every one would wait for the last to write solver ball 0.
    for (const solver_row *end = problem->rows + problem->fixed_end; r < end; r++) {
        solver_ball fixed = {.velocity.rim = r->slide};
        relax_row(r, &balls[r->a], &fixed, beta, greatest_push, &sum);
    }
    for (const solver_row *end = problem->rows + problem->row_count; r < end; r++) {
        relax_spinner_row(problem, r, beta, &sum);
    }
    return sum;
}

static void sweep_brakes(const pile_problem *problem, double beta, residual *sum) {
    for (solver_brake *k = problem->brakes; k < problem->brakes + problem->brake_count; k++) {
        solver_ball *ball = &problem->balls[k->ball];
        const carom_vec2 old = carom_mul_add(k->impulse, beta, k->direction);
        const carom_vec2 stop = carom_mul_add(old, -1 / ball->inverse_mass,
                                              carom_v2(ball->velocity.x, ball->velocity.y));
        const double size = carom_length(stop);
        k->impulse = size > k->limit ? carom_scale(stop, k->limit / size) : stop;
        const double speed = (k->impulse.x - stop.x) * ball->inverse_mass;
        if (speed < k->low || speed > k->high) {
            k->impulse.x = stop.x + carom_clamp(speed, k->low, k->high) / ball->inverse_mass;
        }
        const carom_vec2 change = carom_sub(k->impulse, old);
        k->direction = carom_mul_add(change, beta, k->direction);
        add_residual(sum, carom_dot(change, change), ball->inverse_mass);
        apply_brake(ball, change);
    }
}

static inline void extrapolate(double *value, double *before, double *direction, double last_beta,
                               double beta) {
    *direction = last_beta * *direction + (*value - *before);
    *value += beta * *direction;
    *before = *value;
}

NEVER_INLINE bool carom_solve_pile(const pile_problem *problem, double tolerance,
                                   int32_t most_sweeps) {
    solver_ball *const end = problem->balls + problem->ball_count;
    for (solver_ball *b = problem->balls; b < end; b++) {
        b->before = b->velocity;
        b->direction = (twist){0, 0, 0};
    }
    double beta = 0;
    double last_energy = 0;
    for (int32_t sweep = 1;; sweep++) {
        residual sum = sweep_rows(problem, beta);
        sweep_brakes(problem, beta, &sum);
        const bool has_converged = sum.largest <= tolerance * tolerance;
        if (has_converged || sweep >= most_sweeps) {
            return has_converged;
        }
        const double last_beta = beta;
        // A sweep that did worse than the last starts the method again.
        beta = sum.energy <= last_energy ? sum.energy / last_energy : 0;
        last_energy = sum.energy;
        for (solver_ball *b = problem->balls; b < end; b++) {
            extrapolate(&b->velocity.x, &b->before.x, &b->direction.x, last_beta, beta);
            extrapolate(&b->velocity.y, &b->before.y, &b->direction.y, last_beta, beta);
            extrapolate(&b->velocity.rim, &b->before.rim, &b->direction.rim, last_beta, beta);
        }
    }
}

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
    for (const solver_row *r = problem->rows; r < problem->rows + problem->row_count; r++) {
        apply_row(&balls[r->a], &balls[r->b], r->normal, r->impulse, r->friction_impulse);
    }
    for (int32_t k = 0; k < problem->brake_count; k++) {
        apply_brake(&balls[problem->brakes[k].ball], problem->brakes[k].impulse);
    }
    if (is_bad_start(problem)) {
        start_cold(problem);
    }
}

// The balls have already moved on by beta times their directions, and the impulses follow here.
// Between spheres the normal and the tangent are independent, so one reading serves both.
static ALWAYS_INLINE void relax_row(solver_row *r, solver_ball *a, solver_ball *b, double beta,
                                    double greatest_push, residual *sum) {
    const carom_vec2 relative = {a->velocity.x - b->velocity.x, a->velocity.y - b->velocity.y};
    const double parting = carom_dot(r->normal, relative);
    const double slip = carom_cross(r->normal, relative) - (a->velocity.rim + b->velocity.rim);

    const double carried = beta * r->direction;
    const double old = r->impulse + carried;
    const double pushed = carom_min(old + r->mass * (r->push - parting), greatest_push);
    const double impulse = positive_part(carom_max(old + r->mass * (r->target - parting), pushed));
    const double change = impulse - old;
    r->impulse = impulse;
    r->direction = carried + change;

    const double friction_carried = beta * r->friction_direction;
    const double friction_old = r->friction_impulse + friction_carried;
    const double limit = r->friction * impulse;
    const double friction =
        carom_clamp(friction_old - r->mass * (1 / SLIP_RATIO) * slip, -limit, limit);
    const double friction_change = friction - friction_old;
    r->friction_impulse = friction;
    r->friction_direction = friction_carried + friction_change;

    const double inverse_mass = a->inverse_mass + b->inverse_mass;
    const double energy =
        (change * change + SLIP_RATIO * friction_change * friction_change) * inverse_mass;
    sum->energy += energy;
    sum->largest = carom_max(sum->largest, energy * inverse_mass);
    apply_row(a, b, r->normal, change, friction_change);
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
    for (const solver_row *end = problem->rows + problem->row_count; r < end; r++) {
        solver_ball fixed = {.velocity.rim = r->slide};
        relax_row(r, &balls[r->a], &fixed, beta, greatest_push, &sum);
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
        const carom_vec2 change = carom_sub(k->impulse, old);
        k->direction = carom_mul_add(change, beta, k->direction);
        const double energy = carom_dot(change, change) * ball->inverse_mass;
        sum->energy += energy;
        sum->largest = carom_max(sum->largest, energy * ball->inverse_mass);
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

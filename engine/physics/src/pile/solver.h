// Finds the impulses at a pile's contacts. It knows nothing of worlds.
#ifndef CAROM_PILE_SOLVER_H
#define CAROM_PILE_SOLVER_H

#include "internal.h"
#include "pile/state.h"

typedef struct pile_problem {
    solver_ball *balls;
    solver_row *rows;
    solver_brake *brakes;
    int32_t ball_count, row_count, brake_count;
    int32_t pair_count;   // the first rows, which join two balls
    int32_t fixed_end;    // those after this turn spinners
    double greatest_push; // N s
} pile_problem;

// Applies the impulses that the rows and brakes start with, unless none would be far better.
INTERNAL void carom_warm_start(const pile_problem *problem);

// Improves them until a sweep changes no speed by more than a tolerance, in m/s. False if it ran
// out of sweeps first.
INTERNAL bool carom_solve_pile(const pile_problem *problem, double tolerance, int32_t most_sweeps);

#endif

// A spinner's part in a step. The solver finds its speed with the balls', and it keeps the clock of
// those that it presses on. In the solver it is a ball that moves along x at the speed of its tips,
// less that which its drive is set to.
#ifndef CAROM_PILE_SPINNERS_H
#define CAROM_PILE_SPINNERS_H

#include "pile/stages.h"

// Whether the solver turns the driven body at a place.
static inline bool is_solved_spinner(const pile_step *step, int32_t place) {
    return step->balls[place].stays && is_free_spinner(body_in_step(step, place));
}

static inline bool meets_solved_spinner(const pile_step *step, const pile_contact *c) {
    return c->kind == PARTY_DRIVEN && is_solved_spinner(step, c->driven_place);
}

// Notes their motion, once the step's impacts have been played.
INTERNAL void carom_read_spinners(const pile_step *step);

// Adds them to the problem, before its rows are set.
INTERNAL void carom_set_spinners(pile_step *step);

// Makes a row, which was set for a body that cannot give way, turn its spinner.
INTERNAL void carom_join_spinner(const pile_step *step, const pile_contact *c, solver_row *row);

// Turns them steadily at the solver's speeds, so that those can be checked.
INTERNAL void carom_try_spinner_speeds(const pile_step *step);

// m/s, of a spinner's surface along a contact's normal, at the solver's speed.
INTERNAL double carom_spinner_advance(const pile_step *step, const pile_contact *c);

INTERNAL void carom_add_spinner_to_island(const pile_step *step, int32_t place,
                                          pile_island *island);

// Gives it its path for the step.
INTERNAL void carom_plan_spinner(const pile_step *step, int32_t place, const pile_island *island);

#endif

// A turning body of finite inertia under a pile. The solver takes its motion as given, and the
// forces of one step turn it at the start of the next.
#ifndef CAROM_PILE_SPINNERS_H
#define CAROM_PILE_SPINNERS_H

#include "detection/arms.h"

static inline bool is_spinner(const body *b) {
    return is_turning(b) && b->drive.turn.inertia < INFINITY;
}

// Adds a contact's force on a ball, in N, to what the spinner bears. The ball's pull is in m/s^2.
INTERNAL void carom_load_spinner(const carom_world *world, const body *spinner, const body *ball,
                                 carom_vec2 normal, carom_vec2 force, double pull);

INTERNAL bool carom_spinner_bears_load(const carom_world *world, const body *spinner);

// Turns it by its load since the last step, but for no more than a time, and clears the load.
INTERNAL void carom_turn_spinner(carom_world *world, body *spinner, double longest);

#endif

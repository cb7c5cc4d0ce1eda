// The built-in players. They press the same buttons as a person, take a moment to react, and do not
// carry out their plans exactly.
#ifndef SLIME_COMPUTER_H
#define SLIME_COMPUTER_H

#include "slime/core/plan.h"

// What a computer player keeps in mind during a rally.
typedef struct slime_memory {
    slime_plan plan; // followed until its end_tick
    int touches_seen;
    int64_t think_tick; // when it next plans, unless that is past
    int64_t away_tick;  // the last at which the ball was on the other side
} slime_memory;

typedef struct slime_computer {
    slime_player level;
    slime_side side;
    slime_taste taste; // starts as its level's
    carom_random random;
    slime_memory memory;
} slime_computer;

slime_computer slime_computer_start(slime_player level, slime_side side, uint64_t seed);

// The buttons for the court's next tick. It must be asked at every tick of a rally, from the first.
slime_buttons slime_computer_buttons(slime_computer *computer, const slime_court *court,
                                     slime_court *scratch);

#endif

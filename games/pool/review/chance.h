// A team's chance of the rack, if both teams go on to play with a person's errors. It is the game's
// `worth`, corrected by a logistic regression on racks that were played out.
#ifndef POOL_CHANCE_H
#define POOL_CHANCE_H

#include "pool/rules/game.h"

// From 0 to 1, in any phase. The two teams' chances add up to 1.
double pool_rack_chance(const pool_state *state, int team);

// About what a miss costs the team to shoot: its chance when it is well placed, less that when it
// is badly placed. Above 0.
double pool_chance_swing(const pool_state *state);

// What the game's chance_weights are multiplied by, to give the log odds for the team to shoot.
void pool_chance_terms(const pool_state *state, double terms[POOL_CHANCE_TERMS]);

#endif

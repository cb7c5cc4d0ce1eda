// How good a table looks, without playing a shot on it.
#ifndef POOL_OUTLOOK_H
#define POOL_OUTLOOK_H

#include "pool/rules/state.h"

// A rough chance, from 0 to 1, that a player wins the rack, if both send the cue ball off with this
// standard deviation in rad.
double pool_outlook(const pool_state *state, int player, double scatter);

// Of the choices that the player to act has, the one with the best outlook.
pool_choice pool_best_choice(const pool_state *state, double scatter);

#endif

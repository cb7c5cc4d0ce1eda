// The shot after this one. A pot that is on may still lead nowhere, which only playing it shows.
#ifndef POOL_FORESIGHT_H
#define POOL_FORESIGHT_H

#include "pool/computer/trial.h"

enum { POOL_FORESIGHT_SIMULATIONS = 96 }; // the most that one look costs

// The outlook of the player to shoot, after a quick search among the likeliest pots. `at_a_glance`
// is the outlook without it, and is returned if no pot is on.
double pool_foresee(pool_bench *bench, const pool_state *state, double at_a_glance,
                    carom_random *random);

#endif

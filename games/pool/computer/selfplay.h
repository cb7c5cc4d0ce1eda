// Computer against computer, for carom-sim, the tests and the benchmarks.
#ifndef POOL_SELFPLAY_H
#define POOL_SELFPLAY_H

#include "pool/computer/computer.h"

enum { POOL_SELFPLAY_TURNS = 2000 }; // a rack that lasts longer is left unfinished

// Sums over any number of racks, for one team.
typedef struct pool_counters {
    int64_t shots, fouls;
    int64_t attempts, pots; // shots after the break that were meant to pot, and those that did
    int64_t safeties;       // the other shots after the break
    int64_t breaks;
    int64_t starts;         // breaks with a legal pot
    int64_t run_outs;       // starts that won the rack before the other team had a turn
    int64_t innings;        // visits to the table in which it played a shot
    int64_t scored;         // by the shots that kept the table or won: points, or else balls
    int64_t runs;           // innings in which it scored
    int64_t best_runs;      // each rack's longest run, added up
    int64_t half_centuries; // racks with a run of 50 or more
    int64_t concessions;
    int high_run;
    int64_t simulations;
    int most_simulations; // on one shot
} pool_counters;

// Thinks without a pause, and plays the result for the player to act, who is a computer.
carom_status pool_selfplay_turn(pool_computer *computer, pool_match *match);

// Plays the first rack of a match and adds it to the teams' counters. The winner is POOL_NOBODY if
// it is left unfinished.
carom_status pool_selfplay_rack(pool_computer *computer, const pool_match_setup *setup,
                                pool_counters counters[POOL_TEAMS], int *winner);
// The same in a new match that the caller keeps.
carom_status pool_selfplay_first_rack(pool_computer *computer, pool_match *match,
                                      pool_counters counters[POOL_TEAMS], int *winner);

#endif

// carom-sim match: computer against computer. A game joins by defining a sim_game, which games.c
// lists.
#ifndef SIM_MATCH_H
#define SIM_MATCH_H

#include <carom/error.h>
#include <carom/physics.h>

#include <stdint.h>

typedef enum sim_level {
    SIM_LEVEL_RANDOM,
    SIM_LEVEL_EASY,
    SIM_LEVEL_MEDIUM,
    SIM_LEVEL_HARD,
    SIM_LEVEL_PRO,
    SIM_LEVEL_COUNT
} sim_level;

typedef struct sim_match {
    sim_level levels[2]; // of sides a and b
    int games;           // side a has the first turn in the first game, b in the second...
    uint64_t seed;
    int budget;                     // simulations a move; 0 for each level's own
    int rules;                      // an index into the game's; 0 without --rules
    int target;                     // points to play to; 0 without --to
    const struct pool_table *table; // NULL without --table
    const char *folder;             // to save each game in; NULL without --save
} sim_match;

typedef struct sim_report sim_report;

enum { SIM_UNFINISHED = -1 };

// Call it after each game, with 0 for side a, 1 for side b or SIM_UNFINISHED. It shows progress.
void sim_report_game(sim_report *report, int winner);

// The game's own statistics, printed after the wins: "key":value and "key":[a,b].
void sim_report_number(sim_report *report, const char *key, double value);
void sim_report_pair(sim_report *report, const char *key, double a, double b);

// For a fault that no status describes. Once it is filled in, it is printed in place of the report.
carom_error *sim_report_fault(sim_report *report);

typedef struct sim_game {
    const char *name;
    const char *const *rules; // what --rules may name, with the default first
    int rules_count;
    // Plays all the games.
    carom_status (*play)(const sim_match *match, sim_report *report);
} sim_game;

extern const sim_game sim_pool, sim_slime, sim_hockey;

#endif

// A knockout for two to eight people. Its ties are numbered as a tree: 1 is the final, and tie n is
// between the winners of 2n and 2n + 1.
#ifndef POOL_CHALLENGES_KNOCKOUT_H
#define POOL_CHALLENGES_KNOCKOUT_H

#include "pool/rules/match.h"

enum { POOL_FEWEST_ENTRANTS = 2, POOL_MOST_ENTRANTS = 8, POOL_FINAL = 1, POOL_NO_TIE = 0 };
// In place of an entrant.
enum { POOL_UNDECIDED = -1, POOL_BYE = -2 };

typedef struct pool_entrants {
    char names[POOL_MOST_ENTRANTS][POOL_NAME_SIZE];
    int count;
} pool_entrants;

typedef struct pool_tie_result {
    bool is_played;
    int winner;             // a side
    int scores[POOL_TEAMS]; // racks or, of a single game of points, its points
} pool_tie_result;

typedef struct pool_knockout {
    pool_entrants entrants; // as they were drawn: the first get the byes
    pool_match_setup terms; // of every match, but for the players; the ties' seeds follow from its
    pool_tie_result results[POOL_MOST_ENTRANTS];
} pool_knockout;

// The place of a name that an earlier one repeats, or -1.
int pool_repeated_entrant(const pool_entrants *entrants);
// A set-up made fair to all: singles between people, with no head start.
pool_match_setup pool_knockout_terms(const pool_match_setup *setup);
// Draws the entrants by the seed of such terms.
pool_knockout pool_knockout_draw(const pool_entrants *entrants, const pool_match_setup *terms);

// 2, 4 or 8. The ties are numbered below it.
int pool_knockout_size(const pool_knockout *knockout);

// These give a place among the entrants, POOL_UNDECIDED or POOL_BYE.
int pool_tie_entrant(const pool_knockout *knockout, int tie, int side);
int pool_tie_winner(const pool_knockout *knockout, int tie);

// Whether both its players are known, and it is yet to be played.
bool pool_tie_is_ready(const pool_knockout *knockout, int tie);
// Round by round, from the top. POOL_NO_TIE once the final is played.
int pool_knockout_next_tie(const pool_knockout *knockout);
// "Semi-final"
const char *pool_tie_round_name(int tie);

uint64_t pool_tie_seed(const pool_knockout *knockout, int tie);
// Both players must be known.
pool_match_setup pool_tie_setup(const pool_knockout *knockout, int tie);
// Enters the result of a match that has been won.
void pool_tie_decide(pool_knockout *knockout, int tie, const pool_match *match);

#endif

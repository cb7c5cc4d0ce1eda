// Ratings on Elo's scale: a lead of 400 wins ten racks for each that it loses. The computer's
// levels stand still, and so give the others their meaning. docs/record.md derives the constants.
#ifndef POOL_RECORD_RATING_H
#define POOL_RECORD_RATING_H

#include "pool/record/summary.h"

typedef struct pool_player_rating {
    double value;
    double deviation; // the standard deviation of what is known of it; 0 for the computer
} pool_player_rating;

// The computer's at a level, or a person's before any match.
pool_player_rating pool_first_rating(pool_seat seat);

// The chance that a side with this lead in rating wins `own` racks before the other wins `other`.
double pool_chance_of_race(double lead, bool counts_points, int own, int other);

// Moves each player's rating on by a match that has a winner. One who fills both seats of a team
// has the same pointer in each.
void pool_rate_match(const pool_match_summary *match,
                     pool_player_rating *const ratings[POOL_MAX_PLAYERS]);

#endif

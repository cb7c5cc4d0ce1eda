// The record of each person who has played pool on this device, from the summaries of its files.
#ifndef POOL_RECORD_H
#define POOL_RECORD_H

#include "pool/record/index.h"
#include "pool/record/rating.h"

#include <carom/results.h>

enum { POOL_ALL_GAMES = -1 };

// One person's part in one match.
typedef struct pool_appearance {
    const pool_record_file *file;
    int player;                // their first seat
    carom_outcome outcome;     // none if it is unfinished, or they were on both sides
    pool_player_rating rating; // afterwards
    pool_tally tally;
} pool_appearance;

// Matches are counted once finished, and racks as they are won at the table.
typedef struct pool_results {
    int won, lost;
    int racks_won, racks_lost;
} pool_results;

// In doubles, each of the other side is one.
typedef struct pool_opponent_record {
    pool_identity identity;
    const pool_player *player;
    pool_results results; // against them
} pool_opponent_record;

typedef struct pool_person {
    pool_identity identity;
    const char *name; // as it was last spelled
    pool_results results;
    int unfinished, rated; // matches
    pool_player_rating rating;
    pool_tally tally;
    pool_appearance *appearances; // oldest first
    int appearance_count;
    pool_opponent_record *opponents; // the most often met first
    int opponent_count;
} pool_person;

typedef struct pool_record {
    pool_person *people; // those with most matches first
    int person_count;
    int match_count, copy_count, unreadable_count; // of every game
    bool has_family[POOL_MAX_GAMES];               // likewise; see pool_family_of

    // What the people point into.
    pool_appearance *appearances;
    pool_opponent_record *opponents;
} pool_record;

// From the matches of one family of games, or POOL_ALL_GAMES. It points into the files, which must
// outlive it. False, with an empty record, when out of memory.
bool pool_record_build(pool_record *record, const pool_record_file *files, int count, int family);
// Accepts one that is all zero.
void pool_record_free(pool_record *record);

// NULL if nobody has that name.
const pool_person *pool_record_find(const pool_record *record, pool_identity identity);

#endif

// All that the record needs of one match file.
#ifndef POOL_RECORD_SUMMARY_H
#define POOL_RECORD_SUMMARY_H

#include "pool/files/match_file.h"
#include "pool/record/names.h"
#include "pool/record/tally.h"

typedef enum pool_rating_status {
    POOL_RATED,
    POOL_UNRATED_VERSION_1, // which kept no trace of undo or hints
    POOL_UNRATED_UNDO,
    POOL_UNRATED_HINT,
    POOL_UNRATED_UNFINISHED,
    POOL_UNRATED_HEAD_START, // in points
    POOL_UNRATED_PLAYERS,    // one is the random player, or is on both sides
    POOL_RATING_STATUS_COUNT
} pool_rating_status;

// "rated", "version 1", "undo"...
extern const char *const pool_rating_status_names[POOL_RATING_STATUS_COUNT];

// It holds no pointers, since the index stores its bytes. Change POOL_SUMMARY_VERSION with any
// change to a field, or to how one is worked out.
enum { POOL_SUMMARY_VERSION = 1 };

typedef struct pool_match_summary {
    int64_t date; // s since 1970, of its last line; for version 1, of its file
    pool_identity identities[POOL_MAX_PLAYERS];
    pool_player players[POOL_MAX_PLAYERS]; // as they are shown
    pool_tally tallies[POOL_MAX_PLAYERS];
    int player_count;
    int game; // a place in pool_games
    int race;
    int racks_given[POOL_TEAMS]; // as a head start
    int racks[POOL_TEAMS];       // those included
    int points[POOL_TEAMS];      // of the last rack
    int winner;                  // a team, or POOL_NOBODY
    pool_rating_status status;
    int event_count; // undos, redos and hints
    int turn_count;  // that stand
    // For each turn, a hash of the players, the opening and every turn up to that one.
    uint64_t prefixes[];
} pool_match_summary;

static inline size_t pool_match_summary_size(int turn_count) {
    return sizeof(pool_match_summary) + (size_t)turn_count * sizeof(uint64_t);
}

// From malloc; NULL when out of memory. `modified` is the file's date, in s since 1970.
pool_match_summary *pool_match_summary_create(const pool_match *match, const pool_match_file *file,
                                              int64_t modified);

// What a team scored: racks, or points in a match of one game of points.
int pool_match_summary_score(const pool_match_summary *summary, int team);

// Whether a player is on the other side too.
bool pool_match_summary_plays_self(const pool_match_summary *summary, int player);

#endif

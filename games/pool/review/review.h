// The review of a match: for each shot, the shooter's chance of the rack, the best stroke, and a
// sentence on the difference. docs/review.md describes the method.
//
//     pool_review *review = pool_review_create(match, pool_rack_around(match, turn),
//     POOL_ALL_CORES); while (!pool_review_think(review)) { /* draw the shots so far now and then
//     */ }
//
// A shot's review is the same on any platform and any number of threads, and whichever other shots
// are reviewed with it.
#ifndef POOL_REVIEW_H
#define POOL_REVIEW_H

#include "pool/core/batch.h"
#include "pool/rules/match.h"

enum { POOL_COMMENT_SIZE = 512 }; // bytes of UTF-8, with the terminator

// Turns of a match, as pool_match_turn numbers them: from first to end - 1.
typedef struct pool_turn_range {
    int first, end;
} pool_turn_range;

// Every turn that stands.
pool_turn_range pool_whole_match(const pool_match *match);

// The turns that stand of the rack that a turn belongs to, re-racks included. The turn that sets up
// the next rack is the last of its range. A turn that does not stand gives the last rack.
pool_turn_range pool_rack_around(const pool_match *match, int turn);

typedef enum pool_verdict {
    POOL_VERDICT_BEST,        // nothing clearly better was found, and it went as it usually does
    POOL_VERDICT_GOOD,        // another stroke was a little better
    POOL_VERDICT_POOR_CHOICE, // another shot, speed or spin was much better, however well aimed
    POOL_VERDICT_NEAR_MISS,   // a sound shot that failed by a small error of aim
    POOL_VERDICT_MISS,        // a sound shot that failed by a large one, or by a mishit
    POOL_VERDICT_LUCKY,       // it turned out much better than that stroke usually does
    POOL_VERDICT_UNLUCKY,     // it turned out much worse
    POOL_VERDICT_COUNT
} pool_verdict;

// For files: "best", "good", "poor-choice", "near-miss", "miss", "lucky", "unlucky".
extern const char *const pool_verdict_names[POOL_VERDICT_COUNT];
// For players: "Best", "Good", "Poor choice"...
extern const char *const pool_verdict_labels[POOL_VERDICT_COUNT];

// A shot, and how it fares under a person's errors. Each number is from 0 to 1.
typedef struct pool_rated_shot {
    pool_action action; // with its placing and call, ready for pool_match_play
    double chance;      // that the shooter's team wins the rack
    double success;     // that the shot keeps the table or wins the rack
    double foul;        // that it is a foul, or loses the rack
} pool_rated_shot;

typedef struct pool_shot_review {
    // These are there from the start.
    int turn;   // for pool_match_turn
    int rack;   // of the match, from 0
    int player; // who shot
    int team;   // whose chances these are
    // Of the rack, from 0 to 1, in the position that the shot was played from and in the one that
    // it left. With nothing between two shots, one's `after` is the next one's `before`, or 1 less
    // that if the table has changed hands.
    double before, after;
    bool is_turning_point; // one of the few shots of its rack that moved the chance most

    // These are there once it is done.
    bool is_done;
    pool_rated_shot played;
    pool_rated_shot best; // its chance is never below that of the one played
    bool best_is_played;  // nothing clearly better was found, so the two are the same
    pool_verdict verdict;
    char comment[POOL_COMMENT_SIZE]; // one to three short sentences, which name no player
} pool_shot_review;

// One of a shot's chances, for either team.
static inline double pool_chance_for(const pool_shot_review *shot, int team, double chance) {
    return team == shot->team ? chance : 1 - chance;
}

// Use each from one thread at a time.
typedef struct pool_review pool_review;

// For the shots that stand among some turns. It copies what it needs, so the match may then change
// or go. The threads are as for pool_batch_create. NULL when out of memory.
pool_review *pool_review_create(const pool_match *match, pool_turn_range turns, int threads);
// For one shot that is in no match, from a state in which its player shoots. Its turn, rack and
// player are 0. Unless `alternative` is NULL, that shot takes the place of the search, which is
// then much quicker. A shot has the same chance as it has in any other review, whether as the one
// played or as the best. NULL when out of memory.
pool_review *pool_review_create_for_shot(pool_physics physics, const pool_state *state,
                                         const pool_action *shot, const pool_action *alternative,
                                         int threads);
// Accepts NULL.
void pool_review_destroy(pool_review *review);

// Works for one slice of a few milliseconds at most, on the shots in order. True once all are done.
bool pool_review_think(pool_review *review);

// Has a shot done next, out of order: the one that a player has picked.
void pool_review_prefer(pool_review *review, int index);

int pool_review_count(const pool_review *review);
int pool_review_done_count(const pool_review *review);

// From 0, below the count, in the order of play. These live as long as the review.
const pool_shot_review *pool_review_shot(const pool_review *review, int index);
// The state that the shot was played from, with the cue ball where it was struck.
const pool_state *pool_review_state(const pool_review *review, int index);

#endif

// What the record counts of a player's shots. docs/record.md defines each figure.
#ifndef POOL_RECORD_TALLY_H
#define POOL_RECORD_TALLY_H

#include "pool/rules/match.h"

enum {
    POOL_BANDS = 6,          // of distance and of cut; the last has no upper end
    POOL_DISTANCE_BAND = 50, // cm, from the cue ball to the object ball and on to the pocket
    POOL_CUT_BAND = 15       // degrees
};

typedef struct pool_share {
    int count, total;
} pool_share;

// From 0 to 1. It is 0 if there were none.
static inline double pool_share_value(pool_share share) {
    return share.total > 0 ? (double)share.count / share.total : 0;
}

typedef struct pool_tally {
    pool_share fouls;    // of all shots; a time-out counts as one
    pool_share pots;     // of the shots that sent a ball straight at a pocket
    pool_share position; // of the pots that kept the table: those that left another easy one
    pool_share by_distance[POOL_BANDS], by_cut[POOL_BANDS]; // the same pots
    int high_run;                                           // balls or points in one visit
} pool_tally;

// Adds a turn to the tally of whoever played it.
void pool_tally_turn(pool_tally *tally, const pool_turn *turn);
void pool_tally_add(pool_tally *sum, const pool_tally *part);

#endif

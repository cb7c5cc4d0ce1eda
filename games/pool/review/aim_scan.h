// Finds what a stroke was going for, by playing it at many aims to either side of its own.
#ifndef POOL_AIM_SCAN_H
#define POOL_AIM_SCAN_H

#include "pool/review/summary.h"

enum { POOL_SCAN_STEPS = 64, POOL_SCAN_AIMS = 2 * POOL_SCAN_STEPS + 1 }; // to each side, and in all

typedef struct pool_aim_scan {
    const pool_state *state; // with the cue ball where it was struck
    pool_action played;
    double step; // rad
    pool_summary aims[POOL_SCAN_AIMS];
    double chances[POOL_SCAN_AIMS]; // of the rack, after each
} pool_aim_scan;

// The state must outlive the scan.
void pool_scan_start(pool_aim_scan *scan, const pool_state *state, const pool_action *played,
                     const pool_summary *summary);

// A pool_batch_job with the scan as its context, for each of the aims.
void pool_scan_aim(void *context, int index, pool_sim *sim);

// The stroke played, with a better aim.
typedef struct pool_correction {
    pool_action action;
    double turn;  // rad, anticlockwise
    bool is_near; // the aim played was off by no more than a person's usual error
} pool_correction;

// The middle of the range of scoring aims that the stroke was most likely meant for. If no aim
// scores, it is the one that does best with its neighbours.
pool_correction pool_scan_correction(const pool_aim_scan *scan);

#endif

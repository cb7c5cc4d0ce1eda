// One number that stands for the paths of a stored shot.
#ifndef TESTS_FILES_MOTION_SUM_H
#define TESTS_FILES_MOTION_SUM_H

#include "pool/core/shot.h"

// Of x, y and z-spin, for each ball a quarter of the way through the shot.
static inline double motion_sum_of(const pool_shot *shot) {
    if (shot->segment_count == 0) {
        return 0;
    }
    carom_motion motions[POOL_MAX_TABLE_BALLS];
    bool on_table[POOL_MAX_TABLE_BALLS];
    pool_shot_at(shot, shot->duration / 4, POOL_MAX_TABLE_BALLS, motions, on_table);
    double sum = 0;
    for (int ball = 0; ball < POOL_MAX_TABLE_BALLS; ball++) {
        const carom_motion *motion = &motions[ball];
        sum += on_table[ball] ? motion->position.x + motion->position.y + motion->spin.z : 0;
    }
    return sum;
}

#endif

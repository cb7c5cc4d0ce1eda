// Where the balls of one game lie, at rest.
#ifndef POOL_LAYOUT_H
#define POOL_LAYOUT_H

#include "pool/core/table.h"

enum { POOL_BALL_COUNT = 16, POOL_CUE_BALL = 0 };

// A set of balls: bit n stands for ball n.
typedef uint16_t pool_set;

static inline pool_set pool_set_of(int ball) {
    return (pool_set)(1U << ball);
}

static inline bool pool_set_has(pool_set set, int ball) {
    return (set & pool_set_of(ball)) != 0;
}

typedef struct pool_layout {
    pool_set on_table;
    carom_vec2 positions[POOL_BALL_COUNT]; // m; meaningless for a ball that is not on the table
} pool_layout;

// Whether a ball could lie at a position: on the cloth, clear of the cushions and the other balls.
bool pool_layout_fits(const pool_layout *layout, int ball, carom_vec2 position);

#endif

// The 9-foot table. SI units; the origin is the table's centre, x runs towards the foot rail and
// y to the left of someone who stands at the head.
#ifndef POOL_TABLE_H
#define POOL_TABLE_H

#include <carom/physics.h>

#define POOL_BALL_RADIUS 0.028575 // m
#define POOL_BALL_MASS 0.170      // kg
#define POOL_HALF_LENGTH 1.27     // m, to the cushion's nose
#define POOL_HALF_WIDTH 0.635     // m, to the cushion's nose
#define POOL_NOSE_HEIGHT 0.036576 // m, above the cloth
#define POOL_HEAD_STRING (-0.635) // m, its x; the kitchen lies behind it
#define POOL_FOOT_SPOT 0.635      // m, its x

typedef enum pool_pocket {
    POOL_HEAD_LEFT,
    POOL_HEAD_RIGHT,
    POOL_SIDE_LEFT,
    POOL_SIDE_RIGHT,
    POOL_FOOT_LEFT,
    POOL_FOOT_RIGHT,
    POOL_POCKET_COUNT
} pool_pocket;

enum { POOL_CUSHION_COUNT = 6, POOL_CUSHION_PIECES = 5 };

// One length of rubber, from pocket to pocket: a facing, a jaw's circle, the rail, a jaw's circle
// and a facing. Each segment ends where the next begins but for the jaw between them, and has the
// playing side on its left.
typedef struct pool_cushion {
    carom_outline pieces[POOL_CUSHION_PIECES];
} pool_cushion;

// The cushions run anticlockwise from the foot rail.
pool_cushion pool_table_cushion(int cushion);

// The circle that a ball's centre enters when it drops.
carom_outline pool_table_pocket(pool_pocket pocket);

// As files name it: "foot-left".
const char *pool_pocket_name(pool_pocket pocket);

typedef struct pool_cushion_gap {
    double gap;        // m from the ball's surface; negative when they overlap
    carom_vec2 normal; // unit, away from the cushion
    int cushion;
} pool_cushion_gap;

// The cushion nearest to a ball at this position.
pool_cushion_gap pool_table_nearest_cushion(carom_vec2 position);

// A quick test that spares most balls the search above: true only if the gap is wider than a
// margin.
static inline bool pool_table_is_clear_of_cushions(carom_vec2 position, double margin) {
    return fabs(position.x) < POOL_HALF_LENGTH - POOL_BALL_RADIUS - margin &&
           fabs(position.y) < POOL_HALF_WIDTH - POOL_BALL_RADIUS - margin;
}

// Whether a point is over the cloth: not behind a cushion, and not in a pocket.
bool pool_table_contains(carom_vec2 position);

#endif

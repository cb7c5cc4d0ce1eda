#include "pool/core/layout.h"

// m. Balls that are worked out to touch may overlap by this much from rounding.
static const double rounding = 1e-10;

bool pool_layout_fits(const pool_layout *layout, int ball, carom_vec2 position) {
    for (int other = 0; other < POOL_BALL_COUNT; other++) {
        if (other != ball && pool_set_has(layout->on_table, other) &&
            carom_distance(position, layout->positions[other]) < 2 * POOL_BALL_RADIUS - rounding) {
            return false;
        }
    }
    return pool_table_is_clear_of_cushions(position, 0) ||
           (pool_table_contains(position) && pool_table_nearest_cushion(position).gap >= -rounding);
}

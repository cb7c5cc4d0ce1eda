#include "pool/core/table.h"

// The quadrant x >= 0, y >= 0, from which the rest is mirrored. Each end of a cushion is a facing,
// given from its tip in the pocket, and the jaw that joins it to the rail.
typedef struct cushion_end {
    carom_vec2 tip, facing_end, rail_end, jaw;
    double jaw_radius;
} cushion_end;

static const cushion_end side_end = {{0.062185853, 0.6858},
                                     {0.067627918, 0.641961861},
                                     {0.075516269, POOL_HALF_WIDTH},
                                     {0.075516269, 0.64295},
                                     0.00795};
static const cushion_end long_corner_end = {{1.247750296, 0.6858},
                                            {1.192380463, 0.639831079},
                                            {1.178998277, POOL_HALF_WIDTH},
                                            {1.178998277, 0.65595},
                                            0.02095};
static const cushion_end short_corner_end = {{1.3208, 0.612750296},
                                             {1.274831079, 0.557380463},
                                             {POOL_HALF_LENGTH, 0.543998277},
                                             {1.29095, 0.543998277},
                                             0.02095};

static cushion_end mirrored(const cushion_end *end, double x, double y) {
    return (cushion_end){{end->tip.x * x, end->tip.y * y},
                         {end->facing_end.x * x, end->facing_end.y * y},
                         {end->rail_end.x * x, end->rail_end.y * y},
                         {end->jaw.x * x, end->jaw.y * y},
                         end->jaw_radius};
}

pool_cushion pool_table_cushion(int cushion) {
    // The last three are the first three, turned half a turn.
    const double turn = cushion < 3 ? 1 : -1;
    const cushion_end ends[3][2] = {
        {mirrored(&short_corner_end, turn, -turn), mirrored(&short_corner_end, turn, turn)},
        {mirrored(&long_corner_end, turn, turn), mirrored(&side_end, turn, turn)},
        {mirrored(&side_end, -turn, turn), mirrored(&long_corner_end, -turn, turn)}};
    const cushion_end *first = &ends[cushion % 3][0];
    const cushion_end *last = &ends[cushion % 3][1];
    return (pool_cushion){
        {carom_segment(first->tip, first->facing_end), carom_circle(first->jaw, first->jaw_radius),
         carom_segment(first->rail_end, last->rail_end), carom_circle(last->jaw, last->jaw_radius),
         carom_segment(last->facing_end, last->tip)}};
}

carom_outline pool_table_pocket(pool_pocket pocket) {
    const int end = (int)pocket / 2 - 1;
    const double side = pocket % 2 == 0 ? 1 : -1;
    return end == 0 ? carom_circle(carom_v2(0, side * 0.7035), 0.0645)
                    : carom_circle(carom_v2(end * 1.299486353, side * 0.664486353), 0.062);
}

const char *pool_pocket_name(pool_pocket pocket) {
    static const char *const names[POOL_POCKET_COUNT] = {"head-left",  "head-right", "side-left",
                                                         "side-right", "foot-left",  "foot-right"};
    return names[pocket];
}

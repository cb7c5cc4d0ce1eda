// The table: everything that a ball can meet. Places are in m, with y up the slope.
#ifndef PINBALL_TABLE_H
#define PINBALL_TABLE_H

#include <carom/turning.h>

#define PINBALL_RADIUS 0.0135 // m, of a ball
#define MM(x, y)                                                                                   \
    { (x) / 1000.0, (y) / 1000.0 }

enum { PINBALL_LANES = 3, PINBALL_TARGETS = 4, PINBALL_BUMPERS = 3 };

// The tags of walls, sensors and bodies. Where there are several of a kind, they count up.
typedef enum pinball_part {
    PART_RAIL,
    PART_RUBBER,
    PART_GATE,
    PART_FLIPPER,
    PART_SPINNER,
    PART_BALL,
    PART_DRAIN,
    PART_SAUCER,
    PART_INLANE,
    PART_OUTLANE,
    PART_ORBIT,                  // left, right
    PART_SLING = PART_ORBIT + 2, // left, right
    PART_BUMPER = PART_SLING + 2,
    PART_LANE = PART_BUMPER + PINBALL_BUMPERS,
    PART_TARGET = PART_LANE + PINBALL_LANES,
    PART_COUNT = PART_TARGET + PINBALL_TARGETS
} pinball_part;

static inline bool pinball_is_bumper(int part) {
    return part >= PART_BUMPER && part < PART_LANE;
}

// A slingshot or a bumper.
static inline bool pinball_kicks(int part) {
    return part >= PART_SLING && part < PART_LANE;
}

typedef struct pinball_table {
    carom_world *world;
    carom_body_id flippers[2], spinner;
    carom_wall_id targets[PINBALL_TARGETS];
    carom_status status; // the first refusal while it was built
} pinball_table;

static const carom_box pinball_view = {MM(-20, -30), MM(516, 958)};
// Where a ball waits on the plunger, and where one leaves the saucer.
static const carom_vec2 pinball_plunger = MM(480, 84), pinball_saucer_exit = MM(358, 544);
static const double pinball_lane_x = 0.46; // the plunger's lane lies to the right of this

carom_world_def pinball_world_def(void);
// Fills an empty world of that definition.
pinball_table pinball_build(carom_world *world);
carom_ball_def pinball_ball(void);

#endif

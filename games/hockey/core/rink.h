// The table, the puck and the two mallets, as a world. SI units, with the origin at the centre and
// Red's goal at negative x.
#ifndef HOCKEY_RINK_H
#define HOCKEY_RINK_H

#include <carom/physics.h>

// m
#define HOCKEY_HALF_LENGTH 1.0
#define HOCKEY_HALF_WIDTH 0.54
#define HOCKEY_HALF_GOAL 0.18
#define HOCKEY_CORNER_RADIUS 0.2
#define HOCKEY_PUCK_RADIUS 0.04
#define HOCKEY_MALLET_RADIUS 0.062

typedef enum hockey_side { HOCKEY_RED, HOCKEY_BLUE } hockey_side;
enum { HOCKEY_SIDES = 2 };

static inline hockey_side hockey_other_side(hockey_side side) {
    return side == HOCKEY_RED ? HOCKEY_BLUE : HOCKEY_RED;
}

// The sign of x on a side's own half.
static inline double hockey_end_sign(hockey_side side) {
    return side == HOCKEY_RED ? -1 : 1;
}

// A goal is a sensor whose tag is the side that scores in it.
typedef struct hockey_rink {
    carom_world *world;
    carom_body_id mallets[HOCKEY_SIDES];
    carom_body_id puck; // null while the puck is off the table
} hockey_rink;

// Makes the world, which the caller destroys, and resets the rink.
carom_status hockey_rink_create(hockey_rink *rink);
// Sets the clock to 0, with the mallets in front of their goals and no puck.
void hockey_rink_reset(hockey_rink *rink);
// m: where that puts a mallet.
carom_vec2 hockey_start_position(hockey_side side);
// Puts the mallets back there, at rest. The puck must be off the table.
void hockey_rink_return_mallets(hockey_rink *rink);

// Puts the puck down at rest, unless a mallet or a wall is in the way: then it is off the table.
bool hockey_rink_place_puck(hockey_rink *rink, carom_vec2 position);
void hockey_rink_remove_puck(hockey_rink *rink);

// Zero for a puck that is off the table.
static inline carom_motion hockey_rink_motion(const hockey_rink *rink, carom_body_id body) {
    carom_motion motion = {0};
    carom_body_motion(rink->world, body, &motion);
    return motion;
}

// The nearest place for a mallet that is on its own half and clear of the walls.
carom_vec2 hockey_within_reach(hockey_side side, carom_vec2 position);

typedef struct hockey_order {
    carom_vec2 target; // m
    double max_speed;  // m/s, or 0 for no order
} hockey_order;

// Sends each mallet towards the nearest place to its target that is within its reach.
void hockey_rink_steer(hockey_rink *rink, const hockey_order orders[HOCKEY_SIDES]);

#endif

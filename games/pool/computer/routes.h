// The geometry of pots, with balls that run straight and cushions that are mirrors. It only says
// what is worth trying: the table has the last word.
#ifndef POOL_ROUTES_H
#define POOL_ROUTES_H

#include "pool/rules/state.h"

// The straight way from a ball to where it is sent.
typedef struct pool_lane {
    carom_vec2 direction;
    carom_vec2 ghost; // m: where the ball that sends it must be at the hit
    double length;    // m
    double margin;    // m that it may stray to either side by the end; 0 if there is no way
} pool_lane;

// From a ball to a pocket, past some other balls.
pool_lane pool_lane_to_pocket(const pool_layout *layout, int ball, pool_pocket pocket,
                              pool_set obstacles);

// Whether a ball can roll from one point to another without touching any of these.
bool pool_way_is_clear(const pool_layout *layout, carom_vec2 from, carom_vec2 to,
                       pool_set obstacles);

// The chance of sending a ball down its lane from a distance, with the cosine of the cut, for a cue
// ball whose direction has this standard deviation.
double pool_lane_chance(const pool_lane *lane, double distance, double cosine, double scatter);

// The same from the cue ball where it lies: 0 if the cut is too thin or a ball is in the way.
double pool_cut_chance(const pool_layout *layout, int ball, const pool_lane *lane, double scatter);

enum { POOL_RAILS = 4 };

// A point as it is seen in the mirror of one of the table's four sides.
carom_vec2 pool_mirrored(carom_vec2 point, int rail);

typedef struct pool_route {
    int first; // the ball that the cue ball hits
    int ball;  // the ball to drop: another, in a combination
    pool_pocket pocket;
    bool is_bank;
    carom_vec2 goal; // m: the point in the pocket's mouth to send it through
    pool_lane lane;  // of the first ball
    double leverage; // m that the ball passes left of the goal, for each rad left of the lane
    double chance;
} pool_route;

enum { POOL_MAX_ROUTES = 24 };

typedef struct pool_routes {
    pool_route items[POOL_MAX_ROUTES]; // the likeliest first
    int count;
} pool_routes;

// The likeliest pots for the player to shoot; banks and combinations only with tricks.
void pool_find_routes(const pool_state *state, double scatter, bool tricks, pool_routes *routes);

// A place for a ball in hand behind a lane, as near to a distance and a cut as the rules allow.
carom_vec2 pool_place_behind(const pool_state *state, const pool_lane *lane, double distance,
                             double cut);

#endif

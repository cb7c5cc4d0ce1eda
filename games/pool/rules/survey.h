// The lanes from balls to pockets. A search judges thousands of layouts that differ in a ball or
// two, so each thread keeps the lanes that it last found, and works out again only those that a
// moved ball can affect. The results do not depend on what it was asked before.
#ifndef POOL_SURVEY_H
#define POOL_SURVEY_H

#include "pool/core/lanes.h"

// One ball's way to one pocket.
typedef struct pool_way {
    pool_lane lane;      // past the obstacles that were asked for
    double open_margin;  // m: the lane's margin past every ball, if it has one past those
    double usual_chance; // of the pot after fair position play; 0 with no room behind the ball
} pool_way;

#define POOL_USUAL_COSINE 0.9 // of the cut, after fair position play

typedef struct pool_survey pool_survey;

// The calling thread's survey, turned to a layout. It is good until that thread's next call.
pool_survey *pool_survey_of(const pool_layout *layout, double scatter);

// An object ball's way to each pocket of the table.
const pool_way *pool_survey_ways(pool_survey *survey, int ball, pool_set obstacles);

#endif

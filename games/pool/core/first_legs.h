// The start of a shot, for those who need not see it to rest.
#ifndef POOL_FIRST_LEGS_H
#define POOL_FIRST_LEGS_H

#include "pool/core/shot.h"

// As pool_sim_strike with segments, but it stops once a ball has had a number of contacts, and has
// no segments for the balls as they start.
carom_status pool_sim_first_legs(pool_sim *sim, const pool_layout *layout,
                                 const pool_stroke *stroke, int ball, int contacts,
                                 pool_shot *shot);

#endif

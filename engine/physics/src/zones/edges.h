// A ball that crosses a zone's edge.
//
// Where both sides push it towards the edge, as in a valley, it would cross ever more often and
// stop the clock. So it crosses at no less than min_separation, as it hops on a curved wall, until
// it is so slow that it can rest there.
#ifndef CAROM_EDGES_H
#define CAROM_EDGES_H

#include "zones/ground.h"

// Ends a moving ball's path at the first edge on it.
INTERNAL void carom_predict_edge(carom_world *world, body *ball);

// For a body whose path has ended, at no fixture.
static inline bool is_at_edge(const carom_world *world, const body *b) {
    return world->zone_count > 0 && !b->driven && b->moving &&
           ground_of(world, b)->crossing_time <= world->time;
}

INTERNAL void carom_cross_edge(carom_world *world, body *ball);

#endif

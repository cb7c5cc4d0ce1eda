// The geometry of a zone's area.
#ifndef CAROM_AREA_H
#define CAROM_AREA_H

#include "zones/zone_state.h"

// m. A point this near an edge is on whichever side it was.
#define EDGE_TOLERANCE 1e-9

INTERNAL bound carom_area_bound(const carom_area *area);

// Of two polygons that share an edge, just one contains each point on it.
INTERNAL bool carom_area_contains(const carom_area *area, carom_vec2 point);

// The unit vector out of the area, across the edge that is nearest to a point.
INTERNAL carom_vec2 carom_area_normal(const carom_area *area, carom_vec2 point);

// When a point that counts as inside the area, or as outside, goes over to the other side. That is
// 0 if it is there already, and INFINITY if it does not by the horizon.
INTERNAL double carom_area_crossing_time(const carom_area *area, bool inside, const approach *start,
                                         double horizon);

#endif

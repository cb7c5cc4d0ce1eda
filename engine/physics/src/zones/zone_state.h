// What a world holds for its zones and its tilt.
#ifndef CAROM_ZONE_STATE_H
#define CAROM_ZONE_STATE_H

#include "detection/boxes.h"

#include <carom/zones.h>

typedef struct zone {
    bound box;
    uint32_t generation; // 0 when the slot is free
    carom_zone_def def;
} zone;

// The world's gravity and surface with the zones that a ball is in, as they act on that ball.
typedef struct ground {
    carom_vec2 pull; // m/s^2, at the origin
    double dish;     // 1/s^2: at a position p, the pull is less by dish * p
    carom_vec2 belt; // m/s, of the surface
    carom_surface surface;
    double drag, cloth_friction, rolling_resistance, rolling_drag, spin_decay;
} ground;

// What becomes exact when a path on the ground ends.
typedef enum ground_end { GROUND_STEPS, GROUND_GRIPS, GROUND_STOPS } ground_end;

// A ball's, in a world with zones or a tilt. It is kept apart, so other worlds do not pay for it.
typedef struct ground_state {
    ground under;
    ground_end end;
    int32_t next_zone;    // whose edge its path crosses first, at crossing_time
    double crossing_time; // s, or INFINITY
    double burst_start;   // s; it has crossed burst_count edges in the instant since then
    int32_t burst_count;
} ground_state;

// The words of a ball's set of zones, which has a bit for each.
static inline int32_t zone_words(int32_t max_zones) {
    return (max_zones + 31) / 32;
}

#endif

// Chains: walls of many segments and arcs, which a ball follows without snagging at the joints.
//
// A ball that runs along a chain, and that gravity or a bend presses on it, is steered by it. A
// bend costs it no speed, and only its first touch is listed as an event. The impact hook is not
// called for that touch. A ball that comes at a chain more steeply bounces, as it does off any
// wall.
#ifndef CAROM_CHAIN_H
#define CAROM_CHAIN_H

#include <carom/physics.h>

#ifdef __cplusplus
extern "C" {
#endif

// A point of a chain, and the piece from it to the next. {{x, y}} alone is a plain corner.
typedef struct carom_chain_point {
    carom_vec2 position; // m
    // rad, less than a full turn either way. The piece to the next point is an arc that turns by
    // this much, positive to the left. With 0 it is straight.
    double bend;
    // m. Replaces the corner at this point, between two straight pieces, by an arc of this radius
    // that is tangent to both. The pieces must be long enough for it.
    double rounding;
} carom_chain_point;

typedef struct carom_chain_def {
    const carom_chain_point *points;
    int32_t count; // at least 2
    bool closed;   // the last point leads back to the first. Default false.
    // rad, up to 0.8. A joint that turns by no more than this is part of a curve, and steers a ball
    // as an arc does. A sharper one is a corner, which the ball hits. Default 0.3.
    double smooth_angle;
    carom_material material; // with a kick, it is a bumper all along, and no ball follows it
    carom_filter filter;
    int32_t tag;
} carom_chain_def;

// A definition with the defaults, and no points.
CAROM_API carom_chain_def carom_chain_default(void);

// Adds a chain. It is thin, and balls meet both its sides. It is one wall with one id, in events
// and for carom_wall_remove and carom_wall_set_enabled, but carom_world_next_wall walks its pieces.
// Each takes one of max_fixtures: a segment, a rounding, or an arc for each half turn. id may be
// NULL.
CAROM_API carom_status carom_chain_add(carom_world *world, const carom_chain_def *def,
                                       carom_wall_id *id);

#ifdef __cplusplus
}
#endif

#endif

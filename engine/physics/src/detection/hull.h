// A hull is any shape that a ball can meet, about its own centre: bodies, walls and sensors all
// reduce to one, so that one solver serves them all.
#ifndef CAROM_HULL_H
#define CAROM_HULL_H

#include "internal.h"

#include <carom/physics.h>

// HULL_ARMS is only the circle that a turning body sweeps: arms.h has its shape.
typedef enum hull_kind { HULL_DISC, HULL_CAPSULE, HULL_DOME, HULL_ARC, HULL_ARMS } hull_kind;

typedef struct hull {
    hull_kind kind;
    double radius;
    carom_vec2 axis;       // unit: along a capsule, or towards the middle of an arc
    double half_length;    // of a capsule's core
    carom_vec2 half_sweep; // cosine and sine of half an arc's angle
} hull;

// A capsule, or a disc if half_span is zero.
INTERNAL hull carom_hull_capsule(carom_vec2 half_span, double radius);
INTERNAL hull carom_hull_of_outline(const carom_outline *outline, carom_vec2 *centre);

// The distance from the hull to a point, negative inside it, and the unit vector that leads away.
INTERNAL double carom_hull_distance(const hull *shape, carom_vec2 point, carom_vec2 *normal);

// 1/m: how sharply the line through a point at its distance from the hull bends round the hull. It
// is negative inside an arc.
INTERNAL double carom_hull_curvature(const hull *shape, carom_vec2 point);

INTERNAL bool carom_arc_spans(const hull *arc, carom_vec2 point);
// The end on the left of the arc's axis for side 1, and on the right for side -1.
INTERNAL carom_vec2 carom_arc_end(const hull *arc, double side);

// The radius of a circle about the centre that holds the hull.
static inline double hull_reach(const hull *shape) {
    return shape->radius + shape->half_length;
}

// Half the width and height of a box about the centre that holds the hull.
static inline carom_vec2 hull_extent(const hull *shape) {
    return carom_v2(shape->radius + fabs(shape->axis.x) * shape->half_length,
                    shape->radius + fabs(shape->axis.y) * shape->half_length);
}

#endif

// How driven bodies move: as they are told, inside their bounds, unless they are stalled.
#ifndef CAROM_DRIVEN_H
#define CAROM_DRIVEN_H

#include "world.h"

// For a body that has just been put somewhere, at rest.
INTERNAL void carom_plan_driven_afresh(const carom_world *world, body *b);
// For a body that has just been interrupted at the end of its phase.
INTERNAL void carom_plan_driven_next(const carom_world *world, body *b);

static inline carom_vec2 within_bounds(const body *b, carom_vec2 point) {
    const driven_axis *axes = b->drive.axes;
    return carom_v2(carom_clamp(point.x, axes[CAROM_AXIS_X].low, axes[CAROM_AXIS_X].high),
                    carom_clamp(point.y, axes[CAROM_AXIS_Y].low, axes[CAROM_AXIS_Y].high));
}

// Holds the body for a moment on each axis that takes it in a direction. Then it carries on.
// A turning body is held whatever the direction.
INTERNAL void carom_stall(carom_world *world, body *b, carom_vec2 direction);

#endif

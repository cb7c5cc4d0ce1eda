// A gate is a segment that stops balls on its left only. It keeps no state: a ball is passing
// through for as long as it overlaps it.
#ifndef CAROM_GATE_H
#define CAROM_GATE_H

#include "detection/contact_time.h"

// A ball that overlaps a gate's front by less than this share of its radius is stopped by it. It is
// more than a pile's overlap, so that no pile sinks through.
#define GATE_DEPTH 0.02

// For a ball at a gap from a gate, with the normal towards the ball.
static inline bool gate_stops(const hull *gate, double radius, double gap, carom_vec2 normal) {
    return gap >= -GATE_DEPTH * radius && carom_cross(gate->axis, normal) > 0;
}

// As carom_contact_time.
INTERNAL double carom_gate_time(const hull *gate, double radius, const approach *start,
                                double horizon);

#endif

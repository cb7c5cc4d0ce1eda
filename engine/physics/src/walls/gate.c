#include "walls/gate.h"

// When the ball comes down on the flat front, from above it or after rising through it.
static double gate_face_time(const hull *gate, double reach, const approach *start) {
    const double gap = carom_cross(gate->axis, start->offset) - reach;
    const double speed = carom_cross(gate->axis, start->velocity);
    const double acceleration = carom_cross(gate->axis, start->acceleration);
    const bool clears = acceleration < 0 && speed > 0 && speed * speed > 2 * acceleration * gap;
    const double h = gap > 0 || clears ? fall_time(gap, speed, acceleration) : INFINITY;
    return h < INFINITY &&
                   fabs(carom_dot(gate->axis, approach_after(start, h).offset)) <= gate->half_length
               ? h
               : INFINITY;
}

// When it meets the front quarter of one rounded end.
static double gate_end_time(const hull *gate, double reach, double side, const approach *start,
                            double horizon) {
    const double diagonal = sqrt(0.5);
    const hull quarter = {
        .kind = HULL_ARC,
        .axis = carom_scale(carom_mul_add(carom_left(gate->axis), side, gate->axis), diagonal),
        .half_sweep = {diagonal, diagonal}};
    approach to_end = *start;
    to_end.offset = carom_mul_add(start->offset, -side * gate->half_length, gate->axis);
    return carom_arc_entry_time(&quarter, reach, &to_end, horizon);
}

double carom_gate_time(const hull *gate, double radius, const approach *start, double horizon) {
    carom_vec2 normal;
    const double gap = carom_hull_distance(gate, start->offset, &normal) - radius;
    if (gate_stops(gate, radius, gap, normal)) {
        // It is a plain wall until the ball has gone round an end.
        const double h = carom_contact_time(gate, radius, start, horizon);
        if (h == INFINITY) {
            return h;
        }
        carom_hull_distance(gate, approach_after(start, h).offset, &normal);
        if (gate_stops(gate, radius, 0, normal)) {
            return h;
        }
    }
    const double reach = gate->radius + radius;
    double first = gate_face_time(gate, reach, start);
    for (int side = -1; side <= 1 && reach > 0; side += 2) {
        first = carom_min(first, gate_end_time(gate, reach, side, start, horizon));
    }
    return first <= horizon ? first : INFINITY;
}

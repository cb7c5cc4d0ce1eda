// Gaps and contact times in three dimensions. A ball's place is its x and y, and the gap under it.
#ifndef CAROM_AIR_GAP_H
#define CAROM_AIR_GAP_H

#include "detection/arms.h"

// A ball's place, relative to what it may meet.
typedef struct approach3 {
    carom_vec3 offset, velocity, acceleration;
} approach3;

static inline approach3 body_in_air_at(const carom_world *world, const body *b, double time) {
    const approach flat = body_at(b, time);
    const carom_flight flight = flight_at(world, b, time);
    return (approach3){with_z(flat.offset, flight.height.gap),
                       with_z(flat.velocity, flight.height.speed),
                       with_z(flat.acceleration, -flight.gravity)};
}

// Whether an airborne ball meets the wall's edge, and not an endlessly tall wall.
static inline bool is_low_for(const fixture *wall, const body *ball) {
    return wall->height > 0 && wall->height < 2 * ball->hull.radius;
}

// The gap between a ball at a place and something else, and the normal towards the ball.
INTERNAL double carom_gap_to_ball(const body *ball, carom_vec3 offset, const body *other,
                                  carom_vec3 *normal);
INTERNAL double carom_gap_to_edge(const body *ball, carom_vec3 place, const fixture *wall,
                                  carom_vec3 *normal);
INTERNAL double carom_gap_to_ledge(const body *ball, carom_vec3 place, const ledge *top,
                                   carom_vec3 *normal);

// As carom_contact_time. The first takes an approach relative to the other ball.
INTERNAL double carom_time_to_ball(const body *ball, const approach3 *start, const body *other,
                                   double horizon);
INTERNAL double carom_time_to_edge(const body *ball, const approach3 *start, const fixture *wall,
                                   double horizon);
INTERNAL double carom_time_to_ledge(const body *ball, const approach3 *start, const ledge *top,
                                    double horizon);

// The gap between a body at a place and another body now, on the cloth or off it.
static inline double clearance_of_body(const carom_world *world, const body *b, carom_vec3 place,
                                       const body *other) {
    const carom_vec2 offset = carom_sub(flat_part(place), body_at(other, world->time).offset);
    const double above = place.z - flight_at(world, other, world->time).height.gap;
    if (above != 0 && !b->driven && !other->driven) {
        return carom_gap_to_ball(b, with_z(offset, above), other, &(carom_vec3){0});
    }
    return gap_between_at(b, other, world->time, offset, &(carom_vec2){0});
}

// The same for a wall. Any ball may overlap a gate.
static inline double clearance_of_wall(const body *ball, carom_vec3 place, const fixture *wall) {
    if (wall->kind == WALL_GATE) {
        return carom_max(gap_to_fixture(wall, ball, flat_part(place), &(carom_vec2){0}), 0);
    }
    return place.z > 0 && is_low_for(wall, ball)
               ? carom_gap_to_edge(ball, place, wall, &(carom_vec3){0})
               : gap_to_fixture(wall, ball, flat_part(place), &(carom_vec2){0});
}

// The least gap to any ledge, of a ball that is off the cloth.
INTERNAL double carom_clearance_of_ledges(const carom_world *world, const body *ball,
                                          carom_vec3 place);

#endif

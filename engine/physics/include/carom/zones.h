// Zones: parts of the plane that change a ball's acceleration or the surface under it. They make
// slopes, bowls, wind, sand, ice and conveyors. A world needs max_zones to hold them.
//
// A ball is in a zone while its centre is. Crossing an edge is an event, CAROM_EVENT_ZONE_ENTER or
// CAROM_EVENT_ZONE_LEAVE. Adding or placing a ball, and adding, changing or removing a zone, take
// effect at once and list no event. Zones do not act on driven bodies or on airborne balls.
//
// Where zones overlap, their accelerations, dishes and velocities add up. Each coefficient comes
// from the zone of the highest layer that sets it, and within a layer from the one added last.
//
// A table that is tilted as a whole needs no zone: give the world both gravity and a surface.
#ifndef CAROM_ZONES_H
#define CAROM_ZONES_H

#include <carom/physics.h>

#ifdef __cplusplus
extern "C" {
#endif

#define CAROM_MAX_ZONES 1024
#define CAROM_MAX_CORNERS 32
// As a zone's coefficient, leaves the surface as it would be without the zone.
#define CAROM_UNCHANGED (-1.0)

// A circle or a polygon. Make one with the three calls below.
typedef struct carom_area {
    carom_vec2 centre;    // m; of a polygon, the mean of its corners
    double radius;        // m, of a circle
    int32_t corner_count; // 0 for a circle
    carom_vec2 corners[CAROM_MAX_CORNERS];
} carom_area;

// All within a radius in m of a centre.
CAROM_API carom_area carom_area_circle(carom_vec2 centre, double radius);
// A polygon with a box's four corners.
CAROM_API carom_area carom_area_box(carom_box box);
// From 3 to CAROM_MAX_CORNERS corners, in either order. It need not be convex, but its edges must
// not cross.
CAROM_API carom_area carom_area_polygon(const carom_vec2 *corners, int32_t count);

// The distance in m from an area's edge to a point, negative inside.
CAROM_API double carom_area_distance(const carom_area *area, carom_vec2 point);

typedef struct carom_zone_def {
    carom_area area;
    // m/s^2, added to the world's gravity, and like it times each ball's gravity_scale: wind, or
    // g sin(angle) down a slope. A ball that rolls on cloth gains 5/7 of it. Default zero.
    carom_vec2 acceleration;
    // 1/s^2. Adds an acceleration towards the area's centre, of this times the distance from it: a
    // bowl, or a mound if negative. A round bowl of depth d has 2 g d / radius^2. Default 0.
    double dish;
    // m/s, of the surface itself: a conveyor. It moves balls by friction. Default zero.
    carom_vec2 velocity;

    // As in carom_world_def. Each is CAROM_UNCHANGED by default.
    double drag; // not in a world with cloth. In one with no surface, it gives the zone one.
    double cloth_friction, rolling_resistance, rolling_drag, spin_decay; // only with cloth

    int32_t layer; // default 0
    bool enabled;  // if false, it has no effect and no events. Default true.
    carom_filter filter;
    int32_t tag; // the game's own number, repeated in events
} carom_zone_def;

// Whether two ids name one zone.
static inline bool carom_same_zone(carom_zone_id a, carom_zone_id b) {
    return a.index == b.index && a.generation == b.generation;
}

// A definition with the defaults. Set its area.
CAROM_API carom_zone_def carom_zone_default(void);

// Adds a zone. id may be NULL. Zones stay when the world is restarted.
CAROM_API carom_status carom_zone_add(carom_world *world, const carom_zone_def *def,
                                      carom_zone_id *id);
// Removes a zone, and frees its place among max_zones.
CAROM_API carom_status carom_zone_remove(carom_world *world, carom_zone_id id);

// A zone's definition as it is now.
CAROM_API carom_status carom_zone_describe(const carom_world *world, carom_zone_id id,
                                           carom_zone_def *def);
// Changes anything about a zone. It wakes the balls in and beside it.
CAROM_API carom_status carom_zone_set(carom_world *world, carom_zone_id id,
                                      const carom_zone_def *def);
// Switches a zone on or off. Repeating its state is free.
CAROM_API carom_status carom_zone_set_enabled(carom_world *world, carom_zone_id id, bool enabled);

// Whether a ball is in a zone that acts on it. False for an id that is stale.
CAROM_API bool carom_zone_contains(const carom_world *world, carom_zone_id id, carom_body_id ball);

// Walks as carom_world_next_body does.
CAROM_API bool carom_world_next_zone(const carom_world *world, int32_t *cursor,
                                     carom_zone_def *def);

#ifdef __cplusplus
}
#endif

#endif

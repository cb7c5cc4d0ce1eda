// Questions about where things are: ray casts, ball casts and overlaps, and what has a tag.
//
// They see the world as it stands at carom_world_time, in the plane, and change nothing in it.
// Casts and overlaps see balls in play, driven and turning bodies, and walls that are enabled. For
// what a ball will meet while things move, use carom_world_forecast.
#ifndef CAROM_QUERY_H
#define CAROM_QUERY_H

#include <carom/physics.h>

#ifdef __cplusplus
extern "C" {
#endif

// What a query can find. They are bits, and can be combined.
typedef enum carom_hit_kind {
    CAROM_HIT_BALL = 1,
    CAROM_HIT_DRIVEN = 2, // a driven or a turning body
    CAROM_HIT_WALL = 4,   // a wall, a gate or a chain
    CAROM_HIT_SENSOR = 8
} carom_hit_kind;

// What a query looks for. Where one is asked for, NULL stands for the default.
typedef struct carom_query {
    uint32_t kinds;       // of carom_hit_kind. Default all but sensors.
    carom_filter filter;  // it finds what a ball with this filter meets. Default everything.
    carom_body_id ignore; // such as the ball that a cast starts from. Default null.
} carom_query;

typedef struct carom_hit {
    carom_hit_kind kind;
    carom_body_id body;     // null unless it is a body
    carom_wall_id wall;     // null unless it is a wall
    carom_sensor_id sensor; // null unless it is a sensor
    int32_t tag;
    carom_vec2 point;  // m, on its surface
    carom_vec2 normal; // unit, out of its surface there
    // m. For a cast, how far the centre travels to touch it. For an overlap, the gap, which is
    // negative or zero.
    double distance;
    carom_vec2 centre; // m, of the ray's tip, the cast ball or the circle, as it touches
} carom_hit;

// A query for every ball, driven body and wall.
CAROM_API carom_query carom_query_default(void);

// Finds the first thing on the line between two points, or returns CAROM_NO_CONTACT. It is a ball
// cast with a radius of 0.
CAROM_API carom_status carom_world_cast_ray(const carom_world *world, carom_vec2 from,
                                            carom_vec2 to, const carom_query *query,
                                            carom_hit *hit);

// Finds the first thing that a ball of a radius in m would touch on its way between two points, or
// returns CAROM_NO_CONTACT. What it touches or overlaps at the start is hit at a distance of 0 if
// the cast leads further in, and otherwise does not stop it there. A gate stops a cast only as it
// would stop a ball.
CAROM_API carom_status carom_world_cast_ball(const carom_world *world, carom_vec2 from,
                                             carom_vec2 to, double radius, const carom_query *query,
                                             carom_hit *hit);

// Finds all that touches or overlaps a circle, or a point if the radius is 0. *count is how many
// there are, and as many as the capacity allows are written to hits, which may be NULL if that is
// 0. Bodies come first, in the order of their indices. A chain is listed once, at its nearest
// point.
CAROM_API carom_status carom_world_overlap_circle(const carom_world *world, carom_vec2 centre,
                                                  double radius, const carom_query *query,
                                                  carom_hit *hits, int32_t capacity,
                                                  int32_t *count);

// The same for a box. Each hit's point, normal and distance are as seen from the box's centre, so
// that distance may be positive.
CAROM_API carom_status carom_world_overlap_box(const carom_world *world, carom_box box,
                                               const carom_query *query, carom_hit *hits,
                                               int32_t capacity, int32_t *count);

// ---- Ids from tags ------------------------------------------------------------------------------
// For what a level file has added. With a NULL cursor, each finds the first thing that has the tag.
// With a cursor that starts at 0, each call finds the next. If there is none, it returns false and
// *id is null. These also find what is captured or switched off, and a chain once.

// A ball, a driven body or a turning body.
CAROM_API bool carom_world_find_body(const carom_world *world, int32_t tag, int32_t *cursor,
                                     carom_body_id *id);
// A wall, a gate or a chain.
CAROM_API bool carom_world_find_wall(const carom_world *world, int32_t tag, int32_t *cursor,
                                     carom_wall_id *id);
// A sensor.
CAROM_API bool carom_world_find_sensor(const carom_world *world, int32_t tag, int32_t *cursor,
                                       carom_sensor_id *id);
// A zone.
CAROM_API bool carom_world_find_zone(const carom_world *world, int32_t tag, int32_t *cursor,
                                     carom_zone_id *id);

#ifdef __cplusplus
}
#endif

#endif

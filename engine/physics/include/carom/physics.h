// Carom's physics: balls that move in a plane, or hop above a cloth, with exact contact times.
//
// The engine finds the time of the next event, jumps there and applies it. So nothing tunnels, only
// piled balls overlap (<carom/pile.h>), and the same calls give the same bits at any frame rate.
//
// Units are SI: metres, seconds, kilograms, radians. Definitions are copied, and never kept. A
// world shares nothing with others and allocates only when it is created: use each from one thread
// at a time. A call that returns an error has changed nothing. Pointers must not be NULL unless it
// says so.
#ifndef CAROM_PHYSICS_H
#define CAROM_PHYSICS_H

#include <carom/api.h>
#include <carom/path.h>
#include <carom/vec.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// No number in a definition or a call may be larger than this, unless INFINITY is allowed for it.
// Contacts are exact to 1e-9 m within a kilometre of the origin, and lose a digit for each further
// factor of ten.
#define CAROM_MAX_MAGNITUDE 1e6
// The most bodies, walls and sensors, or events, that a world can be made for.
#define CAROM_MAX_CAPACITY 1000000

typedef enum carom_status {
    CAROM_OK,
    CAROM_EVENTS_FULL,    // advancing stopped early: read the events, then advance again
    CAROM_NO_CONTACT,     // a forecast or a cast found nothing
    CAROM_ERROR_VALUE,    // a NaN, or a number out of range
    CAROM_ERROR_ID,       // an id that is null, stale or of the wrong kind of body
    CAROM_ERROR_FULL,     // the world's capacity is used up
    CAROM_ERROR_OVERLAP,  // a ball would overlap a body or a wall
    CAROM_ERROR_MISMATCH, // two worlds' capacities differ, or a save is of another version
    CAROM_ERROR_MEMORY
} carom_status;

// A short phrase for a status. For the error that a call on this thread has just returned, it names
// the field and the reason: "radius: must be from 1e-6 to 1e6". The text lives for ever.
CAROM_API const char *carom_status_text(carom_status status);
// Returns an error, and has carom_status_text give a reason for it, which must live for ever, or
// NULL for the plain phrase. For libraries that are built on this one.
CAROM_API carom_status carom_refuse(carom_status status, const char *reason);

// ---- Ids ----------------------------------------------------------------------------------------
// An id is good until its object is removed, in its world and in every copy of that world. An id
// that is all zero is null. A body's index is below the world's max_bodies, and can key arrays.

typedef struct carom_body_id {
    int32_t index;
    uint32_t generation;
} carom_body_id;

typedef struct carom_wall_id {
    int32_t index;
    uint32_t generation;
} carom_wall_id;

typedef struct carom_sensor_id {
    int32_t index;
    uint32_t generation;
} carom_sensor_id;

typedef struct carom_zone_id { // see <carom/zones.h>
    int32_t index;
    uint32_t generation;
} carom_zone_id;

// Whether two ids name one body.
static inline bool carom_same_body(carom_body_id a, carom_body_id b) {
    return a.index == b.index && a.generation == b.generation;
}

// Whether two ids name one wall.
static inline bool carom_same_wall(carom_wall_id a, carom_wall_id b) {
    return a.index == b.index && a.generation == b.generation;
}

// Whether two ids name one sensor.
static inline bool carom_same_sensor(carom_sensor_id a, carom_sensor_id b) {
    return a.index == b.index && a.generation == b.generation;
}

// ---- Materials and filters ----------------------------------------------------------------------

// A wall's or a driven body's material decides its impacts alone. Two balls use the mean of theirs.
// The default is elastic and frictionless: the component swap, or a mirror.
typedef struct carom_material {
    double restitution; // leaving speed over closing speed. Default 1.
    double kick;        // m/s added to the leaving speed: a pinball bumper. Default 0.
    // The coefficient at a slip of s m/s is friction + grip * exp(-grip_falloff * s). Default 0.
    double friction, grip, grip_falloff;
    // N/m^1.5 (Hertz), up to 1e15. Stiff balls that press on each other at once are resolved
    // together, without the hook. The default, 0, takes one pair at a time, as bumpers always do.
    double stiffness;
    // s/m, up to 10. At a closing speed of c m/s the restitution is divided by 1 + falloff * c, as
    // rubber's is. It does not apply to balls that are resolved together. Default 0.
    double restitution_falloff;
    // Where friction can stop the slip, it sends back this share of it, up to 1. Default 0.
    double slip_restitution;
} carom_material;

// Two things meet when each one's mask has a bit of the other's category. By default everything is
// of category 1 and meets everything.
typedef struct carom_filter {
    uint32_t category, mask;
} carom_filter;

// ---- Events -------------------------------------------------------------------------------------

typedef enum carom_event_kind {
    CAROM_EVENT_BODY,   // the ball hit another body
    CAROM_EVENT_WALL,   // the ball hit a wall
    CAROM_EVENT_SENSOR, // the ball's centre crossed a sensor's segment, or entered its circle
    // Only in a world with air. They have no other party but a ledge's tag.
    CAROM_EVENT_SLATE, // the ball came down on the cloth, or was driven into it and hopped
    CAROM_EVENT_LEDGE, // the ball hit a ledge
    CAROM_EVENT_OUT,   // the ball flew out of bounds or stayed perched, and is now captured
    // Only in a world with zones. The ball's centre crossed a zone's edge.
    CAROM_EVENT_ZONE_ENTER,
    CAROM_EVENT_ZONE_LEAVE
} carom_event_kind;

typedef struct carom_event {
    double time; // s
    carom_event_kind kind;
    carom_body_id ball; // never a driven body; of two balls, the one with the lower index
    union {
        carom_body_id body;
        carom_wall_id wall;
        carom_sensor_id sensor;
        carom_zone_id zone;
    } other;
    int32_t ball_tag, other_tag;
    carom_vec2 point; // m
    // Unit, from the other party towards the ball. Off the cloth, it is such a vector's x and y.
    carom_vec2 normal;
    double speed; // m/s, closing along the normal
} carom_event;

// What a game may adjust, after the impact law has run.
typedef struct carom_impact {
    carom_event event;
    carom_vec2 ball_before, other_before; // m/s
    // m/s, as the law left them. The hook may change them; other_after counts only for a ball.
    carom_vec2 ball_after, other_after;
    // s. For this long the ball takes the other body's acceleration, and so rides on it. Starts 0.
    double ride_time;
} carom_impact;

// Called inside an advance for each impact of two parties, and must not use the world. The engine
// then enforces the ball's max_speed and makes the two part, so no hook can cause overlap. It is
// not called for impacts in three dimensions.
typedef void carom_impact_hook(void *context, carom_impact *impact);

// ---- Worlds -------------------------------------------------------------------------------------

typedef struct carom_world carom_world;

typedef enum carom_surface {
    CAROM_SURFACE_NONE, // free flight, under gravity
    CAROM_SURFACE_DRAG, // balls lose speed at a constant rate: air hockey
    CAROM_SURFACE_CLOTH // balls slide, roll and spin: pool
} carom_surface;

// Lets balls leave the cloth, under cloth_gravity. They then meet the slate beneath it, other
// balls, ledges, and walls that have a height, in three dimensions. Driven bodies and other walls
// are endlessly tall. Two balls on the cloth still meet in the plane.
typedef struct carom_air_def {
    bool enabled;             // only with CAROM_SURFACE_CLOTH. Default false.
    int32_t max_ledges;       // default 0
    double slate_restitution; // up to 0.9. Its friction is cloth_friction. Default 0.5.
    double least_hop;         // m. A ball that would rise less stays down. Default 0.005.
    carom_box bounds;         // m. An airborne ball that leaves them is out. Default infinite.
} carom_air_def;

typedef struct carom_world_def {
    int32_t max_bodies;   // balls and driven bodies. Default 32.
    int32_t max_fixtures; // walls and sensors. Default 128.
    int32_t max_events;   // an advance stops once it has listed this many. Default 256.

    // m/s^2, in the plane. With a surface, it is a tilted table: g sin(tilt) down the slope, and
    // cloth_gravity is g cos(tilt). A ball that rolls on cloth gains 5/7 of it. Default zero.
    carom_vec2 gravity;
    carom_surface surface; // default none
    double drag;           // m/s^2, for CAROM_SURFACE_DRAG. Default 0.1.
    double cloth_gravity;  // m/s^2, pressing balls into the cloth. Default 9.81.
    double cloth_friction; // coefficient of sliding. Default 0.2.
    double spin_decay;     // rad/s^2 about z, on cloth. Default 10.9.
    // Coefficient, on cloth and on a wall that a ball rests on. Default 0.01.
    double rolling_resistance;

    // m/s. Two that a force presses together part at least this fast, or they would bounce without
    // end; under gravity, a ball that would leave a wall slower comes to lie on it. It does nothing
    // where nothing presses. Default 0.01; less than 0.001 counts as 0.001.
    double min_separation;

    carom_impact_hook *impact_hook; // may be NULL
    void *impact_context;           // shared with the world's copies

    // 1/s, up to 10. A ball that rolls on cloth slows by this times its speed, besides its
    // rolling_resistance. Its path then changes every 1 / (32 rolling_drag) s. Default 0.
    double rolling_drag;
    // A ball that moves at v meets fresh cloth, and its spin w about z decays more slowly: at
    // spin_decay * r w / (r w + spin_relief * v), as that is when each path starts. Default 0.
    double spin_relief;

    carom_air_def air; // not with gravity

    int32_t max_zones; // up to 1024: see <carom/zones.h>. Default 0.

    // Promises that the world will hold no bodies but balls, and then refuses others. A pool table
    // is solved by quicker methods with this, which round differently. Default false.
    bool balls_only;
} carom_world_def;

// A definition with the defaults.
CAROM_API carom_world_def carom_world_default(void);

// On an error, *world is NULL.
CAROM_API carom_status carom_world_create(const carom_world_def *def, carom_world **world);
// Makes a new world that is a copy of source.
CAROM_API carom_status carom_world_clone(const carom_world *source, carom_world **world);
// Makes target, of the same capacities, equal to source but with no events. Allocates nothing.
CAROM_API carom_status carom_world_copy(carom_world *target, const carom_world *source);
// Accepts NULL.
CAROM_API void carom_world_destroy(carom_world *world);
// Removes every body and sets the clock to 0. Walls, sensors and zones stay.
CAROM_API void carom_world_restart(carom_world *world);
// The definition that the world was made from. It lives as long as the world.
CAROM_API const carom_world_def *carom_world_definition(const carom_world *world);
// NULL, unless the world has ever refused something with CAROM_ERROR_FULL: then the last reason.
CAROM_API const char *carom_world_shortage(const carom_world *world);
// NULL, or the first of the engine's invariants that is broken, which is a bug in the engine. A
// build without NDEBUG asserts this whenever the world has been advanced to a time.
CAROM_API const char *carom_world_validate(const carom_world *world);

// A snapshot is a world's state as plain bytes, for the same build of the library. For files, see
// <carom/save.h>. Its size depends only on the capacities, and it needs no alignment.
CAROM_API size_t carom_world_snapshot_size(const carom_world *world);
// Writes a snapshot, into memory of that size.
CAROM_API void carom_world_save(const carom_world *world, void *snapshot);
// As carom_world_copy from the world that was saved, but this one keeps its own impact hook.
CAROM_API carom_status carom_world_restore(carom_world *world, const void *snapshot);

// ---- Time ---------------------------------------------------------------------------------------

// s, from 0 at creation.
CAROM_API double carom_world_time(const carom_world *world);

// Empties the event list, then plays every event up to the time. With INFINITY it stops at the last
// change of any path: when all is at rest, or flying off for good. CAROM_EVENTS_FULL means that it
// stopped earlier, at carom_world_time.
CAROM_API carom_status carom_world_advance_to(carom_world *world, double time);

// Empties the event list, then plays only the next change of any path (an impact, a crossing, a
// slide turning into a roll) and returns true. If there is none by the time limit, it advances
// to the limit as carom_world_advance_to does, and returns false.
CAROM_API bool carom_world_step(carom_world *world, double limit);

typedef struct carom_events {
    const carom_event *items; // in time order
    int32_t count;
} carom_events;

// The events of the last advance or step. They are good until the next, and the world may be
// changed while they are read.
CAROM_API carom_events carom_world_events(const carom_world *world);

// The next event of a body within a duration in s, if nothing interferes, or CAROM_NO_CONTACT. It
// plays the future in scratch, a clone of the world, so the answer is exact. The impact hook runs
// for those impacts too: keep scores from events, not in the hook.
CAROM_API carom_status carom_world_forecast(const carom_world *world, carom_world *scratch,
                                            carom_body_id id, double duration, carom_event *event);

// ---- Bodies -------------------------------------------------------------------------------------
// A ball is a solid sphere that the world moves. A driven body has infinite mass and the game moves
// it: a slime, a mallet, a paddle. Driven bodies meet balls only, and stay inside their bounds.

typedef struct carom_ball_def {
    carom_motion motion;
    double radius;        // m, at least 1e-6. Default 0.1.
    double mass;          // kg, at least 1e-6. Default 1.
    double gravity_scale; // default 1
    double max_speed;     // m/s, on leaving an impact. Default 1000.
    carom_material material;
    carom_filter filter;
    int32_t tag;         // the game's own number, repeated in events
    carom_height height; // only in a world with air. Default zero: on the cloth.
} carom_ball_def;

typedef enum carom_shape {
    CAROM_SHAPE_DISC,
    CAROM_SHAPE_DOME,   // the half of a disc above its centre, with a solid base
    CAROM_SHAPE_PADDLE, // all within the radius of the segment from -half_span to +half_span
    CAROM_SHAPE_ARMS    // a body of <carom/turning.h>, whose radius is as far as its arms reach
} carom_shape;

typedef struct carom_driven_def {
    carom_vec2 position;  // m
    carom_shape shape;    // default disc
    double radius;        // m. Default 0.1.
    carom_vec2 half_span; // m, for a paddle
    // m. The centre stops at these sides, and slides along them. Default infinite.
    carom_box bounds;
    double gravity_scale; // default 0
    carom_material material;
    carom_filter filter;
    int32_t tag;
} carom_driven_def;

typedef enum carom_phase {
    CAROM_PHASE_RESTING,
    CAROM_PHASE_SPINNING, // in place, on cloth
    CAROM_PHASE_FLYING,
    CAROM_PHASE_SLIDING, // on the surface, or along what it lies on
    CAROM_PHASE_ROLLING,
    CAROM_PHASE_RIDING,   // on a body, as carom_impact says, or on a conveyor
    CAROM_PHASE_JAMMED,   // a ball with no room to bounce, for a moment
    CAROM_PHASE_DRIVEN,   // any driven body that is not stalled
    CAROM_PHASE_STALLED,  // a driven body that would crush a ball waits, on the axes that would
    CAROM_PHASE_CAPTURED, // out of play, where a sensor caught it or it went out
    CAROM_PHASE_AIRBORNE, // off the cloth, in a world with air
} carom_phase;

typedef struct carom_body_info {
    carom_body_id id;
    int32_t tag;
    carom_phase phase;
    bool driven;
    carom_shape shape;
    double radius;        // m
    carom_vec2 half_span; // m
    double mass;          // kg; INFINITY if driven
    carom_motion motion;  // now
} carom_body_info;

// A definition with the defaults.
CAROM_API carom_ball_def carom_ball_default(void);
// A definition with the defaults.
CAROM_API carom_driven_def carom_driven_default(void);

// Adds a ball, unless it would overlap something. id may be NULL. A new body takes the lowest index
// that has never been used, or one that is free.
CAROM_API carom_status carom_ball_add(carom_world *world, const carom_ball_def *def,
                                      carom_body_id *id);

// Where a ball is to be set out.
typedef struct carom_placement {
    carom_vec2 position; // m
    int32_t tag;
    carom_body_id id; // filled in
} carom_placement;

// Adds a ball at rest at each place in turn, as carom_ball_add would, but more quickly. Of def, the
// motion, height and tag are not used. If one is refused, those before it stay.
CAROM_API carom_status carom_balls_set_out(carom_world *world, const carom_ball_def *def,
                                           carom_placement *places, int32_t count);

// Adds a driven body, as carom_ball_add does a ball.
CAROM_API carom_status carom_driven_add(carom_world *world, const carom_driven_def *def,
                                        carom_body_id *id);
// Removes a body of any kind. What rests on it falls.
CAROM_API carom_status carom_body_remove(carom_world *world, carom_body_id id);

// Puts a body somewhere else, at rest. It brings a captured ball back into play.
CAROM_API carom_status carom_body_place(carom_world *world, carom_body_id id, carom_vec2 position);
// Gives a ball in play a new velocity in m/s and spin in rad/s.
CAROM_API carom_status carom_ball_launch(carom_world *world, carom_body_id id, carom_vec2 velocity,
                                         carom_vec3 spin);
// The same with a speed upwards, in a world with air. A ball that is sent into the slate bounces.
CAROM_API carom_status carom_ball_toss(carom_world *world, carom_body_id id, carom_vec3 velocity,
                                       carom_vec3 spin);

typedef enum carom_axis { CAROM_AXIS_X, CAROM_AXIS_Y } carom_axis;

// Drives a body at a speed in m/s along one axis, until it is told otherwise or reaches its bounds.
// The other axis carries on, so a body can be steered while it falls. Repeating a speed is free.
CAROM_API carom_status carom_driven_set_speed(carom_world *world, carom_body_id id, carom_axis axis,
                                              double speed);
// Drives a body straight to a target, clamped to its bounds, in a duration in s. There it stops.
CAROM_API carom_status carom_driven_move_to(carom_world *world, carom_body_id id, carom_vec2 target,
                                            double duration);

// A body's position, velocity and spin now.
CAROM_API carom_status carom_body_motion(const carom_world *world, carom_body_id id,
                                         carom_motion *motion);
// The path that a body is on, which holds until its next change.
CAROM_API carom_status carom_body_path(const carom_world *world, carom_body_id id,
                                       carom_path *path);
// What goes with that path above the cloth.
CAROM_API carom_status carom_body_flight(const carom_world *world, carom_body_id id,
                                         carom_flight *flight);
// A body's shape, phase and motion now.
CAROM_API carom_status carom_body_describe(const carom_world *world, carom_body_id id,
                                           carom_body_info *info);

// Walks the bodies: for (int32_t at = 0; carom_world_next_body(world, &at, &info);) { ... }
CAROM_API bool carom_world_next_body(const carom_world *world, int32_t *cursor,
                                     carom_body_info *info);

// Walks, in the same way, the bodies whose paths the last step changed: all that a recorder needs.
CAROM_API bool carom_world_next_changed(const carom_world *world, int32_t *cursor,
                                        carom_body_info *info);

// Writes every body's position at its id's index, up to the capacity: the fast way to draw many.
// Returns how many indices are in use or have been.
CAROM_API int32_t carom_world_positions(const carom_world *world, carom_vec2 *positions,
                                        int32_t capacity);

// ---- Walls and sensors --------------------------------------------------------------------------

typedef enum carom_outline_kind {
    CAROM_OUTLINE_SEGMENT,
    CAROM_OUTLINE_CIRCLE,
    CAROM_OUTLINE_ARC
} carom_outline_kind;

// Make one with carom_segment, carom_circle or carom_arc.
typedef struct carom_outline {
    carom_outline_kind kind;
    carom_vec2 from, to; // m: the ends of a segment or an arc
    carom_vec2 centre;   // m
    double radius;       // m: of a circle or an arc; half the thickness of a wall's segment
    double start, sweep; // rad: an arc runs anticlockwise from start, for up to a full turn
} carom_outline;

// Balls meet both sides, and the rounded ends.
CAROM_API carom_outline carom_segment(carom_vec2 from, carom_vec2 to);
// Solid: a post, a bumper, a pocket.
CAROM_API carom_outline carom_circle(carom_vec2 centre, double radius);
// Thin: balls meet the inside, the outside and the ends. For walls only.
CAROM_API carom_outline carom_arc(carom_vec2 centre, double radius, double start, double sweep);

// The distance in m from an outline to a point, negative inside a solid. *normal is the unit
// vector that leads away from the outline.
CAROM_API double carom_outline_distance(const carom_outline *outline, carom_vec2 point,
                                        carom_vec2 *normal);

// What a real cushion does besides, to a ball on the cloth. Each is 0 by default.
typedef struct carom_nose_def {
    // s/m, up to 10. The restitution is divided by 1 + shear_falloff * (a + s), where a is the
    // ball's speed along the wall and s its slip along it.
    double shear_falloff;
    // Up to 0.9. Rubber bends up and down more easily than along, so there its friction is only
    // (1 - give)^2 of the material's.
    double give;
    // Up to 1. The share of the spin about the wall's line that the ball loses after the rebound.
    double roll_loss;
} carom_nose_def;

typedef struct carom_wall_def {
    carom_outline outline;
    carom_material material;
    // How far above a ball's centre the wall touches it, as a share of its radius from 0 to 0.5: a
    // cushion's nose. Default 0.
    double contact_height;
    carom_filter filter;
    int32_t tag;
    // m above the cloth, in a world with air; not for an arc. An airborne ball meets only a level
    // edge at this height, placed so that a ball on the cloth just touches it, and can pass over.
    // A wall is endlessly tall with the default, 0, and for a ball that would fit under the edge.
    double height;
    // From 0 to 1, in a world with air. A contact_height drives a ball on the cloth into the slate,
    // and this share of that speed bounces. The default, 0, keeps the ball in the plane.
    double hop;
    carom_nose_def nose;
    // Makes a segment with no height a gate. It stops balls on its left, as seen from its start,
    // and lets them through from its right. A ball that is part of the way through is free to go on
    // or back. Default false.
    bool one_way;
} carom_wall_def;

typedef struct carom_sensor_def {
    carom_outline outline;
    // Takes the ball out of play: a pocket or a goal. A circle also takes a ball that starts to
    // move inside it. Default false.
    bool captures;
    carom_filter filter;
    int32_t tag;
    // m above the cloth, for a circle that captures in a world with air: a pocket's rim. It takes
    // an airborne ball only once its centre is below this to stay. The default, 0, is any height.
    double height;
} carom_sensor_def;

// A triangle above the cloth, which only airborne balls meet: part of a rail's top. Walls must keep
// the balls on the cloth clear of it. It stays as long as the world.
typedef struct carom_ledge_def {
    carom_vec3 corners[3]; // m; z is the height above the cloth
    carom_material material;
    int32_t tag;
} carom_ledge_def;

// A definition with the defaults. Set its outline.
CAROM_API carom_wall_def carom_wall_default(void);
// A definition with the defaults. Set its outline.
CAROM_API carom_sensor_def carom_sensor_default(void);

// Adds a wall, unless it would overlap a ball. id may be NULL.
CAROM_API carom_status carom_wall_add(carom_world *world, const carom_wall_def *def,
                                      carom_wall_id *id);
// Removes a wall, or the whole of a chain. What rests on it falls.
CAROM_API carom_status carom_wall_remove(carom_world *world, carom_wall_id id);
// Switches a wall off or on. While it is off it keeps its id and its slot, but no ball, query or
// walk finds it. Switching it on across a ball gives CAROM_ERROR_OVERLAP.
CAROM_API carom_status carom_wall_set_enabled(carom_world *world, carom_wall_id id, bool enabled);
// Adds a sensor. id may be NULL.
CAROM_API carom_status carom_sensor_add(carom_world *world, const carom_sensor_def *def,
                                        carom_sensor_id *id);
// Removes a sensor. Balls that it has captured stay out of play.
CAROM_API carom_status carom_sensor_remove(carom_world *world, carom_sensor_id id);
// Adds a ledge, in a world with air.
CAROM_API carom_status carom_ledge_add(carom_world *world, const carom_ledge_def *def);

// These walk as carom_world_next_body does.
CAROM_API bool carom_world_next_wall(const carom_world *world, int32_t *cursor,
                                     carom_wall_def *def);
CAROM_API bool carom_world_next_sensor(const carom_world *world, int32_t *cursor,
                                       carom_sensor_def *def);

#ifdef __cplusplus
}
#endif

#endif

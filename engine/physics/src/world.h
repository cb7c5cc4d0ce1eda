// What a world holds.
//
// Each body has its own clock: its path stands until an event changes it, and then it is "changed"
// until its next event has been predicted. It keeps one next event. An event with a partner whose
// stamp has moved on is stale, and only prompts a new prediction.
//
// State that lasts from one call to the next is also listed in save/fields.h.
#ifndef CAROM_WORLD_H
#define CAROM_WORLD_H

#include "arguments.h"
#include "course/prefilter.h"
#include "detection/enclosure.h"
#include "detection/grid.h"
#include "detection/queue.h"
#include "pile/state.h"
#include "vec3.h"
#include "walls/gate.h"
#include "walls/tree.h"
#include "zones/zone_state.h"

#include <assert.h>

enum {
    NONE = -1,
    ANY = -2,
    CACHE_LINE = 64,
    MAX_UNBOXED_BODIES = 4,     // in a world made for so few, boxes cost more than they save
    MAX_SCANNED_BODIES = 256,   // a world made for more keeps a grid
    MAX_SCANNED_FIXTURES = 256, // a world made for more keeps a tree
    MAX_CLUSTER_BALLS = 64,
    MAX_CLUSTER_PAIRS = 3 * MAX_CLUSTER_BALLS,
    MAX_OUTS = 2, // balls that one impact can put out
    MAX_ISLAND_BALLS = 1024,
    ISLAND_CONTACTS_A_BALL = 3
};

// m. Overlap that a definition may have from rounding.
#define OVERLAP_TOLERANCE 1e-9

// Counts a ball's impacts in a short time.
typedef struct counter {
    double since; // s
    int32_t count;
} counter;

// Why a ball's time on a wall will end.
typedef enum support_end {
    SUPPORT_GRIPS,
    SUPPORT_STOPS,
    SUPPORT_RUNS_OUT,
    // It follows a chain: see walls/follow.h.
    SUPPORT_STEERS,
    SUPPORT_STEERS_TO_STOP
} support_end;

// What holds a ball up against gravity: see support.h.
typedef struct support_state {
    int32_t wall; // that it lies on, or NONE
    support_end end;
    int32_t bodies[2]; // that it rests on: indices, NONE or ANY
    double load_time;  // s; when a ball last hopped on top of it
} support_state;

// See sleep.h.
typedef struct sleep_state {
    double still_since; // s; it has been slow and near the place since then
    carom_vec2 place;
} sleep_state;

// See rattle.h.
typedef struct rattle_state {
    counter impacts;
    double fastest;     // m/s: the highest closing speed
    double loss;        // the sum of 1 - restitution over its impacts since it last hopped
    int32_t next_check; // it is checked for a wedge after this many impacts
    int32_t forced;     // impacts whose outcome was not the impact law's
    int32_t jams;       // impacts since it was found to be wedged
    bool in_pairs;      // Hertz springs have failed on it, so it joins no cluster
} rattle_state;

// See crush.h.
typedef struct block_state {
    double time; // s
    carom_vec2 normal;
    counter returns;
} block_state;

// The last hop that a force gave a ball, directly or through other balls: see slow_contact.h.
typedef struct press_state {
    double time; // s, when the force itself acted
    carom_vec2 normal;
} press_state;

// See walls/catch.h.
typedef struct follow_state {
    counter catches;     // with no headway between them
    uint32_t left_stamp; // of the path on which it last left a chain that it followed
} follow_state;

typedef struct sensor_crossing {
    double time; // s
    int32_t sensor;
} sensor_crossing;

// What ends a flight if no body or fixture does.
typedef enum flight_end { FLIGHT_LANDS, FLIGHT_HITS_LEDGE, FLIGHT_LEAVES_BOUNDS } flight_end;

// The vertical part of a path, which counts only while the ball is airborne. It has its own start,
// so that the plane's code can restart a path without knowing of it.
typedef struct flight_state {
    double start; // s
    carom_height height;
    flight_end end;
    int32_t ledge;
    int32_t impacts;    // since it left the cloth
    int32_t last_wall;  // that it hit in this flight, or NONE
    double still_since; // s; it has only hopped near the place since then
    carom_vec3 place;
} flight_state;

typedef struct ball_state {
    double inverse_mass; // 1/kg
    double max_speed;    // m/s
    support_state support;
    rattle_state rattle;
    press_state press;
    block_state block;
    sleep_state sleep;
    sensor_crossing crossing; // the last
    int32_t cloth_presses;    // slow impacts in this slide
    flight_state flight;
    follow_state follow;
} ball_state;

// Threads lists through the bodies, for a walk through a pile. The marks are clear between walks.
typedef struct walk_state {
    int32_t next, next_pending;
    bool visited, pending;
} walk_state;

typedef struct driven_axis {
    double low, high;  // its bounds
    double bound_time; // when it reaches one
    double held_speed; // what it resumes with, while it is held
    bool held;
} driven_axis;

// A turning body's shape and motion at an instant.
typedef struct arms {
    int32_t count;
    double radius, tip_radius, length; // m
    carom_vec2 side;                   // the normal of the left side of an arm along +x
    double angle, speed, rate;         // rad, rad/s, rad/s^2
} arms;

// See motion/turning.h.
typedef struct turn_state {
    arms arms;
    double start;     // s, when the arms were so
    double low, high; // rad: its stops
    double stop_time; // when it reaches one
    double set_speed, acceleration, inertia;
} turn_state;

// All that a skipped tick reads of a driven body, besides its path: see motion/tick.c.
typedef struct coast_state {
    carom_box bounds;
    carom_vec2 gravity; // m/s^2
    double reach;       // m, from its centre to that of a ball that may touch it
    double depth;       // m: a ball's centre that is further below its own is clear of it
} coast_state;

typedef struct driven_state {
    driven_axis axes[2];
    double arrival;   // at the target of a move, or INFINITY
    double stall_end; // INFINITY unless an axis is held
    double last_command;
    double next_command; // a guess, from the game's pace: looking further ahead would be wasted
    turn_state turn;     // only with HULL_ARMS
    coast_state coast;   // only while ticks are skipped
} driven_state;

// What another body's prediction reads comes first, so that it costs few cache lines.
typedef struct body {
    _Alignas(CACHE_LINE) carom_path path;
    double box_end; // its box in the broad phase holds until then
    uint32_t stamp;
    bool driven;
    bool moving;
    bool changed;
    bool supports; // a ball may be resting on it
    carom_filter filter;
    hull hull;

    carom_phase phase;
    bool piled;      // see pile/members.h
    int32_t fixture; // that it meets at path_end, or NONE if its phase ends then
    double phase_end;
    double path_end;
    int32_t partner; // that it meets before box_end, or NONE
    uint32_t partner_stamp;
    walk_state walk;

    uint32_t generation; // 0 when the slot is free
    int32_t next_free;
    int32_t tag;
    double gravity_scale;
    carom_material material;
    union {
        ball_state ball;
        driven_state drive;
    };
} body;

typedef enum fixture_role { FIXTURE_WALL, FIXTURE_SENSOR, FIXTURE_CAPTURING_SENSOR } fixture_role;

typedef enum wall_kind { WALL_PLAIN, WALL_GATE, WALL_OF_CHAIN } wall_kind;

// A wall, a sensor or a piece of a chain.
typedef struct fixture {
    carom_vec2 centre;
    hull hull;
    carom_filter filter;
    fixture_role role;
    wall_kind kind;
    uint32_t generation; // 0 when the slot is free
    int32_t next_free;
    int32_t tag;
    carom_material material;
    carom_vec2 tilt; // cosine and sine of the angle of contact above a ball's equator
    carom_outline outline;
    double height, hop; // as in its definition
    carom_nose_def nose;
    int32_t first;      // the index in its id: its own, or its chain's first piece's
    int32_t next_piece; // of its chain, or NONE
    // rad, to the left. How its chain turns at the start and the end of its hull, or 0 at a corner.
    double joints[2];
    int32_t leaf; // in the tree
    bool disabled;
} fixture;

typedef struct ledge {
    bound box;
    carom_vec3 corners[3];
    carom_vec3 normal; // unit, towards the side from which the corners run anticlockwise
    carom_material material;
    int32_t tag;
} ledge;

// Scratch for collapse.c.
typedef struct island_ball {
    int32_t body;
    carom_vec2 change; // m/s
} island_ball;

typedef struct island_contact {
    int32_t a, b;      // places in the island; b is NONE for a wall or a driven body
    carom_vec2 normal; // towards a
    double mass;       // kg, reduced
    double separating, shortfall, response; // m/s
    double impulse, direction;              // N s
    bool active;
} island_contact;

// What the last skipped tick found, so that the next need not look again: see motion/tick.c.
typedef struct skip_state {
    uint32_t driven; // a bit for each such body. It is 0 once anything else has changed a body.
    uint32_t balls;
    double until;     // s: the balls' next event
    carom_vec2 bulge; // m/s^2: in h seconds, two ways stray from their boxes by at most this h^2
} skip_state;

typedef enum broad_phase { BROAD_NONE, BROAD_SCAN, BROAD_GRID, BROAD_COURSES } broad_phase;

// Parts of the one allocation that starts with the world itself.
typedef struct world_memory {
    body *bodies;
    fixture *fixtures;
    ledge *ledges;
    zone *zones;
    ground_state *grounds;    // one for each body, if the world has_ground
    uint32_t *zone_sets;      // likewise, if it has room for zones
    course *courses;          // one for each body, if the world needs_courses
    prefilter *prefilter;     // which holds them all again
    box_block *body_boxes;    // NULL unless they are scanned
    box_block *fixture_boxes; // or, in a large world,
    tree_node *tree_nodes;
    grid_memory grid;
    queue_node *queue;
    int32_t *changed;
    carom_event *events;
    int32_t *found; // scratch, for the results of one search
    island_ball *island_balls;
    island_contact *island_contacts;
    pile_memory pile;
} world_memory;

struct carom_world {
    world_memory at;
    double time;
    skip_state skip;
    int32_t body_count, fixture_count; // of slots, free ones included
    int32_t fixtures_in_use;
    int32_t ledge_count;
    int32_t zone_count; // of slots
    int32_t free_body, free_fixture;
    int32_t changed_count;
    int32_t event_count;
    int32_t queue_leaves;
    uint32_t stepped; // a bit for each ball to which the last step gave a path, but left unchanged
    uint32_t last_generation;
    broad_phase broad_phase;
    bool has_gravity;          // or room for zones, which can pull as it does
    bool has_ground;           // see needs_ground, and zones/ground.h
    bool has_level;            // it has a tree, or has had a gate or a chain
    bool has_predicted_motion; // until then, a new body at rest can meet nothing
    double min_separation;
    double least_hop_speed;    // m/s upwards, of the least hop from the cloth
    double widest_resting_gap; // m, between a ball and a body that it rests on
    carom_box fixture_bounds;
    box_filter *filter;
    grid grid;
    tree tree;
    pile_state piles;
    const char *shortage;
    carom_world_def def;
    enclosure enclosure;
};

static inline carom_status refuse_as_full(carom_world *world, const char *reason) {
    world->shortage = reason;
    return carom_refuse(CAROM_ERROR_FULL, reason);
}

static inline int32_t island_capacity(const carom_world *world) {
    return world->def.max_bodies < MAX_ISLAND_BALLS ? world->def.max_bodies : MAX_ISLAND_BALLS;
}

// One impact of a cluster, one crossing of edges or one step of the piles is never split between
// two lists of events.
static inline int32_t event_capacity(const carom_world_def *def) {
    const int32_t bodies = def->max_bodies;
    return def->max_events + (int32_t)carom_min(0.5 * bodies * bodies + 1, MAX_CLUSTER_PAIRS) +
           MAX_OUTS + def->max_zones + pile_contact_capacity(bodies);
}

static inline bool is_zero(carom_vec2 v) {
    return v.x == 0 && v.y == 0;
}

static inline bool needs_ground(const carom_world_def *def) {
    return def->max_zones > 0 || (!is_zero(def->gravity) && def->surface != CAROM_SURFACE_NONE);
}

// On such cloth a slide, a roll and a spin each slow at one rate, and end.
static inline bool needs_courses(const carom_world_def *def) {
    const double least_rate = 1e-6;
    return def->balls_only && def->max_bodies <= MAX_COURSES &&
           def->surface == CAROM_SURFACE_CLOTH && !needs_ground(def) && def->rolling_drag == 0 &&
           def->spin_relief == 0 && def->spin_decay > least_rate &&
           carom_min(def->cloth_friction, def->rolling_resistance) * def->cloth_gravity >
               least_rate;
}

#define DEFAULT_MATERIAL ((carom_material){.restitution = 1})
#define DEFAULT_FILTER ((carom_filter){1, UINT32_MAX})

static inline bool filters_meet(carom_filter a, carom_filter b) {
    return ((a.category & b.mask) != 0) & ((b.category & a.mask) != 0);
}

static inline bool bodies_meet(const body *a, const body *b) {
    return (a != b) & !(a->driven & b->driven) & filters_meet(a->filter, b->filter);
}

static inline bool in_play(const body *b) {
    return b->generation != 0 && b->phase != CAROM_PHASE_CAPTURED;
}

static inline int32_t index_of(const carom_world *world, const body *b) {
    return (int32_t)(b - world->at.bodies);
}

static inline carom_body_id id_of(const carom_world *world, const body *b) {
    return (carom_body_id){index_of(world, b), b->generation};
}

static inline body *body_or_null(const carom_world *world, int32_t index) {
    return index == NONE ? NULL : &world->at.bodies[index];
}

// NULL if the id is null or stale.
static inline body *body_of(const carom_world *world, carom_body_id id) {
    const bool valid = id.index >= 0 && id.index < world->body_count && id.generation != 0 &&
                       world->at.bodies[id.index].generation == id.generation;
    return valid ? &world->at.bodies[id.index] : NULL;
}

static inline uint32_t next_generation(carom_world *world) {
    world->last_generation = world->last_generation == UINT32_MAX ? 1 : world->last_generation + 1;
    return world->last_generation;
}

static inline approach path_start(const body *b) {
    return (approach){b->path.motion.position, b->path.motion.velocity, b->path.acceleration};
}

// The body's position, velocity and acceleration at a time.
static inline approach body_at(const body *b, double time) {
    const approach start = path_start(b);
    return approach_after(&start, time - b->path.start);
}

static inline bool is_airborne(const body *b) {
    return b->phase == CAROM_PHASE_AIRBORNE;
}

// The vertical part of the body's path, as it is at a time. Rounding never puts it in the slate.
static inline carom_flight flight_at(const carom_world *world, const body *b, double time) {
    if (!is_airborne(b)) {
        return (carom_flight){0};
    }
    carom_flight flight = {b->ball.flight.height, world->def.cloth_gravity};
    flight.height = carom_flight_after(&flight, time - b->ball.flight.start);
    flight.height.gap = carom_max(flight.height.gap, 0);
    return flight;
}

// The gap between two bodies, of which at least one is a ball, and the normal towards the first.
// If one may be a turning body, use gap_between_at.
static inline double gap_between(const body *a, const body *b, carom_vec2 offset,
                                 carom_vec2 *normal) {
    assert(a->hull.kind != HULL_ARMS && b->hull.kind != HULL_ARMS);
    if (!a->driven) {
        return carom_hull_distance(&b->hull, offset, normal) - a->hull.radius;
    }
    const double distance = carom_hull_distance(&a->hull, carom_scale(offset, -1), normal);
    *normal = carom_scale(*normal, -1);
    return distance - b->hull.radius;
}

static inline bool is_wall_for(const fixture *f, const body *ball) {
    return f->role == FIXTURE_WALL && !f->disabled && filters_meet(ball->filter, f->filter);
}

static inline carom_wall_id wall_id_of(const fixture *f) {
    return (carom_wall_id){f->first, f->generation};
}

// The gap between a fixture and a ball at a position, and the normal towards the ball. It is
// INFINITY for a gate that would let the ball by.
static inline double gap_to_fixture(const fixture *f, const body *ball, carom_vec2 position,
                                    carom_vec2 *normal) {
    const double radius = ball->hull.radius;
    const double gap =
        carom_hull_distance(&f->hull, carom_sub(position, f->centre), normal) - radius;
    return f->kind != WALL_GATE || gate_stops(&f->hull, radius, gap, *normal) ? gap : INFINITY;
}

// Asks for a new prediction, though the path is the same.
static inline void mark_changed(carom_world *world, body *b) {
    world->skip.driven = 0;
    if (!b->changed) {
        b->changed = true;
        world->at.changed[world->changed_count++] = index_of(world, b);
    }
}

// Restarts the body's path from now, so that its motion can be altered. The caller plans the rest.
static inline carom_motion *interrupt(carom_world *world, body *b) {
    const carom_motion now = carom_path_at(&b->path, world->time);
    store_lanes(&b->path.motion.position, lanes_of(now.position));
    store_lanes(&b->path.motion.velocity, lanes_of(now.velocity));
    b->path.motion.spin = now.spin;
    b->path.start = world->time;
    b->stamp++;
    mark_changed(world, b);
    return &b->path.motion;
}

#endif

// Adding, moving, removing and reading bodies.
#include "bodies.h"

#include "detection/air_gap.h"
#include "detection/broad_phase.h"
#include "motion/driven.h"
#include "motion/flight.h"
#include "motion/phase.h"
#include "motion/support.h"
#include "pile/members.h"

carom_ball_def carom_ball_default(void) {
    return (carom_ball_def){.radius = 0.1,
                            .mass = 1,
                            .gravity_scale = 1,
                            .max_speed = 1000,
                            .material = DEFAULT_MATERIAL,
                            .filter = DEFAULT_FILTER};
}

carom_driven_def carom_driven_default(void) {
    return (carom_driven_def){.radius = 0.1,
                              .bounds = {{-INFINITY, -INFINITY}, {INFINITY, INFINITY}},
                              .material = DEFAULT_MATERIAL,
                              .filter = DEFAULT_FILTER};
}

static bool is_inside(const carom_box *box, carom_vec2 point) {
    return in_range(point.x, box->min.x, box->max.x) && in_range(point.y, box->min.y, box->max.y);
}

// True only if a ball on the ground there is clear of every wall.
static inline bool is_enclosed(carom_world *world, carom_vec2 position, double radius) {
    return has_enclosure(world, radius) &&
           gaps_exceed(gaps_in_box(&world->enclosure.box, position, radius), 0);
}

// Why a body cannot be at a place, or NULL if it would overlap nothing there.
static const char *find_overlap(carom_world *world, const body *b, carom_vec3 place) {
    const swept_bounds around =
        sweep_around(&b->hull, flat_part(place), place.z > 0 ? b->hull.radius : 0);
    for (int32_t k = 0, count = find_bodies(world, &around); k < count; k++) {
        const body *other = &world->at.bodies[world->at.found[k]];
        if (bodies_meet(b, other) &&
            clearance_of_body(world, b, place, other) < -OVERLAP_TOLERANCE) {
            return other->driven ? "position: would overlap a driven body"
                                 : "position: would overlap a ball";
        }
    }
    const bool is_clear =
        b->driven || (place.z == 0 && is_enclosed(world, flat_part(place), b->hull.radius));
    for (int32_t k = 0, count = is_clear ? 0 : find_fixtures(world, &around); k < count; k++) {
        const fixture *f = &world->at.fixtures[world->at.found[k]];
        if (is_wall_for(f, b) && clearance_of_wall(b, place, f) < -OVERLAP_TOLERANCE) {
            return "position: would overlap a wall";
        }
    }
    return place.z > 0 && carom_clearance_of_ledges(world, b, place) < -OVERLAP_TOLERANCE
               ? "position: would overlap a ledge"
               : NULL;
}

// A refusal must not count towards the grid's tuning, or it would change how later times round.
static carom_status check_room(carom_world *world, const body *b, carom_vec3 place) {
    const grid before = world->grid;
    const char *overlap = find_overlap(world, b, place);
    if (!overlap) {
        return CAROM_OK;
    }
    world->grid = before;
    return carom_refuse(CAROM_ERROR_OVERLAP, overlap);
}

static const carom_height no_height = {0, 0};

// For a ball whose path starts now. Any speed upwards lifts it, however low the hop.
static void plan_launch(const carom_world *world, body *ball, carom_height height) {
    if (height.speed < 0) {
        carom_keep_down(world, ball, &height);
    }
    carom_plan_at_height(world, ball, height);
}

// Starts a body's life at a place, or its life at a new one.
static void put(carom_world *world, body *b, const carom_motion *motion, carom_height height) {
    b->path.start = world->time;
    b->path.motion = *motion;
    b->stamp++;
    world->skip.driven = 0;
    reset_member(world, b);
    if (b->driven) {
        carom_plan_driven_afresh(world, b);
    } else {
        b->ball.rattle.impacts = b->ball.block.returns = (counter){-INFINITY, 0};
        b->ball.block.time = b->ball.press.time = b->ball.support.load_time = -INFINITY;
        b->ball.sleep = (sleep_state){INFINITY, motion->position};
        b->ball.crossing = (sensor_crossing){-INFINITY, NONE};
        b->ball.cloth_presses = 0;
        b->ball.follow = (follow_state){.catches.since = -INFINITY};
        b->phase = CAROM_PHASE_RESTING;
        if (world->has_ground) {
            carom_find_ground(world, b);
        }
        if (height.gap > 0 || height.speed != 0) {
            plan_launch(world, b, height);
        } else {
            carom_plan_ball(world, b);
        }
    }
    b->box_end = b->path_end = b->phase_end;
    if (world->has_predicted_motion || b->moving || b->phase_end < INFINITY) {
        mark_changed(world, b);
    }
    if (has_courses(world)) {
        carom_start_course(world, b);
    } else {
        carom_broad_phase_add(world, b);
    }
}

body *carom_free_slot(carom_world *world) {
    if (world->free_body != NONE) {
        return &world->at.bodies[world->free_body];
    }
    if (world->body_count == world->def.max_bodies) {
        refuse_as_full(world, "max_bodies: the world has no room for another body");
        return NULL;
    }
    // A slot that is used again keeps its stamp, and its place on the list of changed bodies.
    body *b = &world->at.bodies[world->body_count];
    b->stamp = 0;
    b->changed = b->supports = b->piled = b->walk.visited = false;
    return b;
}

carom_status carom_occupy(carom_world *world, body *b, const carom_motion *motion,
                          carom_height height, int32_t tag, carom_body_id *id) {
    REQUIRE(!b->driven || !world->def.balls_only, "balls_only: the world can hold no other body");
    if (check_room(world, b, with_z(motion->position, height.gap)) != CAROM_OK) {
        return CAROM_ERROR_OVERLAP;
    }
    if (world->free_body != NONE) {
        world->free_body = b->next_free;
    } else {
        world->body_count++;
    }
    b->tag = tag;
    b->generation = next_generation(world);
    put(world, b, motion, height);
    if (id) {
        *id = id_of(world, b);
    }
    return CAROM_OK;
}

carom_status carom_check_ball(const carom_world *world, const carom_ball_def *def) {
    REQUIRE_VECTOR(def->motion.position, "motion.position");
    REQUIRE_VECTOR(def->motion.velocity, "motion.velocity");
    REQUIRE_SPIN(def->motion.spin, "motion.spin");
    REQUIRE_SIZE(def->radius, "radius");
    REQUIRE_SIZE(def->mass, "mass");
    REQUIRE_NUMBER(def->gravity_scale, "gravity_scale");
    REQUIRE_SIZE(def->max_speed, "max_speed");
    if (def->height.gap != 0 || def->height.speed != 0) {
        REQUIRE(world->def.air.enabled, "height: must be zero in a world without air");
        REQUIRE_AMOUNT(def->height.gap, "height.gap");
        REQUIRE_NUMBER(def->height.speed, "height.speed");
    }
    return check_material(&def->material);
}

NEVER_INLINE FLATTEN carom_status carom_ball_add(carom_world *world, const carom_ball_def *def,
                                                 carom_body_id *id) {
    if (carom_check_ball(world, def) != CAROM_OK) {
        return CAROM_ERROR_VALUE;
    }
    body *b = carom_free_slot(world);
    if (!b) {
        return CAROM_ERROR_FULL;
    }
    b->driven = false;
    b->hull = (hull){.kind = HULL_DISC, .radius = def->radius};
    b->filter = def->filter;
    b->material = def->material;
    b->gravity_scale = def->gravity_scale;
    b->ball.inverse_mass = 1 / def->mass;
    b->ball.max_speed = def->max_speed;
    return carom_occupy(world, b, &def->motion, def->height, def->tag, id);
}

enum { MAX_COPIES = 64, COPY_LANES = 4 };

// Whether balls that are added at rest would be alone, and differ only in their places.
static inline bool can_copy(const carom_world *world, int32_t count) {
    return world->body_count == 0 && count <= world->def.max_bodies && count <= MAX_COPIES &&
           (world->broad_phase == BROAD_SCAN || has_courses(world)) && !world->has_gravity &&
           !world->has_ground && !world->piles.has_formed && !world->has_predicted_motion;
}

// True only if no two of up to MAX_COPIES places are within a reach of each other.
static inline bool are_apart(const carom_placement *places, int32_t count, double reach) {
    double x[MAX_COPIES + COPY_LANES], y[MAX_COPIES + COPY_LANES];
    int64_t near[COPY_LANES] = {0};
    for (int32_t i = 0; i < count; i++) {
        x[i] = places[i].position.x;
        y[i] = places[i].position.y;
    }
    for (int32_t lane = 0; lane < COPY_LANES; lane++) {
        x[count + lane] = y[count + lane] = INFINITY;
    }
    // Each place is near itself, and is tried against those of its own vector and of later ones.
    for (int32_t first = 0; first < count; first += COPY_LANES) {
        for (int32_t i = 0; i < count && i < first + COPY_LANES; i++) {
#pragma GCC unroll 1
            for (int32_t lane = 0; lane < COPY_LANES; lane++) {
                const double dx = x[first + lane] - x[i];
                const double dy = y[first + lane] - y[i];
                near[lane] += dx * dx + dy * dy < reach * reach;
            }
        }
    }
    return near[0] + near[1] + near[2] + near[3] == count;
}

// For what is aligned to 32 bytes, and padded to that. A compiler would copy it in smaller parts,
// or with a string instruction that is slow to start.
static ALWAYS_INLINE void copy_aligned(void *to, const void *from, size_t size) {
    typedef char part __attribute__((vector_size(32), may_alias));
#pragma GCC unroll 32
    for (size_t k = 0; k < size; k += sizeof(part)) {
        *(part *)((char *)to + k) = *(const part *)((const char *)from + k);
    }
}

// Adds a copy of a ball that has just been added at rest, at a place that is free.
static inline void add_copy(carom_world *world, const body *model, carom_placement *place) {
    const carom_vec2 position = place->position;
    const double radius = model->hull.radius;
    const int32_t index = world->body_count++;
    if (has_courses(world)) {
        course *c = &world->at.courses[index];
        copy_aligned(c, world->at.courses, sizeof *c);
        c->legs[LEG_REST].position = lanes_of(position);
        prefilter_set_rest(world->at.prefilter, index, lanes_of(position));
    } else {
        set_box(world, index, sweep_still(position, carom_v2(radius, radius)).box);
    }
    body *b = &world->at.bodies[index];
    copy_aligned(b, model, offsetof(body, ball) + sizeof b->ball);
    store_lanes(&b->path.motion.position, lanes_of(position));
    b->ball.sleep.place = position;
    b->tag = place->tag;
    b->generation = next_generation(world);
    place->id = (carom_body_id){index, b->generation};
}

static carom_status set_out(carom_world *world, const carom_ball_def *def, carom_placement *places,
                            int32_t count) {
    const bool copies =
        can_copy(world, count) && are_apart(places, count, 2 * def->radius - OVERLAP_TOLERANCE / 2);
    for (carom_placement *place = places; place < places + count; place++) {
        if (copies && place > places && is_enclosed(world, place->position, def->radius)) {
            add_copy(world, world->at.bodies, place);
            continue;
        }
        carom_ball_def own = *def;
        own.motion = (carom_motion){.position = place->position};
        own.height = no_height;
        own.tag = place->tag;
        const carom_status status = carom_ball_add(world, &own, &place->id);
        if (status != CAROM_OK) {
            return status;
        }
    }
    return CAROM_OK;
}

DEFINE_FASTEST(carom_status, set_out,
               (carom_world * world, const carom_ball_def *def, carom_placement *places,
                int32_t count),
               (world, def, places, count))

carom_status carom_balls_set_out(carom_world *world, const carom_ball_def *def,
                                 carom_placement *places, int32_t count) {
    REQUIRE(count >= 0, "count: must not be negative");
    return count > 0 ? set_out_fastest(world, def, places, count) : CAROM_OK;
}

carom_status carom_driven_add(carom_world *world, const carom_driven_def *def, carom_body_id *id) {
    REQUIRE_VECTOR(def->position, "position");
    REQUIRE(is_inside(&def->bounds, def->position), "position: must be inside the bounds");
    REQUIRE((unsigned)def->shape <= CAROM_SHAPE_PADDLE,
            "shape: must be a disc, a dome or a paddle");
    REQUIRE_SIZE(def->radius, "radius");
    REQUIRE_VECTOR(def->half_span, "half_span");
    REQUIRE_NUMBER(def->gravity_scale, "gravity_scale");
    if (check_material(&def->material) != CAROM_OK) {
        return CAROM_ERROR_VALUE;
    }
    body *b = carom_free_slot(world);
    if (!b) {
        return CAROM_ERROR_FULL;
    }
    b->driven = true;
    b->hull = def->shape == CAROM_SHAPE_PADDLE
                  ? carom_hull_capsule(def->half_span, def->radius)
                  : (hull){.kind = def->shape == CAROM_SHAPE_DOME ? HULL_DOME : HULL_DISC,
                           .radius = def->radius};
    b->filter = def->filter;
    b->material = def->material;
    b->gravity_scale = def->gravity_scale;
    b->drive.axes[CAROM_AXIS_X] =
        (driven_axis){.low = def->bounds.min.x, .high = def->bounds.max.x};
    b->drive.axes[CAROM_AXIS_Y] =
        (driven_axis){.low = def->bounds.min.y, .high = def->bounds.max.y};
    return carom_occupy(world, b, &(carom_motion){.position = def->position}, no_height, def->tag,
                        id);
}

// Takes a body from where it is: predictions with it go stale, and what rests on it falls.
static void lift(carom_world *world, body *b) {
    leave_pile(world, b);
    interrupt(world, b);
    if (b->supports) {
        carom_wake_supported(world, b, true);
    }
}

carom_status carom_body_remove(carom_world *world, carom_body_id id) {
    body *b = body_of(world, id);
    if (!b) {
        return carom_refuse(CAROM_ERROR_ID, NULL);
    }
    lift(world, b);
    remove_box(world, id.index);
    b->path.motion.velocity = carom_v2(0, 0);
    plan_steady(b, CAROM_PHASE_RESTING, carom_v2(0, 0), INFINITY);
    b->generation = 0;
    b->next_free = world->free_body;
    world->free_body = id.index;
    return CAROM_OK;
}

carom_status carom_body_place(carom_world *world, carom_body_id id, carom_vec2 position) {
    body *b = body_of(world, id);
    if (!b) {
        return carom_refuse(CAROM_ERROR_ID, NULL);
    }
    REQUIRE_VECTOR(position, "position");
    REQUIRE(!b->driven || carom_distance(within_bounds(b, position), position) == 0,
            "position: must be inside the bounds");
    if (check_room(world, b, with_z(position, 0)) != CAROM_OK) {
        return CAROM_ERROR_OVERLAP;
    }
    lift(world, b);
    put(world, b, &(carom_motion){.position = position}, no_height);
    return CAROM_OK;
}

FLATTEN carom_status carom_ball_launch(carom_world *world, carom_body_id id, carom_vec2 velocity,
                                       carom_vec3 spin) {
    body *b = body_of(world, id);
    if (!b || b->driven || !in_play(b)) {
        return carom_refuse(CAROM_ERROR_ID, NULL);
    }
    REQUIRE_VECTOR(velocity, "velocity");
    REQUIRE_SPIN(spin, "spin");
    carom_motion *motion = interrupt(world, b);
    motion->velocity = velocity;
    motion->spin = spin;
    carom_plan_ball(world, b);
    wake_supported_if_moving(world, b);
    return CAROM_OK;
}

carom_status carom_ball_toss(carom_world *world, carom_body_id id, carom_vec3 velocity,
                             carom_vec3 spin) {
    REQUIRE_NUMBER(velocity.z, "velocity.z");
    REQUIRE(world->def.air.enabled || velocity.z == 0,
            "velocity.z: must be zero in a world without air");
    const carom_status status = carom_ball_launch(world, id, flat_part(velocity), spin);
    if (status == CAROM_OK && world->def.air.enabled) {
        body *b = body_of(world, id);
        plan_launch(world, b,
                    (carom_height){flight_at(world, b, world->time).height.gap, velocity.z});
    }
    return status;
}

carom_status carom_body_motion(const carom_world *world, carom_body_id id, carom_motion *motion) {
    const body *b = body_of(world, id);
    if (!b) {
        return carom_refuse(CAROM_ERROR_ID, NULL);
    }
    *motion = carom_path_at(&b->path, world->time);
    return CAROM_OK;
}

carom_status carom_body_path(const carom_world *world, carom_body_id id, carom_path *path) {
    const body *b = body_of(world, id);
    if (!b) {
        return carom_refuse(CAROM_ERROR_ID, NULL);
    }
    *path = b->path;
    return CAROM_OK;
}

carom_status carom_body_flight(const carom_world *world, carom_body_id id, carom_flight *flight) {
    const body *b = body_of(world, id);
    if (!b) {
        return carom_refuse(CAROM_ERROR_ID, NULL);
    }
    *flight = flight_at(world, b, b->path.start);
    return CAROM_OK;
}

carom_status carom_body_describe(const carom_world *world, carom_body_id id,
                                 carom_body_info *info) {
    static const carom_shape shapes[] = {[HULL_DISC] = CAROM_SHAPE_DISC,
                                         [HULL_CAPSULE] = CAROM_SHAPE_PADDLE,
                                         [HULL_DOME] = CAROM_SHAPE_DOME,
                                         [HULL_ARMS] = CAROM_SHAPE_ARMS};
    const body *b = body_of(world, id);
    if (!b) {
        return carom_refuse(CAROM_ERROR_ID, NULL);
    }
    *info = (carom_body_info){.id = id,
                              .tag = b->tag,
                              .phase = b->phase,
                              .driven = b->driven,
                              .shape = shapes[b->hull.kind],
                              .radius = b->hull.radius,
                              .half_span = carom_scale(b->hull.axis, b->hull.half_length),
                              .mass = b->driven ? INFINITY : 1 / b->ball.inverse_mass,
                              .motion = carom_path_at(&b->path, world->time)};
    return CAROM_OK;
}

bool carom_world_next_body(const carom_world *world, int32_t *cursor, carom_body_info *info) {
    while (*cursor >= 0 && *cursor < world->body_count) {
        const body *b = &world->at.bodies[(*cursor)++];
        if (carom_body_describe(world, id_of(world, b), info) == CAROM_OK) {
            return true;
        }
    }
    return false;
}

int32_t carom_world_positions(const carom_world *world, carom_vec2 *positions, int32_t capacity) {
    const int32_t count = world->body_count < capacity ? world->body_count : capacity;
    const double time = world->time;
    for (int32_t i = 0; i < count; i++) {
        positions[i] = body_at(&world->at.bodies[i], time).offset;
    }
    return world->body_count;
}

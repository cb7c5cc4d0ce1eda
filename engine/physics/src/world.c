// Creating and emptying worlds.
#include "detection/broad_phase.h"

#include <stdlib.h>

carom_world_def carom_world_default(void) {
    return (carom_world_def){.max_bodies = 32,
                             .max_fixtures = 128,
                             .max_events = 256,
                             .drag = 0.1,
                             .cloth_gravity = 9.81,
                             .cloth_friction = 0.2,
                             .spin_decay = 10.9,
                             .rolling_resistance = 0.01,
                             .min_separation = 0.01,
                             .air = {.slate_restitution = 0.5,
                                     .least_hop = 0.005,
                                     .bounds = {{-INFINITY, -INFINITY}, {INFINITY, INFINITY}}}};
}

static carom_status check_air(const carom_world_def *def) {
    const carom_air_def *air = &def->air;
    REQUIRE_RANGE(air->max_ledges, "air.max_ledges", 0, 1000000);
    if (air->enabled) {
        REQUIRE(def->surface == CAROM_SURFACE_CLOTH, "air.enabled: needs CAROM_SURFACE_CLOTH");
        REQUIRE(is_zero(def->gravity), "gravity: must be zero in a world with air");
        REQUIRE_SIZE(def->cloth_gravity, "cloth_gravity");
        REQUIRE_RANGE(air->slate_restitution, "air.slate_restitution", 0, 0.9);
        REQUIRE_SIZE(air->least_hop, "air.least_hop");
        REQUIRE(air->bounds.min.x < air->bounds.max.x && air->bounds.min.y < air->bounds.max.y,
                "air.bounds: min must be less than max");
    }
    return CAROM_OK;
}

static carom_status check_world(const carom_world_def *def) {
    REQUIRE_RANGE(def->max_bodies, "max_bodies", 1, 1000000);
    REQUIRE_RANGE(def->max_fixtures, "max_fixtures", 0, 1000000);
    REQUIRE_RANGE(def->max_events, "max_events", 1, 1000000);
    REQUIRE_VECTOR(def->gravity, "gravity");
    REQUIRE((unsigned)def->surface <= CAROM_SURFACE_CLOTH, "surface: is no carom_surface");
    REQUIRE_RANGE(def->max_zones, "max_zones", 0, 1024);
    REQUIRE_AMOUNT(def->drag, "drag");
    REQUIRE_AMOUNT(def->cloth_gravity, "cloth_gravity");
    REQUIRE_AMOUNT(def->cloth_friction, "cloth_friction");
    REQUIRE_AMOUNT(def->spin_decay, "spin_decay");
    REQUIRE_AMOUNT(def->rolling_resistance, "rolling_resistance");
    REQUIRE_RANGE(def->rolling_drag, "rolling_drag", 0, 10);
    REQUIRE_AMOUNT(def->spin_relief, "spin_relief");
    REQUIRE_AMOUNT(def->min_separation, "min_separation");
    return check_air(def);
}

// Hands out consecutive parts of a block, each on its own cache line. With no block, it measures.
typedef struct arena {
    char *block;
    size_t used;
} arena;

static void *take(arena *from, int32_t count, size_t size) {
    const size_t line = CACHE_LINE;
    from->used += (line - ((uintptr_t)from->block + from->used) % line) % line;
    void *start = from->block && count > 0 ? from->block + from->used : NULL;
    from->used += (size_t)count * size + (from->block ? 0 : line);
    return start;
}

static pile_memory lay_out_piles(int32_t bodies, arena *from) {
    pile_memory at;
    at.members = take(from, bodies, sizeof *at.members);
    at.awake = take(from, bodies, sizeof *at.awake);
    at.driven = take(from, bodies, sizeof *at.driven);
    at.balls = take(from, bodies, sizeof *at.balls);
    at.contacts = take(from, pile_contact_capacity(bodies), sizeof *at.contacts);
    at.solver_balls = take(from, bodies + 1, sizeof *at.solver_balls);
    at.rows = take(from, pile_contact_capacity(bodies), sizeof *at.rows);
    at.brakes = take(from, bodies, sizeof *at.brakes);
    return at;
}

static world_memory lay_out(const carom_world *world, arena *from) {
    const int32_t bodies = world->def.max_bodies;
    const int32_t fixtures = world->def.max_fixtures;
    const int32_t zones = world->def.max_zones;
    const bool is_scanned = world->broad_phase == BROAD_SCAN;
    world_memory at;
    at.bodies = take(from, bodies, sizeof *at.bodies);
    at.queue = take(from, 2 * world->queue_leaves, sizeof *at.queue);
    at.changed = take(from, bodies, sizeof *at.changed);
    at.found = take(from, (bodies > fixtures ? bodies : fixtures) + 1, sizeof *at.found);
    at.courses = take(from, has_courses(world) ? bodies : 0, sizeof *at.courses);
    at.prefilter = take(from, has_courses(world), sizeof *at.prefilter);
    at.body_boxes = take(from, is_scanned ? block_count(bodies) : 0, sizeof *at.body_boxes);
    at.fixture_boxes =
        take(from, has_tree(world) ? 0 : block_count(fixtures), sizeof *at.fixture_boxes);
    at.tree_nodes = take(from, has_tree(world) ? 2 * fixtures : 0, sizeof *at.tree_nodes);
    at.fixtures = take(from, fixtures, sizeof *at.fixtures);
    at.ledges = take(from, world->def.air.max_ledges, sizeof *at.ledges);
    at.zones = take(from, zones, sizeof *at.zones);
    at.grounds = take(from, world->has_ground ? bodies : 0, sizeof *at.grounds);
    at.zone_sets = take(from, bodies * zone_words(zones), sizeof *at.zone_sets);
    at.grid.heads = take(from, grid_head_count(world), sizeof *at.grid.heads);
    at.grid.entries = take(from, has_grid(world) ? bodies : 0, sizeof *at.grid.entries);
    at.events = take(from, event_capacity(&world->def), sizeof *at.events);
    at.island_balls = take(from, island_capacity(world), sizeof *at.island_balls);
    at.island_contacts =
        take(from, ISLAND_CONTACTS_A_BALL * island_capacity(world), sizeof *at.island_contacts);
    at.pile = lay_out_piles(bodies, from);
    return at;
}

carom_status carom_world_create(const carom_world_def *def, carom_world **world) {
    *world = NULL;
    if (check_world(def) != CAROM_OK) {
        return CAROM_ERROR_VALUE;
    }
    carom_world made = {.def = *def,
                        .free_body = NONE,
                        .free_fixture = NONE,
                        .queue_leaves = 1,
                        .tree = carom_empty_tree(),
                        .has_gravity = !is_zero(def->gravity) || def->max_zones > 0,
                        .has_ground = needs_ground(def),
                        .fixture_bounds = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}},
                        .filter = carom_box_filter()};
    while (made.queue_leaves < def->max_bodies) {
        made.queue_leaves *= 2;
    }
    if (needs_courses(def)) {
        made.broad_phase = BROAD_COURSES;
    } else if (def->max_bodies > MAX_SCANNED_BODIES) {
        made.broad_phase = BROAD_GRID;
        made.grid = carom_grid_for(def->max_bodies);
    } else if (def->max_bodies > MAX_UNBOXED_BODIES) {
        made.broad_phase = BROAD_SCAN;
    }
    made.has_level = has_tree(&made);
    // Smaller hops than this would stop the clock.
    made.min_separation = carom_max(def->min_separation, 1e-3);
    made.least_hop_speed =
        def->air.enabled ? sqrt(2 * def->cloth_gravity * def->air.least_hop) : INFINITY;

    arena measure = {NULL, sizeof made};
    lay_out(&made, &measure);
    carom_world *block = malloc(measure.used);
    if (!block) {
        return carom_refuse(CAROM_ERROR_MEMORY, NULL);
    }
    arena memory = {(char *)block, sizeof made};
    made.at = lay_out(&made, &memory);
    *block = made;
    queue_clear(block->at.queue, block->queue_leaves);
    carom_broad_phase_init(block);
    if (has_courses(block)) {
        *block->at.prefilter = (prefilter){0};
    }
    *world = block;
    return CAROM_OK;
}

void carom_world_destroy(carom_world *world) {
    free(world);
}

void carom_world_restart(carom_world *world) {
    if (world->at.prefilter) {
        world->broad_phase = BROAD_COURSES; // which a pile may have ended
        prefilter_clear(world->at.prefilter);
    } else {
        carom_broad_phase_clear(world);
    }
    if (queue_first(world->at.queue, world->queue_leaves).time < INFINITY) {
        queue_clear(world->at.queue, world->queue_leaves);
    }
    world->time = 0;
    world->body_count = 0;
    world->free_body = NONE;
    world->changed_count = 0;
    world->event_count = 0;
    world->stepped = 0;
    world->has_predicted_motion = false;
    world->skip.driven = 0;
    world->piles = (pile_state){0};
}

const carom_world_def *carom_world_definition(const carom_world *world) {
    return &world->def;
}

const char *carom_world_shortage(const carom_world *world) {
    return world->shortage;
}

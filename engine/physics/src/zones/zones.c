// Adding, changing, removing and reading zones.
#include "motion/phase.h"
#include "motion/support.h"
#include "zones/area.h"

carom_zone_def carom_zone_default(void) {
    return (carom_zone_def){.drag = CAROM_UNCHANGED,
                            .cloth_friction = CAROM_UNCHANGED,
                            .rolling_resistance = CAROM_UNCHANGED,
                            .rolling_drag = CAROM_UNCHANGED,
                            .spin_decay = CAROM_UNCHANGED,
                            .enabled = true,
                            .filter = DEFAULT_FILTER};
}

static bool straddles(carom_vec2 from, carom_vec2 to, carom_vec2 a, carom_vec2 b) {
    const carom_vec2 line = carom_sub(to, from);
    return carom_cross(line, carom_sub(a, from)) * carom_cross(line, carom_sub(b, from)) < 0;
}

static bool crosses_itself(const carom_area *area) {
    const carom_vec2 *c = area->corners;
    for (int32_t i = 0; i < area->corner_count; i++) {
        const carom_vec2 next = c[(i + 1) % area->corner_count];
        for (int32_t j = 1; j < i; j++) {
            if (straddles(c[i], next, c[j - 1], c[j]) && straddles(c[j - 1], c[j], c[i], next)) {
                return true;
            }
        }
    }
    return false;
}

static carom_status check_area(const carom_area *area) {
    REQUIRE_VECTOR(area->centre, "area.centre");
    if (area->corner_count == 0) {
        REQUIRE_SIZE(area->radius, "area.radius");
        return CAROM_OK;
    }
    REQUIRE_RANGE(area->corner_count, "area.corner_count", 3, 32);
    double extent = 0;
    for (int32_t i = 0; i < area->corner_count; i++) {
        const carom_vec2 corner = area->corners[i];
        const carom_vec2 edge = carom_sub(area->corners[(i + 1) % area->corner_count], corner);
        REQUIRE_VECTOR(corner, "area.corners");
        REQUIRE(!(carom_length(edge) < 1e-6), "area.corners: each must differ from the next");
        extent += fabs(carom_cross(carom_sub(corner, area->corners[0]), edge));
    }
    REQUIRE(extent > 0, "area.corners: must not all be in one line");
    REQUIRE(!crosses_itself(area), "area.corners: the edges must not cross each other");
    return CAROM_OK;
}

#define REQUIRE_COEFFICIENT(field, high, is_felt, need)                                            \
    do {                                                                                           \
        if (def->field != CAROM_UNCHANGED) {                                                       \
            REQUIRE_RANGE(def->field, #field, 0, high);                                            \
            REQUIRE(is_felt, #field ": " need);                                                    \
        }                                                                                          \
    } while (0)

static carom_status check_zone(const carom_world *world, const carom_zone_def *def) {
    const bool has_cloth = world->def.surface == CAROM_SURFACE_CLOTH;
    REQUIRE_VECTOR(def->acceleration, "acceleration");
    REQUIRE_NUMBER(def->dish, "dish");
    REQUIRE_VECTOR(def->velocity, "velocity");
    REQUIRE_COEFFICIENT(drag, 1e6, !has_cloth, "is not for cloth; set rolling_resistance");
    REQUIRE_COEFFICIENT(cloth_friction, 1e6, has_cloth, "needs CAROM_SURFACE_CLOTH; set drag");
    REQUIRE_COEFFICIENT(rolling_resistance, 1e6, has_cloth, "needs CAROM_SURFACE_CLOTH; set drag");
    REQUIRE_COEFFICIENT(rolling_drag, 10, has_cloth, "needs CAROM_SURFACE_CLOTH");
    REQUIRE_COEFFICIENT(spin_decay, 1e6, has_cloth, "needs CAROM_SURFACE_CLOTH");
    return check_area(&def->area);
}

// NULL if the id is null or stale.
static zone *zone_of(const carom_world *world, carom_zone_id id) {
    const bool valid = id.index >= 0 && id.index < world->zone_count && id.generation != 0 &&
                       world->at.zones[id.index].generation == id.generation;
    return valid ? &world->at.zones[id.index] : NULL;
}

// A ball that rests on an edge is held by the ground within its radius.
static bool is_near_zone(const zone *z, const body *ball, carom_vec2 position) {
    return zone_acts_on(z, ball) &&
           carom_area_distance(&z->def.area, position) <= ball->hull.radius;
}

// Puts a zone, or a free slot, in the place of another, and brings every ball up to date.
static void replace_zone(carom_world *world, int32_t index, const carom_zone_def *def,
                         uint32_t generation) {
    zone *z = &world->at.zones[index];
    const zone old = *z;
    *z = (zone){carom_area_bound(&def->area), generation, *def};
    for (body *b = world->at.bodies; b < world->at.bodies + world->body_count; b++) {
        if (!in_play(b) || b->driven) {
            continue;
        }
        const carom_vec2 position = body_at(b, world->time).offset;
        const bool was_inside = is_in_zone(world, b, index);
        const bool is_on_edge = zone_acts_on(&old, b) &&
                                fabs(carom_area_distance(&def->area, position)) <= EDGE_TOLERANCE;
        const bool inside = zone_acts_on(z, b) &&
                            (is_on_edge ? was_inside : carom_area_contains(&def->area, position));
        if (inside != was_inside) {
            toggle_zone(world, b, index);
        }
        if (inside || was_inside ||
            (!b->moving && (is_near_zone(&old, b, position) || is_near_zone(z, b, position)))) {
            interrupt(world, b);
            // One that rests on an edge has no path to settle which side it is on.
            (b->moving ? carom_update_ground : carom_find_ground)(world, b);
            carom_plan_ball(world, b);
            b->ball.sleep.still_since = INFINITY;
        } else if (b->moving) {
            interrupt(world, b); // so that its path does not find the new edge in its past
        }
    }
    // Only now, since the balls that these wake must be on their new ground.
    for (int32_t k = 0; k < world->changed_count; k++) {
        wake_supported_if_moving(world, &world->at.bodies[world->at.changed[k]]);
    }
}

carom_status carom_zone_add(carom_world *world, const carom_zone_def *def, carom_zone_id *id) {
    if (check_zone(world, def) != CAROM_OK) {
        return CAROM_ERROR_VALUE;
    }
    int32_t index = 0;
    while (index < world->zone_count && world->at.zones[index].generation != 0) {
        index++;
    }
    if (index == world->def.max_zones) {
        return refuse_as_full(world, "max_zones: the world has no room for another zone");
    }
    if (index == world->zone_count) {
        world->at.zones[world->zone_count++] = (zone){0};
    }
    replace_zone(world, index, def, next_generation(world));
    if (id) {
        *id = (carom_zone_id){index, world->at.zones[index].generation};
    }
    return CAROM_OK;
}

carom_status carom_zone_describe(const carom_world *world, carom_zone_id id, carom_zone_def *def) {
    const zone *z = zone_of(world, id);
    if (!z) {
        return carom_refuse(CAROM_ERROR_ID, NULL);
    }
    *def = z->def;
    return CAROM_OK;
}

carom_status carom_zone_remove(carom_world *world, carom_zone_id id) {
    const zone *z = zone_of(world, id);
    if (!z) {
        return carom_refuse(CAROM_ERROR_ID, NULL);
    }
    const carom_zone_def def = z->def;
    replace_zone(world, id.index, &def, 0);
    return CAROM_OK;
}

carom_status carom_zone_set(carom_world *world, carom_zone_id id, const carom_zone_def *def) {
    if (!zone_of(world, id)) {
        return carom_refuse(CAROM_ERROR_ID, NULL);
    }
    if (check_zone(world, def) != CAROM_OK) {
        return CAROM_ERROR_VALUE;
    }
    replace_zone(world, id.index, def, id.generation);
    return CAROM_OK;
}

carom_status carom_zone_set_enabled(carom_world *world, carom_zone_id id, bool enabled) {
    const zone *z = zone_of(world, id);
    if (!z) {
        return carom_refuse(CAROM_ERROR_ID, NULL);
    }
    carom_zone_def def = z->def;
    if (def.enabled != enabled) {
        def.enabled = enabled;
        replace_zone(world, id.index, &def, id.generation);
    }
    return CAROM_OK;
}

bool carom_zone_contains(const carom_world *world, carom_zone_id id, carom_body_id ball) {
    const body *b = body_of(world, ball);
    return zone_of(world, id) && b && in_play(b) && !b->driven && is_in_zone(world, b, id.index);
}

bool carom_world_next_zone(const carom_world *world, int32_t *cursor, carom_zone_def *def) {
    while (*cursor >= 0 && *cursor < world->zone_count) {
        const zone *z = &world->at.zones[(*cursor)++];
        if (z->generation != 0) {
            *def = z->def;
            return true;
        }
    }
    return false;
}

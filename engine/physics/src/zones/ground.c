#include "zones/ground.h"

#include "zones/area.h"

#include <string.h>

enum { MAX_ZONE_WORDS = CAROM_MAX_ZONES / 32, COEFFICIENTS = 5 };

static bool lies_over(const zone *a, const zone *b) {
    return a->def.layer != b->def.layer ? a->def.layer > b->def.layer
                                        : a->generation > b->generation;
}

// setters has the zone that each coefficient has come from so far, or NULL.
static void apply_zone(ground *g, const zone *z, const zone *setters[COEFFICIENTS]) {
    const carom_zone_def *def = &z->def;
    g->pull = carom_add(g->pull, carom_mul_add(def->acceleration, def->dish, def->area.centre));
    g->dish += def->dish;
    g->belt = carom_add(g->belt, def->velocity);
    const double values[COEFFICIENTS] = {def->drag, def->cloth_friction, def->rolling_resistance,
                                         def->rolling_drag, def->spin_decay};
    double *const targets[COEFFICIENTS] = {&g->drag, &g->cloth_friction, &g->rolling_resistance,
                                           &g->rolling_drag, &g->spin_decay};
    for (int i = 0; i < COEFFICIENTS; i++) {
        if (values[i] != CAROM_UNCHANGED && (!setters[i] || lies_over(z, setters[i]))) {
            setters[i] = z;
            *targets[i] = values[i];
        }
    }
}

// set may be NULL in a world with no zones.
static ground ground_in(const carom_world *world, const body *ball, const uint32_t *set) {
    const carom_world_def *def = &world->def;
    ground g = {.pull = def->gravity,
                .surface = def->surface,
                .drag = def->surface == CAROM_SURFACE_DRAG ? def->drag : 0,
                .cloth_friction = def->cloth_friction,
                .rolling_resistance = def->rolling_resistance,
                .rolling_drag = def->rolling_drag,
                .spin_decay = def->spin_decay};
    const zone *setters[COEFFICIENTS] = {0};
    for (int32_t word = 0; set && word < zone_words(world->zone_count); word++) {
        for (uint32_t bits = set[word]; bits != 0; bits &= bits - 1) {
            apply_zone(&g, &world->at.zones[32 * word + lowest_bit(bits)], setters);
        }
    }
    g.pull = carom_scale(g.pull, ball->gravity_scale);
    g.dish *= ball->gravity_scale;
    if (g.surface == CAROM_SURFACE_NONE && g.drag > 0) {
        g.surface = CAROM_SURFACE_DRAG;
    }
    g.belt = g.surface == CAROM_SURFACE_NONE ? carom_v2(0, 0) : g.belt;
    return g;
}

static void find_zones(const carom_world *world, const body *ball, carom_vec2 position,
                       uint32_t *set) {
    memset(set, 0, (size_t)zone_words(world->def.max_zones) * sizeof *set);
    const bound point = sweep_still(position, carom_v2(0, 0)).box;
    for (int32_t i = 0; i < world->zone_count; i++) {
        const zone *z = &world->at.zones[i];
        if (boxes_meet(point, z->box) && zone_acts_on(z, ball) &&
            carom_area_contains(&z->def.area, position)) {
            set[i / 32] |= 1U << (i % 32);
        }
    }
}

NEVER_INLINE void carom_find_ground(const carom_world *world, const body *ball) {
    *ground_of(world, ball) = (ground_state){.crossing_time = INFINITY, .burst_start = -INFINITY};
    if (world->def.max_zones > 0) {
        find_zones(world, ball, ball->path.motion.position, zones_of(world, ball));
    }
    carom_update_ground(world, ball);
}

void carom_update_ground(const carom_world *world, const body *ball) {
    ground_of(world, ball)->under =
        ground_in(world, ball, world->def.max_zones > 0 ? zones_of(world, ball) : NULL);
}

ground carom_ground_at(const carom_world *world, const body *ball, carom_vec2 position) {
    uint32_t set[MAX_ZONE_WORDS];
    find_zones(world, ball, position, set);
    return ground_in(world, ball, set);
}

// m/s^2. A ball on cloth gives way by rolling, or by slipping if that is easier.
static double resistance_to_pull(const carom_world *world, const ground *g) {
    if (g->surface != CAROM_SURFACE_CLOTH) {
        return g->drag;
    }
    return world->def.cloth_gravity * carom_min(g->rolling_resistance / ROLLING_SHARE,
                                                g->cloth_friction / (1 - ROLLING_SHARE));
}

NEVER_INLINE carom_vec2 carom_weight_on(const carom_world *world, const ground *g,
                                        carom_vec2 position) {
    return carom_mul_add(pull_at(g, position), resistance_to_pull(world, g), carom_unit(g->belt));
}

double carom_holding_limit(const carom_world *world, const ground *g) {
    return is_zero(g->belt) ? resistance_to_pull(world, g) : 0;
}

double carom_held_share(const carom_world *world, const body *ball) {
    if (!is_on_ground(world, ball)) {
        return 0;
    }
    const ground *g = &ground_of(world, ball)->under;
    const double weight = carom_length(carom_weight_on(world, g, ball->path.motion.position));
    return weight > 0 ? carom_holding_limit(world, g) / weight : INFINITY;
}

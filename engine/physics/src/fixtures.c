// Adding, removing and reading walls and sensors.
#include "detection/air_gap.h"
#include "detection/broad_phase.h"
#include "detection/predict.h"
#include "detection/touches.h"
#include "motion/phase.h"
#include "motion/support.h"
#include "walls/pieces.h"

carom_wall_def carom_wall_default(void) {
    return (carom_wall_def){.material = DEFAULT_MATERIAL, .filter = DEFAULT_FILTER};
}

carom_sensor_def carom_sensor_default(void) {
    return (carom_sensor_def){.filter = DEFAULT_FILTER};
}

static carom_status check_outline(const carom_outline *o) {
    REQUIRE((unsigned)o->kind <= CAROM_OUTLINE_ARC, "outline.kind: is no carom_outline_kind");
    REQUIRE_AMOUNT(o->radius, "outline.radius");
    if (o->kind == CAROM_OUTLINE_SEGMENT) {
        REQUIRE_VECTOR(o->from, "outline.from");
        REQUIRE_VECTOR(o->to, "outline.to");
        REQUIRE(carom_distance(o->from, o->to) > OVERLAP_TOLERANCE,
                "outline: a segment's ends must differ");
        return CAROM_OK;
    }
    REQUIRE_VECTOR(o->centre, "outline.centre");
    if (o->kind == CAROM_OUTLINE_ARC) {
        REQUIRE_NUMBER(o->start, "outline.start");
        REQUIRE(o->sweep > 0 && o->sweep <= 2 * CAROM_PI,
                "outline.sweep: must be more than 0, and at most a full turn");
    }
    return CAROM_OK;
}

// The gap between a fixture and a ball, now.
static double gap_to(const carom_world *world, const fixture *f, const body *ball) {
    return clearance_of_wall(ball, body_in_air_at(world, ball, world->time).offset, f);
}

static bool is_ball_in_play(const body *b) {
    return in_play(b) && !b->driven;
}

static bool overlaps_a_ball(carom_world *world, const fixture *wall, const swept_bounds *around) {
    // An edge stands out from the wall's box.
    const int32_t count = wall->height > 0 ? find_all_bodies(world) : find_bodies(world, around);
    for (int32_t k = 0; k < count; k++) {
        const body *b = &world->at.bodies[world->at.found[k]];
        if (!b->driven && filters_meet(b->filter, wall->filter) &&
            gap_to(world, wall, b) < -OVERLAP_TOLERANCE) {
            return true;
        }
    }
    return false;
}

carom_status carom_check_wall_room(carom_world *world, const fixture *wall) {
    const swept_bounds around = sweep_around(&wall->hull, wall->centre, 0);
    const grid before = world->grid;
    const bool overlaps = overlaps_a_ball(world, wall, &around);
    // A refusal must not count towards the grid's tuning, and a later piece may yet be refused.
    if (overlaps || wall->kind == WALL_OF_CHAIN) {
        world->grid = before;
    }
    return overlaps
               ? carom_refuse(CAROM_ERROR_OVERLAP, wall->kind == WALL_OF_CHAIN
                                                       ? "points: the chain would overlap a ball"
                                                       : "outline: would overlap a ball")
               : CAROM_OK;
}

void carom_list_piece(carom_world *world, fixture *f) {
    const int32_t index = (int32_t)(f - world->at.fixtures);
    forget_enclosure(world);
    if (has_tree(world)) {
        f->leaf = carom_tree_insert(&world->tree, world->at.tree_nodes, index,
                                    carom_tree_bound(&f->hull, f->centre));
    } else {
        blocks_set(world->at.fixture_boxes, index, sweep_around(&f->hull, f->centre, 0).box);
    }
}

fixture *carom_add_piece(carom_world *world, const fixture *made, fixture *previous) {
    int32_t index = world->free_fixture;
    if (index != NONE) {
        world->free_fixture = world->at.fixtures[index].next_free;
    } else {
        index = world->fixture_count++;
    }
    world->fixtures_in_use++;
    world->has_level |= made->kind != WALL_PLAIN;
    fixture *f = &world->at.fixtures[index];
    *f = *made;
    f->generation = previous ? previous->generation : next_generation(world);
    f->first = previous ? previous->first : index;
    f->next_piece = NONE;
    if (previous) {
        previous->next_piece = index;
    }
    carom_list_piece(world, f);

    const carom_vec2 low = carom_sub(f->centre, hull_extent(&f->hull));
    const carom_vec2 high = carom_add(f->centre, hull_extent(&f->hull));
    carom_box *all = &world->fixture_bounds;
    *all = (carom_box){{carom_min(all->min.x, low.x), carom_min(all->min.y, low.y)},
                       {carom_max(all->max.x, high.x), carom_max(all->max.y, high.y)}};
    return f;
}

void carom_restart_paths(carom_world *world) {
    for (int32_t i = 0; i < world->body_count; i++) {
        body *b = &world->at.bodies[i];
        if (is_ball_in_play(b) && b->moving) {
            interrupt(world, b);
        }
    }
}

static carom_status add(carom_world *world, fixture made, int32_t *index) {
    if (free_fixture_count(world) == 0) {
        return refuse_as_full(world,
                              "max_fixtures: the world has no room for another wall or sensor");
    }
    made.hull = carom_hull_of_outline(&made.outline, &made.centre);
    if (made.role == FIXTURE_WALL && carom_check_wall_room(world, &made) != CAROM_OK) {
        return CAROM_ERROR_OVERLAP;
    }
    *index = carom_add_piece(world, &made, NULL)->first;
    carom_restart_paths(world);
    return CAROM_OK;
}

// The first piece, or NULL if the id is null, stale or of the other role.
static fixture *fixture_of(const carom_world *world, int32_t index, uint32_t generation,
                           bool is_wall) {
    if (index < 0 || index >= world->fixture_count || generation == 0) {
        return NULL;
    }
    fixture *f = &world->at.fixtures[index];
    return f->generation == generation && f->first == index && (f->role == FIXTURE_WALL) == is_wall
               ? f
               : NULL;
}

static fixture *next_piece(const carom_world *world, const fixture *f) {
    return f->next_piece == NONE ? NULL : &world->at.fixtures[f->next_piece];
}

// Hides a piece from searches, and lets go of the balls that are on it or heading for it.
static void unlist_piece(carom_world *world, const fixture *f) {
    const int32_t index = (int32_t)(f - world->at.fixtures);
    for (int32_t i = 0; i < world->body_count; i++) {
        body *b = &world->at.bodies[i];
        if (!is_ball_in_play(b)) {
            continue;
        }
        if (!b->changed) {
            carom_complete_prediction(world, b);
        }
        const bool rests_on_it =
            world->has_gravity && !b->moving &&
            gap_to(world, f, b) <= world->widest_resting_gap + SKIN * b->hull.radius;
        if (rests_on_it || b->ball.support.wall == index) {
            interrupt(world, b);
            carom_plan_ball(world, b);
            wake_supported_if_moving(world, b);
        } else if (b->moving && !b->changed && b->fixture == index) {
            mark_changed(world, b);
        }
    }
    forget_enclosure(world);
    if (has_tree(world)) {
        carom_tree_remove(&world->tree, world->at.tree_nodes, f->leaf);
    } else {
        blocks_set(world->at.fixture_boxes, index, bound_nowhere());
    }
}

static carom_status remove_fixture(carom_world *world, int32_t index, uint32_t generation,
                                   bool is_wall) {
    fixture *first = fixture_of(world, index, generation, is_wall);
    if (!first) {
        return carom_refuse(CAROM_ERROR_ID, NULL);
    }
    for (fixture *f = first; f; f = next_piece(world, f)) {
        if (!f->disabled) {
            unlist_piece(world, f);
        }
        f->generation = 0;
        f->next_free = world->free_fixture;
        world->free_fixture = (int32_t)(f - world->at.fixtures);
        world->fixtures_in_use--;
    }
    return CAROM_OK;
}

carom_status carom_wall_set_enabled(carom_world *world, carom_wall_id id, bool enabled) {
    fixture *first = fixture_of(world, id.index, id.generation, true);
    if (!first) {
        return carom_refuse(CAROM_ERROR_ID, NULL);
    }
    if (first->disabled != enabled) {
        return CAROM_OK;
    }
    for (const fixture *f = first; f && enabled; f = next_piece(world, f)) {
        if (carom_check_wall_room(world, f) != CAROM_OK) {
            return CAROM_ERROR_OVERLAP;
        }
    }
    for (fixture *f = first; f; f = next_piece(world, f)) {
        if (enabled) {
            carom_list_piece(world, f);
        } else {
            unlist_piece(world, f);
        }
        f->disabled = !enabled;
    }
    if (enabled) {
        carom_restart_paths(world);
    }
    return CAROM_OK;
}

carom_status carom_wall_add(carom_world *world, const carom_wall_def *def, carom_wall_id *id) {
    const double height = def->contact_height;
    REQUIRE_RANGE(height, "contact_height", 0, 0.5);
    REQUIRE_AMOUNT(def->height, "height");
    REQUIRE_RANGE(def->hop, "hop", 0, 1);
    REQUIRE_RANGE(def->nose.shear_falloff, "nose.shear_falloff", 0, 10);
    REQUIRE_RANGE(def->nose.give, "nose.give", 0, 0.9);
    REQUIRE_RANGE(def->nose.roll_loss, "nose.roll_loss", 0, 1);
    REQUIRE(def->height == 0 || def->outline.kind != CAROM_OUTLINE_ARC,
            "height: must be zero for an arc");
    REQUIRE(def->hop == 0 || world->def.air.enabled, "hop: must be zero in a world without air");
    REQUIRE(!def->one_way || (def->outline.kind == CAROM_OUTLINE_SEGMENT && def->height == 0),
            "one_way: is only for a segment with no height");
    if (check_outline(&def->outline) != CAROM_OK || check_material(&def->material) != CAROM_OK) {
        return CAROM_ERROR_VALUE;
    }
    const fixture wall = {.role = FIXTURE_WALL,
                          .kind = def->one_way ? WALL_GATE : WALL_PLAIN,
                          .outline = def->outline,
                          .material = def->material,
                          .tilt = {sqrt(1 - height * height), height},
                          .height = def->height,
                          .hop = def->hop,
                          .nose = def->nose,
                          .filter = def->filter,
                          .tag = def->tag};
    int32_t index = 0;
    const carom_status status = add(world, wall, &index);
    if (status == CAROM_OK && id) {
        *id = (carom_wall_id){index, world->at.fixtures[index].generation};
    }
    return status;
}

carom_status carom_sensor_add(carom_world *world, const carom_sensor_def *def,
                              carom_sensor_id *id) {
    REQUIRE(def->outline.kind != CAROM_OUTLINE_ARC, "outline: a sensor cannot be an arc");
    REQUIRE(def->outline.kind != CAROM_OUTLINE_CIRCLE || def->outline.radius != 0,
            "outline.radius: must be more than 0 for a sensor's circle");
    REQUIRE_AMOUNT(def->height, "height");
    REQUIRE(def->height == 0 || (def->captures && def->outline.kind == CAROM_OUTLINE_CIRCLE),
            "height: must be zero, unless the sensor is a circle that captures");
    if (check_outline(&def->outline) != CAROM_OK) {
        return CAROM_ERROR_VALUE;
    }
    const fixture sensor = {.role = def->captures ? FIXTURE_CAPTURING_SENSOR : FIXTURE_SENSOR,
                            .outline = def->outline,
                            .height = def->height,
                            .filter = def->filter,
                            .tag = def->tag};
    int32_t index = 0;
    const carom_status status = add(world, sensor, &index);
    if (status == CAROM_OK && id) {
        *id = (carom_sensor_id){index, world->at.fixtures[index].generation};
    }
    return status;
}

carom_status carom_wall_remove(carom_world *world, carom_wall_id id) {
    return remove_fixture(world, id.index, id.generation, true);
}

carom_status carom_sensor_remove(carom_world *world, carom_sensor_id id) {
    return remove_fixture(world, id.index, id.generation, false);
}

static const fixture *next_fixture(const carom_world *world, int32_t *cursor, bool is_wall) {
    while (*cursor >= 0 && *cursor < world->fixture_count) {
        const fixture *f = &world->at.fixtures[(*cursor)++];
        if (f->generation != 0 && !f->disabled && (f->role == FIXTURE_WALL) == is_wall) {
            return f;
        }
    }
    return NULL;
}

bool carom_world_next_wall(const carom_world *world, int32_t *cursor, carom_wall_def *def) {
    const fixture *f = next_fixture(world, cursor, true);
    if (f) {
        *def = (carom_wall_def){.outline = f->outline,
                                .material = f->material,
                                .contact_height = f->tilt.y,
                                .filter = f->filter,
                                .tag = f->tag,
                                .height = f->height,
                                .hop = f->hop,
                                .nose = f->nose,
                                .one_way = f->kind == WALL_GATE};
    }
    return f != NULL;
}

bool carom_world_next_sensor(const carom_world *world, int32_t *cursor, carom_sensor_def *def) {
    const fixture *f = next_fixture(world, cursor, false);
    if (f) {
        *def = (carom_sensor_def){.outline = f->outline,
                                  .captures = f->role == FIXTURE_CAPTURING_SENSOR,
                                  .filter = f->filter,
                                  .tag = f->tag,
                                  .height = f->height};
    }
    return f != NULL;
}

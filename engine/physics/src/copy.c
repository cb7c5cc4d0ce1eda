// Copying a world: into another, or to bytes and back.
#include "detection/broad_phase.h"

#include <string.h>

enum { PART_COUNT = 17 };

// An array that holds part of a world's state, with its sizes in bytes.
typedef struct part {
    void *items;
    size_t used, capacity;
} part;

typedef struct parts {
    part at[PART_COUNT];
} parts;

static inline part part_of(void *items, int32_t used, int32_t capacity, size_t size) {
    return items ? (part){items, (size_t)used * size, (size_t)capacity * size} : (part){0};
}

static inline part whole(void *items, int32_t count, size_t size) {
    return part_of(items, count, count, size);
}

static inline parts parts_of(const carom_world *world) {
    const world_memory *at = &world->at;
    const int32_t bodies = world->def.max_bodies;
    const int32_t fixtures = world->def.max_fixtures;
    return (parts){
        {part_of(at->bodies, world->body_count, bodies, sizeof *at->bodies),
         part_of(at->fixtures, world->fixture_count, fixtures, sizeof *at->fixtures),
         part_of(at->ledges, world->ledge_count, world->def.air.max_ledges, sizeof *at->ledges),
         part_of(at->zones, world->zone_count, world->def.max_zones, sizeof *at->zones),
         part_of(at->grounds, world->body_count, bodies, sizeof *at->grounds),
         part_of(at->zone_sets, world->body_count, bodies,
                 (size_t)zone_words(world->def.max_zones) * sizeof *at->zone_sets),
         part_of(at->changed, world->changed_count, bodies, sizeof *at->changed),
         part_of(at->pile.members, world->piles.has_formed ? world->body_count : 0, bodies,
                 sizeof *at->pile.members),
         part_of(at->pile.awake, world->piles.awake_count, bodies, sizeof *at->pile.awake),
         whole(at->queue, 2 * world->queue_leaves, sizeof *at->queue),
         part_of(at->courses, world->body_count, bodies, sizeof *at->courses),
         whole(at->prefilter, 1, sizeof *at->prefilter),
         whole(at->body_boxes, block_count(bodies), sizeof *at->body_boxes),
         whole(at->fixture_boxes, block_count(fixtures), sizeof *at->fixture_boxes),
         part_of(at->tree_nodes, world->tree.node_count, 2 * fixtures, sizeof *at->tree_nodes),
         whole(at->grid.heads, grid_head_count(world), sizeof *at->grid.heads),
         whole(at->grid.entries, bodies, sizeof *at->grid.entries)}};
}

// Why the one world's arrays cannot hold the other's state, or NULL.
static const char *mismatch_of(const carom_world_def *a, const carom_world_def *b) {
    if (a->max_bodies != b->max_bodies || a->max_fixtures != b->max_fixtures ||
        a->max_events != b->max_events || a->air.max_ledges != b->air.max_ledges ||
        a->max_zones != b->max_zones) {
        return "the worlds have different capacities";
    }
    if (needs_ground(a) != needs_ground(b)) {
        return "gravity: only one of the worlds has a tilted surface";
    }
    return needs_courses(a) != needs_courses(b)
               ? "balls_only: only one of the worlds has this and plain cloth"
               : NULL;
}

// Takes all but the arrays and the events.
static void copy_header(carom_world *target, const carom_world *source) {
    const world_memory memory = target->at;
    // An id that the target gave out must not come to name something else.
    const uint32_t issued = target->last_generation;
    *target = *source;
    target->last_generation = issued > source->last_generation ? issued : source->last_generation;
    target->at = memory;
    target->event_count = 0;
}

carom_status carom_world_copy(carom_world *target, const carom_world *source) {
    const char *mismatch = mismatch_of(&target->def, &source->def);
    if (mismatch) {
        return carom_refuse(CAROM_ERROR_MISMATCH, mismatch);
    }
    target->event_count = 0;
    if (target == source) {
        return CAROM_OK;
    }
    copy_header(target, source);
    const parts to = parts_of(target);
    const parts from = parts_of(source);
    for (int i = 0; i < PART_COUNT; i++) {
        if (to.at[i].items && from.at[i].items) {
            memcpy(to.at[i].items, from.at[i].items, from.at[i].used);
        }
    }
    return CAROM_OK;
}

carom_status carom_world_clone(const carom_world *source, carom_world **world) {
    const carom_status status = carom_world_create(&source->def, world);
    return status == CAROM_OK ? carom_world_copy(*world, source) : status;
}

size_t carom_world_snapshot_size(const carom_world *world) {
    const parts all = parts_of(world);
    size_t size = sizeof *world;
    for (int i = 0; i < PART_COUNT; i++) {
        size += all.at[i].capacity;
    }
    return size;
}

void carom_world_save(const carom_world *world, void *snapshot) {
    memcpy(snapshot, world, sizeof *world);
    char *bytes = (char *)snapshot + sizeof *world;
    const parts all = parts_of(world);
    for (const part *p = all.at; p < all.at + PART_COUNT; bytes += p++->used) {
        if (p->items) {
            memcpy(bytes, p->items, p->used);
        }
    }
}

carom_status carom_world_restore(carom_world *world, const void *snapshot) {
    carom_world saved;
    memcpy(&saved, snapshot, sizeof saved);
    const char *mismatch = mismatch_of(&world->def, &saved.def);
    if (mismatch) {
        return carom_refuse(CAROM_ERROR_MISMATCH, mismatch);
    }
    saved.filter = world->filter;
    saved.shortage = world->shortage;
    saved.def.impact_hook = world->def.impact_hook;
    saved.def.impact_context = world->def.impact_context;
    copy_header(world, &saved);
    const char *bytes = (const char *)snapshot + sizeof saved;
    const parts all = parts_of(world);
    for (const part *p = all.at; p < all.at + PART_COUNT; bytes += p++->used) {
        if (p->items) {
            memcpy(p->items, bytes, p->used);
        }
    }
    return CAROM_OK;
}

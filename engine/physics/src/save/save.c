// A world to and from bytes: a header, the fields that fields.h lists, and a checksum. What follows
// from those fields is built again: the queue, and the boxes or the tree of the fixtures.
#include "course/meetings.h"
#include "detection/arms.h"
#include "detection/broad_phase.h"
#include "save/codec.h"
#include "save/soundness.h"
#include "walls/pieces.h"

#include <carom/save.h>

static const char save_mark[8] = {'C', 'A', 'R', 'O', 'M', 'W', 'L', 'D'};
enum { SAVE_HEADER_SIZE = 24, SAVE_CHECKSUM_SIZE = 8 };

// Passes an item of one of the world's arrays through a local copy, which starts as zero to be
// read.
#define PASS_ITEM(c, type, place, passing)                                                         \
    do {                                                                                           \
        type item = (c)->in ? (type){0} : (place);                                                 \
        passing;                                                                                   \
        if ((c)->in) {                                                                             \
            (place) = item;                                                                        \
        }                                                                                          \
    } while (0)

static void pass_if(codec *c, bool is_in_use, const saved_field *table, void *item) {
    if (is_in_use) {
        pass_fields(c, table, item);
    }
}

static void pass_ball(codec *c, body *b) {
    ball_state *ball = &b->ball;
    pass_fields(c, ball_fields, ball);
    pass_if(c, ball->support.wall != NONE, support_fields, ball);
    pass_if(c, ball->rattle.impacts.since > -INFINITY, rattle_fields, ball);
    pass_if(c, ball->press.time > -INFINITY, press_fields, ball);
    pass_if(c, ball->block.time > -INFINITY, block_fields, ball);
    pass_if(c, is_airborne(b), flight_fields, ball);
}

static void pass_body(codec *c, body *b, double next_event) {
    pass_fields(c, slot_fields, b);
    if (b->generation == 0) {
        pass_fields(c, free_slot_fields, b);
        return;
    }
    pass_fields(c, body_fields, b);
    if (b->changed || next_event == INFINITY) {
        b->fixture = b->partner = NONE;
    }
    pass_fields(c, prediction_fields, b);
    pass_if(c, b->partner != NONE, partner_fields, b);
    if (b->driven) {
        pass_fields(c, driven_fields, &b->drive);
        pass_if(c, is_turning(b), turn_fields, &b->drive.turn);
    } else {
        pass_ball(c, b);
    }
}

static void pass_ground(codec *c, int32_t index) {
    const world_memory *at = &c->world->at;
    PASS_ITEM(c, ground_state, at->grounds[index], pass_fields(c, ground_fields, &item));
    const int32_t words = zone_words(c->world->def.max_zones);
    for (int32_t k = index * words; k < (index + 1) * words; k++) {
        PASS_ITEM(c, uint32_t, at->zone_sets[k], pass_value(c, FIELD_INT32, &item, sizeof item));
    }
}

static void pass_member(codec *c, pile_member *piled) {
    pass_fields(c, member_fields, piled);
    for (int32_t k = 0; k < piled->kept_count && !c->failed; k++) {
        pass_fields(c, kept_fields, &piled->kept[k]);
    }
}

static void pass_scanned_box(codec *c, int32_t index) {
    const box_block *block = &c->world->at.body_boxes[index / BLOCK_SIZE];
    const int32_t lane = index % BLOCK_SIZE;
    bound box = {block->x[lane], block->y[lane], block->half_x[lane], block->half_y[lane]};
    pass_value(c, FIELD_FLOAT, &box, sizeof box);
    if (c->in) {
        blocks_set(c->world->at.body_boxes, index, box);
    }
}

static void pass_course(codec *c, int32_t index) {
    PASS_ITEM(c, course, c->world->at.courses[index], pass_fields(c, course_fields, &item));
    if (c->in) {
        carom_add_to_prefilter(c->world, index);
    }
}

static void pass_bodies(codec *c) {
    const carom_world *world = c->world;
    const world_memory *at = &world->at;
    for (int32_t i = 0; i < world->body_count && !c->failed; i++) {
        double next_event = at->queue[world->queue_leaves + i].time;
        pass_value(c, FIELD_DOUBLE, &next_event, sizeof next_event);
        if (c->in) {
            queue_set(at->queue, world->queue_leaves, i, next_event);
        }
        PASS_ITEM(c, body, at->bodies[i], pass_body(c, &item, next_event));
        if (has_courses(world) && in_play(&at->bodies[i])) {
            pass_course(c, i);
        }
        if (world->has_ground && at->bodies[i].generation != 0 && !at->bodies[i].driven) {
            pass_ground(c, i);
        }
        if (world->piles.has_formed) {
            PASS_ITEM(c, pile_member, at->pile.members[i], pass_member(c, &item));
        }
        if (world->broad_phase == BROAD_SCAN) {
            pass_scanned_box(c, i);
        }
    }
}

static void pass_body_list(codec *c, int32_t *list, int32_t count) {
    for (int32_t k = 0; k < count && !c->failed; k++) {
        PASS_ITEM(c, int32_t, list[k], pass_value(c, FIELD_BODY, &item, sizeof item));
        expect_in_save(c, list[k] != NONE);
    }
}

// Returns the body's index, or NONE after the last.
static int32_t pass_grid_entry(codec *c, int32_t index, bound *box) {
    pass_value(c, FIELD_BODY, &index, sizeof index);
    if (index != NONE) {
        pass_value(c, FIELD_FLOAT, box, sizeof *box);
    }
    return c->failed ? NONE : index;
}

// The order within a list decides ties, so each is written from its tail, to be pushed back on.
static void write_grid(codec *c) {
    const grid_memory *cells = &c->world->at.grid;
    for (int32_t head = 0; head < c->world->body_count; head++) {
        if (cells->entries[head].list == GRID_NONE || cells->entries[head].previous != GRID_NONE) {
            continue;
        }
        int32_t index = head;
        while (cells->entries[index].next != GRID_NONE) {
            index = cells->entries[index].next;
        }
        for (; index != GRID_NONE; index = cells->entries[index].previous) {
            bound box = cells->entries[index].box;
            pass_grid_entry(c, index, &box);
        }
    }
    pass_grid_entry(c, NONE, &(bound){0});
}

static void read_grid(codec *c) {
    bound box = {0};
    for (int32_t index; (index = pass_grid_entry(c, 0, &box)) != NONE;) {
        carom_grid_insert(&c->world->grid, c->world->at.grid, index, box);
    }
}

static void pass_fixture(codec *c, fixture *f) {
    pass_fields(c, fixture_slot_fields, f);
    pass_fields(c, f->generation != 0 ? fixture_fields : free_fixture_fields, f);
}

static void pass_zone(codec *c, zone *z) {
    pass_fields(c, zone_fields, z);
    for (int32_t k = 0; k < z->def.area.corner_count && !c->failed; k++) {
        pass_value(c, FIELD_DOUBLE, &z->def.area.corners[k], sizeof(carom_vec2));
    }
}

static void pass_arrays(codec *c) {
    const carom_world *world = c->world;
    const world_memory *at = &world->at;
    pass_bodies(c);
    pass_body_list(c, at->changed, world->changed_count);
    pass_body_list(c, at->pile.awake, world->piles.awake_count);
    if (has_grid(world)) {
        (c->in ? read_grid : write_grid)(c);
    }
    for (int32_t i = 0; i < world->fixture_count && !c->failed; i++) {
        PASS_ITEM(c, fixture, at->fixtures[i], pass_fixture(c, &item));
    }
    for (int32_t i = 0; i < world->ledge_count && !c->failed; i++) {
        PASS_ITEM(c, ledge, at->ledges[i], pass_fields(c, ledge_fields, &item));
    }
    for (int32_t i = 0; i < world->zone_count && !c->failed; i++) {
        PASS_ITEM(c, zone, at->zones[i], pass_zone(c, &item));
    }
    for (int32_t i = 0; i < world->event_count && !c->failed; i++) {
        PASS_ITEM(c, carom_event, at->events[i], pass_fields(c, event_fields, &item));
    }
}

// FNV-1a, which notices any change to one byte.
static uint64_t save_checksum(const unsigned char *bytes, size_t size) {
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (size_t k = 0; k < size; k++) {
        hash = (hash ^ bytes[k]) * UINT64_C(0x100000001b3);
    }
    return hash;
}

// With NULL it only counts. Returns the size.
static size_t write_world(const carom_world *world, unsigned char *bytes, size_t size) {
    codec c = {.out = bytes, .size = size, .world = world};
    for (size_t k = 0; k < sizeof save_mark; k++) {
        pass_bits(&c, (unsigned char)save_mark[k], 1);
    }
    pass_bits(&c, CAROM_SAVE_VERSION, 4);
    pass_bits(&c, CAROM_PHYSICS_VERSION, 4);
    pass_bits(&c, size, 8);
    carom_world copy = *world;
    pass_fields(&c, def_fields, &copy.def);
    pass_fields(&c, world_fields, &copy);
    pass_arrays(&c);
    pass_bits(&c, bytes ? save_checksum(bytes, c.at) : 0, SAVE_CHECKSUM_SIZE);
    return c.at;
}

size_t carom_world_to_bytes(const carom_world *world, void *bytes, size_t capacity) {
    const size_t size = write_world(world, NULL, 0);
    return bytes && size <= capacity ? write_world(world, bytes, size) : size;
}

static carom_status check_save_header(const unsigned char *bytes, size_t size) {
    REQUIRE(bytes && size >= sizeof save_mark && memcmp(bytes, save_mark, sizeof save_mark) == 0,
            "bytes: are not a saved world");
    REQUIRE(size >= SAVE_HEADER_SIZE + SAVE_CHECKSUM_SIZE, "bytes: the saved world is cut short");
    codec c = {.in = bytes, .at = sizeof save_mark, .size = size};
    const uint64_t layout = pass_bits(&c, 0, 4);
    const uint64_t physics = pass_bits(&c, 0, 4);
    const uint64_t stated_size = pass_bits(&c, 0, 8);
    c.at = size - SAVE_CHECKSUM_SIZE;
    if (pass_bits(&c, 0, SAVE_CHECKSUM_SIZE) != save_checksum(bytes, size - SAVE_CHECKSUM_SIZE) ||
        stated_size != size) {
        return carom_refuse(CAROM_ERROR_VALUE,
                            size < stated_size   ? "bytes: the saved world is cut short"
                            : size > stated_size ? "bytes: go on after the saved world's end"
                                                 : "bytes: the saved world is damaged");
    }
    return layout == CAROM_SAVE_VERSION && physics == CAROM_PHYSICS_VERSION
               ? CAROM_OK
               : carom_refuse(
                     CAROM_ERROR_MISMATCH,
                     "bytes: the world was saved by a release with another format or physics");
}

// Into a world that has just been made from the saved definition.
static bool read_world(codec *c, carom_world *world) {
    c->world = world;
    pass_fields(c, world_fields, world);
    if (has_courses(world) && world->piles.has_formed) {
        world->broad_phase = BROAD_NONE;
    }
    expect_in_save(c, carom_counts_fit(world));
    if (!c->failed) {
        pass_arrays(c);
    }
    if (c->failed || c->at != c->size || !carom_is_sound(world)) {
        return false;
    }
    for (int32_t i = 0; i < world->fixture_count; i++) {
        fixture *f = &world->at.fixtures[i];
        world->fixtures_in_use += f->generation != 0;
        if (f->generation != 0 && !f->disabled) {
            carom_list_piece(world, f);
        }
    }
    return true;
}

carom_status carom_world_from_bytes(const void *bytes, size_t size, carom_impact_hook *impact_hook,
                                    void *impact_context, carom_world **world) {
    *world = NULL;
    carom_status status = check_save_header(bytes, size);
    if (status != CAROM_OK) {
        return status;
    }
    codec c = {.in = bytes, .at = SAVE_HEADER_SIZE, .size = size - SAVE_CHECKSUM_SIZE};
    carom_world_def def = {.impact_hook = impact_hook, .impact_context = impact_context};
    pass_fields(&c, def_fields, &def);
    status = c.failed ? CAROM_ERROR_VALUE : carom_world_create(&def, world);
    if (status == CAROM_ERROR_MEMORY || (status == CAROM_OK && read_world(&c, *world))) {
        return status;
    }
    carom_world_destroy(*world);
    *world = NULL;
    return carom_refuse(CAROM_ERROR_VALUE, "bytes: the saved world is damaged");
}

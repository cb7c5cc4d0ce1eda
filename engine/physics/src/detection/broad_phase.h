// Which bodies and fixtures are near enough to matter. A small world scans all its boxes with
// vector instructions; a large one keeps its bodies in a grid, and its fixtures in a tree. A world
// with courses filters its balls by those, and a search brings the paths that it finds up to date.
#ifndef CAROM_BROAD_PHASE_H
#define CAROM_BROAD_PHASE_H

#include "course/course.h"

// s. In a grid, a path that has met nothing for so long and never will gets longer boxes.
#define LEAVING_AGE 1000.0

INTERNAL void carom_broad_phase_init(carom_world *world);
// Forgets every body.
INTERNAL void carom_broad_phase_clear(carom_world *world);

// Fits the grid's cells to the bodies' sizes and crowding, now and then. It may mark every body as
// changed.
INTERNAL void carom_broad_phase_tune(carom_world *world);

// Gives a body that has just been put somewhere its box.
INTERNAL void carom_broad_phase_add(carom_world *world, const body *b);

// For how long, from a time, a moving body's next box should hold.
INTERNAL double carom_broad_phase_box_time(const carom_world *world, const body *b,
                                           const approach *now, double time);

static inline bool has_grid(const carom_world *world) {
    return world->broad_phase == BROAD_GRID;
}

static inline bool has_tree(const carom_world *world) {
    return world->def.max_fixtures > MAX_SCANNED_FIXTURES;
}

static inline int32_t grid_head_count(const carom_world *world) {
    return has_grid(world) ? world->grid.list_count + 1 : 0;
}

// A box for a whole path would meet every other in a crowd. Friction keeps most paths short.
static inline bool has_short_boxes(const carom_world *world, const body *b) {
    return has_grid(world) || (world->broad_phase == BROAD_SCAN && b->phase_end == INFINITY);
}

static inline void set_box(carom_world *world, int32_t index, bound box) {
    if (world->broad_phase == BROAD_SCAN) {
        blocks_set(world->at.body_boxes, index, box);
    } else if (has_grid(world)) {
        carom_grid_insert(&world->grid, world->at.grid, index, box);
    }
}

static inline void remove_box(carom_world *world, int32_t index) {
    if (has_grid(world)) {
        carom_grid_remove(world->at.grid, index);
    } else {
        set_box(world, index, bound_nowhere());
    }
}

// These list indices in world->at.found, until the next search, and return how many.
static inline int32_t find_all_bodies(const carom_world *world) {
    int32_t count = 0;
    for (int32_t i = 0; i < world->body_count; i++) {
        world->at.found[count] = i;
        count += in_play(&world->at.bodies[i]);
    }
    return count;
}

// The work is counted in cells, which is the world's grid or a copy of it.
static inline int32_t find_bodies_in(const carom_world *world, grid *cells,
                                     const swept_bounds *swept) {
    if (world->broad_phase == BROAD_SCAN) {
        return blocks_find(world->filter, world->at.body_boxes, world->body_count, swept,
                           world->at.found);
    }
    return has_grid(world) ? carom_grid_find(cells, world->at.grid, world->body_count, swept->box,
                                             world->at.found)
                           : find_all_bodies(world);
}

static inline int32_t find_bodies(carom_world *world, const swept_bounds *swept) {
    const int32_t count = find_bodies_in(world, &world->grid, swept);
    for (int32_t k = 0; has_courses(world) && k < count; k++) {
        catch_up(world, world->at.found[k]);
    }
    return count;
}

// Only in a world with no tree.
static inline int32_t scan_fixtures(const carom_world *world, const swept_bounds *swept) {
    return blocks_find(world->filter, world->at.fixture_boxes, world->fixture_count, swept,
                       world->at.found);
}

static inline int32_t find_fixtures(const carom_world *world, const swept_bounds *swept) {
    return has_tree(world)
               ? carom_tree_find(&world->tree, world->at.tree_nodes, swept, world->at.found)
               : scan_fixtures(world, swept);
}

// Makes a set of bodies that a search need not list. Only a world with courses leaves them out.
static inline uint32_t known_bit(const carom_world *world, const body *b) {
    return ball_bit(index_of(world, b));
}

// The bodies that may now be in a box about a point, and within reach of that point.
static inline int32_t find_bodies_round(carom_world *world, carom_vec2 point, carom_vec2 extent,
                                        double reach, uint32_t known) {
    if (!has_courses(world)) {
        const swept_bounds around = sweep_still(point, extent);
        return find_bodies(world, &around);
    }
    uint32_t near = balls_near(world->at.prefilter, world->body_count, known, lanes_of(point),
                               reach, world->time);
    int32_t count = 0;
    for (; near != 0; near &= near - 1) {
        catch_up(world, lowest_bit(near));
        world->at.found[count++] = lowest_bit(near);
    }
    return count;
}

static inline void forget_enclosure(carom_world *world) {
    world->enclosure.least_radius = INFINITY;
}

// Whether the world has an enclosure for a ball of this radius.
static inline bool has_enclosure(carom_world *world, double radius) {
    if (RARELY(radius < world->enclosure.least_radius)) {
        carom_find_enclosure(world, radius);
    }
    return world->enclosure.exists;
}

// What lies within a margin of a hull at a position.
static inline swept_bounds sweep_around(const hull *shape, carom_vec2 position, double margin) {
    return sweep_still(position, carom_add(hull_extent(shape), carom_v2(margin, margin)));
}

#endif

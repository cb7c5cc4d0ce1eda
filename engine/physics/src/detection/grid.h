// The broad phase of a world with too many bodies to scan: a hashed grid without bounds. A body
// has the box that it will sweep over a short stretch of its path, and is listed in the cell of
// that box's centre.
#ifndef CAROM_GRID_H
#define CAROM_GRID_H

#include "detection/boxes.h"

typedef struct grid_entry {
    bound box;
    int32_t list; // GRID_NONE when the body has no box
    int32_t next, previous;
} grid_entry;

enum { GRID_NONE = -1, GRID_LANES = 4 };

// A list's first entries, repeated so that a search can test them at once. Lanes that are left over
// hold no body, and a box that meets nothing.
typedef struct grid_head {
    float4 x, y, half_x, half_y;
    int4 first;
    int32_t count; // of the whole list
} grid_head;

typedef struct grid {
    double cell;        // m
    int32_t list_count; // a power of two. One more list holds the boxes too big for a cell.
    int32_t stride;     // between rows of cells
    // The work done since the cell's size was last judged.
    int64_t searches, renewals, boxes_seen, big_boxes_seen;
} grid;

typedef struct grid_memory {
    grid_head *heads;
    grid_entry *entries;
} grid_memory;

INTERNAL grid carom_grid_for(int32_t max_bodies);
INTERNAL grid_head carom_empty_grid_head(void);
INTERNAL void carom_grid_insert(const grid *cells, grid_memory memory, int32_t index, bound box);
INTERNAL void carom_grid_remove(grid_memory memory, int32_t index);

// Lists the bodies, of the first count but for one, whose boxes meet this one. Returns how many.
INTERNAL int32_t carom_grid_find_others(grid *cells, grid_memory memory, int32_t count, bound box,
                                        int32_t own, int32_t *found);

static inline int32_t carom_grid_find(grid *cells, grid_memory memory, int32_t count, bound box,
                                      int32_t *found) {
    return carom_grid_find_others(cells, memory, count, box, GRID_NONE, found);
}

#endif

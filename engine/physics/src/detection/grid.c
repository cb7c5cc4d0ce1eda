#include "detection/grid.h"

enum { BLOCK_CELLS = 3 };

grid carom_grid_for(int32_t max_bodies) {
    int32_t lists = 256;
    while (lists < 2 * max_bodies) {
        lists *= 2;
    }
    // An odd stride spreads a column of cells over every list, as a row is.
    return (grid){.cell = 1, .list_count = lists, .stride = (int32_t)sqrt(lists) | 1};
}

static inline int64_t cell_of(const grid *cells, double coordinate) {
    // Truncating a positive number rounds down without a call to floor.
    const double offset = 0x1p30;
    return (int64_t)(carom_clamp(coordinate * (1 / cells->cell), -offset, offset) + offset);
}

static inline int32_t list_of(const grid *cells, int64_t column, int64_t row) {
    return (int32_t)((column + row * cells->stride) & (cells->list_count - 1));
}

static inline void set_lane(grid_head *head, int lane, int32_t index, bound box) {
    head->x[lane] = box.x;
    head->y[lane] = box.y;
    head->half_x[lane] = box.half_x;
    head->half_y[lane] = box.half_y;
    head->first[lane] = index;
}

static inline bound lane_box(const grid_head *head, int lane) {
    return (bound){head->x[lane], head->y[lane], head->half_x[lane], head->half_y[lane]};
}

grid_head carom_empty_grid_head(void) {
    grid_head head = {.count = 0};
    for (int lane = 0; lane < GRID_LANES; lane++) {
        set_lane(&head, lane, GRID_NONE, bound_nowhere());
    }
    return head;
}

// For a list that has changed, and now starts with this entry.
static inline void fill_head(grid_head *head, const grid_entry *entries, int32_t index) {
    static const grid_entry none = {{0, 0, -INFINITY, -INFINITY}, GRID_NONE, GRID_NONE, GRID_NONE};
    for (int lane = 0; lane < GRID_LANES; lane++) {
        const grid_entry *entry = index == GRID_NONE ? &none : &entries[index];
        set_lane(head, lane, index, entry->box);
        index = entry->next;
    }
}

void carom_grid_remove(grid_memory memory, int32_t index) {
    grid_entry *entry = &memory.entries[index];
    if (entry->list == GRID_NONE) {
        return;
    }
    grid_head *head = &memory.heads[entry->list];
    *(entry->previous == GRID_NONE ? head->first : &memory.entries[entry->previous].next) =
        entry->next;
    if (entry->next != GRID_NONE) {
        memory.entries[entry->next].previous = entry->previous;
    }
    head->count--;
    fill_head(head, memory.entries, head->first[0]);
    entry->list = GRID_NONE;
    entry->box = bound_nowhere();
}

void carom_grid_insert(const grid *cells, grid_memory memory, int32_t index, bound box) {
    const bool big = 2 * carom_max(box.half_x, box.half_y) > cells->cell;
    const int32_t list =
        big ? cells->list_count : list_of(cells, cell_of(cells, box.x), cell_of(cells, box.y));
    grid_entry *entry = &memory.entries[index];
    grid_head *head = &memory.heads[list];
    if (entry->list != list) {
        carom_grid_remove(memory, index);
        entry->list = list;
        entry->previous = GRID_NONE;
        entry->next = head->first[0];
        if (entry->next != GRID_NONE) {
            memory.entries[entry->next].previous = index;
        }
        const grid_head old = *head;
        for (int lane = 1; lane < GRID_LANES; lane++) {
            set_lane(head, lane, old.first[lane - 1], lane_box(&old, lane - 1));
        }
        set_lane(head, 0, index, box);
        head->count++;
    } else {
        int lane = 0;
        for (int k = 1; k < GRID_LANES; k++) {
            lane += k * (head->first[k] == index);
        }
        if (head->first[lane] == index) {
            set_lane(head, lane, index, box);
        }
    }
    entry->box = box;
}

typedef struct search {
    const grid_entry *entries;
    bound box;
    int32_t *found;
    int32_t total, seen;
} search;

static inline void examine(search *s, int32_t index) {
    s->found[s->total] = index;
    s->total += (int32_t)boxes_meet(s->box, s->entries[index].box);
    s->seen++;
}

static inline void examine_list(search *s, const grid_head *head) {
    for (int32_t index = head->first[0]; index != GRID_NONE; index = s->entries[index].next) {
        examine(s, index);
    }
}

// A box that fits a cell meets the lists of at most three cells by three. Their lengths are a coin
// toss to the processor, so this tests all their lanes, with vector code and no branch. Those
// beyond the columns and rows cannot meet it. False if a list is longer than its head.
static inline bool examine_block(search *s, const grid *cells, const grid_head *heads, int64_t left,
                                 int64_t bottom, int64_t columns, int64_t rows) {
    static const uint32_t bits[GRID_LANES] = {1, 2, 4, 8};
    enum { CELLS = BLOCK_CELLS * BLOCK_CELLS, CELLS_A_WORD = 32 / GRID_LANES };
    const grid_head *block[CELLS];
    int32_t seen = 0;
    int32_t longest = 0;
#pragma GCC unroll 9
    for (int k = 0; k < CELLS; k++) {
        const int row = k / BLOCK_CELLS;
        const int column = k % BLOCK_CELLS;
        block[k] = &heads[list_of(cells, left + column, bottom + row)];
        seen += block[k]->count & -(column < 2 || columns > 2) & -(row < 2 || rows > 2);
        longest |= block[k]->count + GRID_LANES - 1;
    }
    if (longest >= 2 * GRID_LANES) {
        return false;
    }
    uint32_t low = 0;
    uint32_t high = 0;
#pragma GCC unroll 1
    for (int lane = 0; lane < GRID_LANES; lane++) {
        uint32_t words[2] = {0, 0};
#pragma GCC unroll 9
        for (int k = 0; k < CELLS; k++) {
            words[k / CELLS_A_WORD] |= 1U << k % CELLS_A_WORD * GRID_LANES &
                                       (0U - boxes_meet(s->box, lane_box(block[k], lane)));
        }
        low |= words[0] * bits[lane];
        high |= words[1] * bits[lane];
    }
    uint64_t met = (uint64_t)high << 32 | low;
    for (; met != 0; met &= met - 1) {
        const uint32_t bit = (uint32_t)lowest_bit(met);
        s->found[s->total++] = block[bit / GRID_LANES]->first[bit % GRID_LANES];
    }
    s->seen += seen;
    return true;
}

int32_t carom_grid_find(grid *cells, grid_memory memory, int32_t count, bound box, int32_t *found) {
    search s = {.entries = memory.entries, .box = box};
    s.found = found;

    const double reach_x = box.half_x + cells->cell / 2;
    const double reach_y = box.half_y + cells->cell / 2;
    const int64_t left = cell_of(cells, box.x - reach_x);
    const int64_t bottom = cell_of(cells, box.y - reach_y);
    const int64_t columns = cell_of(cells, box.x + reach_x) - left + 1;
    const int64_t rows = cell_of(cells, box.y + reach_y) - bottom + 1;
    // A search so wide that it would meet a list twice is quicker as a plain scan.
    if (columns > cells->stride || rows * cells->stride > cells->list_count) {
        for (int32_t index = 0; index < count; index++) {
            examine(&s, index);
        }
        cells->big_boxes_seen += s.seen;
        return s.total;
    }
    if (columns < 2 || columns > BLOCK_CELLS || rows < 2 || rows > BLOCK_CELLS ||
        !examine_block(&s, cells, memory.heads, left, bottom, columns, rows)) {
        for (int64_t row = bottom; row < bottom + rows; row++) {
            for (int64_t column = left; column < left + columns; column++) {
                examine_list(&s, &memory.heads[list_of(cells, column, row)]);
            }
        }
    }
    cells->searches++;
    cells->boxes_seen += s.seen;
    s.seen = 0;
    examine_list(&s, &memory.heads[cells->list_count]);
    cells->big_boxes_seen += s.seen;
    return s.total;
}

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

typedef struct cell_place {
    int64_t column, row;
} cell_place;

static inline cell_place cell_of(const grid *cells, double2 point) {
    // Truncating a positive number rounds down without a call to floor.
    const double2 offset = both(0x1p30);
    const double2 place = min2(max2(point * (1 / cells->cell), -offset), offset) + offset;
    return (cell_place){(int64_t)place[0], (int64_t)place[1]};
}

static inline int32_t list_of(const grid *cells, int64_t column, int64_t row) {
    return (int32_t)((column + row * cells->stride) & (cells->list_count - 1));
}

grid_head carom_empty_grid_head(void) {
    const float4 none = {-INFINITY, -INFINITY, -INFINITY, -INFINITY};
    return (grid_head){
        .half_x = none, .half_y = none, .first = {GRID_NONE, GRID_NONE, GRID_NONE, GRID_NONE}};
}

static inline float4 with_lane(float4 lanes, int4 which, float value) {
    return (float4)select4(which, (int4)(float4){value, value, value, value}, (int4)lanes);
}

static inline float4 pushed_on(float4 lanes, float first) {
    return (float4){first, lanes[0], lanes[1], lanes[2]};
}

// Each of the lanes that move takes the value of the next.
static inline float4 closed_up(float4 lanes, int4 moves, float last) {
    return (float4)select4(moves, (int4)(float4){lanes[1], lanes[2], lanes[3], last}, (int4)lanes);
}

static inline void remove_from_head(grid_head *head, const grid_entry *entries, int32_t index) {
    const int32_t next =
        RARELY(head->count > GRID_LANES) ? entries[head->first[GRID_LANES - 1]].next : GRID_NONE;
    const bound box = next == GRID_NONE ? bound_nowhere() : entries[next].box;
    const int4 first = head->first;
    const int4 moves = (int4){0, 1, 2, 3} >= lowest_bit(bits_of4(first == index) | 1 << GRID_LANES);
    head->x = closed_up(head->x, moves, box.x);
    head->y = closed_up(head->y, moves, box.y);
    head->half_x = closed_up(head->half_x, moves, box.half_x);
    head->half_y = closed_up(head->half_y, moves, box.half_y);
    head->first = select4(moves, (int4){first[1], first[2], first[3], next}, first);
    head->count--;
}

// Whether an entry has neighbours is a coin toss to the processor. So in place of one that it
// lacks, it updates itself.
static inline grid_entry *entry_or(grid_entry *entries, int32_t index, int32_t own) {
    return &entries[index + ((own - index) & -(index == GRID_NONE))];
}

void carom_grid_remove(grid_memory memory, int32_t index) {
    const grid_entry old = memory.entries[index];
    if (old.list == GRID_NONE) {
        return;
    }
    remove_from_head(&memory.heads[old.list], memory.entries, index);
    entry_or(memory.entries, old.previous, index)->next = old.next;
    entry_or(memory.entries, old.next, index)->previous = old.previous;
    memory.entries[index].list = GRID_NONE;
    memory.entries[index].box = bound_nowhere();
}

void carom_grid_insert(const grid *cells, grid_memory memory, int32_t index, bound box) {
    const bool big = (2.0 * box.half_x > cells->cell) | (2.0 * box.half_y > cells->cell);
    const cell_place place = cell_of(cells, (double2){box.x, box.y});
    const int32_t list = RARELY(big) ? cells->list_count : list_of(cells, place.column, place.row);
    grid_entry *entry = &memory.entries[index];
    grid_head *head = &memory.heads[list];
    if (entry->list == list) {
        const int4 own = head->first == index;
        head->x = with_lane(head->x, own, box.x);
        head->y = with_lane(head->y, own, box.y);
        head->half_x = with_lane(head->half_x, own, box.half_x);
        head->half_y = with_lane(head->half_y, own, box.half_y);
        entry->box = box;
        return;
    }
    carom_grid_remove(memory, index);
    const int4 first = head->first;
    entry_or(memory.entries, first[0], index)->previous = index;
    *entry = (grid_entry){box, list, .next = first[0], .previous = GRID_NONE};
    head->x = pushed_on(head->x, box.x);
    head->y = pushed_on(head->y, box.y);
    head->half_x = pushed_on(head->half_x, box.half_x);
    head->half_y = pushed_on(head->half_y, box.half_y);
    head->first = (int4){index, first[0], first[1], first[2]};
    head->count++;
}

typedef struct search {
    const grid_entry *entries;
    bound box;
    int32_t own; // a body to leave out, or GRID_NONE
    int32_t *found;
    int32_t total, seen;
} search;

static inline void examine(search *s, int32_t index) {
    s->found[s->total] = index;
    s->total += (int32_t)boxes_meet(s->box, s->entries[index].box) & (index != s->own);
    s->seen++;
}

static inline void examine_list(search *s, int32_t first) {
    for (int32_t index = first; index != GRID_NONE; index = s->entries[index].next) {
        examine(s, index);
    }
}

// As boxes_meet, with a bit for each lane.
static inline uint32_t lanes_met(const grid_head *head, bound box) {
    return bits_of4((abs4(box.x - head->x) <= box.half_x + head->half_x) &
                    (abs4(box.y - head->y) <= box.half_y + head->half_y));
}

// A box that fits a cell meets the lists of at most three cells by three. Their lengths are a coin
// toss to the processor, so this tests all their lanes, with no branch. Those beyond the columns
// and rows cannot meet it. False if a row wraps round the end of the lists.
static inline bool examine_block(search *s, const grid *cells, const grid_head *heads,
                                 cell_place corner, int64_t columns, int64_t rows) {
    enum { ROW_BITS = 16, LAST_LANE = GRID_LANES - 1 };
    const grid_head *block[BLOCK_CELLS];
    uint64_t met = 0;
    int32_t seen = s->seen;
    int32_t room = 0; // negative if any list is longer than its head
#pragma GCC unroll 3
    for (int row = 0; row < BLOCK_CELLS; row++) {
        const int32_t list = list_of(cells, corner.column, corner.row + row);
        if (RARELY(list + BLOCK_CELLS > cells->list_count)) {
            return false;
        }
        block[row] = &heads[list];
        int32_t seen_in_row = 0;
#pragma GCC unroll 3
        for (int column = 0; column < BLOCK_CELLS; column++) {
            const grid_head *head = &block[row][column];
            met |= (uint64_t)lanes_met(head, s->box) << (row * ROW_BITS + column * GRID_LANES);
            seen_in_row += head->count & -(column < 2 || columns > 2);
            room |= GRID_LANES - head->count;
        }
        seen += seen_in_row & -(row < 2 || rows > 2);
    }
    uint64_t goes_on = 0; // the last lanes of those lists
    for (int k = 0; RARELY(room < 0) && k < BLOCK_CELLS * BLOCK_CELLS; k++) {
        const int row = k / BLOCK_CELLS;
        const int column = k % BLOCK_CELLS;
        goes_on |= (uint64_t)(block[row][column].count > GRID_LANES)
                   << (row * ROW_BITS + column * GRID_LANES + LAST_LANE);
    }
    for (met |= goes_on; met != 0; met &= met - 1) {
        const uint32_t bit = (uint32_t)lowest_bit(met);
        const int32_t index =
            block[bit / ROW_BITS][bit % ROW_BITS / GRID_LANES].first[bit % GRID_LANES];
        if (RARELY(goes_on >> bit & 1)) {
            examine_list(s, index);
        } else {
            s->found[s->total] = index;
            s->total += index != s->own;
        }
    }
    s->seen = seen;
    return true;
}

int32_t carom_grid_find_others(grid *cells, grid_memory memory, int32_t count, bound box,
                               int32_t own, int32_t *found) {
    search s = {.entries = memory.entries, .box = box, .own = own};
    s.found = found;

    const double2 centre = {box.x, box.y};
    const double2 reach = (double2){box.half_x, box.half_y} + cells->cell / 2;
    const cell_place first = cell_of(cells, centre - reach);
    const cell_place last = cell_of(cells, centre + reach);
    const int64_t columns = last.column - first.column + 1;
    const int64_t rows = last.row - first.row + 1;
    // A search so wide that it would meet a list twice is quicker as a plain scan.
    if (columns > cells->stride || rows * cells->stride > cells->list_count) {
        for (int32_t index = 0; index < count; index++) {
            examine(&s, index);
        }
        cells->big_boxes_seen += s.seen;
        return s.total;
    }
    if (columns < 2 || columns > BLOCK_CELLS || rows < 2 || rows > BLOCK_CELLS ||
        !examine_block(&s, cells, memory.heads, first, columns, rows)) {
        for (int64_t row = first.row; row <= last.row; row++) {
            for (int64_t column = first.column; column <= last.column; column++) {
                examine_list(&s, memory.heads[list_of(cells, column, row)].first[0]);
            }
        }
    }
    cells->searches++;
    cells->boxes_seen += s.seen;
    s.seen = 0;
    examine_list(&s, memory.heads[cells->list_count].first[0]);
    cells->big_boxes_seen += s.seen;
    return s.total;
}

// Boxes in single precision, sixteen to a block, that rule out most pairs before any is solved.
// They are padded for rounding, so they never hide a contact.
#ifndef CAROM_BOXES_H
#define CAROM_BOXES_H

#include "detection/contact_time.h"

typedef struct bound {
    float x, y, half_x, half_y;
} bound;

// What a body sweeps: a box, and inside it a corridor along the chord of its path.
typedef struct swept_bounds {
    bound box;
    float normal_x, normal_y; // across the chord, of any length
    float centre, half_width; // of the corridor from the box's centre, times that length
} swept_bounds;

enum { BLOCK_SIZE = 16, BLOCKS_A_MASK = 4, MASK_SIZE = BLOCK_SIZE * BLOCKS_A_MASK };

typedef struct box_block {
    float x[BLOCK_SIZE], y[BLOCK_SIZE], half_x[BLOCK_SIZE], half_y[BLOCK_SIZE];
} box_block;

// Sets a bit for each box that the swept bounds meet, in up to BLOCKS_A_MASK blocks.
typedef uint64_t box_filter(const box_block *blocks, int32_t block_count,
                            const swept_bounds *swept);

// The filter with the widest vectors that this processor has.
INTERNAL box_filter *carom_box_filter(void);

static inline swept_bounds sweep_still(carom_vec2 centre, carom_vec2 extent) {
    const double padding = 1e-6 * (fabs(centre.x) + fabs(centre.y) + extent.x + extent.y);
    return (swept_bounds){.box = {(float)centre.x, (float)centre.y, (float)(extent.x + padding),
                                  (float)(extent.y + padding)}};
}

static inline bound bound_nowhere(void) {
    return (bound){0, 0, -INFINITY, -INFINITY};
}

// These two are free of branches, so that a loop over a block becomes vector code.
static inline uint32_t boxes_meet(bound a, bound b) {
    return (uint32_t)(fabsf(a.x - b.x) <= a.half_x + b.half_x) &
           (uint32_t)(fabsf(a.y - b.y) <= a.half_y + b.half_y);
}

static inline uint32_t swept_meets(const swept_bounds *swept, bound box) {
    const float across = (box.x - swept->box.x) * swept->normal_x +
                         (box.y - swept->box.y) * swept->normal_y - swept->centre;
    const float room = box.half_x * fabsf(swept->normal_x) + box.half_y * fabsf(swept->normal_y);
    return boxes_meet(box, swept->box) & (uint32_t)(fabsf(across) <= room + swept->half_width);
}

static inline uint32_t swept_box_meets(const swept_bounds *swept, bound box) {
    return boxes_meet(box, swept->box);
}

typedef uint32_t box_test(const swept_bounds *swept, bound box);

// Makes a box_filter of a test.
static ALWAYS_INLINE uint64_t filter_blocks(box_test *meets, const box_block *blocks, int32_t count,
                                            const swept_bounds *swept) {
    static const uint32_t bits[BLOCK_SIZE] = {0x1,    0x2,    0x4,    0x8,   0x10,  0x20,
                                              0x40,   0x80,   0x100,  0x200, 0x400, 0x800,
                                              0x1000, 0x2000, 0x4000, 0x8000};
    uint64_t mask = 0;
    for (int32_t b = 0; b < count; b++) {
        const box_block *block = &blocks[b];
        uint32_t met = 0;
#pragma GCC unroll 1
        for (int lane = 0; lane < BLOCK_SIZE; lane++) {
            const bound box = {block->x[lane], block->y[lane], block->half_x[lane],
                               block->half_y[lane]};
            met |= bits[lane] & (0U - meets(swept, box));
        }
        mask |= (uint64_t)met << (b * BLOCK_SIZE);
    }
    return mask;
}

static inline int32_t block_count(int32_t boxes) {
    return (boxes + BLOCK_SIZE - 1) / BLOCK_SIZE;
}

static inline void blocks_set(box_block *blocks, int32_t index, bound box) {
    box_block *block = &blocks[(uint32_t)index / BLOCK_SIZE];
    const uint32_t lane = (uint32_t)index % BLOCK_SIZE;
    block->x[lane] = box.x;
    block->y[lane] = box.y;
    block->half_x[lane] = box.half_x;
    block->half_y[lane] = box.half_y;
}

static inline int32_t lowest_bit(uint64_t mask) {
    return __builtin_ctzll(mask);
}

// Lists the boxes, of the first count, that the swept bounds meet, in order. Returns how many.
static inline int32_t blocks_find(box_filter *filter, const box_block *blocks, int32_t count,
                                  const swept_bounds *swept, int32_t *found) {
    int32_t total = 0;
    for (int32_t first = 0; first < count; first += MASK_SIZE, blocks += BLOCKS_A_MASK) {
        const int32_t left = count - first;
        uint64_t mask = filter(blocks, left < MASK_SIZE ? block_count(left) : BLOCKS_A_MASK, swept);
        for (; mask != 0; mask &= mask - 1) {
            found[total++] = first + lowest_bit(mask);
        }
    }
    return total;
}

// A box_filter that leaves out the corridor, which round a short path rules out little more.
static inline uint64_t filter_by_box(const box_block *blocks, int32_t count,
                                     const swept_bounds *swept) {
    return filter_blocks(swept_box_meets, blocks, count, swept);
}

// Whether a box meets any of the first count. Four at a time, it is quick for a few.
static inline bool any_box_meets(const box_block *blocks, int32_t count, bound box) {
    uint32_t met = 0;
    for (size_t first = 0; first < (size_t)count; first += 4) {
        const box_block *block = &blocks[first / BLOCK_SIZE];
#pragma GCC unroll 1
        for (size_t k = 0; k < 4; k++) {
            const size_t lane = first % BLOCK_SIZE + k;
            met |= boxes_meet(box, (bound){block->x[lane], block->y[lane], block->half_x[lane],
                                           block->half_y[lane]});
        }
    }
    return met != 0;
}

// Over a duration, which may be INFINITY, for a body of this extent.
static inline swept_bounds sweep_path(const approach *start, double duration, carom_vec2 extent) {
    const parabola path = parabola_of(start, duration);
    const double2 low = min2(min2(path.chord, path.apex), both(0));
    const double2 high = max2(max2(path.chord, path.apex), both(0));
    const double2 middle = (low + high) / 2;
    const double2 half = high - middle;
    const double2 centre = lanes_of(start->offset) + middle;
    const double2 far = abs2(centre) + lanes_of(extent) + half;
    const double size = far[0] + far[1];
    if (!(size + duration < 1e15)) {
        return (swept_bounds){.box = {0, 0, 1e30F, 1e30F}};
    }
    const double2 padded = lanes_of(extent) + 1e-6 * size;
    const double2 reach = half + padded;
    const double2 widths = padded * abs2((double2){path.chord[1], path.chord[0]});
    // A chord can be so short that products with it lose their digits. It then rules nothing out.
    const double underflow = 1e-30;
    const double2 across = crosses(path.chord, path.bend / 8, middle);
    const double stray = across[0];
    return (swept_bounds){{(float)centre[0], (float)centre[1], (float)reach[0], (float)reach[1]},
                          (float)-path.chord[1],
                          (float)path.chord[0],
                          (float)(-stray - across[1]),
                          (float)(fabs(stray) + underflow + widths[0] + widths[1])};
}

// The box alone of sweep_path, to the bit, for a disc that does not accelerate.
static inline swept_bounds sweep_line(carom_vec2 start, carom_vec2 velocity, double duration,
                                      double radius) {
    const carom_vec2 middle = carom_scale(velocity, duration / 2);
    const carom_vec2 half = {fabs(middle.x), fabs(middle.y)};
    const carom_vec2 centre = carom_add(start, middle);
    const double size = fabs(centre.x) + fabs(centre.y) + half.x + half.y + radius + radius;
    if (!(size + duration < 1e15)) {
        return (swept_bounds){.box = {0, 0, 1e30F, 1e30F}};
    }
    const double padded = radius + 1e-6 * size;
    return (swept_bounds){.box = {(float)centre.x, (float)centre.y, (float)(half.x + padded),
                                  (float)(half.y + padded)}};
}

#endif

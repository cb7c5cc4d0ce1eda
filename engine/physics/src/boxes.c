#include "boxes.h"

#ifdef _MSC_VER
#include <intrin.h>
#endif

#if defined(__GNUC__) && defined(__x86_64__) && !defined(CAROM_NO_DISPATCH)
#define CHOOSE_AT_RUN_TIME
#define INLINED __attribute__((always_inline)) inline
#else
#define INLINED inline
#endif

static INLINED uint64_t filter_plain(const box_block *blocks, int32_t count, const swath *swept) {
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
            met |= bits[lane] & (0U - swath_meets(swept, box));
        }
        mask |= (uint64_t)met << (b * BLOCK_SIZE);
    }
    return mask;
}

#ifdef CHOOSE_AT_RUN_TIME
__attribute__((target("avx2"))) static uint64_t filter_avx2(const box_block *blocks, int32_t count,
                                                            const swath *swept) {
    return filter_plain(blocks, count, swept);
}

__attribute__((target("avx512f,avx512dq"))) static uint64_t
filter_avx512(const box_block *blocks, int32_t count, const swath *swept) {
    return filter_plain(blocks, count, swept);
}
#endif

box_filter *carom_box_filter(void) {
#ifdef CHOOSE_AT_RUN_TIME
    if (__builtin_cpu_supports("avx512dq")) {
        return filter_avx512;
    }
    if (__builtin_cpu_supports("avx2")) {
        return filter_avx2;
    }
#endif
    return filter_plain;
}

static inline int32_t lowest_bit(uint64_t mask) {
#ifdef _MSC_VER
    unsigned long index;
    _BitScanForward64(&index, mask);
    return (int32_t)index;
#else
    return __builtin_ctzll(mask);
#endif
}

int32_t carom_blocks_find(box_filter *filter, const box_block *blocks, int32_t count,
                          const swath *swept, int32_t *found) {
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

swath carom_sweep_path(const approach *start, double duration, carom_vec2 extent) {
    // A parabola lies in the triangle of its ends and the point where their tangents meet.
    const carom_vec2 bend = carom_scale(start->acceleration, duration * duration / 2);
    const carom_vec2 apex = carom_scale(start->velocity, duration / 2);
    const carom_vec2 chord = carom_mul_add(bend, 2, apex);
    const carom_vec2 low = {carom_min(carom_min(chord.x, apex.x), 0),
                            carom_min(carom_min(chord.y, apex.y), 0)};
    const carom_vec2 high = {carom_max(carom_max(chord.x, apex.x), 0),
                             carom_max(carom_max(chord.y, apex.y), 0)};
    const carom_vec2 middle = carom_scale(carom_add(low, high), 0.5);
    const carom_vec2 half = carom_sub(high, middle);
    const carom_vec2 centre = carom_add(start->offset, middle);
    const double size = fabs(centre.x) + fabs(centre.y) + half.x + half.y + extent.x + extent.y;
    if (!(size + duration < 1e15)) {
        return (swath){.box = {0, 0, 1e30F, 1e30F}};
    }
    const carom_vec2 padded = {extent.x + 1e-6 * size, extent.y + 1e-6 * size};
    // The path strays from its chord by at most a quarter of its bend, all to one side.
    const double stray = carom_cross(chord, bend) / 8;
    return (swath){
        {(float)centre.x, (float)centre.y, (float)(half.x + padded.x), (float)(half.y + padded.y)},
        (float)-chord.y,
        (float)chord.x,
        (float)(-stray - carom_cross(chord, middle)),
        (float)(fabs(stray) + padded.x * fabs(chord.y) + padded.y * fabs(chord.x))};
}

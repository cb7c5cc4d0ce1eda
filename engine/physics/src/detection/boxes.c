#include "detection/boxes.h"

static ALWAYS_INLINE uint64_t filter_plain(const box_block *blocks, int32_t count,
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
            met |= bits[lane] & (0U - swept_meets(swept, box));
        }
        mask |= (uint64_t)met << (b * BLOCK_SIZE);
    }
    return mask;
}

#ifdef CHOOSE_AT_RUN_TIME
__attribute__((target("avx2"))) static uint64_t filter_avx2(const box_block *blocks, int32_t count,
                                                            const swept_bounds *swept) {
    return filter_plain(blocks, count, swept);
}

__attribute__((target("avx512f,avx512dq"))) static uint64_t
filter_avx512(const box_block *blocks, int32_t count, const swept_bounds *swept) {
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

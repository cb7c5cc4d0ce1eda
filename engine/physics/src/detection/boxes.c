#include "detection/boxes.h"

static ALWAYS_INLINE uint64_t filter_plain(const box_block *blocks, int32_t count,
                                           const swept_bounds *swept) {
    return filter_blocks(swept_meets, blocks, count, swept);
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

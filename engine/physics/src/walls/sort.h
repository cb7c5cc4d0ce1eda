// Shell's sort, because the C library's may allocate.
#ifndef CAROM_SORT_H
#define CAROM_SORT_H

#include <stdint.h>

typedef int32_t sort_key(const void *context, int32_t index);

static inline int32_t index_as_key(const void *context, int32_t index) {
    (void)context;
    return index;
}

static inline void sort_indices(int32_t *indices, int32_t count, sort_key *key,
                                const void *context) {
    for (int32_t gap = count; gap > 1;) {
        gap = gap / 3 + 1;
        for (int32_t i = gap; i < count; i++) {
            const int32_t moved = indices[i];
            int32_t at = i;
            for (; at >= gap && key(context, indices[at - gap]) > key(context, moved); at -= gap) {
                indices[at] = indices[at - gap];
            }
            indices[at] = moved;
        }
    }
}

#endif

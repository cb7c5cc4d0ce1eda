// What a canvas remembers of the last panels, to tell whether the next are the same.
#ifndef CAROM_GFX_PANELS_H
#define CAROM_GFX_PANELS_H

#include "batch.h"

typedef struct cached_panels {
    unsigned flush_count; // the batch's, as they began

    carom_viewport viewport;
    carom_rect middle; // pixels
    uint64_t version;
    int quad_count, run_count;
    batch_run runs[BATCH_MAX_RUNS];
    batch_vertex vertices[BATCH_MAX_QUADS][4];

    bool is_kept;        // the picture shows them
    carom_rect sides[4]; // pixels: what they cover above the middle, below it and beside it
    carom_target picture;
} cached_panels;

#endif

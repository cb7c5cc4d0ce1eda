// bench_batch times the same strokes on one thread and on two. A speed-up can only be read off the
// wall clock, so it keeps the best of many short runs; it needs two idle cores.
#include "pool/core/batch.h"
#include "pool/rules/placing.h"
#include "support/games.h"

#include <carom/random.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { MAX_STROKES = 4096, RUNS = 40 };

static double wall_seconds(void) {
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

typedef struct stroke_list {
    const pool_layout *layout;
    const pool_stroke *strokes;
    pool_layout *rests;
} stroke_list;

static void strike(void *context, int index, pool_sim *sim) {
    const stroke_list *list = context;
    pool_shot shot;
    pool_sim_strike(sim, list->layout, &list->strokes[index], POOL_CONTACTS_ONLY, &shot,
                    &list->rests[index]);
}

// Leaves the layouts that the strokes lead to in rests.
static void compare(const char *name, pool_batch *batches[2], const pool_layout *layout,
                    pool_stroke typical, double spread, int count, pool_layout *rests) {
    static pool_stroke strokes[MAX_STROKES];
    carom_random random = {1};
    for (int index = 0; index < count; index++) {
        strokes[index] = typical;
        strokes[index].angle = carom_random_range(&random, -spread, spread);
    }
    double best[2] = {INFINITY, INFINITY};
    for (int run = 0; run < 2 * RUNS; run++) {
        const double start = wall_seconds();
        pool_batch_run(batches[run / RUNS], 0, count, strike,
                       &(stroke_list){layout, strokes, rests});
        best[run / RUNS] = carom_min(best[run / RUNS], wall_seconds() - start);
    }
    printf("batch of %4d %-9s %6.2f us a shot on 1 thread, %6.2f on %d: %.2fx\n", count, name,
           1e6 * best[0] / count, 1e6 * best[1] / count, pool_batch_threads(batches[1]),
           best[0] / best[1]);
}

int main(void) {
    static pool_layout rests[MAX_STROKES];
    pool_batch *batches[2] = {pool_batch_create(POOL_STANDARD_PHYSICS, 1),
                              pool_batch_create(POOL_STANDARD_PHYSICS, 2)};
    const bool made = batches[0] && batches[1];
    if (made) {
        const pool_layout rack = rack_of("casual", 0, 1).layout;
        compare("breaks", batches, &rack, (pool_stroke){.speed = POOL_MAX_CUE_SPEED}, 0.005, 256,
                rests);
        pool_layout open = rests[0];
        pool_hand_over_cue_ball(&open, POOL_HAND_ANYWHERE);
        for (int count = 256; count <= MAX_STROKES; count *= 16) {
            compare("mid-game", batches, &open, (pool_stroke){.speed = 1.5}, CAROM_PI, count,
                    rests);
        }
    }
    pool_batch_destroy(batches[0]);
    pool_batch_destroy(batches[1]);
    return made ? EXIT_SUCCESS : EXIT_FAILURE;
}

#include "pool/core/batch.h"

#include <stdlib.h>

#ifdef _OPENMP
#include <omp.h>
#endif

struct pool_batch {
    int threads;
    pool_sim *sims[];
};

#ifdef _OPENMP
static int usable_threads(int wanted) {
    return wanted > 0 ? wanted : omp_get_max_threads();
}

static void run_on_threads(pool_batch *batch, int first, int end, pool_batch_job *job,
                           void *context) {
    // Shots differ in cost, so the threads take ever smaller shares until none is left.
#pragma omp parallel for num_threads(batch->threads) schedule(guided)
    for (int index = first; index < end; index++) {
        job(context, index, batch->sims[omp_get_thread_num()]);
    }
}
#endif

pool_batch *pool_batch_create(pool_physics physics, int threads) {
#ifdef _OPENMP
    threads = usable_threads(threads);
#else
    threads = 1;
#endif
    pool_batch *batch = malloc(sizeof *batch + (size_t)threads * sizeof(pool_sim *));
    if (!batch) {
        return NULL;
    }
    for (batch->threads = 0; batch->threads < threads; batch->threads++) {
        batch->sims[batch->threads] = pool_sim_create(physics, POOL_BALL_COUNT);
        if (!batch->sims[batch->threads]) {
            pool_batch_destroy(batch);
            return NULL;
        }
    }
    return batch;
}

void pool_batch_destroy(pool_batch *batch) {
    for (int thread = 0; batch && thread < batch->threads; thread++) {
        pool_sim_destroy(batch->sims[thread]);
    }
    free(batch);
}

int pool_batch_threads(const pool_batch *batch) {
    return batch->threads;
}

void pool_batch_run(pool_batch *batch, int first, int end, pool_batch_job *job, void *context) {
#ifdef _OPENMP
    if (batch->threads > 1) {
        run_on_threads(batch, first, end, job, context);
        return;
    }
#endif
    for (int index = first; index < end; index++) {
        job(context, index, batch->sims[0]);
    }
}

void pool_batch_rest(const pool_batch *batch) {
    if (batch->threads > 1) {
#ifdef _OPENMP
        omp_pause_resource_all(omp_pause_soft);
#endif
    }
}

typedef struct volley {
    const pool_layout *layout;
    const pool_stroke *strokes;
    pool_batch_reader *reader;
    void *context;
    int first_failed;
    carom_status status;
} volley;

static void strike(void *context, int index, pool_sim *sim) {
    volley *all = context;
    pool_shot shot;
    pool_layout rest;
    const carom_status status =
        pool_sim_strike(sim, all->layout, &all->strokes[index], POOL_CONTACTS_ONLY, &shot, &rest);
    if (status == CAROM_OK) {
        all->reader(all->context, index, &shot, &rest);
        return;
    }
#ifdef _OPENMP
#pragma omp critical
#endif
    if (index < all->first_failed) {
        all->first_failed = index;
        all->status = status;
    }
}

carom_status pool_batch_strike(pool_batch *batch, const pool_layout *layout,
                               const pool_stroke *strokes, int count, pool_batch_reader *reader,
                               void *context) {
    volley all = {layout, strokes, reader, context, count, CAROM_OK};
    pool_batch_run(batch, 0, count, strike, &all);
    return all.status;
}

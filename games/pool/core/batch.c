#include "pool/core/batch.h"

#include "platform/thread.h"

#include <stdatomic.h>
#include <stdlib.h>

typedef struct worker {
    pool_batch *batch;
    pool_sim *sim;
    carom_thread *thread; // NULL for the first, which is the caller
} worker;

// The caller takes jobs too, and at the end waits only for jobs that have begun. So a worker that
// gets no time on a core does no harm, and a waiting thread sleeps.
struct pool_batch {
    carom_mutex *mutex;
    carom_condition *work_came, *work_ended;
    // These change only under the mutex, and the run only while no worker is busy.
    int busy;
    bool closing;
    pool_batch_job *job;
    void *context;
    int end;

    atomic_int next; // the first index that nobody has taken
    int threads;
    worker workers[];
};

static void take_jobs(pool_batch *batch, pool_sim *sim) {
    for (int index; (index = atomic_fetch_add(&batch->next, 1)) < batch->end;) {
        batch->job(batch->context, index, sim);
    }
}

static void run_worker(void *context) {
    const worker *self = context;
    pool_batch *batch = self->batch;
    carom_mutex_lock(batch->mutex);
    while (!batch->closing) {
        if (atomic_load(&batch->next) >= batch->end) {
            carom_condition_wait(batch->work_came, batch->mutex);
            continue;
        }
        batch->busy++;
        carom_mutex_unlock(batch->mutex);
        take_jobs(batch, self->sim);
        carom_mutex_lock(batch->mutex);
        if (--batch->busy == 0) {
            carom_condition_broadcast(batch->work_ended);
        }
    }
    carom_mutex_unlock(batch->mutex);
}

// False if there is no memory or no thread for it.
static bool add_worker(pool_batch *batch, pool_physics physics) {
    worker *added = &batch->workers[batch->threads];
    *added = (worker){batch, pool_sim_create(physics, physics.table.balls.count), NULL};
    if (added->sim && batch->threads > 0) {
        added->thread = carom_thread_start(run_worker, added);
    }
    if (!added->sim || (batch->threads > 0 && !added->thread)) {
        pool_sim_destroy(added->sim);
        return false;
    }
    batch->threads++;
    return true;
}

pool_batch *pool_batch_create(pool_physics physics, int threads) {
    threads = threads > 0 ? threads : carom_core_count();
    pool_batch *batch = calloc(1, sizeof *batch + (size_t)threads * sizeof(worker));
    if (!batch) {
        return NULL;
    }
    atomic_init(&batch->next, 0);
    batch->mutex = carom_mutex_create();
    batch->work_came = carom_condition_create();
    batch->work_ended = carom_condition_create();
    for (bool added = batch->mutex && batch->work_came && batch->work_ended;
         added && batch->threads < threads;) {
        added = add_worker(batch, physics);
    }
    if (batch->threads == 0) {
        pool_batch_destroy(batch);
        return NULL;
    }
    return batch;
}

void pool_batch_destroy(pool_batch *batch) {
    if (!batch) {
        return;
    }
    if (batch->threads > 1) {
        carom_mutex_lock(batch->mutex);
        batch->closing = true;
        carom_mutex_unlock(batch->mutex);
        carom_condition_broadcast(batch->work_came);
    }
    for (int thread = 0; thread < batch->threads; thread++) {
        carom_thread_join(batch->workers[thread].thread);
        pool_sim_destroy(batch->workers[thread].sim);
    }
    carom_condition_destroy(batch->work_came);
    carom_condition_destroy(batch->work_ended);
    carom_mutex_destroy(batch->mutex);
    free(batch);
}

int pool_batch_threads(const pool_batch *batch) {
    return batch->threads;
}

void pool_batch_run(pool_batch *batch, int first, int end, pool_batch_job *job, void *context) {
    carom_mutex_lock(batch->mutex);
    batch->job = job;
    batch->context = context;
    batch->end = end;
    atomic_store(&batch->next, first);
    carom_mutex_unlock(batch->mutex);
    carom_condition_broadcast(batch->work_came);

    take_jobs(batch, batch->workers[0].sim);

    carom_mutex_lock(batch->mutex);
    while (batch->busy > 0) {
        carom_condition_wait(batch->work_ended, batch->mutex);
    }
    carom_mutex_unlock(batch->mutex);
}

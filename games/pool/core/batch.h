// Many shots at once, spread over the processor's cores. Each shot is played on its own,
// so the results do not depend on the number of threads.
#ifndef POOL_BATCH_H
#define POOL_BATCH_H

#include "pool/core/shot.h"

// Threads that sleep between calls, each with a table. Use a batch from one thread at a time.
typedef struct pool_batch pool_batch;

enum { POOL_ALL_CORES = 0 };

// The number includes the caller's thread. NULL when out of memory.
pool_batch *pool_batch_create(pool_physics physics, int threads);
// Accepts NULL.
void pool_batch_destroy(pool_batch *batch);

// Fewer than were asked for if the system had no more: 1 where it has no threads.
int pool_batch_threads(const pool_batch *batch);

// It runs on any thread and in any order, so it may write only to what belongs to its index.
typedef void pool_batch_job(void *context, int index, pool_sim *sim);

// Runs the job for each index from first to end - 1, lending it a table.
void pool_batch_run(pool_batch *batch, int first, int end, pool_batch_job *job, void *context);

#endif

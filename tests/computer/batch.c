// A batch gives what the same strokes give one at a time, on any number of threads.
#include "pool/core/batch.h"
#include "pool/rules/placing.h"
#include "support/check.h"
#include "support/games.h"

#include <carom/random.h>

enum { STROKES = 120 };

typedef struct outcome {
    const pool_layout *layout;
    pool_stroke stroke;
    int readings, contacts;
    double duration;
    pool_layout rest;
} outcome;

static void strike(void *context, int index, pool_sim *sim) {
    outcome *kept = (outcome *)context + index;
    pool_shot shot;
    if (pool_sim_strike(sim, kept->layout, &kept->stroke, POOL_CONTACTS_ONLY, &shot, &kept->rest) ==
        CAROM_OK) {
        kept->readings++;
        kept->contacts = shot.contact_count;
        kept->duration = shot.duration;
    }
}

static void make_strokes(pool_stroke strokes[STROKES]) {
    carom_random random = {1};
    for (int index = 0; index < STROKES; index++) {
        strokes[index] = (pool_stroke){.speed = carom_random_range(&random, 0.5, 7)};
        strokes[index].angle = carom_random_range(&random, -0.3, 0.3);
        strokes[index].side = carom_random_range(&random, -0.4, 0.4);
    }
}

static void matches_single_shots(void **fixture) {
    (void)fixture;
    const pool_layout rack = rack_of("casual", 0, 1).layout;
    pool_stroke strokes[STROKES];
    make_strokes(strokes);
    pool_sim *sim = pool_sim_create(POOL_STANDARD_PHYSICS, POOL_MAX_TABLE_BALLS);
    for (int threads = 1; threads <= 3; threads++) {
        outcome outcomes[STROKES];
        for (int index = 0; index < STROKES; index++) {
            outcomes[index] = (outcome){.layout = &rack, .stroke = strokes[index]};
        }
        pool_batch *batch = pool_batch_create(POOL_STANDARD_PHYSICS, threads);
        pool_batch_run(batch, 0, STROKES, strike, outcomes);
        pool_batch_destroy(batch);
        for (int index = 0; index < STROKES; index++) {
            pool_shot shot;
            pool_layout rest;
            pool_sim_strike(sim, &rack, &strokes[index], POOL_CONTACTS_ONLY, &shot, &rest);
            const outcome *kept = &outcomes[index];
            assert_int_equal(kept->readings, 1);
            assert_int_equal(kept->contacts, shot.contact_count);
            assert_near(kept->duration, shot.duration, 0);
            assert_int_equal(kept->rest.on_table, rest.on_table);
            assert_memory_equal(kept->rest.positions, rest.positions, sizeof rest.positions);
        }
    }
    pool_sim_destroy(sim);
}

static void count_job(void *context, int index, pool_sim *sim) {
    (void)sim;
    ((int *)context)[index]++;
}

// The runs are so short that a worker often wakes after its run is over.
static void every_job_of_many_short_runs_is_done_once(void **fixture) {
    (void)fixture;
    enum { RUNS = 2000, JOBS = 7 };
    pool_batch *batch = pool_batch_create(POOL_STANDARD_PHYSICS, 4);
    for (int run = 0; run < RUNS; run++) {
        int counts[JOBS] = {0};
        pool_batch_run(batch, run % JOBS, JOBS, count_job, counts);
        for (int index = 0; index < JOBS; index++) {
            assert_int_equal(counts[index], index >= run % JOBS);
        }
    }
    pool_batch_destroy(batch);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(matches_single_shots),
                                       cmocka_unit_test(every_job_of_many_short_runs_is_done_once)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

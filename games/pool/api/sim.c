// Single shots, batches, and frames read off a shot.
#include "pool/api/errors.h"
#include "pool/api/table.h"
#include "pool/api/values.h"
#include "pool/core/batch.h"
#include "pool/rules/facts.h"

#include <limits.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

struct carom_pool_sim {
    pool_table table;
    pool_sim *single;
    pool_batch *batch;
};

carom_status carom_pool_sim_create(const carom_pool_table *table, int threads,
                                   carom_pool_sim **sim) {
    *sim = NULL;
    if (!pool_api_check_int("threads", threads, 0, CAROM_POOL_MAX_THREADS)) {
        return CAROM_ERROR_VALUE;
    }
    carom_pool_sim *made = malloc(sizeof *made);
    if (made == NULL) {
        return pool_api_out_of_memory();
    }
    made->table = table->physics.table;
    made->single = pool_sim_create(table->physics, made->table.balls.count);
    made->batch = pool_batch_create(table->physics, threads);
    if (made->single == NULL || made->batch == NULL) {
        carom_pool_sim_destroy(made);
        return pool_api_out_of_memory();
    }
    *sim = made;
    return CAROM_OK;
}

void carom_pool_sim_destroy(carom_pool_sim *sim) {
    if (sim != NULL) {
        pool_sim_destroy(sim->single);
        pool_batch_destroy(sim->batch);
        free(sim);
    }
}

carom_status carom_pool_sim_strike(carom_pool_sim *sim, const carom_pool_layout *layout,
                                   const carom_pool_stroke *stroke, carom_pool_shot *shot) {
    pool_layout balls;
    pool_stroke own;
    if (!pool_api_layout_in(&sim->table, layout, &balls) || !pool_api_stroke_in(stroke, &own)) {
        return CAROM_ERROR_VALUE;
    }
    pool_shot played;
    const carom_status status =
        pool_sim_strike(sim->single, &balls, &own, POOL_WITH_SEGMENTS, &played, &balls);
    if (status == CAROM_OK) {
        *shot = pool_api_shot_out(&played, &balls);
    }
    return pool_api_status(status);
}

// ---- Batches ------------------------------------------------------------------------------------

typedef struct batch_run {
    const carom_pool_batch *batch;
    const pool_table *table;
    pool_layout shared; // if there is one layout
    atomic_int first_failed;
} batch_run;

static void write_outcome(const pool_shot *shot, int cue_ball, carom_pool_outcome *outcome) {
    *outcome = (carom_pool_outcome){shot->duration, CAROM_POOL_NONE, shot->contact_count, 0, {0}};
    memset(outcome->pockets, CAROM_POOL_NONE, sizeof outcome->pockets);
    for (int index = 0; index < shot->contact_count; index++) {
        const pool_contact *contact = &shot->contacts[index];
        if (contact->kind == POOL_CONTACT_POCKET) {
            outcome->pockets[contact->ball] = (int8_t)contact->other;
        } else if (contact->kind == POOL_CONTACT_OFF) {
            outcome->off_table |= pool_set_of(contact->ball);
        } else if (outcome->first_hit == CAROM_POOL_NONE && pool_is_hit(contact, cue_ball)) {
            outcome->first_hit = pool_contact_partner(contact, cue_ball);
        }
    }
}

static carom_status play_one(const batch_run *run, int index, pool_sim *sim) {
    const carom_pool_batch *batch = run->batch;
    const bool has_own = batch->layout_count > 1;
    pool_layout own;
    if (has_own && !pool_api_layout_in(run->table, &batch->layouts[index], &own)) {
        pool_api_blame("layouts", index);
        return CAROM_ERROR_VALUE;
    }
    pool_stroke stroke;
    pool_shot shot;
    pool_layout rest;
    const carom_status status =
        pool_api_stroke_in(&batch->strokes[index], &stroke)
            ? pool_api_status(pool_sim_strike(sim, has_own ? &own : &run->shared, &stroke,
                                              POOL_CONTACTS_ONLY, &shot, &rest))
            : CAROM_ERROR_VALUE;
    if (status != CAROM_OK) {
        pool_api_blame("strokes", index);
        return status;
    }
    pool_api_positions_out(&rest, batch->ball_count,
                           batch->positions + (size_t)index * (size_t)batch->ball_count);
    write_outcome(&shot, rest.cue_ball, &batch->outcomes[index]);
    return CAROM_OK;
}

static void play_job(void *context, int index, pool_sim *sim) {
    batch_run *run = context;
    int failed = atomic_load(&run->first_failed);
    if (index < failed && play_one(run, index, sim) != CAROM_OK) {
        while (index < failed &&
               !atomic_compare_exchange_weak(&run->first_failed, &failed, index)) {
        }
    }
}

static bool check_batch(const carom_pool_batch *batch) {
    // Each thread counts once past the end.
    return pool_api_check_int("end", batch->end, 0, INT_MAX - 2 * CAROM_POOL_MAX_THREADS) &&
           pool_api_check_int("first", batch->first, 0, batch->end) &&
           pool_api_check_int("ball_count", batch->ball_count, 0, CAROM_POOL_MAX_BALLS) &&
           (batch->layout_count == 1 || batch->layout_count >= batch->end ||
            pool_api_fail("there must be one layout, or one for each stroke"));
}

carom_status carom_pool_sim_play_batch(carom_pool_sim *sim, const carom_pool_batch *batch) {
    batch_run run = {.batch = batch, .table = &sim->table, .first_failed = batch->end};
    if (!check_batch(batch) ||
        (batch->layout_count == 1 && !pool_api_layout_in(run.table, batch->layouts, &run.shared))) {
        return CAROM_ERROR_VALUE;
    }
    pool_batch_run(sim->batch, batch->first, batch->end, play_job, &run);
    // The reason for a failure belongs to the thread that met it, so this one meets it too. Only a
    // lack of memory may not happen again.
    const int failed = atomic_load(&run.first_failed);
    if (failed == batch->end) {
        return CAROM_OK;
    }
    const carom_status status = play_one(&run, failed, sim->single);
    return status != CAROM_OK ? status : pool_api_out_of_memory();
}

// ---- Frames -------------------------------------------------------------------------------------

static carom_pool_ball ball_of(const carom_motion *motion, carom_height height) {
    return (carom_pool_ball){{motion->position.x, motion->position.y, height.gap},
                             {motion->velocity.x, motion->velocity.y, height.speed},
                             motion->spin};
}

carom_status carom_pool_shot_sample(const carom_pool_shot *shot, const double *times,
                                    int time_count, int ball_count, carom_pool_ball *balls) {
    static const carom_pool_ball gone = {{NAN, NAN, NAN}, {NAN, NAN, NAN}, {NAN, NAN, NAN}};
    if (!pool_api_check_int("ball_count", ball_count, 0, CAROM_POOL_MAX_BALLS)) {
        return CAROM_ERROR_VALUE;
    }
    const pool_shot own = pool_api_shot_in(shot);
    for (int frame = 0; frame < time_count; frame++) {
        if (!pool_api_check_real("time", times[frame], 0, INFINITY)) {
            return CAROM_ERROR_VALUE;
        }
        const double time = carom_min(times[frame], shot->duration);
        carom_motion motions[POOL_MAX_TABLE_BALLS];
        carom_height heights[POOL_MAX_TABLE_BALLS];
        bool on_table[POOL_MAX_TABLE_BALLS];
        pool_shot_at(&own, time, ball_count, motions, on_table);
        pool_shot_heights_at(&own, time, ball_count, heights);
        for (int ball = 0; ball < ball_count; ball++) {
            *balls++ = on_table[ball] ? ball_of(&motions[ball], heights[ball]) : gone;
        }
    }
    return CAROM_OK;
}

#include "pool/study/review_job.h"

#include "platform/clock.h"
#include "platform/thread.h"

#include <stdlib.h>
#include <string.h>

// Without a thread, it thinks for this many s in each frame or, if frames are slow anyway, for this
// share of one.
static const double thinking_time = 0.01;
static const double thinking_share = 1.0 / 3;

enum { NO_PREFERENCE = -1 };

typedef struct progress {
    pool_shot_review *shots;
    int done_count;
    bool is_done;
    int drill_count;
    carom_error drill_error; // empty if there is none
} progress;

struct pool_review_job {
    carom_app *app;
    const pool_match *match;
    pool_players learners;
    int count;
    pool_review *review; // only the worker uses it
    carom_thread *thread;
    progress shown;

    carom_mutex *mutex; // guards the rest
    progress found;
    int preferred;
    bool must_stop;
};

static void copy_shots(const pool_review *review, pool_shot_review *shots) {
    for (int i = 0; i < pool_review_count(review); i++) {
        shots[i] = *pool_review_shot(review, i);
    }
}

static void finish(pool_review_job *job) {
    carom_error error = {""};
    const int drill_count =
        pool_keep_own_drills(job->match, job->found.shots, job->count, job->learners, &error);
    pool_review_destroy(job->review);
    job->review = NULL;
    carom_mutex_lock(job->mutex);
    job->found.drill_count = drill_count;
    job->found.drill_error = error;
    job->found.is_done = true;
    carom_mutex_unlock(job->mutex);
}

// One slice. False once there is no more to do.
static bool work(pool_review_job *job) {
    carom_mutex_lock(job->mutex);
    const bool must_stop = job->must_stop;
    const int preferred = job->preferred;
    job->preferred = NO_PREFERENCE;
    carom_mutex_unlock(job->mutex);
    if (must_stop) {
        return false;
    }
    if (preferred != NO_PREFERENCE) {
        pool_review_prefer(job->review, preferred);
    }
    const bool is_done = pool_review_think(job->review);
    const int done_count = pool_review_done_count(job->review);
    const bool has_news = done_count != job->found.done_count;
    if (has_news) {
        carom_mutex_lock(job->mutex);
        copy_shots(job->review, job->found.shots);
        job->found.done_count = done_count;
        carom_mutex_unlock(job->mutex);
    }
    if (is_done) {
        finish(job);
    }
    if (has_news || is_done) {
        carom_app_wake(job->app);
    }
    return !is_done;
}

static void work_to_the_end(void *job) {
    while (work(job)) {
    }
}

pool_review_job *pool_review_job_start(carom_app *app, pool_review *review, const pool_match *match,
                                       pool_players learners) {
    pool_review_job *job = review ? malloc(sizeof *job) : NULL;
    if (job == NULL) {
        pool_review_destroy(review);
        return NULL;
    }
    *job = (pool_review_job){.app = app,
                             .match = match,
                             .learners = learners,
                             .review = review,
                             .mutex = carom_mutex_create(),
                             .preferred = NO_PREFERENCE};
    job->count = pool_review_count(review);
    job->shown.shots = calloc((size_t)job->count + 1, sizeof(pool_shot_review));
    job->found.shots = calloc((size_t)job->count + 1, sizeof(pool_shot_review));
    if (!job->mutex || !job->shown.shots || !job->found.shots) {
        pool_review_job_destroy(job);
        return NULL;
    }
    copy_shots(job->review, job->shown.shots);
    job->thread = carom_thread_start(work_to_the_end, job);
    carom_app_redraw(app);
    return job;
}

void pool_review_job_destroy(pool_review_job *job) {
    if (job == NULL) {
        return;
    }
    if (job->thread != NULL) {
        carom_mutex_lock(job->mutex);
        job->must_stop = true;
        carom_mutex_unlock(job->mutex);
        carom_thread_join(job->thread);
    }
    pool_review_destroy(job->review);
    carom_mutex_destroy(job->mutex);
    free(job->shown.shots);
    free(job->found.shots);
    free(job);
}

void pool_review_job_update(pool_review_job *job, double elapsed) {
    progress *shown = &job->shown;
    if (shown->is_done) {
        return;
    }
    if (job->thread == NULL) {
        const double deadline =
            carom_clock_seconds() + carom_max(thinking_time, thinking_share * elapsed);
        while (work(job) && carom_clock_seconds() < deadline) {
        }
        carom_app_redraw(job->app);
    }
    pool_shot_review *shots = shown->shots;
    carom_mutex_lock(job->mutex);
    if (job->found.done_count != shown->done_count) {
        memcpy(shots, job->found.shots, (size_t)job->count * sizeof *shots);
    }
    *shown = job->found;
    carom_mutex_unlock(job->mutex);
    shown->shots = shots;
    if (shown->drill_error.text[0]) {
        carom_ui_warn(job->app, "The worst shots are not kept as drills: %s",
                      shown->drill_error.text);
    }
}

void pool_review_job_prefer(pool_review_job *job, int index) {
    carom_mutex_lock(job->mutex);
    job->preferred = index;
    carom_mutex_unlock(job->mutex);
}

pool_rack_results pool_review_job_results(const pool_review_job *job) {
    const progress *shown = &job->shown;
    return (pool_rack_results){shown->shots, job->count, shown->done_count, shown->is_done,
                               shown->drill_count};
}

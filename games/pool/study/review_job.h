// Works on a review in the background: on a thread or, where there are none, a little in each
// frame. Once it is done it holds only the results.
#ifndef POOL_STUDY_REVIEW_JOB_H
#define POOL_STUDY_REVIEW_JOB_H

#include "pool/review/review.h"
#include "pool/study/own_drills.h"

#include <carom/app.h>

typedef struct pool_review_job pool_review_job;

// Takes over a review of a match's turns. The worst shots of the learners become drills. The match
// is borrowed, and must not change. NULL when out of memory, or if the review is NULL.
pool_review_job *pool_review_job_start(carom_app *app, pool_review *review, const pool_match *match,
                                       pool_players learners);
// Accepts NULL.
void pool_review_job_destroy(pool_review_job *job);

// Takes in what has been found. Call it in each update: the results change only here.
void pool_review_job_update(pool_review_job *job, double elapsed);
// Has a shot done next.
void pool_review_job_prefer(pool_review_job *job, int index);

typedef struct pool_rack_results {
    const pool_shot_review *shots; // they live as long as the job
    int count, done_count;
    bool is_done;
    int drill_count; // of its shots, once it is done
} pool_rack_results;

pool_rack_results pool_review_job_results(const pool_review_job *job);

#endif

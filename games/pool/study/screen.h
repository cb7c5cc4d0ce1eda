// The screen of a review: lays out its parts, and takes its buttons and keys.
#ifndef POOL_STUDY_SCREEN_H
#define POOL_STUDY_SCREEN_H

#include "pool/study/reviewed.h"

// What the screen leaves to its owner.
typedef enum pool_review_request {
    POOL_REVIEW_NOTHING,
    POOL_REVIEW_TRY,
    POOL_REVIEW_NEXT_DRILL,
    POOL_REVIEW_LEAVE
} pool_review_request;

typedef struct pool_review_screen {
    pool_reviewed *reviewed;
    bool is_drill; // it shows only tries
    bool shows_summary;
    double input_delay; // s left in which no key starts a try
    pool_review_request request;
} pool_review_screen;

// Takes the keys, and lets some seconds pass.
void pool_review_screen_update(pool_review_screen *screen, double elapsed);
void pool_review_screen_draw(pool_review_screen *screen, pool_scene *scene, pool_style style);

// Rows for the help screen.
void pool_review_help_rows(carom_app *app);

#endif

// A match under review: its racks with their reviews, the shot that is picked, and the two strokes
// that are compared on the table. It reads no input and draws nothing.
#ifndef POOL_STUDY_REVIEWED_H
#define POOL_STUDY_REVIEWED_H

#include "pool/play/playback.h"
#include "pool/study/review_job.h"

enum { POOL_MAX_RACKS = 2 * POOL_MAX_RACE };

typedef enum pool_stroke_role {
    POOL_ROLE_PLAYED, // in the match or, while there is one, in the try
    POOL_ROLE_BEST,
    POOL_ROLE_COUNT,
    POOL_ROLE_NONE = POOL_ROLE_COUNT
} pool_stroke_role;

typedef struct pool_reviewed_rack {
    pool_turn_range turns;
    pool_review_job *job; // NULL until it is shown
} pool_reviewed_rack;

// All zero is none.
typedef struct pool_reviewed {
    carom_app *app;
    pool_match *match; // a copy
    pool_players learners;
    pool_sim *sim; // holds the best stroke's shot

    pool_reviewed_rack racks[POOL_MAX_RACKS]; // those that have a shot
    int rack_count;
    int rack, shot; // that are picked

    // A try at the picked shot, once it has been played.
    pool_match *tried;
    pool_review_job *tried_job;

    pool_recording recordings[POOL_ROLE_COUNT];
    bool has_best; // it is known, and is not the stroke that was played
    pool_stroke_role watched;
    pool_playback playback;
    double linger; // s left for which the end of the playback stays in sight
} pool_reviewed;

// Reviews the turns before `end`, from the last rack. If it returns false, it has told the player
// why and holds nothing.
bool pool_reviewed_open(pool_reviewed *reviewed, carom_app *app, const pool_match *match, int end,
                        pool_players learners);
void pool_reviewed_close(pool_reviewed *reviewed);
// Lets some seconds pass.
void pool_reviewed_update(pool_reviewed *reviewed, const pool_view *view, double elapsed);

// Of the picked rack.
pool_rack_results pool_reviewed_results(const pool_reviewed *reviewed);
// The picked shot, as it was in the match.
const pool_shot_review *pool_reviewed_shot(const pool_reviewed *reviewed);
// Whether that has become a drill.
bool pool_reviewed_is_drill(const pool_reviewed *reviewed);
// The try, if there is one, or else the picked shot.
const pool_shot_review *pool_reviewed_subject(const pool_reviewed *reviewed);
const pool_turn *pool_reviewed_subject_turn(const pool_reviewed *reviewed);
// The stroke that the subject is compared with. Good once both are done.
const pool_rated_shot *pool_reviewed_best(const pool_reviewed *reviewed);

// These drop the try. An index that is out of range changes nothing.
void pool_reviewed_pick(pool_reviewed *reviewed, int shot);
// It picks the shot that moved the chance most.
void pool_reviewed_pick_rack(pool_reviewed *reviewed, int rack);
// The nearest one before (-1) or after (1) the picked shot, wrapping round; or POOL_NO_SHOT.
int pool_reviewed_turning_point(const pool_reviewed *reviewed, int direction);

// Takes over a match whose last turn is a try at the picked shot.
void pool_reviewed_set_try(pool_reviewed *reviewed, pool_match *tried);

// Starts to show a stroke, or stops if it is the one being shown.
void pool_reviewed_watch(pool_reviewed *reviewed, pool_stroke_role role);

#endif

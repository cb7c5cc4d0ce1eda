// Studying shots in the window: the review of a match, tries at its shots, and the drills made from
// the worst. It works on copies. For a try it borrows the session, and then puts it back as it was.
#ifndef POOL_STUDY_STUDY_H
#define POOL_STUDY_STUDY_H

#include "pool/play/session.h"
#include "pool/study/screen.h"
#include "pool/study/try_mode.h"

typedef enum pool_study_stage {
    POOL_STUDY_CLOSED,
    POOL_STUDY_LISTING, // the drills
    POOL_STUDY_REVIEWING,
    POOL_STUDY_TRYING
} pool_study_stage;

// All zero is closed. It must not be moved.
typedef struct pool_study {
    pool_session *session;
    pool_study_stage stage;
    pool_request exit_request; // is made when the player leaves

    pool_reviewed reviewed;
    pool_review_screen screen;

    pool_session suspended; // while trying
    pool_mode_def try_def;
    pool_try_mode try_mode;
    bool wants_hint; // and waits for the best stroke to be found

    pool_own_drills drills;
    int drill;       // the one being played
    bool had_hint;   // in that drill, so a try no longer counts
    bool awaits_try; // to be judged, and then logged
} pool_study;

// Borrows the session, and follows --review. If it returns false, it has called carom_app_fail.
bool pool_study_start(pool_study *study, pool_session *session);

// Reviews a match from its last rack. Only the learners' shots become drills, if they are people.
void pool_study_review(pool_study *study, const pool_match *match, pool_players learners);
// The same for a match's file, which is only read. False if it holds no match.
bool pool_study_review_file(pool_study *study, const char *path, pool_request exit_request,
                            carom_error *error);
void pool_study_list_drills(pool_study *study);
// At once, from any stage.
void pool_study_close(pool_study *study);

static inline bool pool_study_is_open(const pool_study *study) {
    return study->stage != POOL_STUDY_CLOSED;
}

// Whether it has the screen and the input, in place of the session.
static inline bool pool_study_covers_table(const pool_study *study) {
    return study->stage == POOL_STUDY_LISTING || study->stage == POOL_STUDY_REVIEWING;
}

static inline bool pool_study_shows_dialog(const pool_study *study) {
    return study->stage == POOL_STUDY_LISTING || study->screen.shows_summary;
}

// Call it in each update, after the session's if there is one.
void pool_study_update(pool_study *study, double elapsed);
// False if the session's table is to be drawn instead.
bool pool_study_draw(pool_study *study, pool_scene *scene);
// Its rows in the pause menu.
void pool_study_pause_rows(pool_study *study);

#endif

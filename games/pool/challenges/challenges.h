// All that the menu's Challenges leads to: the first lesson, the drills, the daily puzzle, the
// ladder and the knockout. The other files here need no window; play/ runs each at the table, and
// screen/ has the pages.
#ifndef POOL_CHALLENGES_CHALLENGES_H
#define POOL_CHALLENGES_CHALLENGES_H

#include "pool/challenges/play/marks.h"
#include "pool/challenges/screen/pages.h"
#include "pool/hud/dialogs.h"

// It must not be moved.
typedef struct pool_challenges {
    pool_challenger challenger;
    pool_exercises exercises;
    pool_fixtures fixtures;
    pool_pages pages;
    bool follows_match; // its page is open, so Back returns to that table and its review
    bool is_open;       // the pages were drawn in the last frame
} pool_challenges;

// Opens what the command line asks for. The storage has started, and is borrowed. If it returns
// false, it has called carom_app_fail.
bool pool_challenges_start(pool_challenges *challenges, pool_storage *storage);

// For the requests that its own choices at the table make.
void pool_challenges_serve(pool_challenges *challenges, pool_dialogs *dialogs,
                           pool_request request);

// Draws its page, if POOL_DIALOG_CHALLENGES is open.
void pool_challenges_draw(pool_challenges *challenges, pool_dialogs *dialogs);
// The help screen's row that starts the lesson.
void pool_challenges_help_row(pool_challenges *challenges);

#endif

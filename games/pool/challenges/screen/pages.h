// The pages of Challenges. Each draws itself as a dialog, and returns the page to show next.
#ifndef POOL_CHALLENGES_PAGES_H
#define POOL_CHALLENGES_PAGES_H

#include "pool/challenges/play/exercises.h"
#include "pool/challenges/play/fixtures.h"
#include "pool/study/own_drills.h"

typedef enum pool_page {
    POOL_PAGE_HOME,
    POOL_PAGE_PLAYER,
    POOL_PAGE_COURSES,
    POOL_PAGE_COURSE,
    POOL_PAGE_LADDER,
    POOL_PAGE_ENTRANTS,
    POOL_PAGE_BRACKET,
    // These two close the dialog.
    POOL_PAGE_PLAY, // something has been chosen
    POOL_PAGE_BACK  // to wherever it was opened from
} pool_page;

enum { POOL_KNOWN_NAMES = 8 };

typedef struct pool_pages {
    carom_app *app;
    pool_session *session;
    pool_challenger *challenger;
    pool_exercises *exercises;
    pool_fixtures *fixtures;

    pool_page page;
    int course;
    // False in a page's first frame, in which it fills in its part of the rest.
    bool is_prepared;

    bool has_puzzle;
    pool_drill puzzle;
    pool_set_aside set_aside;
    pool_own_progress own_shots;

    char name[POOL_NAME_SIZE]; // as typed
    char known_names[POOL_KNOWN_NAMES][POOL_NAME_SIZE];
    int known_count;

    bool has_begun; // the next match of the ladder or the knockout

    pool_entrants entrants; // as typed
    int game, race;
} pool_pages;

pool_page pool_home_page(pool_pages *pages);
pool_page pool_player_page(pool_pages *pages);
pool_page pool_courses_page(pool_pages *pages);
pool_page pool_course_page(pool_pages *pages);
pool_page pool_ladder_page(pool_pages *pages);
pool_page pool_entrants_page(pool_pages *pages);
pool_page pool_bracket_page(pool_pages *pages);

#endif

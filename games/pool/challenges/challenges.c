#include "pool/challenges/challenges.h"

#include "pool/challenges/day.h"
#include "pool/hud/menu_item.h"

#include <carom/online.h>

static bool follow_options(pool_challenges *challenges, carom_app *app) {
    const char *date = carom_app_option(app, "date");
    const bool wants_puzzle = date || carom_app_option(app, "puzzle");
    const bool wants_lesson = carom_app_option(app, "lesson");
    if (!wants_puzzle && !wants_lesson) {
        return true;
    }
    if ((wants_puzzle && wants_lesson) || carom_app_option(app, "open") ||
        carom_online_origin_of(app) != CAROM_ONLINE_NONE) {
        return carom_app_fail(app, "use only one of --lesson, --puzzle, --open and --join");
    }
    pool_challenger_refresh(&challenges->challenger);
    int day = challenges->challenger.today;
    if (date && !pool_day_read(date, &day)) {
        return carom_app_fail(app, "--date takes a date from 1970 on, as in 2027-01-31, not '%s'",
                              date);
    }
    pool_exercises_begin(&challenges->exercises,
                         wants_puzzle ? POOL_EXERCISE_PUZZLE : POOL_EXERCISE_LESSON,
                         wants_puzzle ? day : 0);
    return true;
}

bool pool_challenges_start(pool_challenges *challenges, pool_storage *storage) {
    pool_session *session = storage->modes->session;
    pool_challenger *challenger = &challenges->challenger;
    *challenger = (pool_challenger){.app = session->app, .prefs = session->prefs};
    challenges->exercises = (pool_exercises){.modes = storage->modes, .challenger = challenger};
    challenges->fixtures = (pool_fixtures){.storage = storage, .challenger = challenger};
    challenges->pages = (pool_pages){.app = session->app,
                                     .session = session,
                                     .challenger = challenger,
                                     .exercises = &challenges->exercises,
                                     .fixtures = &challenges->fixtures};
    pool_fixtures_update(&challenges->fixtures);
    return follow_options(challenges, session->app);
}

// The page that lists what is at the table.
static pool_page page_of_play(pool_challenges *challenges) {
    const pool_exercises *exercises = &challenges->exercises;
    if (!pool_exercises_are_shown(exercises)) {
        return challenges->fixtures.kind == POOL_FIXTURE_LADDER ? POOL_PAGE_LADDER
                                                                : POOL_PAGE_BRACKET;
    }
    if (exercises->kind != POOL_EXERCISE_DRILL) {
        return POOL_PAGE_HOME;
    }
    challenges->pages.course = pool_course_of(exercises->index);
    return POOL_PAGE_COURSE;
}

void pool_challenges_serve(pool_challenges *challenges, pool_dialogs *dialogs,
                           pool_request request) {
    if (request == POOL_REQUEST_NEXT_DRILL) {
        pool_exercises_next(&challenges->exercises);
    } else if (request == POOL_REQUEST_RESTART_DRILL) {
        pool_exercises_restart(&challenges->exercises);
    } else {
        pool_dialogs_open(dialogs, challenges->pages.session, POOL_DIALOG_CHALLENGES, false);
        challenges->is_open = false;
        challenges->pages.page =
            request == POOL_REQUEST_DRILLS_DIALOG ? POOL_PAGE_COURSES : page_of_play(challenges);
        challenges->follows_match = pool_modes_in_match(challenges->exercises.modes) &&
                                    request != POOL_REQUEST_DRILLS_DIALOG;
    }
}

// Reads the files once for each time that the pages open.
static void open_pages(pool_challenges *challenges, bool from_menu) {
    pool_pages *pages = &challenges->pages;
    pool_fixtures_read_knockout(&challenges->fixtures);
    pages->page = from_menu ? POOL_PAGE_HOME : pages->page;
    pages->is_prepared = false;
    challenges->follows_match = challenges->follows_match && !from_menu;
    challenges->is_open = true;
}

void pool_challenges_draw(pool_challenges *challenges, pool_dialogs *dialogs) {
    static pool_page (*const draw[])(pool_pages *) = {
        [POOL_PAGE_HOME] = pool_home_page,       [POOL_PAGE_PLAYER] = pool_player_page,
        [POOL_PAGE_COURSES] = pool_courses_page, [POOL_PAGE_COURSE] = pool_course_page,
        [POOL_PAGE_LADDER] = pool_ladder_page,   [POOL_PAGE_ENTRANTS] = pool_entrants_page,
        [POOL_PAGE_BRACKET] = pool_bracket_page};
    pool_pages *pages = &challenges->pages;
    if (dialogs->open != POOL_DIALOG_CHALLENGES) {
        challenges->is_open = false;
        return;
    }
    if (!challenges->is_open) {
        open_pages(challenges, dialogs->from_menu);
    }
    const int shown_day = challenges->challenger.today; // a page may stay open past midnight
    pool_challenger_refresh(&challenges->challenger);
    pages->is_prepared = pages->is_prepared && challenges->challenger.today == shown_day;
    pool_page next = draw[pages->page](pages);
    next = next == POOL_PAGE_HOME && challenges->follows_match ? POOL_PAGE_BACK : next;
    pages->is_prepared = next == pages->page;
    if (next != POOL_PAGE_PLAY && next != POOL_PAGE_BACK) {
        pages->page = next;
        return;
    }
    dialogs->open = POOL_DIALOG_NONE;
    challenges->is_open = false;
    if (next == POOL_PAGE_BACK && dialogs->from_menu) {
        carom_app_pause(pages->app);
    }
}

void pool_challenges_help_row(pool_challenges *challenges) {
    carom_app *app = challenges->pages.app;
    if (carom_online_origin_of(app) != CAROM_ONLINE_NONE) {
        return;
    }
    carom_rect cell = carom_ui_row(app);
    cell.width = carom_min(cell.width, 360);
    if (pool_menu_item(app, cell, "Take the one-minute lesson", true)) {
        pool_exercises_begin(&challenges->exercises, POOL_EXERCISE_LESSON, 0);
    }
}

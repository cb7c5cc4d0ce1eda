#include "pool/challenges/ladder.h"
#include "pool/challenges/lesson.h"
#include "pool/challenges/puzzle.h"
#include "pool/challenges/screen/diagram.h"
#include "pool/challenges/screen/emblems.h"
#include "pool/challenges/screen/pages.h"
#include "pool/challenges/screen/tiles.h"
#include "pool/rules/names.h"

static bool shot_tile(const pool_pages *pages, pool_grid *grid, pool_tile_def def,
                      const pool_drill *drill, bool shows_solution) {
    const pool_tile tile = pool_grid_tile(grid, def);
    pool_draw_diagram(carom_app_canvas(pages->app), tile.picture, drill,
                      pool_prefs_style(pages->session->prefs), shows_solution);
    return tile.is_chosen;
}

static bool lesson_tile(const pool_pages *pages, pool_grid *grid) {
    const bool is_done = pages->challenger->progress.knows_lesson;
    const pool_drill shot = pool_lesson_shot(1);
    const char *caption = is_done ? "Done" : "Aim, power and spin, in a minute";
    return shot_tile(pages, grid, (pool_tile_def){"First lesson", caption, is_done, false}, &shot,
                     true);
}

static bool drills_tile(const pool_pages *pages, pool_grid *grid) {
    const int most = POOL_MOST_STARS * POOL_DRILL_COUNT;
    const pool_progress *progress = &pages->challenger->progress;
    const int stars = pool_progress_stars(progress, 0, POOL_DRILL_COUNT);
    const pool_drill next = pool_drill_at(pool_progress_next_drill(progress, 0, POOL_DRILL_COUNT));
    pool_sentence caption = {""};
    if (stars == 0) {
        pool_say(&caption, "%d shots, in %d courses", POOL_DRILL_COUNT, POOL_COURSE_COUNT);
    } else {
        pool_say(&caption, "%d of %d stars", stars, most);
    }
    return shot_tile(pages, grid, (pool_tile_def){"Drills", caption.text, stars == most, false},
                     &next, true);
}

static bool puzzle_tile(const pool_pages *pages, pool_grid *grid) {
    const pool_progress *progress = &pages->challenger->progress;
    const pool_puzzle_state *today = &progress->today;
    pool_sentence caption = {""};
    if (today->is_solved) {
        caption = pool_say_solved(today->tries, today->had_hint);
    } else {
        pool_say(&caption, "%s shot", pages->puzzle.title);
    }
    if (progress->streak > 0 && !today->had_hint) {
        pool_say(&caption, " · streak %d", progress->streak);
    } else if (progress->best_streak > 1 && !today->is_solved) {
        pool_say(&caption, " · best streak %d", progress->best_streak);
    }
    return shot_tile(pages, grid,
                     (pool_tile_def){"Daily puzzle", caption.text, today->is_solved, false},
                     &pages->puzzle, today->is_solved);
}

static bool ladder_tile(const pool_pages *pages, pool_grid *grid) {
    const int rungs = pages->challenger->progress.rungs;
    pool_sentence caption = {""};
    if (rungs == POOL_RUNGS) {
        pool_say(&caption, "Every rung is won");
    } else {
        pool_say(&caption, "Rung %d of %d: the %s computer", rungs + 1, POOL_RUNGS,
                 pool_seat_names[pool_rung_level(rungs)]);
    }
    const pool_tile tile =
        pool_grid_tile(grid, (pool_tile_def){"Ladder", caption.text, rungs == POOL_RUNGS, false});
    carom_canvas *canvas = carom_app_canvas(pages->app);
    pool_draw_well(canvas, tile.picture);
    pool_draw_steps(canvas, carom_rect_inset(tile.picture, tile.picture.height / 7), rungs);
    return tile.is_chosen;
}

static bool knockout_tile(const pool_pages *pages, pool_grid *grid) {
    const pool_knockout *knockout = &pages->fixtures->knockout;
    const bool exists = knockout->entrants.count > 0;
    const int next = exists ? pool_knockout_next_tie(knockout) : POOL_NO_TIE;
    pool_sentence caption = {"For two to eight friends"};
    if (next != POOL_NO_TIE) {
        caption = (pool_sentence){""};
        pool_say(&caption, "%d players. Next: %s", knockout->entrants.count,
                 pool_tie_round_name(next));
    }
    const pool_tile tile =
        pool_grid_tile(grid, (pool_tile_def){"Knockout", caption.text, false, false});
    carom_canvas *canvas = carom_app_canvas(pages->app);
    pool_draw_well(canvas, tile.picture);
    pool_draw_bracket_emblem(canvas, tile.picture);
    return tile.is_chosen;
}

static pool_page draw_tiles(pool_pages *pages) {
    pool_page next = POOL_PAGE_HOME;
    pool_grid grid = pool_grid_start(pages->app, 3, 222);
    if (lesson_tile(pages, &grid)) {
        pool_exercises_begin(pages->exercises, POOL_EXERCISE_LESSON, 0);
        next = POOL_PAGE_PLAY;
    }
    next = drills_tile(pages, &grid) ? POOL_PAGE_COURSES : next;
    if (pages->has_puzzle && puzzle_tile(pages, &grid)) {
        pool_exercises_begin(pages->exercises, POOL_EXERCISE_PUZZLE, pages->challenger->today);
        next = POOL_PAGE_PLAY;
    }
    if (!pool_is_small_screen(pages->app)) {
        grid = pool_grid_start(pages->app, 2, 126);
    }
    next = ladder_tile(pages, &grid) ? POOL_PAGE_LADDER : next;
    if (knockout_tile(pages, &grid)) {
        next =
            pages->fixtures->knockout.entrants.count > 0 ? POOL_PAGE_BRACKET : POOL_PAGE_ENTRANTS;
    }
    return next;
}

pool_page pool_home_page(pool_pages *pages) {
    carom_app *app = pages->app;
    if (!pages->is_prepared) {
        pages->has_puzzle = pool_puzzle_make(pages->challenger->today, &pages->puzzle);
        pool_fixtures_find_set_aside(pages->fixtures, &pages->set_aside);
    }
    carom_ui_dialog_begin(app, "Challenges", 940);
    pool_page next = draw_tiles(pages);
    pool_sentence label = {""};
    if (pages->set_aside.exists) {
        pool_say(&label, "Go on with %s", pages->set_aside.players.text);
        if (carom_ui_button(app, carom_ui_row(app), label.text)) {
            pool_storage_open(pages->fixtures->storage, pages->set_aside.path.text);
            next = POOL_PAGE_PLAY;
        }
    }
    label = (pool_sentence){""};
    pool_say(&label, pool_is_small_screen(app) ? "As %s" : "Playing as %s",
             pages->challenger->name);
    const pool_answer answer = pool_end_page(app, label.text, NULL, true);
    return answer == POOL_ANSWER_BACK    ? POOL_PAGE_BACK
           : answer == POOL_ANSWER_OTHER ? POOL_PAGE_PLAYER
                                         : next;
}

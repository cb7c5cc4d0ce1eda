#include "pool/challenges/screen/diagram.h"
#include "pool/challenges/screen/emblems.h"
#include "pool/challenges/screen/pages.h"
#include "pool/challenges/screen/tiles.h"

static const char *const grades[POOL_GRADE_COUNT] = {"Beginner", "Improver", "Advanced"};

static void draw_drill(const pool_pages *pages, carom_rect area, int index) {
    const pool_drill drill = pool_drill_at(index);
    pool_draw_diagram(carom_app_canvas(pages->app), area, &drill,
                      pool_prefs_style(pages->session->prefs), true);
}

// Ends a page with a button for the drill that comes next.
static pool_page end_page(pool_pages *pages, int drill, pool_page next, pool_page back) {
    pool_sentence label = {"Start"};
    if (!pool_is_small_screen(pages->app)) {
        pool_say(&label, ": %s", pool_drill_title(drill));
    }
    const pool_answer answer = pool_end_page(pages->app, NULL, label.text, true);
    if (answer == POOL_ANSWER_PRIMARY) {
        pool_exercises_begin(pages->exercises, POOL_EXERCISE_DRILL, drill);
        return POOL_PAGE_PLAY;
    }
    return answer == POOL_ANSWER_BACK ? back : next;
}

static bool course_tile(const pool_pages *pages, pool_grid *grid, int index, int next_drill) {
    const pool_course course = pool_course_at(index);
    const int stars = pool_progress_stars(&pages->challenger->progress, course.first, course.count);
    const int most = POOL_MOST_STARS * course.count;
    pool_sentence title = {""};
    pool_sentence caption = {""};
    pool_say(&title, "%d. %s", index + 1, course.title);
    pool_say(&caption, "%s · %d of %d stars", grades[course.grade], stars, most);
    const pool_tile tile =
        pool_grid_tile(grid, (pool_tile_def){title.text, caption.text, stars == most,
                                             index == pool_course_of(next_drill)});
    draw_drill(pages, tile.picture, course.first + course.count / 2);
    return tile.is_chosen;
}

static bool own_shots_tile(pool_pages *pages, pool_grid *grid) {
    if (!pages->is_prepared) {
        pages->own_shots = pool_own_drills_progress();
    }
    pool_sentence caption = {""};
    if (pages->own_shots.count == 0) {
        pool_say(&caption, "Review a rack, and its worst come here");
    } else {
        pool_say(&caption, "From your reviews: %d of %d done", pages->own_shots.passed,
                 pages->own_shots.count);
    }
    const pool_tile tile =
        pool_grid_tile(grid, (pool_tile_def){.title = "Your own shots", .caption = caption.text});
    carom_canvas *canvas = carom_app_canvas(pages->app);
    pool_draw_well(canvas, tile.picture);
    pool_draw_turning_point(canvas, carom_rect_inset(tile.picture, tile.picture.height / 6));
    return tile.is_chosen;
}

pool_page pool_courses_page(pool_pages *pages) {
    const int drill = pool_progress_next_drill(&pages->challenger->progress, 0, POOL_DRILL_COUNT);
    pool_page next = POOL_PAGE_COURSES;
    carom_ui_dialog_begin(pages->app, "Drills", 940);
    pool_grid grid = pool_grid_start(pages->app, 2, 88);
    for (int index = 0; index < POOL_COURSE_COUNT; index++) {
        if (course_tile(pages, &grid, index, drill)) {
            pages->course = index;
            next = POOL_PAGE_COURSE;
        }
    }
    if (own_shots_tile(pages, &grid)) {
        pages->session->request = POOL_REQUEST_OWN_DRILLS;
        next = POOL_PAGE_PLAY;
    }
    return end_page(pages, drill, next, POOL_PAGE_HOME);
}

pool_page pool_course_page(pool_pages *pages) {
    const pool_progress *progress = &pages->challenger->progress;
    const pool_course course = pool_course_at(pages->course);
    const int drill = pool_progress_next_drill(progress, course.first, course.count);
    pool_page next = POOL_PAGE_COURSE;
    pool_sentence title = {""};
    pool_say(&title, "Course %d: %s", pages->course + 1, course.title);
    carom_ui_dialog_begin(pages->app, title.text, 940);
    pool_headline(pages->app, course.summary, CAROM_UI_TEXT,
                  "Three stars at the first try, two at a later one, and one with the hint.");
    pool_grid grid = pool_grid_start(pages->app, course.count > 6 || course.count == 4 ? 4 : 3,
                                     course.count > 6 || course.count == 4 ? 182 : 200);
    for (int index = course.first; index < course.first + course.count; index++) {
        const pool_tile tile = pool_grid_tile(
            &grid, (pool_tile_def){.title = pool_drill_title(index), .is_next = index == drill});
        const double radius = 0.42 * tile.caption.height;
        draw_drill(pages, tile.picture, index);
        pool_draw_stars(carom_app_canvas(pages->app),
                        carom_v2(tile.caption.x + 3.3 * radius, carom_rect_centre(tile.caption).y),
                        radius, progress->stars[index]);
        if (tile.is_chosen) {
            pool_exercises_begin(pages->exercises, POOL_EXERCISE_DRILL, index);
            next = POOL_PAGE_PLAY;
        }
    }
    return end_page(pages, drill, next, POOL_PAGE_COURSES);
}

// The calendar, and the puzzle of every day of some years: three, or as many as the argument says.
#include "pool/challenges/puzzle.h"
#include "pool/challenges/day.h"
#include "support/check.h"

#include <stdlib.h>
#include <time.h>

static int years = 3;

static void days_agree_with_the_c_library(void **state) {
    (void)state;
    for (int day = 0; day < 2932897; day += day < 50000 ? 1 : 97) {
        const time_t time = (time_t)day * 86400;
        const struct tm *date = gmtime(&time);
        char text[64];
        assert_true(strftime(text, sizeof text, "%Y-%m-%d", date) > 0);
        assert_string_equal(pool_day_write(day).text, text);
        assert_int_equal(pool_weekday(day), (date->tm_wday + 6) % 7);
        int read;
        assert_true(pool_day_read(text, &read));
        assert_int_equal(read, day);
    }
    assert_string_equal(pool_day_say(20820).text, "Saturday 2 January");
}

static void what_is_no_date_is_refused(void **state) {
    (void)state;
    static const char *const texts[] = {
        "",           "2027",        "2027-01",     "2027-01-",    "2027-02-29",
        "2100-02-29", "2027-13-01",  "2027-00-10",  "2027-04-31",  "1969-12-31",
        "02-01-2027", "2027-01-02x", "12027-01-02", "2027-01-002", "2027--1-2"};
    int day;
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        assert_false(pool_day_read(texts[i], &day));
    }
    assert_true(pool_day_read("2027-1-2", &day));
    assert_int_equal(day, 20820);
}

static bool works(pool_sim *sim, const pool_drill *puzzle, pool_stroke stroke) {
    pool_shot shot;
    pool_layout rest;
    stroke = pool_cue_clear(&puzzle->layout, stroke);
    assert_int_equal(
        pool_sim_strike(sim, &puzzle->layout, &stroke, POOL_CONTACTS_ONLY, &shot, &rest), CAROM_OK);
    return pool_drill_fault(puzzle, &shot, &rest) == NULL;
}

// Of some strokes that are within half a key's tap of the solution in every part at once.
static int count_near_strokes_that_work(pool_sim *sim, const pool_drill *puzzle, int tries,
                                        carom_random *random) {
    int made = 0;
    for (int attempt = 0; attempt < tries; attempt++) {
        pool_stroke stroke = puzzle->solution;
        stroke.angle += carom_random_range(random, -0.05, 0.05) * CAROM_DEGREE;
        stroke.speed += carom_random_range(random, -0.06, 0.06);
        stroke.top += carom_random_range(random, -0.025, 0.025);
        stroke.side += carom_random_range(random, -0.025, 0.025);
        made += works(sim, puzzle, stroke);
    }
    return made;
}

static void every_puzzle_is_new_solvable_and_not_trivial(void **state) {
    (void)state;
    enum { TRIES = 20 };
    pool_sim *sim = pool_sim_create(POOL_STANDARD_PHYSICS, POOL_MAX_TABLE_BALLS);
    carom_random random = {1};
    pool_drill last_week[POOL_DAYS_A_WEEK] = {0};
    int first;
    int lucky = 0;
    assert_true(pool_day_read("2027-01-01", &first));
    for (int day = first; day < first + 366 * years; day++) {
        pool_drill puzzle;
        assert_true(pool_puzzle_make(day, &puzzle));
        const pool_layout *layout = &puzzle.layout;
        for (pool_set rest = layout->on_table; rest != 0;) {
            const int ball = pool_set_take(&rest);
            assert_true(pool_layout_fits(layout, ball, layout->positions[ball]));
        }
        assert_true(hypot(puzzle.solution.side, puzzle.solution.top) < POOL_MAX_TIP_OFFSET);
        assert_true(works(sim, &puzzle, puzzle.solution));
        assert_in_range(count_near_strokes_that_work(sim, &puzzle, TRIES, &random), TRIES / 2,
                        TRIES);

        // The cue starts out pointing at the first ball.
        const carom_vec2 cue_ball = pool_cue_ball_position(layout);
        const carom_vec2 line = carom_sub(layout->positions[puzzle.goal.first_hit], cue_ball);
        for (int attempt = 0; attempt < TRIES; attempt++) {
            const pool_stroke stroke = {.speed = carom_random_range(&random, 0.3, 4),
                                        .angle = atan2(line.y, line.x)};
            lucky += works(sim, &puzzle, stroke);
        }
        pool_drill *before = &last_week[pool_weekday(day)];
        assert_true(carom_distance(cue_ball, pool_cue_ball_position(&before->layout)) > 0);
        *before = puzzle;
    }
    print_message("%d of %d unaimed strokes solve a puzzle\n", lucky, 366 * years * TRIES);
    assert_in_range(lucky, 0, 366 * years * TRIES / 100);
    pool_sim_destroy(sim);
}

int main(int argc, char **argv) {
    years = argc > 1 ? (int)strtol(argv[1], NULL, 10) : years;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(days_agree_with_the_c_library),
        cmocka_unit_test(what_is_no_date_is_refused),
        cmocka_unit_test(every_puzzle_is_new_solvable_and_not_trivial)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

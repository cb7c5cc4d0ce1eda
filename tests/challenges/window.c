// The challenges in the window: by mouse, keys and gamepad, and by touch on the smallest phone.
#include "pool/challenges/day.h"
#include "pool/challenges/knockout_file.h"
#include "pool/challenges/ladder.h"
#include "pool/challenges/lesson.h"
#include "pool_ui/player.h"
#include "window/phone.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { PAD_A = 0, PAD_B = 1, PAD_START = 7, PAD_RIGHT = 12, PAD_DOWN = 13 };

static int today(void) {
    const time_t now = time(NULL);
    char date[32];
    int day = 0;
    assert_true(strftime(date, sizeof date, "%Y-%m-%d", localtime(&now)) &&
                pool_day_read(date, &day));
    return day;
}

static pool_progress saved_progress(window_test *test) {
    carom_error error;
    carom_result_log *log =
        carom_result_log_create(window_path(test, "state/carom/" CAROM_RESULTS_FILE), &error);
    assert_true(log != NULL && carom_result_log_refresh(log, &error));
    const pool_progress progress = pool_progress_of(log, "Player 1", today());
    carom_result_log_destroy(log);
    return progress;
}

static pool_knockout saved_knockout(window_test *test) {
    pool_knockout knockout;
    carom_error error;
    assert_int_equal(setenv("XDG_DATA_HOME", window_path(test, "state"), 1), 0);
    assert_true(pool_knockout_load(&knockout, &error));
    return knockout;
}

static void shoot_by_key(window_test *test, const char *picture) {
    window_key(test, "space");
    player_wait_for_rest(test);
    window_leave_picture(test, picture);
}

static void the_lesson_leads_to_the_drills(void **state) {
    window_test *test = *state;
    window_start(test, CAROM_PROGRAM, "pool", NULL);
    window_key(test, "F1");
    window_wait_title(test, "How to play");
    window_leave_picture(test, "help");
    window_key(test, "Tab");
    window_key(test, "Return");
    for (int shot = 0; shot < 2; shot++) {
        const pool_drill drill = pool_lesson_shot(shot);
        const carom_vec2 cue_ball = pool_cue_ball_position(&drill.layout);
        window_wait_title(test, drill.title);
        window_leave_picture(test, shot ? "lesson-cut" : "lesson-aim");
        player_shoot(test, cue_ball,
                     carom_mul_add(cue_ball, 0.35, carom_heading(drill.solution.angle)), 85);
        player_wait_for_rest(test);
        window_key(test, "space");
    }
    window_wait_title(test, "Backspin");
    window_leave_picture(test, "lesson-spin");
    for (int tap = 0; tap < 8; tap++) {
        window_key(test, "s");
    }
    shoot_by_key(test, "lesson-end");
    assert_true(saved_progress(test).knows_lesson);
    window_key(test, "Right");
    window_key(test, "space");
    window_wait_title(test, "Straight in");
    window_key(test, "h");
    shoot_by_key(test, "drill-made");
    assert_int_equal(saved_progress(test).stars[0], 1);
    window_quit(test);
}

static void the_puzzle_counts_its_tries_across_runs(void **state) {
    window_test *test = *state;
    test->may_complain = true;
    assert_int_equal(window_run(test, CAROM_PROGRAM, "pool", "--date", "2027-02-30", NULL), 1);
    const int day = today();
    window_start(test, CAROM_PROGRAM, "pool", "--puzzle", NULL);
    window_wait_title(test, "Puzzle for");
    window_key(test, "h"); // it is withheld
    window_leave_picture(test, "puzzle");
    for (int tap = 0; tap < 24; tap++) {
        window_key(test, "Down");
    }
    for (int miss = 0; miss < 3; miss++) {
        shoot_by_key(test, "puzzle-missed");
        window_key(test, "space");
    }
    window_quit(test);
    window_start(test, CAROM_PROGRAM, "pool", "--puzzle", NULL);
    window_key(test, "h");
    shoot_by_key(test, "puzzle-solved");
    const pool_puzzle_state result = saved_progress(test).today;
    window_quit(test);
    if (today() != day) {
        skip(); // midnight has brought another puzzle
    }
    assert_true(result.is_solved && result.had_hint);
    assert_int_equal(result.tries, 4);
}

static void tap_pad(window_test *test, const int *buttons, int count) {
    for (int i = 0; i < count; i++) {
        window_pad_tap(test, 0, buttons[i]);
    }
}

// The first rung's match, with only the 8 left, is known by its seed even when it is opened.
static void a_ladder_match_has_no_help_and_a_win_goes_up(void **state) {
    window_test *test = *state;
    const pool_match_setup setup = pool_ladder_setup(&(pool_progress){0}, "Player 1");
    pool_state opening = player_endgame(setup.rules);
    opening.layout.on_table &= ~pool_set_of(1);
    opening.layout.positions[POOL_CUE_BALL] = carom_v2(0, -0.1);
    opening.layout.positions[8] = carom_v2(0, -0.3);
    const carom_file_path staged = player_stage(test, &setup, &opening);
    window_plug_pads(test);
    window_start(test, CAROM_PROGRAM, "pool", "--open", staged.text, NULL);
    window_key(test, "h");
    window_key(test, "n");
    window_key(test, "space");
    window_key(test, "p");
    window_wait_title(test, "Ladder");
    window_leave_picture(test, "ladder");
    assert_int_equal(saved_progress(test).rungs, 1);
    tap_pad(test, (int[]){PAD_B}, 1);
    window_wait_title_without(test, "Ladder");
    // The row of Undo and Hint is greyed out, so the first step down passes it.
    tap_pad(test, (int[]){PAD_START, PAD_DOWN, PAD_RIGHT, PAD_RIGHT, PAD_A}, 5);
    window_wait_title(test, "Challenges");
    window_leave_picture(test, "home");
    tap_pad(test, (int[]){PAD_DOWN, PAD_A}, 2);
    window_wait_title(test, "Ladder");

    carom_file_path path;
    pool_opened opened;
    pool_match_file file;
    carom_error error;
    assert_true(player_newest_file(test, "matches", &path));
    assert_true(pool_open_file_with_log(path.text, &pool_table_classic, &opened, &file, &error));
    assert_int_equal(pool_match_winner(opened.match), 0);
    assert_int_equal(file.log.event_counts[POOL_EVENT_HINT], 0);
    pool_match_destroy(opened.match);
    carom_writer_free(&file.log.text);

    tap_pad(test, (int[]){PAD_A}, 1);
    window_wait_title(test, "Player 1 0, Computer 0");
    window_quit(test);
}

static void open_challenge(window_test *test, const char *tile) {
    phone_tap_text(test, "Menu");
    phone_tap_text(test, "Challenges");
    phone_tap_text(test, tile);
}

static void concede(window_test *test) {
    phone_tap_text(test, "Menu");
    phone_tap_text(test, "Concede");
    phone_find_text(test, "Play on");
    phone_tap_text(test, "Concede");
}

static void a_knockout_survives_quitting_and_keeps_the_friendly_match(void **state) {
    window_test *test = *state;
    phone_start(test, &PHONE_UPRIGHT, CAROM_PHONE, "pool", NULL);
    concede(test);
    player_wait_turns(test, 1);
    open_challenge(test, "Knockout");
    phone_picture(test, "entrants");
    phone_tap_text(test, "Make the draw");
    phone_tap_text(test, "Play");
    window_wait_title_without(test, "Knockout");
    window_key(test, "space");
    player_wait_for_rest(test);
    phone_quit(test);

    phone_start(test, &PHONE_UPRIGHT, CAROM_PHONE, "pool", "--new", NULL);
    open_challenge(test, "Knockout");
    phone_tap_text(test, "Continue");
    for (int tie = 0; tie < 3; tie++) {
        window_wait_title_without(test, "Knockout");
        concede(test);
        window_wait_title(test, "Knockout");
        phone_picture(test, tie == 0 ? "bracket" : "champion");
        phone_tap_text(test, tie < 2 ? "Play" : "Back");
    }
    const pool_knockout knockout = saved_knockout(test);
    assert_in_range(pool_tie_winner(&knockout, POOL_FINAL), 0, 3);
    open_challenge(test, "Go on with Player 1 v Player 2");
    phone_find_text(test, "Next rack");
    phone_quit(test);
}

static bool is_after(window_test *test, const void *day) {
    (void)test;
    return today() > *(const int *)day;
}

static void a_page_left_open_past_midnight_offers_the_new_puzzle(void **state) {
    window_test *test = *state;
    enum { DAY = 24 * 3600, TO_MIDNIGHT = 3 }; // s
    const time_t now = time(NULL);
    const int behind = (int)((now + TO_MIDNIGHT) % DAY);
    char zone[32];
    snprintf(zone, sizeof zone, "LATE%d:%02d:%02d", behind / 3600, behind / 60 % 60, behind % 60);
    assert_int_equal(setenv("TZ", zone, 1), 0);
    const int day = (int)((now - behind) / DAY);
    phone_start(test, &PHONE_UPRIGHT, CAROM_PHONE, "pool", NULL);
    phone_tap_text(test, "Menu");
    phone_tap_text(test, "Challenges");
    window_wait(test, is_after, &day, "midnight");
    phone_tap_text(test, "Daily puzzle");
    window_wait_title(test, pool_day_write(day + 1).text);
    phone_quit(test);
    assert_int_equal(unsetenv("TZ"), 0);
}

static void every_page_fits_a_phone(void **state) {
    window_test *test = *state;
    const pool_entrants seven = {{"Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"}, 7};
    const pool_match_setup terms = pool_match_default_setup(1);
    const pool_knockout knockout = pool_knockout_draw(&seven, &terms);
    carom_error error;
    assert_int_equal(setenv("XDG_DATA_HOME", window_path(test, "state"), 1), 0);
    assert_true(pool_knockout_save(&knockout, &error));
    phone_start(test, &PHONE_UPRIGHT, CAROM_PHONE, "pool", NULL);
    for (int way = 0; way < 2; way++) {
        phone_become(test, &PHONE_MODELS[way]);
        open_challenge(test, "As Player 1");
        phone_picture(test, "player");
        phone_tap_text(test, "Done");
        phone_picture(test, "home");
        phone_tap_text(test, "Ladder");
        phone_picture(test, "ladder");
        phone_tap_text(test, "Back");
        phone_tap_text(test, "Knockout");
        phone_picture(test, "seven");
        phone_tap_text(test, "Back");
        phone_tap_text(test, "Drills");
        phone_picture(test, "courses");
        phone_tap_text(test, "4. Position");
        phone_picture(test, "course");
        phone_tap_text(test, "Start");
        phone_picture(test, "drill");
        open_challenge(test, "First lesson");
        phone_picture(test, "lesson");
    }
    phone_quit(test);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(the_lesson_leads_to_the_drills),
        WINDOW_TEST(the_puzzle_counts_its_tries_across_runs),
        WINDOW_TEST(a_ladder_match_has_no_help_and_a_win_goes_up),
        WINDOW_TEST(a_knockout_survives_quitting_and_keeps_the_friendly_match),
        WINDOW_TEST(a_page_left_open_past_midnight_offers_the_new_puzzle),
        WINDOW_TEST(every_page_fits_a_phone)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

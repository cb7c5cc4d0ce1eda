// Slime Volleyball played through its window, at 1280x720, with real key events.
#include "window/harness.h"

#include <string.h>

// Pixels: a row through the slimes' bodies, and where they stand at the serve and at their limits.
enum { BODY_Y = 566, LEFT_START = 256, LEFT_NET = 570 };
enum { RIGHT_START = 1024, RIGHT_WALL = 1216, RIGHT_NET = 710 };
enum { RED = 0xd63a42, GREEN = 0x3cbb56, ORANGE = 0xe68528, YELLOW = 0xffe22e, SHADING = 45 };
enum { PAD_A = 0, PAD_STICK_X = 0 };

static void start(window_test *test) {
    window_start(test, CAROM_PROGRAM, "slime", "--seed", "1", NULL);
    window_wait_title(test, "(ready)");
}

// Left steps away from its serve and loses the point; then right plays the next. A server who
// stands still keeps the ball up for ten seconds, which leaves the test time to ask for a replay.
static void two_people_play_points_on_one_keyboard(void **state) {
    window_test *test = *state;
    start(test);
    window_hold(test, "d", true);
    window_wait_title(test, "Red 0, Green 1");
    window_wait_pixel(test, LEFT_NET, BODY_Y, RED, SHADING);

    window_key(test, "r");
    window_wait_title(test, "(replay)");
    window_hold(test, "d", false);
    window_wait_title(test, "(ready)");
    window_hold(test, "Right", true);
    window_wait_title_without(test, "Red 0, Green 1");
    window_wait_pixel(test, RIGHT_WALL, BODY_Y, GREEN, SHADING);
    window_quit(test);
}

static bool is_airborne(window_test *test, const void *context) {
    const int *x = context;
    const uint32_t color = *x == LEFT_START ? RED : GREEN;
    return window_count_pixels(test, *x - 30, 400, 60, 80, color, SHADING) > 200;
}

static void both_jump_and_the_briefest_tap_counts(void **state) {
    window_test *test = *state;
    start(test);
    window_key(test, "Up");
    window_wait_title_without(test, "(ready)");
    window_hold(test, "w", true);
    window_hold(test, "Up", true);
    window_wait(test, is_airborne, &(int){LEFT_START}, "the left slime to jump");
    window_wait(test, is_airborne, &(int){RIGHT_START}, "the right slime to jump");
    window_quit(test);
}

static void losing_focus_pauses_and_releases_the_keys(void **state) {
    window_test *test = *state;
    start(test);
    window_hold(test, "Right", true);
    window_wait_pixel(test, RIGHT_WALL, BODY_Y, GREEN, SHADING);
    window_focus(test, false);
    window_wait_title(test, "Paused");
    window_hold(test, "Right", false);
    window_focus(test, true);
    window_key(test, "Escape");
    window_wait_title_without(test, "Paused");
    window_wait_idle(test);
    assert_non_null(strstr(window_title(test), "(ready)"));
    window_hold(test, "Left", true);
    window_wait_pixel(test, RIGHT_NET, BODY_Y, GREEN, SHADING);
    window_quit(test);
}

static void the_pause_key_resumes_too(void **state) {
    window_test *test = *state;
    start(test);
    window_key(test, "p");
    window_wait_title(test, "Paused");
    window_wait_idle(test);
    assert_non_null(strstr(window_title(test), "Paused"));
    window_key(test, "p");
    window_wait_title_without(test, "Paused");
    window_quit(test);
}

// Someone who stands at the wall loses a match to the computer, sees it again, and asks for
// another.
static void a_match_ends_with_a_replay_and_a_rematch(void **state) {
    window_test *test = *state;
    window_start(test, CAROM_PROGRAM, "slime", "--seed", "1", "--right", "pro", NULL);
    window_hold(test, "Left", true);
    window_wait_title(test, "Pro 7");
    window_hold(test, "Left", false);
    window_key(test, "r");
    window_wait_title(test, "(replay)");
    window_wait_title_without(test, "(replay)");
    assert_non_null(strstr(window_title(test), "Pro 7"));
    window_key(test, "space");
    window_wait_title(test, "Red 0, Pro 0 (ready)");
    window_quit(test);
    const char *log = window_read(test, "state/carom/results.jsonl");
    assert_string_equal(strchr(log, '\n'), "\n");
    assert_non_null(strstr(log, "\"lost\",\"opponent\":\"Pro\",\"opponent_score\":7"));
}

// Pixels of the ball's colour at the top of the screen, straight above the staged ball.
static int marker_size(window_test *test, const char *metres_up) {
    window_start(test, HIGH_BALL, "--seed", metres_up, NULL);
    window_wait_idle(test);
    const int size = window_count_pixels(test, 832 - 25, 0, 50, 35, YELLOW, 8);
    window_quit(test);
    return size;
}

static void a_marker_shows_a_ball_above_the_screen(void **state) {
    assert_int_equal(marker_size(*state, "3"), 0);
    const int far = marker_size(*state, "9");
    assert_true(far > 100);
    assert_true(marker_size(*state, "5") > far);
}

static void choices_are_remembered(void **state) {
    window_test *test = *state;
    start(test);
    window_key(test, "s");
    window_wait_title(test, "Orange 0, Green 0");
    window_click(test, 640, 259);
    window_wait_title(test, "Orange 0, Medium 0");
    window_key(test, "Tab");
    window_wait_title(test, "Orange 0, Hard 0");
    window_key(test, "n");
    window_wait_title(test, "New match");
    window_key(test, "Return");
    window_wait_title_without(test, "New match");
    window_quit(test);

    start(test);
    window_wait_title(test, "Orange 0, Hard 0");
    window_wait_pixel(test, LEFT_START, BODY_Y, ORANGE, SHADING);
    window_quit(test);
}

static void naming_one_side_seats_a_person_on_the_other(void **state) {
    window_test *test = *state;
    window_start(test, CAROM_PROGRAM, "slime", "--left", "easy", "--right", "easy", NULL);
    window_wait_title(test, "Easy (Red) 0, Easy (Green) 0");
    window_key(test, "s"); // saves the settings
    window_wait_title_without(test, "Easy (Red) 0, Easy (Green) 0");
    window_quit(test);

    start(test);
    window_wait_title(test, "Easy (Red) 0, Easy (");
    window_quit(test);

    window_start(test, CAROM_PROGRAM, "slime", "--right", "easy", NULL);
    window_wait_title(test, "Red 0, Easy 0");
    window_quit(test);
}

static void a_server_who_stands_still_is_warned_and_loses_the_point(void **state) {
    window_test *test = *state;
    start(test);
    window_key(test, "space");
    window_wait_title(test, "Red 0, Green 0 (hurry)");
    window_wait_title(test, "Red 0, Green 1 (kept too long)");
    window_quit(test);
}

static void each_gamepad_steers_its_own_slime(void **state) {
    window_test *test = *state;
    window_plug_pads(test);
    start(test);
    window_pad_axis(test, 1, PAD_STICK_X, -1);
    window_wait_pixel(test, RIGHT_NET, BODY_Y, GREEN, SHADING);
    window_wait_pixel(test, LEFT_START, BODY_Y, RED, SHADING);
    window_pad_hold(test, 0, PAD_A, true);
    window_wait(test, is_airborne, &(int){LEFT_START}, "the left slime to jump");
    window_quit(test);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(two_people_play_points_on_one_keyboard),
        WINDOW_TEST(both_jump_and_the_briefest_tap_counts),
        WINDOW_TEST(losing_focus_pauses_and_releases_the_keys),
        WINDOW_TEST(the_pause_key_resumes_too),
        WINDOW_TEST(a_match_ends_with_a_replay_and_a_rematch),
        WINDOW_TEST(a_marker_shows_a_ball_above_the_screen),
        WINDOW_TEST(choices_are_remembered),
        WINDOW_TEST(naming_one_side_seats_a_person_on_the_other),
        WINDOW_TEST(a_server_who_stands_still_is_warned_and_loses_the_point),
        WINDOW_TEST(each_gamepad_steers_its_own_slime),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

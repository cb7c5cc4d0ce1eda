// Plays putter.c by mouse and by touch.
#include "support/scratch.h"
#include "window/phone.h"

enum { GOAL_COLOR = 0x3f9bf4 };

static bool shows_goal(window_test *test) {
    window_wait_idle(test);
    return window_count_pixels(test, 540, 300, 200, 20, GOAL_COLOR, 70) > 0;
}

static void the_camera_follows_a_pulled_ball(void **state) {
    window_test *test = *state;
    window_start(test, PUTTER, NULL);
    window_wait_title(test, "ready");
    assert_false(shows_goal(test));
    window_move(test, 800, 400);
    window_button(test, 1, true);
    window_move(test, 650, 400);
    window_leave_picture(test, "pull");
    window_key(test, "Escape");
    window_button(test, 1, false);
    window_drag(test, 800, 400, 600, 400);
    window_wait_title(test, "home in 1");
    assert_true(shows_goal(test));

    window_write(test, "bad.json", "{\"view\": 3}");
    window_drop(test, window_path(test, "bad.json"));
    assert_true(shows_goal(test));
    window_drop(test, TEST_DATA "/level.json");
    window_wait_title(test, "ready");
    assert_false(shows_goal(test));
    window_quit(test);

    char path[WINDOW_TEXT_SIZE];
    snprintf(path, sizeof path, "%s", window_path(test, "bad.json"));
    assert_int_equal(window_run(test, PUTTER, "--level", path, NULL), 1);
    assert_contains(test->text, "bad.json:1: view");
}

static void starting_again_keeps_the_level_of_the_command_line(void **state) {
    window_test *test = *state;
    window_write(test, "own.json",
                 "{\"view\": [[0, 0], [4, 3]], \"balls\": [{\"at\": [1, 1], \"tag\": 1}]}");
    char path[WINDOW_TEXT_SIZE];
    snprintf(path, sizeof path, "%s", window_path(test, "own.json"));
    window_start(test, PUTTER, "--level", path, NULL);
    window_wait_title(test, "ready");
    window_write(test, "own.json",
                 "{\"view\": [[0, 0], [4, 3]], \"balls\": [{\"at\": [1, 1], \"velocity\": [9, 0]}],"
                 " \"sensors\": [{\"from\": [2, 0], \"to\": [2, 3], \"captures\": true}]}");
    window_click(test, 800, 400);
    window_wait_title(test, "home in 0");
    window_quit(test);
}

static void a_second_finger_cancels_a_pull(void **state) {
    window_test *test = *state;
    phone_start(test, &PHONE_SIDEWAYS, PUTTER, NULL);
    for (int fingers = 2; fingers > 0; fingers--) {
        phone_down(test, 1, 500, 200);
        phone_move(test, 1, 300, 200);
        if (fingers == 2) {
            phone_tap(test, 100, 300);
        }
        phone_up(test, 1, 300, 200);
    }
    window_wait_title(test, "home in 1");
    phone_quit(test);
}

static void a_thumb_slides_round_a_direction_pad(void **state) {
    window_test *test = *state;
    phone_start(test, &PHONE_SIDEWAYS, PUTTER, "--pad", NULL);
    window_wait_title(test, "held 0000");
    phone_down(test, 1, 270, 180);
    window_wait_title(test, "held 1000");
    phone_move(test, 1, 370, 130);
    window_wait_title(test, "held 0110");
    phone_move(test, 1, 320, 230);
    window_wait_title(test, "held 0001");
    phone_up(test, 1, 320, 230);
    window_wait_title(test, "held 0000");
    phone_quit(test);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(the_camera_follows_a_pulled_ball),
        WINDOW_TEST(starting_again_keeps_the_level_of_the_command_line),
        WINDOW_TEST(a_thumb_slides_round_a_direction_pad),
        WINDOW_TEST(a_second_finger_cancels_a_pull)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

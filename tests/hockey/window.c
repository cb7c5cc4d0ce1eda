// Air hockey in its window, with real mouse and key events.
#include "window/harness.h"

enum { MIDDLE_Y = 383, RED_X = 500, BLUE_AT_END_X = 1080 };
static const uint32_t ice = 0xe3ecf3;

// A mallet hides the ice around its centre.
static bool mallet_is_at(window_test *test, const void *x) {
    return window_count_pixels(test, *(const int *)x - 15, MIDDLE_Y - 15, 30, 30, ice, 12) == 0;
}

static void two_friends_play_a_goal(void **state) {
    window_test *test = *state;
    window_start(test, CAROM_PROGRAM, "hockey", NULL);
    window_wait_title(test, "Red follows your mouse");
    window_key(test, "Up");
    window_key(test, "Left"); // from Easy round to a friend
    window_move(test, RED_X, MIDDLE_Y);
    window_key(test, "Down");
    window_key(test, "Return");
    window_wait_title_without(test, "Red follows your mouse");
    window_wait_pixel(test, 800, MIDDLE_Y + 10, ice, 12);
    window_wait(test, mallet_is_at, &(int){RED_X}, "Red under the mouse");

    window_hold(test, "Right", true);
    window_wait(test, mallet_is_at, &(int){BLUE_AT_END_X}, "Blue in its goal");
    window_hold(test, "Right", false);

    // Red steps aside, and Blue charges down the middle.
    window_move(test, RED_X, 0);
    window_wait_pixel(test, RED_X + 5, MIDDLE_Y + 10, ice, 12);
    window_hold(test, "Left", true);
    window_wait_title(test, "Red 0, Blue 1");
    window_quit(test);
}

int main(void) {
    const struct CMUnitTest tests[] = {WINDOW_TEST(two_friends_play_a_goal)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

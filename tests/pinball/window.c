// Pinball in its window, with the keys, the mouse and a gamepad.
#include "window/harness.h"

// Pixels that only a raised flipper covers.
enum { LEFT_X = 587, RIGHT_X = 667, RAISED_Y = 604 };
static const uint32_t bat = 0xf0eee8;

static void start(window_test *test) {
    window_start(test, CAROM_PROGRAM, "pinball", "--seed", "1", NULL);
    window_wait_title(test, "Ball 1, 0, ready");
}

static void the_keys_plunge_flip_and_tilt(void **state) {
    window_test *test = *state;
    start(test);
    window_hold(test, "Left", true);
    window_wait_pixel(test, LEFT_X, RAISED_Y, bat, 40);
    window_hold(test, "Shift_R", true);
    window_wait_pixel(test, RIGHT_X, RAISED_Y, bat, 40);
    window_key(test, "space");
    window_wait_title_without(test, "ready");
    for (int i = 0; i < 2; i++) {
        window_key(test, "a");
        window_key(test, "w");
        window_key(test, "d");
    }
    window_wait_title(test, "tilt");
    window_hold(test, "Left", false);
    window_hold(test, "Shift_R", false);
    window_quit(test);
}

static void the_mouse_plunges_and_a_gamepad_flips(void **state) {
    window_test *test = *state;
    window_plug_pads(test);
    start(test);
    window_move(test, 900, 400);
    window_button(test, 3, true);
    window_wait_pixel(test, RIGHT_X, RAISED_Y, bat, 40);
    window_button(test, 3, false);
    window_pad_hold(test, 0, 4, true);
    window_wait_pixel(test, LEFT_X, RAISED_Y, bat, 40);
    window_drag(test, 900, 400, 900, 600);
    window_wait_title_without(test, "ready");
    window_quit(test);
}

int main(void) {
    const struct CMUnitTest tests[] = {WINDOW_TEST(the_keys_plunge_flip_and_tilt),
                                       WINDOW_TEST(the_mouse_plunges_and_a_gamepad_flips)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

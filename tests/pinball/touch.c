// Pinball by touch, on the smallest phone.
#include "window/phone.h"

// Pixels that only a raised flipper covers.
enum { LEFT_X = 140, RIGHT_X = 199, RAISED_Y = 544 };
static const uint32_t bat = 0xf0eee8;

static void a_drag_plunges_and_two_thumbs_flip(void **state) {
    window_test *test = *state;
    phone_start(test, &PHONE_UPRIGHT, CAROM_PHONE, "pinball", "--seed", "1", NULL);
    phone_find_text(test, "Drag down and let go");
    phone_picture(test, "pinball");
    phone_down(test, 1, 250, 350);
    phone_move(test, 1, 250, 550);
    phone_up(test, 1, 250, 550);
    window_wait_title_without(test, "ready");
    phone_down(test, 2, 40, 600);
    phone_down(test, 3, 320, 600);
    window_wait_pixel(test, LEFT_X, RAISED_Y, bat, 40);
    window_wait_pixel(test, RIGHT_X, RAISED_Y, bat, 40);
    phone_become(test, &PHONE_SIDEWAYS);
    window_wait_title(test, "Paused");
    phone_visit_pause_screens(test, "pinball");
    phone_picture(test, "pinball");
    phone_quit(test);
}

int main(void) {
    const struct CMUnitTest tests[] = {WINDOW_TEST(a_drag_plunges_and_two_thumbs_flip)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

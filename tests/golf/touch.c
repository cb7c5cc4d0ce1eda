// Minigolf by touch, on the smallest phone both ways up.
#include "window/phone.h"

static void a_finger_plays_the_first_hole(void **state) {
    window_test *test = *state;
    phone_start(test, &PHONE_UPRIGHT, CAROM_PHONE, "golf", NULL);
    phone_picture(test, "golf-setup");
    phone_tap_text(test, "Play");
    window_wait_title(test, "Dogleg: Player 1, stroke 1");
    phone_picture(test, "golf-tee");
    phone_down(test, 1, 200, 300);
    phone_move(test, 1, 200, 350);
    phone_picture(test, "golf-pull");
    phone_up(test, 1, 200, 350);
    window_wait_title(test, "stroke 2");
    phone_tap_target(test, -1);
    phone_visit_pause_screens(test, "golf");
    phone_become(test, &PHONE_SIDEWAYS);
    phone_picture(test, "golf-turned");
    phone_quit(test);
}

int main(void) {
    const struct CMUnitTest tests[] = {WINDOW_TEST(a_finger_plays_the_first_hole)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

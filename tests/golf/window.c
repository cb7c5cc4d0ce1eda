// Minigolf in its window, with the mouse, the keys and a gamepad, on a hole from a file.
#include "window/harness.h"

#include <stdio.h>
#include <string.h>

// Any putt towards the cup that is neither very soft nor very hard goes in.
static const char easy_hole[] =
    "{\"view\": [[0, 0], [4, 2]], \"chains\": [{\"tag\": \"border\", \"closed\": true, "
    "\"points\": [[0, 0], [4, 0], [4, 2], [0, 2]]}], "
    "\"game\": {\"name\": \"Easy\", \"par\": 2, \"tee\": [1, 1], \"cup\": [1.5, 1]}}";

static void write_hole(window_test *test, const char *text, char path[WINDOW_TEXT_SIZE]) {
    window_write(test, "hole.json", text);
    snprintf(path, WINDOW_TEXT_SIZE, "%s", window_path(test, "hole.json"));
}

static void three_players_putt_with_the_mouse_the_keys_and_a_gamepad(void **state) {
    window_test *test = *state;
    char path[WINDOW_TEXT_SIZE];
    write_hole(test, easy_hole, path);
    window_plug_pads(test);
    window_start(test, CAROM_PROGRAM, "golf", "--players", "3", "--file", path, NULL);
    window_wait_title(test, "Easy: Player 1, stroke 1");
    window_drag(test, 700, 500, 630, 500);
    window_wait_title(test, "Player 2, stroke 1");
    window_key(test, "Down");
    window_key(test, "space");
    window_wait_title(test, "Player 3, stroke 1");
    window_pad_tap(test, 0, 13);
    window_pad_tap(test, 0, 0);
    window_wait_title(test, "A tie");
    window_leave_picture(test, "golf-card");
    window_quit(test);
    assert_non_null(strstr(window_read(test, "state/carom/results.jsonl"), "Your own: Easy"));
}

static void ask_for_a_new_round(window_test *test) {
    window_key(test, "Escape");
    window_wait_title(test, "Paused");
    window_key(test, "Down");
    window_key(test, "Return");
    window_wait_title(test, "End this round?");
}

static void a_round_with_a_score_is_not_ended_by_one_press(void **state) {
    window_test *test = *state;
    window_start(test, CAROM_PROGRAM, "golf", "--players", "1", "--size", "640x360", NULL);
    for (int stroke = 1; stroke <= 6; stroke++) { // too soft, until the player picks up
        char title[32];
        snprintf(title, sizeof title, "stroke %d", stroke);
        window_wait_title(test, title);
        window_drag(test, 400, 200, 385, 200);
    }
    window_wait_title(test, "Scorecard");
    window_key(test, "Return");
    window_wait_title(test, "Bunkers");
    window_ask_to_close(test);
    window_wait_title(test, "End this round?");
    window_leave_picture(test, "golf-question");
    window_key(test, "Return");
    window_wait_title_without(test, "End this round?");
    window_wait_title(test, "Bunkers");
    ask_for_a_new_round(test);
    window_key(test, "Right");
    window_key(test, "Return");
    window_wait_title(test, "Play Minigolf");
    window_quit(test);
}

static void a_bad_hole_is_refused_on_the_command_line(void **state) {
    window_test *test = *state;
    char path[WINDOW_TEXT_SIZE];
    write_hole(test, "{\"view\": [[0, 0], [4, 2]], \"game\": {\"name\": \"Bad\"}}", path);
    assert_int_equal(window_run(test, CAROM_PROGRAM, "golf", "--file", path, NULL), 1);
    assert_non_null(strstr(test->text, "hole.json:1: game.par"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(three_players_putt_with_the_mouse_the_keys_and_a_gamepad),
        WINDOW_TEST(a_round_with_a_score_is_not_ended_by_one_press),
        WINDOW_TEST(a_bad_hole_is_refused_on_the_command_line)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

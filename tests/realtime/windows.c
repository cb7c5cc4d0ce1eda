// Slime Volleyball and air hockey between two real windows, through a real server. The second
// player's round trip is 150 ms. With PHONE_PICTURES set to a folder, it saves pictures there.
#include "realtime/slow_link.h"
#include "server/process.h"
#include "window/phone.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct pair {
    window_test *ann, *bo;
    server_process server;
    slow_link link;
    char near[64], far[64]; // the room's address for each
} pair;

static void give_name(window_test *test, const char *name) {
    char text[64];
    snprintf(text, sizeof text, "{\"version\": 1, \"name\": \"%s\"}", name);
    mkdir(window_path(test, "config"), 0700);
    mkdir(window_path(test, "config/carom"), 0700);
    window_write(test, "config/carom/online.json", text);
}

static bool start_server(pair *both) {
    char options[WINDOW_TEXT_SIZE + 16];
    snprintf(options, sizeof options, "--data %s", window_path(both->ann, "rooms"));
    return server_start(&both->server, options);
}

static int set_up(void **state) {
    pair *both = *state = calloc(1, sizeof *both);
    if (!both || window_setup((void **)&both->ann) || window_setup((void **)&both->bo)) {
        return -1;
    }
    both->server.log = "/dev/null";
    if (!start_server(both)) {
        return -1;
    }
    both->link = slow_link_start(both->server.port, 0.075);
    snprintf(both->near, sizeof both->near, "ws://127.0.0.1:%d/room", both->server.port);
    snprintf(both->far, sizeof both->far, "ws://127.0.0.1:%d/room", both->link.port);
    give_name(both->ann, "Ann");
    give_name(both->bo, "Bo");
    return 0;
}

static int tear_down(void **state) {
    pair *both = *state;
    slow_link_stop(&both->link);
    const int status = both->server.id > 0 ? server_stop(&both->server, SIGTERM) : 0;
    const int result = window_teardown((void **)&both->ann) | window_teardown((void **)&both->bo);
    free(both);
    return status | result;
}

static void picture(pair *both, const char *name) {
    const char *folder = getenv("PHONE_PICTURES");
    if (folder) {
        char path[WINDOW_TEXT_SIZE];
        snprintf(path, sizeof path, "%s/%s-window.png", folder, name);
        window_save_picture(both->ann, path);
    }
    phone_picture(both->bo, name);
}

static void wait_for_both(pair *both, const char *text) {
    window_wait_title(both->ann, text);
    window_wait_title(both->bo, text);
}

static void start_both(pair *both, const char *game, const phone_model *phone) {
    window_start(both->ann, CAROM_PROGRAM, game, "--join", both->near, "--size", "800x600", NULL);
    window_wait_title(both->ann, "Waiting for your friend");
    phone_start(both->bo, phone, CAROM_PHONE, game, "--join", both->far, NULL);
}

// Each server runs from under the ball, so the points alternate.
static void slime_outlasts_a_reload_and_a_restart(void **state) {
    pair *both = *state;
    start_both(both, "slime", &PHONE_SIDEWAYS);
    wait_for_both(both, "Ann 0, Bo 0 (ready)");
    picture(both, "slime-ready");
    window_hold(both->ann, "Left", true); // the other side's key
    wait_for_both(both, "Ann 0, Bo 1");
    picture(both, "slime-point");

    window_minimise(both->ann, true);
    phone_find_text(both->bo, "Ann is in another window.");
    window_kill(both->ann);
    window_hold(both->ann, "Left", false);
    phone_find_text(both->bo, "Waiting for Ann to come back.");
    server_stop(&both->server, SIGKILL);
    phone_find_text(both->bo, "The connection is lost. Trying again…");
    phone_picture(both->bo, "slime-lost");
    char score[32];
    assert_int_equal(sscanf(window_title(both->bo), "Slime Volleyball - %31[^(]", score), 1);
    assert_true(start_server(both));
    window_start(both->ann, CAROM_PROGRAM, "slime", "--join", both->near, "--size", "800x600",
                 NULL);
    window_wait_title(both->ann, score);
    wait_for_both(both, "(ready)");

    window_hold(both->ann, "a", true);
    const carom_vec2 right = phone_target(both->bo, 2);
    phone_down(both->bo, 1, right.x, right.y);
    wait_for_both(both, "(won)");
    window_hold(both->ann, "a", false);
    phone_up(both->bo, 1, right.x, right.y);
    char title[WINDOW_TEXT_SIZE];
    snprintf(title, sizeof title, "%s", window_title(both->ann));
    assert_string_equal(title, window_title(both->bo));

    window_key(both->ann, "space");
    window_key(both->ann, "r");
    window_wait_title(both->ann, "(replay)");
    picture(both, "slime-replay");
    window_wait_title(both->ann, "(won)");
    picture(both, "slime-won");
    phone_tap_text(both->bo, "Ann is here");
    phone_find_text(both->bo, "Your name"); // no tray lies over the buttons
    phone_tap_text(both->bo, "Good game!");
    phone_find_text(both->bo, "You: Good game!");
    phone_tap_text(both->bo, "Rematch");
    wait_for_both(both, "Ann 0, Bo 0 (ready)");
    window_quit(both->ann);
    phone_quit(both->bo);

    // Both logged it once, and under one id.
    const char *log = window_read(both->ann, "state/carom/results.jsonl");
    assert_string_equal(strchr(log, '\n'), "\n");
    assert_non_null(strstr(log, "\"opponent\":\"Bo\""));
    assert_memory_equal(log, window_read(both->bo, "state/carom/results.jsonl"),
                        strlen("{'id':'0123456789abcdef"));
}

typedef struct mallet {
    int x, y;
    uint32_t color;
} mallet;

static bool is_there(window_test *test, const void *context) {
    const mallet *wanted = context;
    return window_count_pixels(test, wanted->x - 15, wanted->y - 15, 30, 30, wanted->color, 70) >
           300;
}

static void wait_for_mallet(window_test *test, uint32_t color, int x, int y) {
    window_wait(test, is_there, &(mallet){x, y, color}, "a mallet");
}

static bool lacks_text(window_test *test, const void *text) {
    return !phone_shows_text(test, text);
}

// The phrases' last row lies over the grey rail.
static bool covers_the_rail(window_test *test, const void *unused) {
    (void)unused;
    return window_count_pixels(test, 110, 114, 60, 4, 0x4a5c6f, 20) < 100;
}

static void hockey_puts_each_players_end_near(void **state) {
    const uint32_t red = 0xf0564a;
    const uint32_t blue = 0x3f9bf4;
    pair *both = *state;
    start_both(both, "hockey", &PHONE_UPRIGHT);
    wait_for_both(both, "Ann 0, Bo 0 (ready)");
    picture(both, "hockey-ready");
    window_wait_title_without(both->bo, "(ready)");
    phone_down(both->bo, 1, 70, 560);
    wait_for_mallet(both->bo, blue, 70, 520);
    window_move(both->ann, 100, 420);
    wait_for_mallet(both->ann, red, 100, 420);
    picture(both, "hockey-play");
    wait_for_mallet(both->ann, blue, 635, 448);
    wait_for_mallet(both->bo, red, 94, 66);

    // The bar keeps off the far goal, and talking pauses nothing.
    window_wait(both->bo, lacks_text, "Ann is here", "a bar without words");
    window_key(both->ann, "t");
    phone_tap_target(both->bo, -1);
    phone_find_text(both->bo, "I have to go.");
    window_wait(both->ann, covers_the_rail, NULL, "the phrases");
    window_wait_title_without(both->bo, "(paused)");
    picture(both, "hockey-phrases");
    window_key(both->ann, "3");
    phone_find_text(both->bo, "Ann: Nice shot!");
    phone_tap_text(both->bo, "Thanks!");
    phone_find_text(both->bo, "You: Thanks!");
    assert_false(phone_shows_text(both->bo, "I have to go."));

    window_key(both->ann, "Escape");
    phone_find_text(both->bo, "Ann has opened a menu.");
    picture(both, "hockey-paused");
    window_key(both->ann, "Escape");
    wait_for_both(both, "(ready)");
    window_quit(both->ann);
    phone_quit(both->bo);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(slime_outlasts_a_reload_and_a_restart, set_up, tear_down),
        cmocka_unit_test_setup_teardown(hockey_puts_each_players_end_near, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

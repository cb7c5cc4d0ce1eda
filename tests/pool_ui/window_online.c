// Two windows play through a real server. With WINDOW_PICTURES set, it leaves pictures there.
#include "player.h"
#include "server/process.h"
#include "window/phone.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct table {
    window_test *ana, *bo;
    window_test *watcher; // or NULL
    server_process server;
    char address[64];
} table;

static void start_server(table *t) {
    char options[WINDOW_TEXT_SIZE + 16];
    snprintf(options, sizeof options, "--data %s", window_path(t->ana, "rooms"));
    t->server.log = window_path(t->ana, "server.log");
    assert_true(server_start(&t->server, options));
    snprintf(t->address, sizeof t->address, "ws://127.0.0.1:%d/secret-room", t->server.port);
}

static void give_name(const table *t, window_test *window, const char *name) {
    char text[128];
    snprintf(text, sizeof text, "{\"version\":1,\"name\":\"%s\",\"server\":\"ws://127.0.0.1:%d/\"}",
             name, t->server.port);
    mkdir(window_path(window, "config"), 0700);
    mkdir(window_path(window, "config/carom"), 0700);
    window_write(window, "config/carom/online.json", text);
}

static int set_up(void **state) {
    table *t = calloc(1, sizeof *t);
    *state = t;
    void *windows[2];
    if (t == NULL || window_setup(&windows[0]) != 0 || window_setup(&windows[1]) != 0) {
        return -1;
    }
    t->ana = windows[0];
    t->bo = windows[1];
    start_server(t);
    give_name(t, t->ana, "Ana");
    give_name(t, t->bo, "Bo");
    return 0;
}

static int tear_down(void **state) {
    table *t = *state;
    server_stop(&t->server, SIGKILL);
    const int result = window_teardown(&(void *){t->ana}) | window_teardown(&(void *){t->bo}) |
                       (t->watcher != NULL ? window_teardown(&(void *){t->watcher}) : 0);
    free(t);
    return result;
}

// ---- What the windows show and keep -------------------------------------------------------------

static bool is_up(window_test *window) {
    return strstr(window_title(window), "your turn") != NULL;
}

static bool somebody_is_up(window_test *ana, const void *context) {
    return is_up(ana) || is_up(((const table *)context)->bo);
}

static window_test *wait_for_shooter(table *t) {
    window_wait(t->ana, somebody_is_up, t, "somebody's turn");
    return is_up(t->ana) ? t->ana : t->bo;
}

static window_test *other(const table *t, const window_test *window) {
    return window == t->ana ? t->bo : t->ana;
}

// In the newest file of a match online.
static int kept_turns(window_test *window) {
    carom_file_path path;
    pool_opened opened = {0};
    carom_error error;
    if (player_newest_file(window, "online", &path) &&
        !pool_open_file(path.text, &opened, &error)) {
        fail_msg("%s", error.text);
    }
    const int turns = opened.match != NULL ? pool_match_played(opened.match) : 0;
    pool_match_destroy(opened.match);
    return turns;
}

static bool has_kept(window_test *window, const void *turns) {
    return kept_turns(window) == *(const int *)turns;
}

static void wait_turns(window_test *window, int turns) {
    window_wait(window, has_kept, &turns, "the match's file to reach its turn");
}

static void wait_both(table *t, int turns) {
    wait_turns(t->ana, turns);
    wait_turns(t->bo, turns);
}

// The caller frees it. There must be just one.
static char *kept_text(window_test *window) {
    enum { MOST = 1 << 20 };
    carom_file_path *paths = calloc(2, sizeof *paths);
    assert_int_equal(
        carom_file_list(window_path(window, "state/carom/pool/online"), ".json", paths, 2), 1);
    FILE *file = fopen(paths[0].text, "rb");
    char *text = calloc(MOST, 1);
    assert_in_range(fread(text, 1, MOST, file), 1, MOST - 1);
    fclose(file);
    free(paths);
    return text;
}

// ---- Playing ------------------------------------------------------------------------------------

// A window drops a press that comes as a shot ends or a question appears, so this presses again.
static bool press_until_gone(window_test *window, const void *text) {
    if (strstr(window_title(window), text) == NULL) {
        return true;
    }
    window_key(window, "Return");
    window_wait_idle(window);
    return false;
}

// So softly that it is a foul.
static void tap_the_ball(window_test *window) {
    const carom_rect power = player_rects().power;
    window_click(window, (int)power.x + 72, (int)carom_rect_centre(power).y);
    window_wait(window, press_until_gone, "your turn", "the shot to be played");
}

static void agree(window_test *window, const char *question) {
    window_wait_title(window, question);
    window_wait(window, press_until_gone, question, "the question to be answered");
}

static bool table_has_changed(window_test *window, const void *look) {
    return player_look(window) != *(const uint64_t *)look;
}

static void join(table *t, window_test *window) {
    window_start(window, CAROM_PROGRAM, "pool", "--join", t->address, "--rules", "9-ball", "--race",
                 "1", NULL);
}

static void begin_local_match(window_test *window) {
    window_start(window, CAROM_PROGRAM, "pool", NULL);
    window_key(window, "Return");
    player_wait_turns(window, 1);
    window_quit(window);
}

static void test_a_rack_with_kills_and_a_rematch(void **state) {
    table *t = *state;
    begin_local_match(t->ana);
    join(t, t->ana);
    window_wait_title(t->ana, "Waiting for your friend");
    join(t, t->bo);
    window_test *first = wait_for_shooter(t);
    window_test *second = other(t, first);
    window_wait_title(second, "Ana 0, Bo 0");

    // The other sees the cue move, and can do nothing to it.
    window_key(second, "Return");
    window_wait_idle(second);
    const uint64_t look = player_look(second);
    window_move(first, 700, 250);
    window_wait_idle(first); // a first report only says where the pointer is
    window_move(first, 640, 230);
    window_wait(second, table_has_changed, &look, "the other player's cue to move");
    window_leave_picture(first, "pool-online-aiming");
    window_leave_picture(second, "pool-online-waiting");
    tap_the_ball(first);
    wait_both(t, 1);

    window_wait_title(second, "your turn");
    window_key(second, "u");
    window_wait_title(first, "Allow an undo?");
    window_leave_picture(first, "pool-online-question");
    window_leave_picture(second, "pool-online-asking");
    agree(first, "Allow an undo?");
    wait_both(t, 0);

    // A shot that is played while the server is down waits for it.
    window_wait_title(first, "your turn");
    server_stop(&t->server, SIGKILL);
    tap_the_ball(first);
    window_leave_picture(first, "pool-online-reconnecting");
    assert_int_equal(kept_turns(first), 0);
    start_server(t);
    wait_both(t, 1);

    // A player who comes back finds the shot that was played meanwhile.
    window_kill(first);
    window_wait_title(second, "your turn");
    window_leave_picture(second, "pool-online-away");
    tap_the_ball(second);
    wait_turns(second, 2);
    join(t, first);
    wait_turns(first, 2);

    void *third;
    assert_int_equal(window_setup(&third), 0);
    window_test *watcher = t->watcher = third;
    join(t, watcher);
    window_wait_title(watcher, "Ana 0, Bo 0");
    window_key(watcher, "u");
    window_key(watcher, "Return");
    window_leave_picture(watcher, "pool-online-watching");

    for (int turn = 3; turn <= 5; turn++) {
        window_test *shooter = turn % 2 == 1 ? first : second;
        window_wait_title(shooter, "your turn");
        tap_the_ball(shooter);
        wait_both(t, turn);
    }
    window_wait_title(first, "wins the match");
    window_wait_title(second, second == t->ana ? "Ana wins the match" : "Bo wins the match");
    window_wait_title(watcher, "wins the match");
    window_quit(watcher);
    assert_int_equal(kept_turns(watcher), 0);
    char *texts[2] = {kept_text(t->ana), kept_text(t->bo)};
    assert_string_equal(texts[0], texts[1]);
    assert_null(strstr(texts[0], "secret-room"));
    free(texts[0]);
    free(texts[1]);

    // The question reaches a player who is reviewing, and the rematch ends the review.
    window_key(second, "Left");
    window_key(second, "Left");
    window_key(second, "Return");
    window_wait_title(second, "Review");
    window_wait(first, press_until_gone, "wins the match", "a rematch to be asked for");
    window_wait_title(second, "Rematch?");
    window_leave_picture(first, "pool-online-over");
    agree(second, "Rematch?");
    window_wait_title(second, "Ana 0, Bo 0, your turn");
    window_wait_title(first, "Ana 0, Bo 0");
    window_quit(t->bo);
    window_quit(t->ana);

    window_start(t->ana, CAROM_PROGRAM, "pool", NULL);
    window_wait_title(t->ana, "Player 1 0, Player 2 0");
    window_key(t->ana, "u");
    player_wait_turns(t->ana, 0);
    window_quit(t->ana);
}

static bool drop_in_on(table *t) {
    window_start(t->bo, CAROM_PROGRAM, "pool", "--join", t->address, NULL);
    return wait_for_shooter(t) == t->ana;
}

static void look_both_ways(window_test *phone, const char *name) {
    phone_picture(phone, name);
    phone_become(phone, &PHONE_SIDEWAYS);
    phone_picture(phone, name);
    phone_become(phone, &PHONE_UPRIGHT);
}

static void test_a_phone_with_a_shot_clock(void **state) {
    table *t = *state;
    window_test *phone = t->ana;
    phone_start(phone, &PHONE_UPRIGHT, CAROM_PHONE, "pool", "--join", t->address, "--shot-clock",
                "600", NULL);
    window_wait_title(phone, "Waiting for your friend");
    if (!drop_in_on(t)) {
        tap_the_ball(t->bo);
        window_wait_title(phone, "your turn");
    }
    look_both_ways(phone, "pool-online");

    window_leave_picture(t->bo, "pool-online-clock");
    phone_tap_text(phone, "Hint");
    agree(t->bo, "Allow a hint?");
    phone_tap_text(phone, "Menu");
    look_both_ways(phone, "pool-online-menu");
    phone_tap_text(phone, "Concede");
    window_wait_title(phone, "Concede the rack?");
    phone_tap_text(phone, "Concede");
    window_wait_title(t->bo, "Ana 0, Bo 1");
    look_both_ways(phone, "pool-online-rack");

    window_key(t->bo, "u");
    window_wait_title(phone, "Allow an undo?");
    look_both_ways(phone, "pool-online-question");
    window_key(phone, "Escape");
    window_wait_title_without(phone, "Allow an undo?");
    for (int rack = 2; rack <= 3; rack++) { // the break alternates, so one is Bo's
        phone_tap_text(phone, "Next rack");
        wait_for_shooter(t);
        phone_tap_text(phone, "Menu");
        phone_tap_text(phone, "Concede");
        phone_find_text(phone, "Ana will lose this rack.");
        phone_tap_text(phone, "Concede");
        window_wait_title(t->bo, rack == 2 ? "Ana 0, Bo 2" : "Ana 0, Bo 3");
    }
    window_quit(t->bo);
    phone_quit(phone);
}

static void test_inviting_and_thinking_better_of_it(void **state) {
    table *t = *state;
    window_test *phone = t->ana;
    phone_start(phone, &PHONE_UPRIGHT, CAROM_PHONE, "pool", NULL);
    for (int goes_on = 0; goes_on <= 1; goes_on++) {
        phone_tap_text(phone, "Menu");
        phone_tap_text(phone, "Play online");
        phone_tap_text(phone, "Invite a friend");
        window_wait_title(phone, "New match online");
        phone_picture(phone, "pool-invitation");
        phone_tap_text(phone, goes_on ? "Invite" : "Cancel");
        window_wait_title_without(phone, "New match online");
    }
    window_wait_title(phone, "Waiting for your friend");
    phone_quit(phone);
}

static bool has_kept_any(window_test *window, const void *unused) {
    (void)unused;
    return kept_turns(window) > 0;
}

static void test_other_games_start_as_they_were_last_set_up(void **state) {
    table *t = *state;
    window_write(t->ana, "config/carom/pool.json", "{\"version\":1,\"teams\":\"alternate-shots\"}");
    window_write(t->ana, "config/carom/pool-8-ball.json",
                 "{\"version\":1,\"rules_name\":\"Pub\",\"head_start_2\":1}");
    static const char *const games[] = {"house", "straight", "snooker", "three-cushion"};
    for (size_t index = 0; index < sizeof games / sizeof *games; index++) {
        char address[sizeof t->address + 32];
        snprintf(address, sizeof address, "%s-%s", t->address, games[index]);
        window_start(t->ana, CAROM_PROGRAM, "pool", "--join", address, "--rules", games[index],
                     "--shot-clock", "1", NULL);
        window_wait_title(t->ana, "Waiting for your friend");
        window_start(t->bo, CAROM_PROGRAM, "pool", "--join", address, NULL);
        window_wait_title(t->bo, index == 0 ? "Ana 0, Bo 1" : "Ana 0, Bo 0");
        window_wait(t->bo, has_kept_any, NULL, "the clock to run out");
        window_quit(t->ana);
        window_quit(t->bo);
        char *text = kept_text(t->bo);
        assert_non_null(strstr(text, games[index]));
        assert_int_equal(strstr(text, "\"Pub\"") != NULL, index == 0);
        free(text);
        carom_file_path path;
        assert_true(player_newest_file(t->bo, "online", &path));
        assert_int_equal(remove(path.text), 0);
    }
}

static void test_snooker_with_a_choice(void **state) {
    table *t = *state;
    window_start(t->ana, CAROM_PROGRAM, "pool", "--join", t->address, "--rules", "snooker", NULL);
    window_wait_title(t->ana, "Waiting for your friend");
    window_start(t->bo, CAROM_PROGRAM, "pool", "--join", t->address, NULL);
    window_test *first = wait_for_shooter(t);
    window_test *second = other(t, first);
    tap_the_ball(first);
    wait_both(t, 1);
    window_wait_title(second, "your turn");
    window_leave_picture(second, "pool-online-snooker-choosing");
    window_leave_picture(first, "pool-online-snooker-waiting");
    window_wait(second, press_until_gone, "your turn", "the balls to be put back");
    wait_both(t, 2);
    window_wait_title(first, "your turn");
    window_quit(t->ana);
    window_quit(t->bo);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(test_a_rack_with_kills_and_a_rematch, set_up, tear_down),
        cmocka_unit_test_setup_teardown(test_snooker_with_a_choice, set_up, tear_down),
        cmocka_unit_test_setup_teardown(test_a_phone_with_a_shot_clock, set_up, tear_down),
        cmocka_unit_test_setup_teardown(test_other_games_start_as_they_were_last_set_up, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(test_inviting_and_thinking_better_of_it, set_up,
                                        tear_down)};
    cmocka_set_test_filter(argc > 1 ? argv[1] : "*");
    return cmocka_run_group_tests(tests, NULL, NULL);
}

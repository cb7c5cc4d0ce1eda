// Undo, replay, resuming and files, in the window.
#include "player.h"
#include "pool/files/shot_link.h"
#include "support/games.h"

#include <carom/random.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static pool_turn play_break(window_test *test) {
    window_start(test, CAROM_PROGRAM, "pool", "--seed", "1", NULL);
    window_key(test, "space");
    const pool_turn turn = player_wait_turns(test, 1);
    player_wait_for_rest(test);
    return turn;
}

static void write_file(const char *path, const char *text) {
    carom_error error;
    assert_true(carom_file_write(path, text, strlen(text), &error));
}

static void assert_file_holds(const char *path, const char *text) {
    char held[256] = "";
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    assert_int_equal(fread(held, 1, sizeof held - 1, file), strlen(text));
    fclose(file);
    assert_string_equal(held, text);
}

static void press(window_test *test, const char *key, int times) {
    for (int i = 0; i < times; i++) {
        window_key(test, key);
    }
}

// Rows count from the one below Resume, or from the last upwards if negative.
static void choose_in_menu(window_test *test, int row, int column) {
    window_key(test, "Escape");
    window_wait_title(test, "Paused");
    press(test, row < 0 ? "Up" : "Down", row < 0 ? -row : row + 1);
    press(test, "Left", 2);
    press(test, "Right", column);
    window_key(test, "Return");
}

static int count_matches(window_test *test) {
    static carom_file_path paths[16];
    return carom_file_list(window_path(test, "state/carom/pool/matches"), ".json", paths, 16);
}

// Puts a match among the player's own. Each turn is a re-rack.
static carom_file_path put_match(window_test *test, pool_match_setup setup, const char *name) {
    snprintf(setup.players[0].name, POOL_NAME_SIZE, "%s", name);
    pool_match *match = pool_match_create(&setup);
    pool_match_play(match, &(pool_action){.kind = POOL_ACTION_RERACK});
    pool_match_log log = {0};
    pool_log_begin_now(&log, match);
    pool_log_changes(&log, match, log.started);
    carom_file_path path;
    carom_error error;
    assert_true(pool_export_match_text(
        &log.text, name, window_path(test, "state/carom/pool/matches"), &path, &error));
    carom_writer_free(&log.text);
    pool_match_destroy(match);
    return path;
}

static bool shows_warning(window_test *test, const void *context) {
    (void)context;
    return player_count(test, carom_rect_at(200, 480, 880, 140), 0x401a1a, 6) > 3000;
}

static void undo_and_redo_restore_the_table_and_the_score(void **state) {
    window_test *test = *state;
    const pool_match_setup setup = player_setup(rules_named("casual"));
    pool_state opening = player_endgame(rules_named("casual"));
    opening.layout.on_table &= ~pool_set_of(1);
    player_open(test, &setup, &opening);
    const carom_vec2 eight = opening.layout.positions[8];
    player_shoot(test, opening.layout.positions[POOL_CUE_BALL], eight, 65);
    const pool_turn won = player_wait_turns(test, 1);
    player_wait_for_rest(test);
    window_wait_title(test, "Ana 1, Bo 0");

    const pool_hud_rects rects = player_rects();
    player_click(test, rects.buttons[BUTTON_UNDO]);
    window_wait_title(test, "Ana 0, Bo 0");
    player_wait_turns(test, 0);
    player_click(test, rects.buttons[BUTTON_REDO]);
    window_wait_title(test, "Ana 1, Bo 0");
    player_wait_turns(test, 1);

    // The shot that was taken back is lined up again.
    player_click(test, rects.buttons[BUTTON_UNDO]);
    player_wait_turns(test, 0);
    player_click(test, rects.shoot);
    const pool_turn again = player_wait_turns(test, 1);
    assert_near(again.action.stroke.angle, won.action.stroke.angle, 0);
    assert_near(again.action.stroke.speed, won.action.stroke.speed, 1e-12);
    assert_int_equal(again.ruling.winner, 0);
    window_quit(test);
}

static void a_resumed_match_is_the_same_to_the_pixel(void **state) {
    window_test *test = *state;
    play_break(test);
    const uint64_t live = player_look(test);
    window_kill(test);
    window_start(test, CAROM_PROGRAM, "pool", NULL);
    window_wait_idle(test);
    assert_int_equal(player_look(test), live);

    // --new leaves it be.
    carom_file_path first;
    assert_true(player_newest_file(test, "matches", &first));
    window_quit(test);
    window_start(test, CAROM_PROGRAM, "pool", "--new", NULL);
    window_key(test, "space");
    player_wait_for_rest(test);
    assert_int_not_equal(player_look(test), live);
    window_quit(test);
    pool_opened kept;
    carom_error error;
    assert_true(pool_open_file(first.text, &kept, &error));
    assert_int_equal(pool_match_setup_of(kept.match)->seed, 1);
    assert_int_equal(pool_match_played(kept.match), 1);
    pool_match_destroy(kept.match);
}

static void a_replay_scrubs_and_leaves_the_match_alone(void **state) {
    window_test *test = *state;
    const pool_turn turn = play_break(test);
    const uint64_t live = player_look(test);
    const pool_hud_rects rects = player_rects();
    const pixel apex = player_pixel(carom_v2(pool_table_classic.spots[0].x, 0));
    const pixel cue_ball = player_pixel(turn.after.layout.positions[POOL_CUE_BALL]);
    const carom_vec2 scrubber = carom_rect_point(pool_hud_rects_row(rects.controls, 0), 0.3, 0.5);
    assert_false(player_sees_ball(test, apex));

    player_click(test, rects.buttons[BUTTON_REPLAY]);
    window_drag(test, (int)scrubber.x, (int)scrubber.y, 0, (int)scrubber.y);
    window_wait_idle(test);
    assert_true(player_sees_ball(test, apex) && !player_sees_ball(test, cue_ball));

    window_drag(test, (int)scrubber.x, (int)scrubber.y, 1270, (int)scrubber.y);
    window_wait_idle(test);
    const uint64_t with_trails = player_look(test);
    window_key(test, "f");
    window_wait_idle(test);
    const uint64_t scrubbed = player_look(test);
    assert_int_not_equal(scrubbed, with_trails);
    assert_true(player_sees_ball(test, cue_ball));

    // Played through from the start, it ends on the same pixels.
    window_key(test, "space");
    window_wait_idle(test);
    assert_int_equal(player_look(test), scrubbed);

    window_key(test, "Escape");
    window_wait_idle(test);
    assert_int_equal(player_look(test), live);
    assert_int_equal(player_saved_turns(test), 1);
    window_quit(test);
}

// With KILLS set to a number, only this test runs, that many times.
static void killing_the_game_as_the_balls_roll_loses_no_shot(void **state) {
    window_test *test = *state;
    const char *asked = getenv("KILLS");
    const long kills = asked ? strtol(asked, NULL, 10) : 4;
    carom_random random = {7};
    int known = 0;
    for (long i = 0; i < kills; i++) {
        // A fresh match now and then, before a rack can end.
        const bool fresh = i % 4 == 0;
        window_start(test, CAROM_PROGRAM, "pool", "--seed", "1", fresh ? "--new" : NULL, NULL);
        window_wait_idle(test);
        if (!fresh && player_wait_turns(test, known).after.hand != POOL_HAND_NONE) {
            window_key(test, "space"); // puts the ball down
        }
        window_key(test, "space");
        if (i % 2 == 0) {
            known = fresh ? 1 : known + 1;
            player_wait_turns(test, known);
        }
        usleep((useconds_t)carom_random_below(&random, 40000));
        window_kill(test);
        const int saved = player_saved_turns(test);
        assert_in_range(saved, known, known + 1);
        known = saved;
    }
}

static void a_damaged_match_is_named_and_left_alone(void **state) {
    window_test *test = *state;
    const char *damage = "{\"format\": \"carom pool ma";
    char path[WINDOW_TEXT_SIZE];
    snprintf(path, sizeof path, "%s", window_path(test, "state/carom/pool/matches/old.json"));
    write_file(path, damage);
    assert_int_equal(window_run(test, CAROM_PROGRAM, "pool", "--open", path, NULL), 1);
    assert_non_null(strstr(test->text, "old.json"));

    window_start(test, CAROM_PROGRAM, "pool", NULL);
    window_wait(test, shows_warning, NULL, "a warning");
    window_key(test, "space");
    player_wait_for_rest(test);
    assert_int_equal(player_saved_turns(test), 1);
    assert_file_holds(path, damage);
    window_quit(test);
}

static void fail_to_save_the_break(window_test *test) {
    write_file(window_path(test, "state/carom/pool"), "a file where the folder should be");
    window_start(test, CAROM_PROGRAM, "pool", "--seed", "1", NULL);
    window_wait_idle(test);
    assert_false(shows_warning(test, NULL));
    window_key(test, "space");
    window_wait(test, shows_warning, NULL, "a warning");
    player_wait_for_rest(test);
}

static void ask_to_quit(window_test *test) {
    choose_in_menu(test, -1, 1);
    window_wait_title(test, "not saved");
}

static void a_failed_save_is_shown_and_made_good(void **state) {
    window_test *test = *state;
    fail_to_save_the_break(test);
    assert_int_equal(remove(window_path(test, "state/carom/pool")), 0);
    window_quit(test);
    assert_int_equal(player_saved_turns(test), 1);
}

static void quitting_with_unsaved_turns_asks_and_can_try_again(void **state) {
    window_test *test = *state;
    fail_to_save_the_break(test);
    ask_to_quit(test);
    window_key(test, "Escape");
    window_wait_title_without(test, "not saved");
    ask_to_quit(test);
    window_key(test, "Return");
    window_wait_idle(test);
    assert_non_null(strstr(window_title(test), "not saved"));
    assert_int_equal(remove(window_path(test, "state/carom/pool")), 0);
    test->may_leave = true;
    window_key(test, "Return");
    window_wait_exit(test);
    assert_int_equal(player_saved_turns(test), 1);
}

static void a_new_match_waits_until_the_unsaved_one_is_saved_elsewhere(void **state) {
    window_test *test = *state;
    fail_to_save_the_break(test);
    choose_in_menu(test, 0, 0);
    window_wait_title(test, "New match");
    window_key(test, "Return");
    window_wait_title(test, "not saved");
    window_key(test, "Down");
    window_type(test, "~/my stick");
    press(test, "Return", 2);
    window_wait_title_without(test, "not saved");
    window_quit(test);

    carom_file_path path;
    pool_opened opened;
    carom_error error;
    assert_int_equal(carom_file_list(window_path(test, "my stick"), ".json", &path, 1), 1);
    assert_true(pool_open_file(path.text, &opened, &error));
    assert_int_equal(pool_match_played(opened.match), 1);
    pool_match_destroy(opened.match);
}

static void unsaved_turns_can_be_discarded(void **state) {
    window_test *test = *state;
    fail_to_save_the_break(test);
    ask_to_quit(test);
    press(test, "Down", 3);
    window_key(test, "Right");
    test->may_leave = true;
    window_key(test, "Return");
    window_wait_exit(test);
}

static void an_opened_match_waits_and_is_not_the_one_resumed(void **state) {
    window_test *test = *state;
    pool_match_setup setup = player_setup(rules_named("casual"));
    setup.players[0].seat = POOL_SEAT_EASY;
    const carom_file_path other = put_match(test, setup, "Other");
    put_match(test, player_setup(rules_named("casual")), "Mine");
    window_start(test, CAROM_PROGRAM, "pool", "--open", other.text, NULL);
    window_wait_title(test, "Other 0");
    window_wait_idle(test); // which the computer would never be
    window_quit(test);
    window_start(test, CAROM_PROGRAM, "pool", NULL);
    window_wait_title(test, "Mine 0");

    window_drop(test, other.text);
    window_wait_title(test, "Other 0");
    window_key(test, "space");
    player_wait_turns(test, 2);
    assert_int_equal(count_matches(test), 2);
    window_quit(test);
}

static void every_match_is_listed_and_deleting_asks_first(void **state) {
    window_test *test = *state;
    for (char name[] = "A"; name[0] <= 'I'; name[0]++) {
        put_match(test, player_setup(rules_named("casual")), name);
    }
    window_start(test, CAROM_PROGRAM, "pool", NULL);
    window_wait_title(test, "I 0, Bo 0");
    choose_in_menu(test, 2, 0);
    window_wait_title(test, "Open");
    press(test, "Tab", 2);
    window_key(test, "Return"); // the second page, with B and A
    press(test, "Tab", 3);
    window_key(test, "Return");
    window_wait_title(test, "Delete this file?");
    window_key(test, "Return");
    window_wait_title(test, "Open");
    assert_int_equal(count_matches(test), 9);

    window_key(test, "Return");
    window_wait_title(test, "Delete this file?");
    window_key(test, "Right");
    window_key(test, "Return");
    window_wait_title(test, "Open");
    assert_false(carom_file_exists(window_path(test, "state/carom/pool/matches/B.json")));
    press(test, "Left", 2);
    window_key(test, "Return");
    window_wait_title(test, "A 0, Bo 0");
    assert_int_equal(count_matches(test), 8);
    window_quit(test);
}

static void a_stroke_that_the_cue_cannot_play_is_named(void **state) {
    window_test *test = *state;
    char path[WINDOW_TEXT_SIZE];
    snprintf(path, sizeof path, "%s", window_path(test, "layout.json"));
    write_file(path, "{\"balls\": [{\"id\": 0, \"pos\": [0.5, 0], \"vel\": [2, 0.2]}]}");
    window_start(test, CAROM_PROGRAM, "pool", "--open", path, NULL);
    window_wait_idle(test);
    assert_false(shows_warning(test, NULL));
    write_file(path, "{\"balls\": [{\"id\": 0, \"pos\": [0.5, 0], \"vel\": [20, 2]}]}");
    window_drop(test, path);
    window_wait(test, shows_warning, NULL, "a warning");
    window_quit(test);
}

static void four_damaged_files_get_four_warnings(void **state) {
    window_test *test = *state;
    static const char *const names[] = {"config/carom/app.json", "config/carom/pool.json",
                                        "config/carom/pool-controls.json",
                                        "state/carom/pool/matches/last.json"};
    for (int i = 0; i < 4; i++) {
        write_file(window_path(test, names[i]), "{,}");
    }
    window_start(test, CAROM_PROGRAM, "pool", NULL);
    window_wait(test, shows_warning, NULL, "a warning");
    window_pause_program(test, true); // so that none fades meanwhile
    int cards = 0;
    int height = 0;
    for (int y = 0; y < 720; y++) {
        const bool is_card = player_count(test, carom_rect_at(300, y, 400, 1), 0x401a1a, 14) > 0;
        height = is_card ? height + 1 : 0;
        cards += height == 20;
    }
    window_pause_program(test, false);
    assert_int_equal(cards, 4);
    window_quit(test);
}

static void dropped_files_open_as_what_they_are(void **state) {
    window_test *test = *state;
    window_start(test, CAROM_PROGRAM, "pool", NULL);
    char path[WINDOW_TEXT_SIZE];
    snprintf(path, sizeof path, "%s", window_path(test, "my layout.json"));
    write_file(path,
               "{\"balls\": [{\"id\": 0, \"pos\": [-0.5, 0]}, {\"id\": 3, \"pos\": [0.2, 0.4]}]}");
    window_drop(test, path);
    window_wait_title(test, "Practice");
    window_wait_idle(test);
    assert_true(player_sees_ball(test, player_pixel(carom_v2(0.2, 0.4))));

    const pool_match_setup setup = player_setup(rules_named("casual"));
    const pool_state opening = player_endgame(rules_named("casual"));
    const carom_file_path match = player_stage(test, &setup, &opening);
    window_drop(test, match.text);
    window_wait_title(test, "Ana 0, Bo 0");

    write_file(path, "not a layout");
    window_drop(test, path);
    window_wait(test, shows_warning, NULL, "a warning");
    assert_string_equal(window_title(test), "Pool - Ana 0, Bo 0");
    window_quit(test);
}

static void a_shared_shot_opens_as_a_replay_and_can_be_tried(void **state) {
    window_test *test = *state;
    const pool_turn turn = play_break(test);
    const uint64_t match_table = player_look(test);
    choose_in_menu(test, -4, 0); // Share
    choose_in_menu(test, -5, 0); // Open
    window_wait_title(test, "Open");
    window_key(test, "Up");
    window_key(test, "Right");
    window_key(test, "Return"); // Paste a link
    window_wait_title(test, "Practice");
    window_quit(test);

    pool_match *match = player_saved_match(test);
    const pool_turn *saved = pool_match_turn(match, 0);
    pool_link link;
    carom_error error;
    assert_true(pool_link_write(&pool_match_setup_of(match)->physics, &saved->before.layout,
                                &saved->action.stroke, &saved->shot, &link, &error));
    pool_match_destroy(match);
    char text[2 * POOL_LINK_SIZE];
    snprintf(text, sizeof text, "<https://example.org/#%.80s\n %s>.", link.text, link.text + 80);
    window_start(test, CAROM_PROGRAM, "pool", "--open", text, NULL);
    window_wait_title(test, "Practice");
    window_key(test, "Escape"); // from the replay to the stroke, lined up
    window_key(test, "space");
    player_wait_for_rest(test);
    for (pool_set rest = turn.after.layout.on_table; rest != 0;) {
        const int ball = pool_set_take(&rest);
        assert_true(player_sees_ball(test, player_pixel(turn.after.layout.positions[ball])));
    }
    choose_in_menu(test, 1, 0); // Back to the match
    window_wait_title(test, "Player 1");
    window_wait_idle(test);
    assert_int_equal(player_look(test), match_table);
    window_quit(test);
    assert_int_equal(player_saved_turns(test), 1);

    link.text[100] = '\0';
    assert_int_equal(window_run(test, CAROM_PROGRAM, "pool", "--open", link.text, NULL), 1);
    assert_non_null(strstr(test->text, "damaged or cut short"));
}

static bool has_one_match(window_test *test, const void *context) {
    (void)context;
    return count_matches(test) == 1;
}

static void an_export_that_is_dropped_is_imported(void **state) {
    window_test *test = *state;
    const carom_file_path match = put_match(test, player_setup(rules_named("casual")), "Cy");
    carom_file_path all;
    snprintf(all.text, sizeof all.text, "%s", window_path(test, "all.json"));
    assert_int_equal(window_run(test, CAROM_PROGRAM, "--export", all.text, NULL), 0);
    assert_int_equal(window_run(test, CAROM_PROGRAM, "--import", match.text, NULL), 1);
    assert_non_null(strstr(test->text, "not a file that Export made"));
    assert_int_equal(remove(match.text), 0);
    window_start(test, CAROM_PROGRAM, NULL);
    window_drop(test, all.text);
    window_wait(test, has_one_match, NULL, "the imported match");
    window_quit(test);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(undo_and_redo_restore_the_table_and_the_score),
        WINDOW_TEST(a_resumed_match_is_the_same_to_the_pixel),
        WINDOW_TEST(a_replay_scrubs_and_leaves_the_match_alone),
        WINDOW_TEST(killing_the_game_as_the_balls_roll_loses_no_shot),
        WINDOW_TEST(a_damaged_match_is_named_and_left_alone),
        WINDOW_TEST(a_failed_save_is_shown_and_made_good),
        WINDOW_TEST(quitting_with_unsaved_turns_asks_and_can_try_again),
        WINDOW_TEST(a_new_match_waits_until_the_unsaved_one_is_saved_elsewhere),
        WINDOW_TEST(unsaved_turns_can_be_discarded),
        WINDOW_TEST(an_opened_match_waits_and_is_not_the_one_resumed),
        WINDOW_TEST(every_match_is_listed_and_deleting_asks_first),
        WINDOW_TEST(a_stroke_that_the_cue_cannot_play_is_named),
        WINDOW_TEST(four_damaged_files_get_four_warnings),
        WINDOW_TEST(dropped_files_open_as_what_they_are),
        WINDOW_TEST(a_shared_shot_opens_as_a_replay_and_can_be_tried),
        WINDOW_TEST(an_export_that_is_dropped_is_imported),
    };
    cmocka_set_test_filter(getenv("KILLS") ? "killing*" : "*");
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Undo, replay, resuming and files, in the window.
#include "player.h"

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

static bool shows_warning(window_test *test, const void *context) {
    (void)context;
    return player_count(test, carom_rect_at(200, 480, 880, 140), 0x401a1a, 6) > 3000;
}

static void undo_and_redo_restore_the_table_and_the_score(void **state) {
    window_test *test = *state;
    const pool_match_setup setup = player_setup(POOL_RULES_CASUAL);
    pool_state opening = player_endgame(POOL_RULES_CASUAL);
    opening.layout.on_table &= (pool_set)~pool_set_of(1);
    player_open(test, &setup, &opening);
    const carom_vec2 eight = opening.layout.positions[8];
    player_shoot(test, opening.layout.positions[POOL_CUE_BALL], eight, 65);
    const pool_turn won = player_wait_turns(test, 1);
    player_wait_for_rest(test);
    window_wait_title(test, "Ana 1, Bo 0");

    const pool_places places = player_places();
    player_click(test, places.buttons[BUTTON_UNDO]);
    window_wait_title(test, "Ana 0, Bo 0");
    player_wait_turns(test, 0);
    player_click(test, places.buttons[BUTTON_REDO]);
    window_wait_title(test, "Ana 1, Bo 0");
    player_wait_turns(test, 1);

    // The shot that was taken back is lined up again.
    player_click(test, places.buttons[BUTTON_UNDO]);
    player_wait_turns(test, 0);
    player_click(test, places.shoot);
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
    const pool_places places = player_places();
    const pixel apex = player_pixel(carom_v2(POOL_FOOT_SPOT, 0));
    const pixel cue_ball = player_pixel(turn.after.layout.positions[POOL_CUE_BALL]);
    const carom_vec2 scrubber = carom_rect_point(pool_places_row(places.desk, 0), 0.3, 0.5);
    assert_false(player_sees_ball(test, apex));

    player_click(test, places.buttons[BUTTON_REPLAY]);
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

static bool balls_are_rolling(window_test *test, const void *context) {
    (void)context;
    return player_count(test, player_places().shoot, CAROM_UI_ACCENT, 30) == 0;
}

// With KILLS set to a number, only this test runs, that many times.
static void killing_the_game_loses_no_shot_that_was_seen(void **state) {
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
            window_wait(test, balls_are_rolling, NULL, "the shot to start");
            known = fresh ? 1 : known + 1;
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

static void a_failed_save_is_shown_and_made_good(void **state) {
    window_test *test = *state;
    write_file(window_path(test, "state/carom/pool"), "a file where the folder should be");
    window_start(test, CAROM_PROGRAM, "pool", "--seed", "1", NULL);
    window_wait_idle(test);
    assert_false(shows_warning(test, NULL));
    window_key(test, "space");
    window_wait(test, shows_warning, NULL, "a warning");
    player_wait_for_rest(test);

    assert_int_equal(remove(window_path(test, "state/carom/pool")), 0);
    window_quit(test);
    assert_int_equal(player_saved_turns(test), 1);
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

    const pool_match_setup setup = player_setup(POOL_RULES_CASUAL);
    const pool_state opening = player_endgame(POOL_RULES_CASUAL);
    const carom_file_path match = player_stage(test, &setup, &opening);
    window_drop(test, match.text);
    window_wait_title(test, "Ana 0, Bo 0");

    write_file(path, "not a layout");
    window_drop(test, path);
    window_wait(test, shows_warning, NULL, "a warning");
    assert_string_equal(window_title(test), "Pool - Ana 0, Bo 0");
    window_quit(test);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(undo_and_redo_restore_the_table_and_the_score),
        WINDOW_TEST(a_resumed_match_is_the_same_to_the_pixel),
        WINDOW_TEST(a_replay_scrubs_and_leaves_the_match_alone),
        WINDOW_TEST(killing_the_game_loses_no_shot_that_was_seen),
        WINDOW_TEST(a_damaged_match_is_named_and_left_alone),
        WINDOW_TEST(a_failed_save_is_shown_and_made_good),
        WINDOW_TEST(dropped_files_open_as_what_they_are),
    };
    cmocka_set_test_filter(getenv("KILLS") ? "killing*" : "*");
    return cmocka_run_group_tests(tests, NULL, NULL);
}

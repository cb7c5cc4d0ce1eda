// The review, tries and drills from one's own shots: by keys, mouse, gamepad and touch.
#include "player.h"
#include "pool/study/own_drills.h"
#include "pool/study/rects.h"
#include "support/match_file.h"
#include "window/phone.h"

#include <stdlib.h>
#include <string.h>

enum { PAD_A = 0, PAD_B = 1, PAD_LEFT = 14 };

static const uint32_t best_color = 0xffcf4d;

// Ana shoots away from an easy pot, Bo taps a stripe, and Ana concedes.
static carom_file_path stage_rack(window_test *test) {
    const pool_match_setup setup = player_setup(pool_usual_rules(pool_games[0]));
    const pool_state opening = player_endgame(setup.rules);
    player_stage(test, &setup, &opening);
    pool_match *match = pool_match_create_from(&setup, &opening);
    const pool_action actions[] = {{.stroke = {.speed = 0.5}},
                                   {.cue_ball = {0.5, 0.3}, .stroke = {.speed = 1}},
                                   {.kind = POOL_ACTION_CONCEDE}};
    for (size_t i = 0; i < sizeof actions / sizeof *actions; i++) {
        assert_int_equal(pool_match_play(match, &actions[i]), CAROM_OK);
    }
    carom_file_path path;
    carom_error error;
    assert_true(export_match(match, &path, &error));
    pool_match_destroy(match);
    return path;
}

static void wait_for_analysis(window_test *test, const char *title) {
    window_wait_title(test, title);
    window_wait_title_without(test, "thinking");
    window_wait_title_without(test, "…");
}

static pool_own_progress progress_in(window_test *test) {
    assert_int_equal(setenv("XDG_DATA_HOME", window_path(test, "state"), 1), 0);
    return pool_own_drills_progress();
}

static void a_rack_is_reviewed_and_tried_and_the_match_goes_on(void **state) {
    window_test *test = *state;
    const carom_file_path path = stage_rack(test);
    const pool_study_rects rects = pool_study_rects_for(carom_rect_at(0, 0, 1280, 720), 0);
    window_plug_pads(test);
    window_start(test, CAROM_PROGRAM, "pool", "--open", path.text, NULL);
    window_wait_title(test, "Ana 0, Bo 1");
    window_key(test, "Left"); // round to the last choice
    window_key(test, "Return");
    wait_for_analysis(test, "Review: Rack 1, shot");
    window_click(test, (int)(rects.graph.x + 0.9 * rects.graph.width), (int)rects.graph.y + 20);
    window_wait_title(test, "shot 2,");
    window_pad_tap(test, 0, PAD_LEFT);
    window_wait_title(test, "shot 1, Poor choice");
    window_wait_idle(test);
    assert_true(player_count(test, rects.frame, best_color, 8) > 100);
    assert_true(progress_in(test).count > 0);

    window_pad_tap(test, 0, PAD_A);
    window_wait_title(test, "Try it");
    window_key(test, "h");
    window_key(test, "space");
    player_wait_for_rest(test);
    wait_for_analysis(test, "a try at shot 1,");
    assert_true(player_count(test, rects.verdict, CAROM_UI_GOOD, 8) > 100);
    window_pad_tap(test, 0, PAD_B);
    window_wait_title(test, "Rack 1, shot 1,");
    window_key(test, "Escape");
    window_wait_title(test, "Ana 0, Bo 1");
    assert_int_equal(player_saved_turns(test), 0);

    window_key(test, "Right");
    window_key(test, "Return");
    assert_int_equal(player_wait_turns(test, 4).action.kind, POOL_ACTION_NEXT_RACK);
    window_quit(test);
}

static void a_phone_reviews_a_file_and_plays_its_drill(void **state) {
    window_test *test = *state;
    const carom_file_path path = stage_rack(test);
    phone_start(test, &PHONE_UPRIGHT, CAROM_PHONE, "pool", "--review", path.text, NULL);
    wait_for_analysis(test, "Review: Rack 1");
    phone_picture(test, "review");
    phone_tap_text(test, "Summary");
    window_wait_title(test, "Summary");
    phone_tap_text(test, "Close");
    window_wait_title_without(test, "Summary");
    phone_become(test, &PHONE_SIDEWAYS);
    phone_picture(test, "review");
    phone_tap_text(test, "Try it");
    window_wait_title(test, "Try it");
    phone_tap_text(test, "Back");
    window_wait_title(test, "Review");
    phone_tap_text(test, "Done");
    window_wait_title_without(test, "Review");

    phone_tap_text(test, "Menu");
    phone_tap_text(test, "Challenges");
    phone_tap_text(test, "Drills");
    phone_tap_text(test, "Your own shots");
    phone_tap_text(test, "Ana");
    window_wait_title(test, "Try it");
    window_key(test, "n"); // aims at the 1
    window_key(test, "space");
    player_wait_for_rest(test);
    wait_for_analysis(test, "a try at shot 1,");
    phone_picture(test, "drill");
    assert_non_null(strstr(window_read(test, "state/carom/results.jsonl"), "Your own shots"));
    phone_tap_text(test, "All shots");
    window_wait_title(test, "Your own shots");
    phone_quit(test);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(a_rack_is_reviewed_and_tried_and_the_match_goes_on),
        WINDOW_TEST(a_phone_reviews_a_file_and_plays_its_drill)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Snooker, carom, straight pool and 10-ball at the table, on a desktop and on phones. With
// WINDOW_PICTURES and PHONE_PICTURES set, it leaves pictures there.
#include "player.h"
#include "pool/rules/courses.h"
#include "support/games.h"
#include "support/match_file.h"
#include "window/phone.h"

#include <stdio.h>
#include <sys/stat.h>

enum { YELLOW = 16, GREEN, BROWN, BLUE, PINK, BLACK };

static void picture(window_test *test, const char *name) {
    window_wait_idle(test);
    window_leave_picture(test, name);
}

static pool_match_setup setup_for(const pool_state *state) {
    pool_match_setup setup = player_setup(state->rules);
    setup.physics.table = *state->layout.table;
    return setup;
}

static pool_state under_way(const char *game) {
    pool_state state = rack_of(game, 0, 1);
    state.is_break = false;
    state.hand = POOL_HAND_NONE;
    return state;
}

// Ana has potted a red, and the nearest colour is the pink.
static pool_state on_a_colour(void) {
    static const carom_vec2 reds[] = {{1.12, 0.05}, {1.2, -0.12},  {1.05, -0.33}, {1.31, 0.21},
                                      {0.55, -0.6}, {1.26, -0.03}, {1.6, 0.45}};
    pool_state state = under_way("snooker");
    state.layout.on_table = 0x3f00ff;
    memcpy(&state.layout.positions[1], reds, sizeof reds);
    state.layout.positions[0] = carom_v2(0.52, -0.24);
    state.variables[0] = 1;
    state.variables[2] = 25;
    state.points[0] = 41;
    state.points[1] = 18;
    return state;
}

static void press(window_test *test, const char *key, int times) {
    for (int i = 0; i < times; i++) {
        window_key(test, key);
        window_wait_idle(test);
    }
}

static pool_turn shoot(window_test *test, int turn) {
    window_key(test, "space");
    const pool_turn played = player_wait_turns(test, turn);
    player_wait_for_rest(test);
    return played;
}

static void snooker_is_nominated_put_back_and_resumed(void **state) {
    window_test *test = *state;
    const pool_state opening = on_a_colour();
    const pool_match_setup setup = setup_for(&opening);
    player_open(test, &setup, &opening);
    picture(test, "snooker");

    // The yellow is named by hand, and the pink is hit.
    press(test, "b", 1);
    picture(test, "snooker-wrong-ball");
    const pool_turn foul = shoot(test, 1);
    assert_int_equal(foul.action.call.ball, YELLOW);
    assert_int_equal(foul.ruling.penalty, 6);
    picture(test, "snooker-choices");

    window_quit(test);
    window_start(test, CAROM_PROGRAM, "pool", NULL);
    window_wait_title(test, "Ana 0, Bo 0");
    press(test, "space", 1);
    const pool_turn put_back = player_wait_turns(test, 2);
    assert_int_equal(put_back.action.choice, choice_named(&opening, "put-back"));

    const pool_turn again = shoot(test, 3);
    assert_int_equal(again.action.call.kind, POOL_CALL_BALL);
    assert_int_equal(again.action.call.ball, PINK);
    press(test, "u", 3);
    player_wait_turns(test, 0);
    assert_int_equal(shoot(test, 1).action.call.ball, YELLOW);
    press(test, "g", 1);
    picture(test, "snooker-log");
    window_quit(test);
}

static int count_green(window_test *test) {
    return player_count(test, pool_hud_rects_with_score(player_rects()).frame, CAROM_UI_GOOD, 12);
}

static void a_replay_counts_the_cushions(void **state) {
    window_test *test = *state;
    const pool_drill drill = pool_drill_at(POOL_DRILL_COUNT - 1);
    pool_state opening = under_way("three-cushion");
    opening.layout = drill.layout;
    const pool_match_setup setup = setup_for(&opening);
    pool_match *match = pool_match_create_from(&setup, &opening);
    const pool_action shot = {.stroke = pool_cue_clear(&drill.layout, drill.solution)};
    assert_int_equal(pool_match_play(match, &shot), CAROM_OK);
    player_stage(test, &setup, &opening);
    carom_file_path path;
    assert_true(export_match(match, &path, &(carom_error){0}));
    pool_match_destroy(match);

    mkdir(window_path(test, "config"), 0700);
    mkdir(window_path(test, "config/carom"), 0700);
    window_write(test, "config/carom/pool.json", "{\"version\":1,\"diamond_numbers\":true}");
    window_start(test, CAROM_PROGRAM, "pool", "--open", path.text, NULL);
    window_wait_title(test, "Ana 0, Bo 0");
    press(test, "u", 1);
    picture(test, "carom");
    assert_int_equal(shoot(test, 1).ruling.points, 1);
    press(test, "r", 1);
    picture(test, "carom-replay");
    assert_true(count_green(test) > 30);
    window_quit(test);
}

static void straight_pool_opens_safe_and_racks_again(void **state) {
    window_test *test = *state;
    pool_state opening = rack_of("straight", 0, 1);
    const pool_match_setup setup = setup_for(&opening);
    player_open(test, &setup, &opening);
    picture(test, "straight-break");
    const pool_action first = shoot(test, 1).action;
    assert_int_equal(first.call.kind, POOL_CALL_SAFETY);
    assert_int_equal(first.stroke.cue, POOL_CUE_PLAYING);
    picture(test, "straight-broken");
    window_quit(test);
}

static void phones_nominate_and_show_the_score(void **state) {
    window_test *test = *state;
    const pool_state opening = on_a_colour();
    pool_match_setup setup = setup_for(&opening);
    setup.format = POOL_DOUBLES_BY_VISIT;
    setup.players[2] = (pool_player){"Cyril", POOL_SEAT_HUMAN};
    setup.players[3] = (pool_player){"Dolores", POOL_SEAT_HUMAN};
    const carom_file_path path = player_stage(test, &setup, &opening);
    phone_start(test, &PHONE_UPRIGHT, CAROM_PHONE, "pool", "--open", path.text, NULL);
    for (int model = 3; model >= 0; model--) {
        phone_become(test, &PHONE_MODELS[model]);
        window_wait_idle(test);
        assert_true(phone_shows_text(test, "pink 6"));
        phone_picture(test, "pool-snooker");
    }
    phone_tap_text(test, "Colour");
    phone_picture(test, "pool-nominating");
    phone_tap_text(test, "2");
    window_wait_idle(test);
    assert_true(phone_shows_text(test, "yellow 2"));
    assert_int_equal(shoot(test, 1).action.call.ball, YELLOW);
    phone_picture(test, "pool-snooker-choices");
    phone_become(test, &PHONE_SIDEWAYS);
    window_wait_idle(test);
    phone_picture(test, "pool-snooker-choices");
    phone_quit(test);
}

static void a_phone_offers_a_push_out_and_a_safety(void **state) {
    window_test *test = *state;
    pool_state opening = under_way("10-ball");
    opening.may_push_out = true;
    const pool_match_setup setup = setup_for(&opening);
    const carom_file_path path = player_stage(test, &setup, &opening);
    phone_start(test, &PHONE_UPRIGHT, CAROM_PHONE, "pool", "--open", path.text, NULL);
    phone_tap_text(test, "Call");
    phone_find_text(test, "Push out");
    phone_picture(test, "pool-10-ball");
    phone_tap_text(test, "Safety");
    window_wait_idle(test);
    assert_int_equal(shoot(test, 1).action.call.kind, POOL_CALL_SAFETY);
    phone_quit(test);
}

int main(void) {
    const struct CMUnitTest tests[] = {WINDOW_TEST(snooker_is_nominated_put_back_and_resumed),
                                       WINDOW_TEST(a_replay_counts_the_cushions),
                                       WINDOW_TEST(straight_pool_opens_safe_and_racks_again),
                                       WINDOW_TEST(phones_nominate_and_show_the_score),
                                       WINDOW_TEST(a_phone_offers_a_push_out_and_a_safety)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Jumps, cues and warnings in the window, by mouse, keys, gamepad and touch.
#include "player.h"
#include "pool/input/real_stroke.h"
#include "support/games.h"
#include "window/phone.h"

// Ana's 1 lies straight ahead, behind the 9 at this distance.
static carom_file_path stage(window_test *test, double blocker) {
    pool_match_setup setup = player_setup(rules_named("casual"));
    setup.physics.table = pool_table_9ft;
    pool_state opening = player_endgame(setup.rules);
    opening.layout.table = &pool_table_9ft;
    opening.layout.positions[0] = carom_v2(0, 0.1);
    opening.layout.positions[1] = carom_v2(0.9, 0.1);
    opening.layout.positions[9] = carom_v2(blocker, 0.1);
    return player_stage(test, &setup, &opening);
}

static void open_table(window_test *test, double blocker) {
    const carom_file_path path = stage(test, blocker);
    window_start(test, CAROM_PROGRAM, "pool", "--open", path.text, NULL);
    window_wait_title(test, "Ana 0, Bo 0");
}

static void press(window_test *test, const char *key, int times) {
    for (int time = 0; time < times; time++) {
        window_key(test, key);
        window_wait_idle(test);
    }
}

static void a_jump_is_played_saved_and_taken_back(void **state) {
    window_test *test = *state;
    open_table(test, 0.25);
    const pool_hud_rects rects = pool_hud_rects_with_cue(player_rects());
    player_click_at(test, player_pixel(carom_v2(0.9, 0.1)));
    const carom_vec2 pivot = carom_rect_point(rects.elevation, 0, 1);
    player_click_at(test, (pixel){(int)pivot.x + 52, (int)pivot.y - 52});
    press(test, "Up", 7);
    player_click(test, rects.shoot);
    const pool_turn jump = player_wait_turns(test, 1);
    assert_int_equal(jump.action.stroke.cue, POOL_CUE_JUMP);
    assert_int_equal(jump.ruling.first_hit, 1);
    pool_match *saved = player_saved_match(test);
    carom_height height;
    pool_shot_heights_at(&pool_match_last_turn(saved)->shot, 0.13, 1, &height);
    assert_true(height.gap > 0.05);
    pool_match_destroy(saved);

    player_wait_for_rest(test);
    window_key(test, "u");
    player_wait_turns(test, 0);
    player_click(test, rects.cue);
    window_wait_idle(test);
    press(test, "v", 1);
    window_key(test, "space");
    const pool_stroke again = player_wait_turns(test, 1).action.stroke;
    assert_int_equal(again.cue, POOL_CUE_BREAK);
    assert_near(again.elevation, jump.action.stroke.elevation, 0);
    window_quit(test);
}

static int warning_pixels(window_test *test) {
    const pixel ball = player_pixel(carom_v2(0, 0.1));
    window_wait_idle(test);
    return player_count(test, carom_rect_at(ball.x - 150, ball.y - 100, 300, 60), CAROM_UI_PANEL,
                        24);
}

static void a_double_hit_is_warned_of_and_a_gamepad_changes_the_cue(void **state) {
    enum { PAD_A = 0, PAD_START = 7, PAD_RIGHT = 12, PAD_DOWN = 13 };
    window_test *test = *state;
    window_plug_pads(test);
    open_table(test, 0.062);
    assert_true(warning_pixels(test) > 5000);
    window_pad_tap(test, 0, PAD_START);
    window_wait_title(test, "Paused");
    const int to_the_cue[] = {PAD_DOWN, PAD_RIGHT, PAD_A};
    for (size_t i = 0; i < sizeof to_the_cue / sizeof *to_the_cue; i++) {
        window_pad_tap(test, 0, to_the_cue[i]);
    }
    window_wait_title_without(test, "Paused");
    window_wait_idle(test);
    window_pad_tap(test, 0, PAD_A);
    const pool_turn turn = player_wait_turns(test, 1);
    assert_int_equal(turn.action.stroke.cue, POOL_CUE_BREAK);
    assert_int_equal(turn.ruling.mishit, POOL_MISHIT_DOUBLE_HIT);
    player_wait_for_rest(test);
    window_key(test, "u");
    player_wait_turns(test, 0);
    player_click(test, player_rects().elevation);
    assert_int_equal(warning_pixels(test), 0);
    window_quit(test);
}

static void a_finger_tilts_and_changes_the_cue(void **state) {
    window_test *test = *state;
    const carom_file_path path = stage(test, 0.062);
    phone_start(test, &PHONE_UPRIGHT, CAROM_PHONE, "pool", "--open", path.text, NULL);
    phone_find_text(test, "Spin");
    phone_picture(test, "double-hit");
    phone_tap_text(test, "Spin");
    phone_find_text(test, "Playing cue");
    phone_tap_target(test, 1);
    phone_find_text(test, "Jump cue");
    phone_picture(test, "jump");
    phone_tap_text(test, "Jump cue");
    phone_find_text(test, "Playing cue");
    phone_quit(test);
}

static void choose_real_strokes(window_test *test) {
    carom_error error;
    const char text[] = "{\"version\": 1, \"stroke_1\": \"real\"}";
    assert_true(carom_file_write(window_path(test, "config/carom/pool.json"), text, sizeof text - 1,
                                 &error));
}

static bool shows_trace(window_test *test, const void *unused) {
    (void)unused;
    return player_count(test, player_rects().frame, CAROM_UI_PANEL, 12) > 8000;
}

static void a_real_stroke_is_played_by_mouse_and_by_stick(void **state) {
    enum { PAD_A = 0, STICK_X = 0, STICK_Y = 1 };
    window_test *test = *state;
    choose_real_strokes(test);
    window_plug_pads(test);
    open_table(test, -0.5);
    const pixel aim = player_pixel(carom_v2(0.9, 0.1));
    player_point(test, aim);
    window_button(test, 1, true);
    window_reach(test, aim.x - 120, aim.y);
    window_leave_picture(test, "real-stroke-back");
    window_button(test, 1, false); // which would play a pull
    window_wait_idle(test);
    assert_int_equal(player_saved_turns(test), 0);

    player_point(test, aim);
    window_button(test, 1, true);
    window_reach(test, aim.x - 120, aim.y + 20);
    window_reach(test, aim.x + 80, aim.y + 20);
    const pool_stroke by_mouse = player_wait_turns(test, 1).action.stroke;
    window_button(test, 1, false);
    assert_near(by_mouse.angle, 0, 0.01);
    assert_true(by_mouse.side < 0 && by_mouse.top == 0);
    player_wait_for_rest(test);

    window_key(test, "u");
    player_wait_turns(test, 0);
    press(test, "x", 1);
    window_pad_hold(test, 0, PAD_A, true);
    window_pad_axis(test, 0, STICK_X, -0.5F);
    window_pad_axis(test, 0, STICK_Y, 1);
    window_wait(test, shows_trace, NULL, "the stroke's trace");
    window_pad_axis(test, 0, STICK_Y, -1);
    const pool_stroke by_stick = player_wait_turns(test, 1).action.stroke;
    assert_near(by_stick.angle, by_mouse.angle, 0);
    assert_near(by_stick.side, 30 * POOL_REAL_DRIFT, 1e-6);
    window_quit(test);
}

static void a_real_stroke_is_played_by_finger(void **state) {
    window_test *test = *state;
    choose_real_strokes(test);
    const carom_file_path path = stage(test, -0.5);
    phone_start(test, &PHONE_UPRIGHT, CAROM_PHONE, "pool", "--open", path.text, NULL);
    const carom_vec2 bar = carom_add(phone_find_text(test, "Power"), carom_v2(0, 70));
    phone_down(test, 1, bar.x, bar.y);
    phone_move(test, 1, bar.x, bar.y + 100);
    phone_move(test, 1, bar.x + 10, bar.y);
    phone_find_text(test, "Practice");
    phone_picture(test, "real-stroke");
    phone_move(test, 1, bar.x + 10, bar.y - 40);
    phone_up(test, 1, bar.x + 10, bar.y - 40);
    assert_near(player_wait_turns(test, 1).action.stroke.side, -10 * POOL_REAL_DRIFT, 1e-6);
    phone_quit(test);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(a_jump_is_played_saved_and_taken_back),
        WINDOW_TEST(a_double_hit_is_warned_of_and_a_gamepad_changes_the_cue),
        WINDOW_TEST(a_real_stroke_is_played_by_mouse_and_by_stick),
        WINDOW_TEST(a_real_stroke_is_played_by_finger),
        WINDOW_TEST(a_finger_tilts_and_changes_the_cue)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

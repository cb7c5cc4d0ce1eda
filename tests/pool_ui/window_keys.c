// Pool in the window with the keyboard alone and with a gamepad: menus, the computer and practice.
#include "player.h"

#include "pool/rules/courses.h"
#include "support/games.h"

#include <stdarg.h>

enum {
    PAD_A,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_LB,
    PAD_RB,
    PAD_BACK,
    PAD_START,
    PAD_UP = 11,
    PAD_RIGHT,
    PAD_DOWN,
    PAD_LEFT
};

// The names end with NULL.
static void press(window_test *test, ...) {
    va_list keys;
    va_start(keys, test);
    for (const char *key; (key = va_arg(keys, const char *)) != NULL;) {
        window_key(test, key);
    }
    va_end(keys);
}

// A row and a column of the pause menu, counted from the first row under Resume.
static void choose_in_menu(window_test *test, int row, int column) {
    window_key(test, "Escape");
    window_wait_title(test, "Paused");
    for (int i = 0; i <= row; i++) {
        window_key(test, "Down");
    }
    press(test, "Left", "Left", NULL);
    for (int i = 0; i < column; i++) {
        window_key(test, "Right");
    }
    window_key(test, "Return");
}

static void keys_set_every_part_of_a_stroke(void **state) {
    window_test *test = *state;
    const pool_match_setup setup = player_setup(rules_named("wpa"));
    pool_state opening = player_endgame(rules_named("wpa"));
    opening.hand = POOL_HAND_ANYWHERE;
    player_open(test, &setup, &opening);

    press(test, "Down", "Down", "space", "Left", "Left", "Right", NULL);
    window_hold(test, "Shift_L", true);
    window_key(test, "Left");
    window_hold(test, "Shift_L", false);
    press(test, "Up", "a", "s", "s", "e", "c", "space", NULL);
    const pool_action action = player_wait_turns(test, 1).action;
    assert_near(action.cue_ball.y, 0.09, 1e-9);
    assert_near(action.stroke.angle / CAROM_DEGREE, 90.11, 1e-9);
    assert_near(action.stroke.speed, pool_power_speed(0.52), 1e-9);
    assert_near(action.stroke.side, 0.05, 1e-9);
    assert_near(action.stroke.top, -0.1, 1e-9);
    assert_int_equal(action.call.pocket, POOL_FOOT_LEFT);
    window_quit(test);
}

static void a_gamepad_plays_undoes_and_replays(void **state) {
    window_test *test = *state;
    const pool_match_setup setup = player_setup(rules_named("wpa"));
    const pool_state opening = player_endgame(rules_named("wpa"));
    window_plug_pads(test);
    player_open(test, &setup, &opening);
    window_pad_tap(test, 0, PAD_LEFT);
    window_pad_tap(test, 0, PAD_DOWN);
    window_pad_tap(test, 0, PAD_LB);
    window_pad_tap(test, 0, PAD_A);
    const pool_action action = player_wait_turns(test, 1).action;
    assert_true(action.stroke.angle > CAROM_PI / 2);
    assert_true(action.stroke.speed < pool_power_speed(0.5));
    assert_int_equal(action.call.kind, POOL_CALL_SAFETY);
    window_pad_tap(test, 0, PAD_X);
    window_wait(test, player_card_is_lit, &(int){1}, "the turn to pass");

    window_pad_tap(test, 0, PAD_BACK);
    window_wait(test, player_card_is_lit, &(int){0}, "the replay");
    window_pad_tap(test, 0, PAD_B);
    window_wait(test, player_card_is_lit, &(int){1}, "the replay to close");

    window_pad_tap(test, 0, PAD_START);
    window_wait_title(test, "Paused");
    const int to_the_log[] = {PAD_DOWN, PAD_DOWN, PAD_DOWN, PAD_RIGHT, PAD_RIGHT, PAD_A};
    for (size_t i = 0; i < sizeof to_the_log / sizeof *to_the_log; i++) {
        window_pad_tap(test, 0, to_the_log[i]);
    }
    window_wait_title(test, "Log of the rack");
    window_pad_tap(test, 0, PAD_B);
    window_wait_title(test, "Paused");
    window_pad_tap(test, 0, PAD_B);
    window_wait_title_without(test, "Paused");

    window_pad_tap(test, 0, PAD_START);
    window_wait_title(test, "Paused");
    window_pad_tap(test, 0, PAD_DOWN);
    window_pad_tap(test, 0, PAD_LEFT);
    window_pad_tap(test, 0, PAD_A);
    player_wait_turns(test, 0);
    window_quit(test);
}

static bool looks_unlike(window_test *test, const void *look) {
    return player_look(test) != *(const uint64_t *)look;
}

static void a_gamepad_looks_round_while_its_view_button_is_held(void **state) {
    enum { RIGHT_STICK_X = 2 };
    window_test *test = *state;
    const pool_match_setup setup = player_setup(rules_named("casual"));
    const pool_state opening = player_endgame(rules_named("casual"));
    window_plug_pads(test);
    player_open(test, &setup, &opening);
    window_wait_idle(test);
    const uint64_t from_above = player_look(test);
    window_pad_tap(test, 0, PAD_Y);
    window_wait(test, looks_unlike, &from_above, "the cue view");
    window_wait_idle(test);
    const uint64_t from_behind = player_look(test);

    window_pad_hold(test, 0, PAD_Y, true);
    window_pad_axis(test, 0, RIGHT_STICK_X, 1);
    window_wait(test, looks_unlike, &from_behind, "the camera to turn");
    window_pad_axis(test, 0, RIGHT_STICK_X, 0);
    window_pad_hold(test, 0, PAD_Y, false);
    window_wait_idle(test);
    assert_true(looks_unlike(test, &from_above));
    window_pad_tap(test, 0, PAD_A);
    assert_near(player_wait_turns(test, 1).action.stroke.side, 0, 0);
    window_quit(test);
}

static void the_set_up_is_remembered_with_its_names_as_text(void **state) {
    window_test *test = *state;
    window_start(test, CAROM_PROGRAM, "pool", NULL);
    choose_in_menu(test, 0, 0);
    window_wait_title(test, "New match");
    // The second picture, and then down past the buttons to the first name.
    press(test, "Tab", "Tab", "Return", "Down", "Down", "Right", "Tab", NULL);
    window_type(test, "Zoë \"%s\"");
    press(test, "Tab", "Tab", "Tab", "Tab", "Tab", "Return", NULL);
    window_wait_title(test, "Zoë \"%s\" 0, Player 2 0");
    window_quit(test);

    window_start(test, CAROM_PROGRAM, "pool", NULL);
    window_wait_title(test, "Zoë \"%s\" 0, Player 2 0");
    window_key(test, "space");
    assert_ptr_equal(player_wait_turns(test, 1).before.rules.game, rules_named("9-ball").game);
    window_quit(test);
}

static void the_computer_does_not_take_a_friends_name(void **state) {
    window_test *test = *state;
    window_start(test, CAROM_PROGRAM, "pool", NULL);
    choose_in_menu(test, 0, 0);
    window_wait_title(test, "New match");
    press(test, "Up", "Up", NULL);
    window_type(test, "Bo");
    press(test, "Tab", "Right", "Return", NULL);
    window_wait_title(test, "Player 1 0, Computer 0");
    window_quit(test);
}

static void the_computer_takes_its_turn_and_undo_goes_back_past_it(void **state) {
    window_test *test = *state;
    pool_match_setup setup = player_setup(rules_named("9-ball"));
    setup.players[1].seat = POOL_SEAT_MEDIUM;
    const pool_state opening = {.rules = rules_named("9-ball"),
                                .layout = {.table = &pool_table_classic,
                                           .on_table = 0x0201,
                                           .positions = {{-0.5, 0}, [9] = {1.15, 0.52}}}};
    player_open(test, &setup, &opening);
    player_shoot(test, carom_v2(-0.5, 0), carom_v2(0, 0), 20);
    const pool_turn reply = player_wait_turns(test, 2);
    assert_int_equal(reply.before.team, 1);
    assert_int_equal(reply.ruling.winner, 1);
    player_wait_for_rest(test);
    window_wait_title(test, "Ana 0, Bo 1");
    window_key(test, "u");
    player_wait_turns(test, 0);
    window_quit(test);
}

static void a_hint_wins_the_match_and_a_rematch_follows(void **state) {
    window_test *test = *state;
    pool_match_setup setup = player_setup(rules_named("casual"));
    setup.race = 1;
    pool_state opening = player_endgame(rules_named("casual"));
    opening.layout.on_table &= ~pool_set_of(1);
    opening.layout.positions[8] = carom_v2(1.05, -0.47);
    player_open(test, &setup, &opening);
    window_key(test, "h");
    window_wait_idle(test);
    window_key(test, "space");
    assert_int_equal(player_wait_turns(test, 1).ruling.winner, 0);
    player_wait_for_rest(test);
    window_wait_title(test, "Ana wins the match");
    window_key(test, "Return");
    window_wait_title(test, "Ana 0, Bo 0");
    window_quit(test);
}

static void conceding_gives_the_rack_away(void **state) {
    window_test *test = *state;
    const pool_match_setup setup = player_setup(rules_named("casual"));
    const pool_state opening = player_endgame(rules_named("casual"));
    player_open(test, &setup, &opening);
    choose_in_menu(test, 1, 0);
    window_wait_title(test, "Ana 0, Bo 0 - Concede the rack?");
    press(test, "Return", NULL); // the default plays on
    window_wait_title_without(test, "Concede");
    assert_int_equal(player_saved_turns(test), 0);
    choose_in_menu(test, 1, 0);
    window_wait_title(test, "Concede the rack?");
    press(test, "Right", "Return", NULL);
    window_wait_title(test, "Ana 0, Bo 1");
    window_quit(test);
}

static void a_practice_layout_is_arranged_saved_and_opened(void **state) {
    window_test *test = *state;
    window_start(test, CAROM_PROGRAM, "pool", NULL);
    choose_in_menu(test, 0, 1);
    window_wait_title(test, "Practice");
    // Arrange, clear the table, add a ball, move it and put it down.
    press(test, "f", "x", "b", "Up", "Right", "Right", "space", "space", NULL);
    choose_in_menu(test, 2, 1);
    window_wait_idle(test);
    carom_file_path path;
    pool_opened opened;
    carom_error error;
    assert_true(player_newest_file(test, "layouts", &path));
    assert_true(pool_open_file(path.text, &opened, &error));
    assert_int_equal(opened.layout.on_table, 0x3);
    assert_near(carom_distance(opened.layout.positions[1], carom_v2(0.01, 0.005)), 0, 1e-9);

    choose_in_menu(test, 0, 1);
    window_wait_idle(test);
    assert_true(player_sees_ball(test, player_pixel(carom_v2(pool_table_classic.spots[0].x, 0))));
    choose_in_menu(test, 2, 0);
    window_wait_title(test, "Open");
    press(test, "Down", "Return", NULL);
    window_wait_title_without(test, "Open");
    window_wait_idle(test);
    assert_false(player_sees_ball(test, player_pixel(carom_v2(pool_table_classic.spots[0].x, 0))));
    assert_int_equal(player_saved_turns(test), 0);
    window_quit(test);
}

// The challenges' own tests show that every drill's hint works.
static void start_the_next_drill(window_test *test) {
    choose_in_menu(test, 0, 2);
    window_wait_title(test, "Challenges");
    press(test, "Right", "Return", NULL);
    window_wait_title(test, "Drills");
    window_key(test, "Return");
}

static void a_course_is_made_by_its_hints_and_leads_to_the_next(void **state) {
    window_test *test = *state;
    window_start(test, CAROM_PROGRAM, "pool", NULL);
    start_the_next_drill(test);
    for (int drill = 0; drill < pool_course_at(0).count; drill++) {
        window_wait_title(test, pool_drill_title(drill));
        press(test, "h", "space", NULL);
        player_wait_for_rest(test);
        assert_true(player_count(test, player_rects().top_bar, CAROM_UI_GOOD, 24) > 50);
        window_key(test, "space");
    }
    window_wait_title(test, pool_drill_title(pool_course_at(1).first));
    window_quit(test);
}

static void undo_brings_back_a_safety(void **state) {
    window_test *test = *state;
    const pool_match_setup setup = player_setup(rules_named("wpa"));
    const pool_state opening = player_endgame(rules_named("wpa"));
    player_open(test, &setup, &opening);
    press(test, "f", "s", "space", NULL);
    const pool_action first = player_wait_turns(test, 1).action;
    player_wait_for_rest(test);
    window_key(test, "u");
    player_wait_turns(test, 0);
    window_key(test, "space");
    const pool_action again = player_wait_turns(test, 1).action;
    assert_int_equal(again.call.kind, POOL_CALL_SAFETY);
    assert_near(again.stroke.top, first.stroke.top, 0);
    window_quit(test);
}

static bool has_ball_on_the_spot(window_test *test) {
    window_wait_idle(test);
    return player_sees_ball(test, player_pixel(carom_v2(pool_table_classic.spots[0].x, 0)));
}

static void practice_can_undo_whatever_takes_balls_away(void **state) {
    window_test *test = *state;
    window_start(test, CAROM_PROGRAM, "pool", "--seed", "1", NULL);
    choose_in_menu(test, 0, 1);
    window_wait_title(test, "Practice");
    press(test, "f", "x", NULL);
    assert_false(has_ball_on_the_spot(test));
    window_key(test, "u");
    assert_true(has_ball_on_the_spot(test));
    window_key(test, "o");
    assert_false(has_ball_on_the_spot(test));

    // Escape stops arranging. Then a shot, a drill and a fresh rack are all taken back.
    press(test, "Escape", "Down", "space", NULL);
    player_wait_for_rest(test);
    start_the_next_drill(test);
    choose_in_menu(test, 0, 1);
    assert_true(has_ball_on_the_spot(test));
    window_key(test, "u");
    assert_false(has_ball_on_the_spot(test));
    window_key(test, "u");
    assert_false(has_ball_on_the_spot(test));
    window_key(test, "u");
    assert_true(has_ball_on_the_spot(test));
    window_quit(test);
}

static void escape_goes_one_step_back(void **state) {
    static const struct {
        int row, column;
        const char *title;
    } dialogs[] = {{0, 0, "New match"},
                   {0, 2, "Challenges"},
                   {1, 2, "Log"},
                   {2, 0, "Open"},
                   {2, 2, "Statistics"}};
    window_test *test = *state;
    window_start(test, CAROM_PROGRAM, "pool", NULL);
    for (size_t i = 0; i < sizeof dialogs / sizeof *dialogs; i++) {
        choose_in_menu(test, dialogs[i].row, dialogs[i].column);
        window_wait_title(test, dialogs[i].title);
        window_key(test, "Escape");
        window_wait_title(test, "Paused");
        window_key(test, "Escape");
        window_wait_title_without(test, "Paused");
    }
    window_key(test, "g");
    window_wait_title(test, "Log");
    window_key(test, "Escape");
    window_wait_idle(test);
    assert_string_equal(window_title(test), "Pool - Player 1 0, Player 2 0");
    window_quit(test);
}

static void a_foul_stays_on_show_while_the_computer_plays_and_is_in_the_log(void **state) {
    window_test *test = *state;
    pool_match_setup setup = player_setup(rules_named("9-ball"));
    setup.players[1].seat = POOL_SEAT_MEDIUM;
    const pool_state opening = {.rules = rules_named("9-ball"),
                                .layout = {.table = &pool_table_classic,
                                           .on_table = 0x0201,
                                           .positions = {{-0.5, 0}, [9] = {1.15, 0.52}}}};
    player_open(test, &setup, &opening);
    player_shoot(test, carom_v2(-0.5, 0), carom_v2(0, 0), 20);
    assert_int_equal(player_wait_turns(test, 2).ruling.winner, 1);
    player_wait_for_rest(test);
    assert_true(player_count(test, player_rects().messages, CAROM_UI_BAD, 24) > 100);

    player_click(test, player_rects().buttons[BUTTON_LOG]);
    window_wait_title(test, "Log of the rack");
    press(test, "Up", "Return", NULL); // the oldest shot
    window_wait(test, player_card_is_lit, &(int){0}, "the replay of Ana's shot");
    window_quit(test);
}

static void a_pointer_that_has_never_moved_does_not_aim(void **state) {
    window_test *test = *state;
    window_start(test, CAROM_PROGRAM, "pool", "--size", "800x600", NULL);
    window_wait_idle(test);
    window_key(test, "space");
    assert_near(player_wait_turns(test, 1).action.stroke.angle, 0, 0.01);
    window_quit(test);
}

static void the_view_is_remembered(void **state) {
    window_test *test = *state;
    window_start(test, CAROM_PROGRAM, "pool", "--seed", "1", NULL);
    window_wait_idle(test);
    const uint64_t from_above = player_look(test);
    window_key(test, "Tab");
    window_wait_idle(test);
    window_quit(test);
    window_start(test, CAROM_PROGRAM, "pool", "--seed", "1", NULL);
    window_wait_idle(test);
    assert_true(looks_unlike(test, &from_above));
    window_key(test, "Tab");
    window_wait_idle(test);
    assert_false(looks_unlike(test, &from_above));
    window_quit(test);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(keys_set_every_part_of_a_stroke),
        WINDOW_TEST(a_gamepad_plays_undoes_and_replays),
        WINDOW_TEST(a_gamepad_looks_round_while_its_view_button_is_held),
        WINDOW_TEST(the_set_up_is_remembered_with_its_names_as_text),
        WINDOW_TEST(the_computer_does_not_take_a_friends_name),
        WINDOW_TEST(the_computer_takes_its_turn_and_undo_goes_back_past_it),
        WINDOW_TEST(a_hint_wins_the_match_and_a_rematch_follows),
        WINDOW_TEST(conceding_gives_the_rack_away),
        WINDOW_TEST(a_practice_layout_is_arranged_saved_and_opened),
        WINDOW_TEST(a_course_is_made_by_its_hints_and_leads_to_the_next),
        WINDOW_TEST(undo_brings_back_a_safety),
        WINDOW_TEST(practice_can_undo_whatever_takes_balls_away),
        WINDOW_TEST(escape_goes_one_step_back),
        WINDOW_TEST(a_foul_stays_on_show_while_the_computer_plays_and_is_in_the_log),
        WINDOW_TEST(a_pointer_that_has_never_moved_does_not_aim),
        WINDOW_TEST(the_view_is_remembered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Setting a match up: the games, house rules, doubles, the handicap, the clock and the help.
#include "player.h"
#include "pool/rules/game.h"
#include "window/phone.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Tab stops of the first page, counted on from Start, which has the focus at first.
enum { SNOOKER = 5, RULES = 7, MATCH, TABLE, FIRST_NAME };

enum { PAD_A = 0, PAD_DOWN = 13, PAD_LEFT = 14 };

// Keys are named with spaces between.
static void press(window_test *test, const char *keys) {
    char key[32];
    for (int length = 0; sscanf(keys, "%31s%n", key, &length) == 1; keys += length) {
        window_key(test, key);
    }
}

static void tab(window_test *test, int count) {
    for (int done = 0; done < count; done++) {
        window_key(test, "Tab");
    }
}

static void open_new_match(window_test *test) {
    window_key(test, "Escape");
    window_wait_title(test, "Paused");
    press(test, "Down Left Left Return");
    window_wait_title(test, "New match");
}

static void open_page(window_test *test, int tabs, const char *title) {
    tab(test, tabs);
    window_key(test, "Return");
    window_wait_title(test, title);
}

static void leave_page(window_test *test) {
    window_key(test, "Escape");
    window_wait_title(test, "New match");
}

// From a page's button, up round the pictures to Start.
static void start_match(window_test *test) {
    press(test, "Right Right Up Up Up Return");
    window_wait_title_without(test, "New match");
}

static void look_at_help(window_test *test, const char *name) {
    window_key(test, "F1");
    window_wait_title(test, "How to play");
    window_leave_picture(test, name);
    window_key(test, "F1");
    window_wait_title_without(test, "How to play");
}

// Plays a turn, so that the match is saved, and reads its set-up.
static pool_match_setup saved_setup(window_test *test) {
    window_key(test, "space");
    player_wait_turns(test, 1);
    pool_match *match = player_saved_match(test);
    const pool_match_setup setup = *pool_match_setup_of(match);
    pool_match_destroy(match);
    return setup;
}

static void forget_matches(window_test *test) {
    carom_file_path path;
    while (player_newest_file(test, "matches", &path)) {
        assert_int_equal(remove(path.text), 0);
    }
}

static int option(const pool_match_setup *setup, const char *name) {
    return setup->rules.options[pool_option_index(setup->rules.game, name)];
}

static void write_settings(window_test *test, const char *name, const char *text) {
    carom_error error;
    assert_true(carom_file_write(window_path(test, name), text, strlen(text), &error));
}

static void each_game_keeps_its_own_choices(void **state) {
    window_test *test = *state;
    write_settings(test, "config/carom/pool.json", "{\"version\":1,\"rules\":\"wpa\",\"race\":7}");
    window_plug_pads(test);
    window_start(test, CAROM_PROGRAM, "pool", NULL);
    open_new_match(test);
    window_leave_picture(test, "new-match");
    static const int to_snooker[] = {PAD_DOWN, PAD_DOWN, PAD_LEFT, PAD_A};
    for (size_t index = 0; index < sizeof to_snooker / sizeof *to_snooker; index++) {
        window_pad_tap(test, 0, to_snooker[index]);
    }
    window_wait_idle(test);
    open_page(test, RULES - SNOOKER, "Snooker rules");
    press(test, "Tab Left Left");
    window_leave_picture(test, "snooker-rules");
    leave_page(test);
    open_page(test, 1, "The match");
    press(test, "Tab Tab Left"); // one frame has no later break to choose
    window_leave_picture(test, "match-page");
    leave_page(test);
    open_page(test, 1, "The table");
    press(test, "Tab Tab Tab Left");
    window_leave_picture(test, "table-page");
    leave_page(test);
    window_leave_picture(test, "new-snooker");
    start_match(test);
    look_at_help(test, "help-snooker");
    window_quit(test);

    window_start(test, CAROM_PROGRAM, "pool", NULL);
    pool_match_setup setup = saved_setup(test);
    assert_string_equal(pool_game_name(setup.rules.game), "snooker");
    assert_string_equal(setup.physics.table.name, "snooker-generous");
    assert_int_equal(option(&setup, "reds"), 6);
    assert_int_equal(setup.race, 1);
    assert_int_equal(setup.rules.head_start[1], 20);
    window_quit(test);

    forget_matches(test);
    window_start(test, CAROM_PROGRAM, "pool", "--rules", "9-ball", NULL);
    setup = saved_setup(test);
    assert_string_equal(setup.physics.table.name, "9ft");
    assert_int_equal(setup.race, 7);
    assert_int_equal(setup.rules.head_start[1], 0);
    window_quit(test);
}

static void house_rules_are_kept_chosen_again_and_deleted(void **state) {
    window_test *test = *state;
    window_start(test, CAROM_PROGRAM, "pool", NULL);
    open_new_match(test);
    open_page(test, RULES, "8-ball rules");
    press(test, "Tab Left Tab Tab");
    window_type(test, "Zoë's %s ");
    press(test, "Tab Right Tab Right");
    window_leave_picture(test, "house-rules");
    leave_page(test);
    // Other options under another name are a second set.
    open_page(test, 0, "8-ball rules");
    press(test, "Up Up");
    window_type(test, "Pub");
    press(test, "Tab Right");
    leave_page(test);
    open_page(test, 0, "8-ball rules");
    press(test, "Up Up Left");
    leave_page(test);
    start_match(test);
    look_at_help(test, "help-house");
    pool_match_setup setup = saved_setup(test);
    assert_string_equal(setup.rules_name, "Zoë's %s");
    assert_int_equal(option(&setup, "hand"), 1);
    assert_int_equal(option(&setup, "two_shots"), 1);
    carom_file_path path;
    assert_true(player_newest_file(test, "matches", &path));
    assert_non_null(strstr(path.text, "Player 1 v Player 2 (Zoë's %s)"));

    player_wait_for_rest(test);
    open_new_match(test);
    open_page(test, RULES, "8-ball rules");
    press(test, "Left Return");
    window_wait_title(test, "Delete this set?");
    press(test, "Right Return");
    window_wait_title(test, "8-ball rules");
    window_quit(test);
    assert_int_equal(window_run(test, CAROM_PROGRAM, "pool", "--house-rules", "Zoë's %s", NULL), 1);
    assert_non_null(strstr(test->text, "you have kept no house rules called 'Zoë's %s'"));

    forget_matches(test);
    window_start(test, CAROM_PROGRAM, "pool", "--house-rules", "PUB", NULL);
    setup = saved_setup(test);
    assert_string_equal(setup.rules_name, "Pub");
    assert_int_equal(option(&setup, "hand"), 2);
    window_quit(test);
}

static void the_command_line_gives_options(void **state) {
    window_test *test = *state;
    static const char *const refused[][3] = {
        {"snooker", "reds=7", "the option reds takes 6|10|15, not '7'"},
        {"snooker", "to=5", "have no option 'to'; they have reds, miss_rule"},
        {"house", "hand", "takes anywhere|kitchen|scratch-only, not ''"}};
    for (size_t index = 0; index < sizeof refused / sizeof *refused; index++) {
        assert_int_equal(window_run(test, CAROM_PROGRAM, "pool", "--rules", refused[index][0],
                                    "--options", refused[index][1], NULL),
                         1);
        assert_non_null(strstr(test->text, refused[index][2]));
    }
    window_start(test, CAROM_PROGRAM, "pool", "--rules", "house", "--options",
                 "Two_Shots = yes, calls=nothing", "--breaks", "loser", NULL);
    pool_match_setup setup = saved_setup(test);
    assert_int_equal(option(&setup, "two_shots"), 1);
    assert_int_equal(option(&setup, "calls"), 0);
    assert_int_equal(setup.break_order, POOL_LOSER_BREAKS);
    window_quit(test);
    forget_matches(test);
    window_start(test, CAROM_PROGRAM, "pool", "--rules", "one-cushion", "--to", "7", NULL);
    setup = saved_setup(test);
    assert_int_equal(option(&setup, POOL_TARGET_OPTION), 7);
    window_quit(test);
}

static void doubles_are_set_up_and_named(void **state) {
    window_test *test = *state;
    window_start(test, CAROM_PROGRAM, "pool", NULL);
    open_new_match(test);
    open_page(test, MATCH, "The match");
    press(test, "Tab Tab Tab Tab Tab Right");
    leave_page(test);
    tab(test, FIRST_NAME - MATCH);
    window_type(test, "Ana");
    press(test, "Tab Tab Tab Right Tab");
    window_type(test, "Bo");
    press(test, "Tab Tab");
    window_type(test, "Di");
    window_leave_picture(test, "new-doubles");
    press(test, "Tab Tab Tab Return");
    window_wait_title(test, "Ana and Computer 0, Bo and Di 0");
    const pool_match_setup setup = saved_setup(test);
    assert_int_equal(setup.format, POOL_DOUBLES_BY_VISIT);
    assert_int_equal(setup.players[2].seat, POOL_SEAT_EASY);
    window_quit(test);
}

static void a_computer_partner_plays_on_and_undo_goes_back_to_the_person(void **state) {
    window_test *test = *state;
    const pool_rules rules = pool_usual_rules(pool_games[0]);
    pool_match_setup setup = player_setup(rules);
    setup.format = POOL_DOUBLES_BY_SHOT;
    setup.race = 1;
    setup.players[2] = (pool_player){"Cy", POOL_SEAT_HARD};
    setup.players[3] = (pool_player){"Di", POOL_SEAT_HUMAN};
    const pool_state opening = player_endgame(rules);
    window_start(test, CAROM_PROGRAM, "pool", "--open", player_stage(test, &setup, &opening).text,
                 NULL);
    window_wait_title(test, "Ana and Cy 0, Bo and Di 0");
    window_key(test, "h");
    window_wait_idle(test);
    window_key(test, "space");
    assert_int_equal(player_wait_turns(test, 2).player, 2);
    window_wait_title(test, "Ana and Cy win the match");
    window_leave_picture(test, "doubles-won");
    press(test, "Escape u");
    window_wait_title(test, "Ana and Cy 0, Bo and Di 0");
    window_wait_idle(test);
    window_quit(test);
    assert_int_equal(player_saved_turns(test), 2); // a result stands until a new turn is played
}

static void the_clock_fouls_but_waits_for_players_who_are_away(void **state) {
    window_test *test = *state;
    window_start(test, CAROM_PROGRAM, "pool", "--shot-clock", "1", NULL);
    window_wait_title(test, "Paused");
    assert_int_equal(player_wait_turns(test, 2).action.kind, POOL_ACTION_TIME_OUT);
    window_wait_idle(test);
    window_quit(test);
    assert_int_equal(player_saved_turns(test), 2);

    window_start(test, CAROM_PROGRAM, "pool", "--shot-clock", "600", NULL);
    window_leave_picture(test, "clock");
    window_focus(test, true);
    window_focus(test, false);
    window_wait_title(test, "Paused");
    window_quit(test);
}

static void visit_page(window_test *test, const char *button, const char *name) {
    phone_tap_text(test, button);
    phone_find_text(test, "Done");
    phone_picture(test, name);
    phone_tap_text(test, "Done");
}

static void every_page_fits_a_phone_either_way_up(void **state) {
    window_test *test = *state;
    for (int model = 0; model < 2; model++) {
        phone_start(test, &PHONE_MODELS[model], CAROM_PHONE, "pool", "--new", NULL);
        phone_tap_text(test, "Menu");
        phone_tap_text(test, "New match");
        phone_tap_text(test, "8-ball");
        phone_picture(test, "setup-first");
        phone_tap_text(test, "Rules…");
        phone_tap_text(test, "House rules");
        phone_tap_text(test, "Keep");
        phone_picture(test, "setup-house");
        phone_find_text(test, "A cushion after the hit");
        phone_picture(test, "setup-house-end");
        phone_tap_text(test, "Done");
        phone_tap_text(test, "Carom");
        visit_page(test, "Rules…", "setup-rules");
        visit_page(test, "Match…", "setup-match");
        visit_page(test, "Table…", "setup-table");
        phone_quit(test);

        phone_start(test, &PHONE_MODELS[model], CAROM_PHONE, "pool", "--rules", "snooker",
                    "--doubles", "shots", "--shot-clock", "600", NULL);
        phone_picture(test, "setup-clock");
        phone_tap_text(test, "Menu");
        phone_tap_text(test, "Statistics");
        phone_find_text(test, "Points");
        phone_picture(test, "setup-statistics");
        phone_tap_text(test, "Close");
        phone_tap_text(test, "How to play");
        phone_find_text(test, "Close");
        phone_picture(test, "setup-help");
        phone_tap_text(test, "Close");
        phone_tap_text(test, "New match");
        phone_find_text(test, "Snooker · one frame");
        phone_quit(test);

        // The audit finds a name that has shrunk too far.
        pool_match_setup setup = player_setup(pool_usual_rules(pool_games[0]));
        setup.format = POOL_DOUBLES_BY_VISIT;
        setup.players[1] = (pool_player){"Computer 2", POOL_SEAT_EASY};
        setup.players[2] = (pool_player){"Cy", POOL_SEAT_HUMAN};
        setup.players[3] = (pool_player){"Computer 4", POOL_SEAT_EASY};
        const pool_state opening = player_endgame(setup.rules);
        phone_start(test, &PHONE_MODELS[model], CAROM_PHONE, "pool", "--open",
                    player_stage(test, &setup, &opening).text, NULL);
        phone_find_text(test, "Computer 2");
        phone_quit(test);
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(each_game_keeps_its_own_choices),
        WINDOW_TEST(house_rules_are_kept_chosen_again_and_deleted),
        WINDOW_TEST(the_command_line_gives_options),
        WINDOW_TEST(doubles_are_set_up_and_named),
        WINDOW_TEST(a_computer_partner_plays_on_and_undo_goes_back_to_the_person),
        WINDOW_TEST(the_clock_fouls_but_waits_for_players_who_are_away),
        WINDOW_TEST(every_page_fits_a_phone_either_way_up)};
    cmocka_set_test_filter(argc > 1 ? argv[1] : "*");
    return cmocka_run_group_tests(tests, NULL, NULL);
}

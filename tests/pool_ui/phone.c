// Pool by touch, on phones and tablets. The harness checks the size of every target and text.
#include "window/phone.h"
#include "player.h"
#include "pool/hud/touch/rects.h"
#include "support/games.h"

static pool_touch_rects rects_of(const phone_model *m) {
    const carom_rect safe = {m->inset_left, m->inset_top, m->width - m->inset_left - m->inset_right,
                             m->height - m->inset_top - m->inset_bottom};
    return pool_touch_rects_for(carom_rect_at(0, 0, m->width, m->height), safe, 44, false);
}

// Where a ball's centre shows in the top view.
static carom_vec2 place_of_point(const phone_model *model, carom_vec2 point) {
    const carom_rect table = rects_of(model).table;
    const pool_view view = pool_view_of(
        &(pool_camera){.table = &pool_table_classic,
                       .window = {model->width, model->height},
                       .frame = {carom_rect_point(table, 0, 0), carom_rect_point(table, 1, 1)}});
    carom_vec2 place;
    assert_true(pool_viewport_project(&(pool_viewport){.view = view}, point, &place));
    return place;
}

static void tap_at(window_test *test, carom_vec2 place) {
    phone_tap(test, place.x, place.y);
}

static void drag(window_test *test, carom_vec2 from, carom_vec2 to) {
    phone_down(test, 1, from.x, from.y);
    phone_move(test, 1, to.x, to.y);
    phone_up(test, 1, to.x, to.y);
}

// Pulls the power bar without letting go, and returns where the finger is.
static carom_vec2 pull(window_test *test, const phone_model *model, double length) {
    const carom_vec2 top = carom_rect_point(rects_of(model).zones.power, 0.5, 0.05);
    phone_down(test, 1, top.x, top.y);
    phone_move(test, 1, top.x, top.y + length);
    return carom_v2(top.x, top.y + length);
}

static void shoot(window_test *test, const phone_model *model, double length) {
    const carom_vec2 finger = pull(test, model, length);
    phone_up(test, 1, finger.x, finger.y);
}

static void wait_for_rest(window_test *test, const phone_model *model) {
    tap_at(test, carom_rect_point(rects_of(model).frame, 0.5, 0.3));
    window_wait_idle(test);
}

static void open_match(window_test *test, const phone_model *model, const pool_state *opening) {
    const pool_match_setup setup = player_setup(opening->rules);
    const carom_file_path path = player_stage(test, &setup, opening);
    phone_start(test, model, CAROM_PHONE, "pool", "--open", path.text, NULL);
    window_wait_title(test, "Ana 0, Bo 0");
}

static void choose_in_menu(window_test *test, const char *item) {
    phone_tap_text(test, "Menu");
    window_wait_title(test, "Paused");
    phone_tap_text(test, item);
}

static void picture(window_test *test, const char *name) {
    window_wait_idle(test);
    phone_picture(test, name);
}

static void a_tap_aims_and_the_power_bar_shoots(void **state) {
    window_test *test = *state;
    const phone_model *model = &PHONE_UPRIGHT;
    const pool_state opening = player_endgame(rules_named("wpa"));
    open_match(test, model, &opening);
    tap_at(test, place_of_point(model, opening.layout.positions[9]));
    tap_at(test, place_of_point(model, opening.layout.positions[1]));
    phone_tap_text(test, "Spin");
    phone_find_text(test, "No spin");
    const carom_vec2 ball = phone_target(test, 0);
    phone_tap(test, ball.x, ball.y + 30);
    tap_at(test, place_of_point(model, opening.layout.positions[9])); // only closes the pop-up
    shoot(test, model, 110);
    const pool_turn turn = player_wait_turns(test, 1);
    assert_near(turn.action.stroke.angle, CAROM_PI / 2, 1e-9);
    assert_true(turn.action.stroke.top < -0.3);
    assert_int_equal(turn.action.call.pocket, POOL_SIDE_LEFT);
    assert_int_equal(turn.ruling.potted, pool_set_of(1));

    wait_for_rest(test, model);
    phone_tap_text(test, "Undo");
    player_wait_turns(test, 0);
    choose_in_menu(test, "Redo");
    player_wait_turns(test, 1);
    phone_quit(test);
}

static void an_interrupted_pull_fires_no_shot(void **state) {
    window_test *test = *state;
    const phone_model *model = &PHONE_UPRIGHT;
    phone_start(test, model, CAROM_PHONE, "pool", NULL);
    carom_vec2 finger = pull(test, model, 120);
    phone_move(test, 1, finger.x, finger.y - 120);
    phone_up(test, 1, finger.x, finger.y - 120);

    finger = pull(test, model, 120);
    phone_tap(test, 180, 300);
    phone_up(test, 1, finger.x, finger.y);

    finger = pull(test, model, 120);
    phone_look(test);
    window_focus(test, false);
    window_wait_idle(test);
    phone_up(test, 1, finger.x, finger.y);
    window_focus(test, true);

    finger = pull(test, model, 120);
    phone_become(test, &PHONE_SIDEWAYS);
    phone_up(test, 1, finger.x, finger.y);
    window_wait_idle(test);
    assert_int_equal(player_saved_turns(test), 0);

    shoot(test, &PHONE_SIDEWAYS, 120);
    player_wait_turns(test, 1);
    phone_quit(test);
}

static void a_ball_in_hand_rides_above_the_finger(void **state) {
    window_test *test = *state;
    const phone_model *model = &PHONE_SIDEWAYS;
    pool_state opening = player_endgame(rules_named("casual"));
    opening.hand = POOL_HAND_ANYWHERE;
    open_match(test, model, &opening);
    const carom_vec2 wanted = {-0.6, 0.2};
    drag(test, place_of_point(model, opening.layout.positions[0]),
         carom_add(place_of_point(model, wanted), carom_v2(0, POOL_TOUCH_LIFT)));
    shoot(test, model, 40);
    assert_near(carom_distance(player_wait_turns(test, 1).action.cue_ball, wanted), 0, 0.01);
    phone_quit(test);
}

static void a_shared_shot_offers_to_be_tried(void **state) {
    window_test *test = *state;
    const phone_model *model = &PHONE_UPRIGHT;
    phone_start(test, model, CAROM_PHONE, "pool", NULL);
    shoot(test, model, 20);
    player_wait_turns(test, 1);
    wait_for_rest(test, model);
    phone_picture(test, "foul");
    choose_in_menu(test, "Share shot");
    choose_in_menu(test, "Open…");
    phone_tap_text(test, "Paste a link");
    phone_find_text(test, "Try it");
    phone_picture(test, "shared");
    phone_tap_text(test, "Try it");
    phone_tap_text(test, "Replay");
    phone_find_text(test, "Done");
    phone_quit(test);
}

static void look_at_a_match(window_test *test, const phone_model *model) {
    picture(test, "break");
    phone_tap_text(test, model->height > model->width ? "Set up the match" : "Set up");
    picture(test, "set-up");
    phone_tap_text(test, "Cancel");
    const carom_vec2 finger = pull(test, model, 150);
    picture(test, "pull");
    phone_up(test, 1, finger.x, finger.y);
    player_wait_turns(test, 1);
    wait_for_rest(test, model);
    picture(test, "after-break");
    phone_tap_text(test, "Hint");
    picture(test, "hint");
    phone_tap_text(test, "Replay");
    phone_tap_text(test, "Pause");
    tap_at(test, carom_rect_point(rects_of(model).zones.power, 0.5, 0.4));
    picture(test, "replay");
    phone_tap_text(test, "Done");
    phone_tap_text(test, "Menu");
    picture(test, "menu");
    phone_tap_text(test, "Log");
    picture(test, "log");
    phone_tap_text(test, "Close");
    phone_tap_text(test, "Statistics");
    picture(test, "statistics");
    phone_tap_text(test, "Close");
    phone_tap_text(test, "Re-rack");
    phone_tap_text(test, "Play on");
    choose_in_menu(test, "Concede");
    phone_find_text(test, "Play on");
    picture(test, "concede");
    assert_int_equal(player_saved_turns(test), 1);
    phone_tap_text(test, "Concede");
    picture(test, "rack-won");
    phone_tap_text(test, "Next rack");
    player_wait_turns(test, 3);
}

static void look_at_practice(window_test *test, const phone_model *model) {
    choose_in_menu(test, "Open…");
    picture(test, "open");
    phone_tap_text(test, "Cancel");
    phone_tap_text(test, "Practice");
    phone_tap_text(test, "Menu");
    picture(test, "practice-menu");
    phone_tap_text(test, "Resume");
    phone_tap_text(test, "Spin");
    picture(test, "spin");
    phone_tap_text(test, "Arrange");
    phone_tap_text(test, "Balls");
    phone_find_text(test, "Close");
    phone_tap_target(test, 2);
    picture(test, "balls");
    phone_tap_text(test, "Done");
    choose_in_menu(test, "Challenges");
    phone_tap_text(test, "Drills");
    phone_tap_text(test, "3. Spin");
    picture(test, "drills");
    phone_tap_text(test, "Draw");
    phone_tap_text(test, "Hint");
    picture(test, "drill");
    phone_tap_text(test, "3D");
    picture(test, "cue-view");
    shoot(test, model, 100);
    wait_for_rest(test, model);
    picture(test, "drill-played");
}

static void look_at_the_rules_choices(window_test *test, const phone_model *model) {
    pool_state opening = rack_of("wpa", 0, 1);
    open_match(test, model, &opening);
    choose_in_menu(test, "Settings");
    phone_tap_text(test, "Coach: show the shot's chances");
    picture(test, "settings");
    window_key(test, "Escape");
    phone_tap_text(test, "How to play");
    picture(test, "help");
    window_key(test, "Escape");
    phone_tap_text(test, "Resume");
    picture(test, "coach");
    shoot(test, model, 50); // too soft for a legal break
    player_wait_turns(test, 1);
    wait_for_rest(test, model);
    picture(test, "choices");
    phone_tap_target(test, 0);
    player_wait_turns(test, 2);
    phone_tap_text(test, "Call");
    picture(test, "call");
    phone_tap_text(test, "Safety");
    shoot(test, model, 50);
    assert_int_equal(player_wait_turns(test, 3).action.call.kind, POOL_CALL_SAFETY);
}

// To look at another size, set PHONE_MODEL to a model's name and PHONE_PICTURES to a folder.
static const phone_model *model_or(const phone_model *usual) {
    const char *name = getenv("PHONE_MODEL");
    for (int i = 0; name && i < PHONE_MODEL_COUNT; i++) {
        if (strcmp(name, PHONE_MODELS[i].name) == 0) {
            return &PHONE_MODELS[i];
        }
    }
    return usual;
}

static void look_at_a_match_and_practice(window_test *test, const phone_model *model) {
    phone_start(test, model, CAROM_PHONE, "pool", "--seed", "1", NULL);
    look_at_a_match(test, model);
    look_at_practice(test, model);
    phone_quit(test);
}

static void screens_fit_upright(void **state) {
    look_at_a_match_and_practice(*state, model_or(&PHONE_UPRIGHT));
}

static void the_screens_fit_sideways(void **state) {
    look_at_a_match_and_practice(*state, &PHONE_SIDEWAYS);
}

static void screens_for_choices_and_calls_fit(void **state) {
    look_at_the_rules_choices(*state, model_or(&PHONE_UPRIGHT));
    phone_quit(*state);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(a_tap_aims_and_the_power_bar_shoots),
        WINDOW_TEST(an_interrupted_pull_fires_no_shot),
        WINDOW_TEST(a_ball_in_hand_rides_above_the_finger),
        WINDOW_TEST(a_shared_shot_offers_to_be_tried),
        WINDOW_TEST(screens_fit_upright),
        WINDOW_TEST(the_screens_fit_sideways),
        WINDOW_TEST(screens_for_choices_and_calls_fit),
    };
    cmocka_set_test_filter(argc > 1 ? argv[1] : NULL);
    return cmocka_run_group_tests(tests, NULL, NULL);
}

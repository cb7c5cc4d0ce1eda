// Minigolf's course, rules, cup and files.
#include "golf/strokes.h"
#include "support/check.h"

#include <carom/random.h>

#include <stdio.h>
#include <string.h>

static golf_hole hole;
static carom_world *world;
static carom_error error;

static int set_up(void **state) {
    (void)state;
    const carom_world_def def = golf_world_def();
    return carom_world_create(&def, &world);
}

static int tear_down(void **state) {
    (void)state;
    carom_world_destroy(world);
    return 0;
}

static golf_play begin_built_in(int index) {
    const carom_blob *file = golf_course[index];
    if (!golf_load_text(file->bytes, file->size, &hole, world, &error)) {
        fail_msg("%s: %s", file->name, error.text);
    }
    return golf_begin(&hole, world, 1, 0);
}

// A plain green of 10 by 2 m, with more fields for the level and for its game.
static bool load_green(const char *level, const char *game) {
    char text[1024];
    snprintf(text, sizeof text,
             "{\"view\": [[0, -1], [10, 1]], \"chains\": [{\"tag\": \"border\", \"closed\": true, "
             "\"points\": [[0, -1], [10, -1], [10, 1], [0, 1]]}], %s"
             "\"game\": {\"name\": \"Plain\", \"par\": 2, %s}}",
             level, game);
    return golf_load_text(text, strlen(text), &hole, world, &error);
}

#define SPOTS "\"tee\": [1, 0], \"cup\": [2, 0]"
#define ACROSS "{\"from\": [1.5, -1], \"to\": [1.5, 1]" // between them, with the tee on its left

// One of the solution's strokes is changed, and the first waits for a time in s.
static void assert_holed_in_par(int index, int changed, keyed_stroke change, double wait) {
    golf_play play = begin_built_in(index);
    carom_world_advance_to(world, wait);
    for (int k = 0; k < MOST_PAR && golf_solutions[index][k].percent > 0 && !play.over; k++) {
        keyed_stroke stroke = golf_solutions[index][k];
        stroke.degrees += k == changed ? change.degrees : 0;
        stroke.percent += k == changed ? change.percent : 0;
        assert_true(stroke.percent % 2 == 0 && stroke.percent <= 100);
        golf_play_stroke(&play, stroke, 1);
    }
    if (play.outcome != GOLF_HOLED || play.players[0].strokes > hole.par) {
        fail_msg("%s is not holed in par with stroke %d changed", hole.name, changed);
    }
}

// Also with any one stroke a key's step out, or with the windmills a tenth of a second on.
static void each_hole_can_be_holed_in_par(void **state) {
    (void)state;
    static const keyed_stroke errors[] = {{-1, 0}, {1, 0}, {0, -2}, {0, 2}};
    for (int index = 0; index < GOLF_HOLES; index++) {
        assert_holed_in_par(index, -1, errors[0], 0);
        assert_holed_in_par(index, -1, errors[0], 0.1);
        for (int k = 0; k < 4 * MOST_PAR; k++) {
            assert_holed_in_par(index, k / 4, errors[k % 4], 0);
        }
    }
}

static void any_stroke_ends_on_the_green(void **state) {
    (void)state;
    carom_random random = {1};
    for (int round = 0; round < 20 * GOLF_HOLES; round++) {
        golf_play play = begin_built_in(round % GOLF_HOLES);
        while (!play.over) {
            keyed_stroke stroke = {carom_random_below(&random, 240) - 120, 0};
            stroke.percent = 2 + 2 * carom_random_below(&random, 50);
            golf_play_stroke(&play, stroke, 1);
            assert_true(golf_border_distance(&hole, play.end) < -GOLF_BALL_RADIUS);
            assert_null(carom_world_validate(world));
        }
        assert_in_range(play.players[0].strokes, 1, hole.par + GOLF_OVER_PAR);
    }
}

static void the_frame_rate_changes_nothing(void **state) {
    (void)state;
    assert_int_equal(golf_hash(1), golf_hash(3));
}

static golf_play putt_at_cup(int degrees, int percent) {
    assert_true(load_green("", SPOTS));
    golf_play play = golf_begin(&hole, world, 1, 0);
    golf_play_stroke(&play, (keyed_stroke){degrees, percent}, 1);
    return play;
}

static void a_fast_ball_runs_over_the_cup_and_a_thin_one_lips_out(void **state) {
    (void)state;
    assert_int_equal(putt_at_cup(0, 36).outcome, GOLF_HOLED); // it arrives at 1.4 m/s
    golf_play play = putt_at_cup(0, 44);                      // and this at 1.8 m/s
    assert_int_equal(play.outcome, GOLF_STOPPED);
    assert_true(play.end.x > 2 + GOLF_CUP_RADIUS);
    assert_int_equal(putt_at_cup(5, 24).outcome, GOLF_HOLED);
    play = putt_at_cup(5, 38); // It meets the left lip, which throws it to the right.
    assert_int_equal(play.outcome, GOLF_STOPPED);
    assert_true(play.end.y < -0.1);
}

static void water_costs_a_stroke_and_players_take_turns_to_the_limit(void **state) {
    (void)state;
    assert_true(
        load_green("\"zones\": [{\"tag\": \"water\", \"box\": [[0, 0.5], [3, 1]]}], ", SPOTS));
    golf_play play = golf_begin(&hole, world, 2, 1);
    assert_int_equal(golf_play_stroke(&play, (keyed_stroke){90, 30}, 1), GOLF_LOST);
    assert_int_equal(play.players[1].strokes, 2);
    assert_near(carom_distance(play.players[1].lie, hole.tee), 0, 0);
    assert_int_equal(play.turn, 0);
    assert_int_equal(golf_play_stroke(&play, (keyed_stroke){0, 30}, 1), GOLF_HOLED);
    for (int stroke = 3; stroke <= 6; stroke++) {
        assert_true(play.turn == 1 && !play.over);
        golf_play_stroke(&play, (keyed_stroke){180, 2}, 1);
    }
    assert_true(play.over);
    assert_int_equal(play.players[0].strokes, 1);
    assert_int_equal(play.players[1].strokes, 2 + GOLF_OVER_PAR);
}

static void a_bad_hole_is_refused_with_the_place_and_the_cause(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"", "\"tee\": [1, 0]", "game.cup"},
        {"", "\"tee\": [1, 0], \"cup\": [12, 0]", "game.cup: is outside the view"},
        {"", "\"tee\": [0.05, 0], \"cup\": [2, 0]", "game.tee: is too near a wall"},
        {"", "\"tee\": [2, 0], \"cup\": [2, 0]", "game.cup: is on the tee"},
        {"", SPOTS ", \"wind\": 3", "wind"},
        {"", SPOTS ", \"pipes\": [{\"from\": [5, 0], \"to\": [5, 0], \"heading\": 0}]",
         "game.pipes[0].to: is too near"},
        {"\"zones\": [{\"tag\": \"water\", \"centre\": [2, 0], \"radius\": 0.3}], ", SPOTS,
         "game.cup: is in the water"},
        {"\"zones\": [{\"centre\": [2, 0], \"radius\": 1, \"dish\": 1e5}], ", SPOTS,
         "zones[0]: the limits are"},
        {"\"zones\": [{\"tag\": 3, \"centre\": [2, 0], \"radius\": 1}], ", SPOTS,
         "zones[0]: the tag"},
        {"\"walls\": [{\"tag\": \"border\", \"from\": [5, 0], \"to\": [6, 0]}], ", SPOTS,
         "the border is not closed at ["},
        {"\"turning\": [{\"pivot\": [5, 0], \"speed\": 1000}], ", SPOTS, "turning[0]: the limits"},
        {"\"walls\": [" ACROSS "}], ", SPOTS, "game.cup: is walled off"},
        {"\"walls\": [" ACROSS ", \"one_way\": true}], ", SPOTS, "game.cup: is walled off"},
        {"\"walls\": [{\"centre\": [2, 0], \"radius\": 0.5, \"start\": 0, \"sweep\": 360}], ",
         SPOTS, "game.cup: is walled off"},
        {"\"walls\": [" ACROSS ", \"one_way\": true, \"tag\": \"border\"}], ", SPOTS,
         "the border has a gate"},
        {"\"turning\": [{\"pivot\": [5, 0], \"inertia\": 1e-6, \"acceleration\": 0}], ", SPOTS,
         "turning[0]: the limits"},
        {"\"balls\": [{\"at\": [5, 0]}], ", SPOTS, "balls: is not for a hole"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        begin_built_in(0);
        assert_false(load_green(cases[i][0], cases[i][1]));
        if (!strstr(error.text, cases[i][2])) {
            fail_msg("\"%s\" does not say \"%s\"", error.text, cases[i][2]);
        }
        assert_string_equal(hole.name, "Dogleg");
    }
}

static void a_gap_a_gate_or_a_pipe_is_a_way_to_the_cup(void **state) {
    (void)state;
    for (int step = 0; step < 20; step++) { // a gap that the ball just fits, in many places
        char walls[256];
        const double y = 0.005 * step;
        snprintf(walls, sizeof walls,
                 "\"walls\": [{\"from\": [1.2, -1], \"to\": [%g, %g]},"
                 "{\"from\": [%g, %g], \"to\": [1.8, 1]}], ",
                 1.5 + y, y, 1.5 + y, y + 0.191);
        assert_true(load_green(walls, SPOTS));
    }
    assert_true(load_green("\"walls\": [" ACROSS ", \"one_way\": true}], ",
                           "\"tee\": [2, 0], \"cup\": [1, 0]"));
    assert_true(load_green("\"walls\": [" ACROSS "}], ", SPOTS
                           ", \"pipes\": [{\"from\": [0.5, 0], \"to\": [5, 0], \"heading\": 0}]"));
}

static void the_manuals_hole_loads(void **state) {
    (void)state;
    static char text[1 << 14];
    FILE *file = fopen(MANUAL, "rb");
    assert_non_null(file);
    text[fread(text, 1, sizeof text - 1, file)] = 0;
    fclose(file);
    const char *start = strstr(text, "```json");
    assert_non_null(start);
    start += strlen("```json");
    if (!golf_load_text(start, strcspn(start, "`"), &hole, world, &error)) {
        fail_msg("%s", error.text);
    }
    assert_int_equal(hole.pipe_count, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_hole_can_be_holed_in_par),
        cmocka_unit_test(any_stroke_ends_on_the_green),
        cmocka_unit_test(the_frame_rate_changes_nothing),
        cmocka_unit_test(a_fast_ball_runs_over_the_cup_and_a_thin_one_lips_out),
        cmocka_unit_test(water_costs_a_stroke_and_players_take_turns_to_the_limit),
        cmocka_unit_test(a_bad_hole_is_refused_with_the_place_and_the_cause),
        cmocka_unit_test(a_gap_a_gate_or_a_pipe_is_a_way_to_the_cup),
        cmocka_unit_test(the_manuals_hole_loads),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}

// Air hockey's core, played without a window.
#include "hockey/core/core.h"
#include "hockey/frames.h"
#include "support/check.h"

#include <carom/match.h>

enum { SECOND = HOCKEY_TICKS_PER_SECOND };
static const double tolerance = 1e-7; // m
static const hockey_input no_inputs[HOCKEY_SIDES] = {0};

static int create_match(void **state) {
    static hockey_match match;
    *state = &match;
    return hockey_match_create(&match) != CAROM_OK;
}

static int destroy_match(void **state) {
    const hockey_match *match = *state;
    carom_world_destroy(match->rink.world);
    return 0;
}

// Returns false if a mallet is in the way.
static bool start_rally(hockey_match *match, carom_vec2 puck) {
    hockey_match_start(match, HOCKEY_RED, 1, true);
    match->stage = HOCKEY_STAGE_RALLY;
    return hockey_rink_place_puck(&match->rink, puck);
}

static carom_vec2 puck_of(const hockey_match *match) {
    return hockey_rink_motion(&match->rink, match->rink.puck).position;
}

static void check_puck(const hockey_rink *rink) {
    carom_body_info info;
    if (carom_body_describe(rink->world, rink->puck, &info) != CAROM_OK ||
        info.phase == CAROM_PHASE_CAPTURED) {
        return;
    }
    const carom_vec2 puck = info.motion.position;
    const carom_vec2 into_corner = {
        carom_max(fabs(puck.x) - HOCKEY_HALF_LENGTH + HOCKEY_CORNER_RADIUS, 0),
        carom_max(fabs(puck.y) - HOCKEY_HALF_WIDTH + HOCKEY_CORNER_RADIUS, 0)};
    const double radius = HOCKEY_PUCK_RADIUS - tolerance;
    if (fabs(puck.y) < HOCKEY_HALF_GOAL) {
        assert_true(fabs(puck.x) < HOCKEY_HALF_LENGTH + tolerance);
        const carom_vec2 post = {copysign(HOCKEY_HALF_LENGTH, puck.x),
                                 copysign(HOCKEY_HALF_GOAL, puck.y)};
        assert_true(carom_distance(puck, post) > radius);
    } else {
        assert_true(carom_length(into_corner) < HOCKEY_CORNER_RADIUS - radius);
    }
    for (int side = 0; side < HOCKEY_SIDES; side++) {
        const carom_vec2 mallet = hockey_rink_motion(rink, rink->mallets[side]).position;
        assert_true(carom_distance(puck, mallet) > radius + HOCKEY_MALLET_RADIUS);
    }
}

// Advances the rink by a tick, checking the puck eight times and at every change of path. Returns
// how often a mallet hit it.
static int advance_checked(const hockey_rink *rink) {
    const double from = carom_world_time(rink->world);
    int hits = 0;
    for (int look = 1; look <= 8; look++) {
        for (bool more = true; more;) {
            more = carom_world_step(rink->world, from + look * HOCKEY_TICK / 8);
            const carom_events events = carom_world_events(rink->world);
            for (int i = 0; i < events.count; i++) {
                hits += events.items[i].kind == CAROM_EVENT_BODY;
            }
            check_puck(rink);
        }
    }
    return hits;
}

static carom_vec2 random_place(carom_random *random, double reach) {
    const double x = carom_random_range(random, -reach, reach);
    return carom_v2(x, carom_random_range(random, -reach, reach) * HOCKEY_HALF_WIDTH);
}

static void no_swipe_passes_through_the_puck(void **state) {
    hockey_match *match = *state;
    const hockey_rink *rink = &match->rink;
    for (int millimetres = -100; millimetres <= 100; millimetres += 5) {
        assert_true(start_rally(match, carom_v2(-0.4, millimetres * 0.001)));
        carom_driven_move_to(rink->world, rink->mallets[HOCKEY_RED], carom_v2(-0.1, 0), 1e-4);
        assert_true(advance_checked(rink) > 0); // at 7 km/s
    }
}

static void a_wild_mouse_never_loses_the_puck(void **state) {
    hockey_match *match = *state;
    carom_random random = {1};
    hockey_computer blue = hockey_computer_start(CAROM_PLAYER_HARD, HOCKEY_BLUE, 1);
    hockey_input inputs[HOCKEY_SIDES] = {0};
    int hits = 0;
    for (int i = 0; i < 400 * SECOND; i++) {
        if (match->stage == HOCKEY_STAGE_OVER) {
            hockey_match_start(match, HOCKEY_RED, (uint64_t)i, true);
        }
        if (carom_random_below(&random, 8) == 0) {
            inputs[HOCKEY_RED] = hockey_make_input(
                HOCKEY_RED, i % 2 ? random_place(&random, 5) : puck_of(match), 100);
        }
        inputs[HOCKEY_BLUE] = hockey_computer_input(&blue, match);
        hockey_match_step(match, inputs, NULL);
        check_puck(&match->rink);
        hits += match->hit_tick == match->tick;
    }
    assert_true(hits > 300);
}

// Both mallets are driven into the puck, wherever it lies along the walls.
static void a_pinned_puck_stays_on_the_table(void **state) {
    hockey_match *match = *state;
    carom_random random = {2};
    for (int trial = 0; trial < 100; trial++) {
        const carom_vec2 place = random_place(&random, 1.5);
        start_rally(match, hockey_within_reach(place.x < 0 ? HOCKEY_RED : HOCKEY_BLUE, place));
        const double speed = trial % 2 ? HOCKEY_MAX_MALLET_SPEED : 1000;
        for (int i = 0; i < SECOND; i++) {
            const hockey_order chase = {carom_scale(puck_of(match), 1.2), speed};
            hockey_rink_steer(&match->rink, (hockey_order[]){chase, chase});
            advance_checked(&match->rink);
        }
    }
}

static void a_goal_scores_and_the_loser_gets_the_puck(void **state) {
    hockey_match *match = *state;
    hockey_rink *rink = &match->rink;
    start_rally(match, carom_v2(0, 0));
    carom_body_place(rink->world, rink->mallets[HOCKEY_RED], carom_v2(-0.5, 0.4));
    for (int goals = 1; goals <= HOCKEY_WINNING_SCORE; goals++) {
        assert_int_equal(match->stage, HOCKEY_STAGE_RALLY);
        assert_true(hockey_rink_place_puck(rink, carom_v2(-0.3, 0)));
        carom_ball_launch(rink->world, rink->puck, carom_v2(-2, 0), carom_v3(0, 0, 0));
        int reported = 0;
        for (int i = 0; i < 2 * SECOND; i++) {
            reported += hockey_match_step(match, no_inputs, NULL) == HOCKEY_BLUE;
        }
        assert_int_equal(reported, 1);
        assert_int_equal(match->score[HOCKEY_BLUE], goals);
        assert_int_equal(match->score[HOCKEY_RED], 0);
        assert_true(goals == HOCKEY_WINNING_SCORE || puck_of(match).x < 0);
    }
    assert_int_equal(match->stage, HOCKEY_STAGE_OVER);
}

// The mallet's first move is to wherever the player clicked Play.
static void a_mouse_that_stays_still_never_hits_the_puck(void **state) {
    hockey_match *match = *state;
    carom_random random = {4};
    for (uint64_t seed = 0; seed < 200; seed++) {
        hockey_match_start(match, HOCKEY_RED, seed, true);
        hockey_computer blue = hockey_computer_start(CAROM_PLAYER_HARD, HOCKEY_BLUE, seed);
        const hockey_input red = hockey_make_input(HOCKEY_RED, random_place(&random, 1), 100);
        for (int i = 0; i < 5 * SECOND; i++) {
            assert_true(i >= HOCKEY_COUNTDOWN_TICKS || match->stage == HOCKEY_STAGE_COUNTDOWN);
            hockey_match_step(match, (hockey_input[]){red, hockey_computer_input(&blue, match)},
                              NULL);
        }
        assert_int_equal(match->stage, HOCKEY_STAGE_RALLY);
        assert_int_equal(match->hit_tick, 0);
    }
}

static void the_computer_returns_a_puck_from_anywhere_on_either_half(void **state) {
    hockey_match *match = *state;
    carom_random random = {3};
    int own_goals = 0;
    for (int trial = 0; trial < 600; trial++) {
        const hockey_side side = trial % 2 ? HOCKEY_RED : HOCKEY_BLUE;
        hockey_computer computer = hockey_computer_start(
            (carom_player)(CAROM_PLAYER_EASY + trial / 2 % 4), side, (uint64_t)trial);
        const bool placed =
            start_rally(match, hockey_within_reach(side, random_place(&random, 1.3)));
        while (placed && match->stage == HOCKEY_STAGE_RALLY &&
               hockey_end_sign(side) * puck_of(match).x > -HOCKEY_PUCK_RADIUS) {
            assert_in_range(match->tick, 0, 20 * SECOND);
            hockey_input inputs[HOCKEY_SIDES] = {0};
            inputs[side] = hockey_computer_input(&computer, match);
            hockey_match_step(match, inputs, NULL);
        }
        own_goals += match->score[hockey_other_side(side)];
    }
    assert_in_range(own_goals, 0, 30);
}

static void each_level_beats_the_one_below(void **state) {
    (void)state;
    enum { MATCHES = 10 };
    carom_match *match;
    assert_int_equal(carom_match_create(&hockey_core, NULL, &match), CAROM_OK);
    for (carom_player level = CAROM_PLAYER_EASY; level <= CAROM_PLAYER_PRO; level++) {
        int wins = 0;
        for (int i = 0; i < MATCHES; i++) {
            const carom_match_def def = {
                .players = {level, level - 1}, .server = i % 2, .seed = (uint64_t)i};
            carom_match_start(match, &def);
            while (hockey_core.winner(carom_match_state(match)) == CAROM_NO_SIDE) {
                assert_in_range(carom_match_tick(match), 0, 3600 * SECOND);
                carom_match_step(match, no_inputs, NULL);
            }
            wins += hockey_core.winner(carom_match_state(match)) == HOCKEY_RED;
        }
        assert_in_range(wins, 7, MATCHES);
    }
    carom_match_destroy(match);
}

static void every_frame_rate_gives_the_same_bits(void **state) {
    (void)state;
    static const double rates[] = {11, 30, 59.94, 120, 144, 240, 1000};
    const uint64_t hash = hockey_hash_at_frame_rate(60);
    for (size_t i = 0; i < sizeof rates / sizeof *rates; i++) {
        assert_int_equal(hockey_hash_at_frame_rate(rates[i]), hash);
    }
}

#define MATCH_TEST(test) cmocka_unit_test_setup_teardown(test, create_match, destroy_match)

int main(void) {
    const struct CMUnitTest tests[] = {
        MATCH_TEST(no_swipe_passes_through_the_puck),
        MATCH_TEST(a_wild_mouse_never_loses_the_puck),
        MATCH_TEST(a_pinned_puck_stays_on_the_table),
        MATCH_TEST(a_goal_scores_and_the_loser_gets_the_puck),
        MATCH_TEST(a_mouse_that_stays_still_never_hits_the_puck),
        MATCH_TEST(the_computer_returns_a_puck_from_anywhere_on_either_half),
        cmocka_unit_test(each_level_beats_the_one_below),
        cmocka_unit_test(every_frame_rate_gives_the_same_bits)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

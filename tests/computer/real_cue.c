// The computer on a table with air and real cues.
#include "computer/scenes.h"

static pool_physics real_physics(void) {
    pool_physics physics = POOL_STANDARD_PHYSICS;
    physics.table = pool_table_9ft;
    return physics;
}

typedef struct result {
    pool_stroke stroke;
    pool_ruling ruling;
    double height;      // m: the cue ball's greatest, before its first hit
    bool meets_cushion; // before that hit
} result;

// Plays what a level means to play, with no error.
static result play_plan(pool_computer *computer, pool_state state, pool_seat level, uint64_t seed) {
    pool_match_setup setup = pool_match_default_setup(1);
    setup.physics = real_physics();
    state.layout.table = &pool_table_9ft;
    const pool_action action = decide(computer, &state, level, seed).action;
    pool_match *match = pool_match_create_from(&setup, &state);
    assert_int_equal(pool_match_play(match, &action), CAROM_OK);
    const pool_turn *turn = pool_match_last_turn(match);
    const pool_shot *shot = &turn->shot;
    result seen = {action.stroke, turn->ruling, 0, false};
    int hit = 0;
    for (; hit < shot->contact_count && shot->contacts[hit].kind != POOL_CONTACT_BALL; hit++) {
        seen.meets_cushion |= shot->contacts[hit].kind == POOL_CONTACT_CUSHION;
    }
    for (int frame = 0; hit < shot->contact_count && frame * 0.01 < shot->contacts[hit].time;
         frame++) {
        carom_height height;
        pool_shot_heights_at(shot, frame * 0.01, 1, &height);
        seen.height = carom_max(seen.height, height.gap);
    }
    pool_match_destroy(match);
    return seen;
}

static const pool_seat skilled[] = {POOL_SEAT_HUMAN, POOL_SEAT_HARD, POOL_SEAT_PRO};

// The 8 hangs in a corner, behind a wall from cushion to cushion.
static pool_state walled_off(void) {
    pool_state state = SCENE("casual", {0, 0.8, 0.165}, {8, 1.225, 0.59});
    for (int ball = 9; ball <= 15; ball++) {
        const double along = 0.068 * (ball - 12);
        pool_layout_put(&state.layout, ball, carom_v2(1.02 + along, 0.385 - along));
    }
    return state;
}

static void the_skilled_jump_a_wall(void **computer) {
    for (int index = 0; index < 3; index++) {
        const result seen = play_plan(*computer, walled_off(), skilled[index], 1);
        assert_int_equal(seen.ruling.winner, 0);
        assert_int_equal(seen.stroke.cue, POOL_CUE_JUMP);
        assert_true(seen.height > 0.04);
    }
    for (pool_seat level = POOL_SEAT_EASY; level <= POOL_SEAT_MEDIUM; level++) {
        assert_near(play_plan(*computer, walled_off(), level, 1).height, 0, 0);
    }
}

// The ball in the way hides only just enough, from very near, and others guard the cushions.
static void the_skilled_curve_round_a_ball(void **computer) {
    const pool_state state = SCENE("casual", {0, 0.8, 0.165}, {8, 1.225, 0.59}, {9, 0.803, 0.239},
                                   {10, 1.235, 0.42}, {11, 1.05, 0.6});
    for (int index = 0; index < 3; index++) {
        const result seen = play_plan(*computer, state, skilled[index], 1);
        assert_int_equal(seen.ruling.winner, 0);
        assert_true(fabs(seen.stroke.side) > 0.2 && !seen.meets_cushion);
        assert_true(pool_stroke_unlifted(seen.stroke).elevation > 25 * CAROM_DEGREE);
    }
}

static void no_level_plans_a_double_hit_that_the_rules_would_allow(void **computer) {
    const pool_state state = SCENE("casual", {0, 0, 0.3}, {1, 0, 0.362}, {8, 0.9, 0}, {9, -0.9, 0});
    for (pool_seat level = POOL_SEAT_HUMAN; level <= POOL_SEAT_PRO; level++) {
        for (uint64_t seed = 1; seed <= 3; seed++) {
            const pool_ruling ruling = play_plan(*computer, state, level, seed).ruling;
            assert_int_equal(ruling.mishit, POOL_MISHIT_NONE);
            assert_int_equal(ruling.foul, POOL_FOUL_NONE);
        }
    }
}

static void every_level_breaks_with_the_break_cue(void **computer) {
    const pool_rules rules = rules_named("9-ball");
    const pool_state rack = pool_state_rack(&rules, &pool_table_9ft, 0, 1);
    int scratches = 0;
    for (pool_seat level = POOL_SEAT_HUMAN; level <= POOL_SEAT_PRO; level++) {
        const result seen = play_plan(*computer, rack, level, 1);
        assert_int_equal(seen.stroke.cue, POOL_CUE_BREAK);
        assert_in_range(seen.ruling.foul, POOL_FOUL_NONE, POOL_FOUL_SCRATCH);
        scratches += seen.ruling.foul == POOL_FOUL_SCRATCH;
    }
    assert_in_range(scratches, 0, 2); // any break may have that bad luck
}

static int make_real_computer(void **fixture) {
    *fixture = pool_computer_create(real_physics());
    pool_computer_limit(*fixture, 10000);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_skilled_jump_a_wall), cmocka_unit_test(the_skilled_curve_round_a_ball),
        cmocka_unit_test(no_level_plans_a_double_hit_that_the_rules_would_allow),
        cmocka_unit_test(every_level_breaks_with_the_break_cue)};
    return cmocka_run_group_tests(tests, make_real_computer, free_computer);
}

// The chance of the rack. bench_review measures its calibration closely.
#include "pool/review/chance.h"
#include "review/reviews.h"

static void a_new_rack_is_about_even(void **unused) {
    (void)unused;
    for (int game = 0; game < pool_game_count; game++) {
        const pool_state state = rack_of(pool_game_names[game], 1, 7);
        assert_near(pool_rack_chance(&state, 1), 0.5, 0.12);
        assert_near(pool_rack_chance(&state, 0) + pool_rack_chance(&state, 1), 1, 1e-15);
    }
}

static void every_point_helps_at_any_length_of_game(void **unused) {
    (void)unused;
    for (int game = 0; game < pool_game_count; game++) {
        const int option = pool_option_index(pool_games[game], POOL_TARGET_OPTION);
        for (int target = 5; pool_games[game]->counts_points && target <= 125; target *= 5) {
            pool_state state = rack_of(pool_game_names[game], 0, 7);
            if (option >= 0) {
                state.rules.options[option] = target;
            }
            state.points[1] = target / 2;
            double last = 0;
            for (; state.points[0] < target; state.points[0]++) {
                const double chance = pool_rack_chance(&state, 0);
                assert_true(chance >= last && chance < 1);
                last = chance;
            }
            assert_true(last > 0.5);
        }
    }
}

static void a_game_without_weights_has_its_own_worth(void **unused) {
    (void)unused;
    pool_state state = rack_of("9-ball", 0, 7);
    pool_game_def plain = *state.rules.game;
    memset(plain.chance_weights, 0, sizeof plain.chance_weights);
    state.rules.game = &plain;
    assert_true(pool_rack_chance(&state, 0) == plain.worth(&state, 0.003));
}

// A rack of 9-ball with two balls left, anywhere.
static pool_state any_ending(carom_random *random) {
    pool_state state = {.rules = rules_named("9-ball"), .layout.table = &pool_table_classic};
    static const int balls[] = {POOL_CUE_BALL, 8, 9};
    for (int placed = 0; placed < 3;) {
        const double x = carom_random_range(random, -1, 1) * pool_table_classic.half_length;
        const double y = carom_random_range(random, -1, 1) * pool_table_classic.half_width;
        if (pool_layout_fits(&state.layout, balls[placed], carom_v2(x, y))) {
            pool_layout_put(&state.layout, balls[placed++], carom_v2(x, y));
        }
    }
    return state;
}

static void good_and_bad_endings_are_won_as_often_as_is_said(void **unused) {
    (void)unused;
    enum { ENDINGS = 240 };
    pool_match_setup setup = setup_of("9-ball", 0);
    setup.players[0].seat = setup.players[1].seat = POOL_SEAT_HUMAN;
    pool_computer *computer = pool_computer_create(setup.physics);
    pool_computer_limit(computer, 400);
    carom_random random = {1};
    double surplus[2] = {0};
    int counts[2] = {0};
    for (; setup.seed < ENDINGS; setup.seed++) {
        const pool_state ending = any_ending(&random);
        pool_match *match = pool_match_create_from(&setup, &ending);
        int winner;
        assert_int_equal(
            pool_selfplay_first_rack(computer, match, (pool_counters[POOL_TEAMS]){0}, &winner),
            CAROM_OK);
        const double chance = pool_rack_chance(&ending, 0);
        const bool is_good = chance > 0.75;
        surplus[is_good] += (winner == 0) - chance;
        counts[is_good]++;
        pool_match_destroy(match);
    }
    pool_computer_destroy(computer);
    for (int half = 0; half < 2; half++) {
        assert_true(counts[half] > ENDINGS / 4);
        assert_near(surplus[half] / counts[half], 0, 0.1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_rack_is_about_even),
        cmocka_unit_test(every_point_helps_at_any_length_of_game),
        cmocka_unit_test(a_game_without_weights_has_its_own_worth),
        cmocka_unit_test(good_and_bad_endings_are_won_as_often_as_is_said)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

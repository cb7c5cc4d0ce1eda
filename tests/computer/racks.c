// Whole racks. A match refuses any action that the rules do not allow, so a rack that reaches a
// winner had a legal action at every turn.
#include "computer/scenes.h"
#include "pool/computer/aiming.h"
#include "pool/computer/selfplay.h"

// Returns the first seat's wins.
static int play_racks(pool_computer *computer, pool_match_setup setup, const pool_seat seats[2],
                      int racks, pool_counters counters[POOL_TEAMS]) {
    setup.players[0].seat = seats[0];
    setup.players[1].seat = seats[1];
    int wins = 0;
    for (int rack = 0; rack < racks; rack++) {
        setup.first_breaker = rack % POOL_TEAMS;
        setup.seed = 1000 * (uint64_t)rack;
        int winner;
        assert_int_equal(pool_selfplay_rack(computer, &setup, counters, &winner), CAROM_OK);
        assert_in_range(winner, 0, 1);
        wins += winner == 0;
    }
    return wins;
}

// Games of points are long, so they get fewer racks, and those to a low total.
static void easy_and_random_finish_every_rack(void **fixture) {
    (void)fixture;
    for (int game = 0; game < pool_game_count; game++) {
        pool_match_setup setup = pool_match_default_setup(0);
        pool_setup_choose_game(&setup, pool_games[game]);
        const int racks = setup.rules.game->counts_points ? 3 : 9;
        const int target = pool_option_index(setup.rules.game, POOL_TARGET_OPTION);
        if (target >= 0) {
            setup.rules.options[target] = (setup.rules.options[target] + 1) / 2;
        }
        pool_computer *computer = pool_computer_create(setup.physics);
        pool_counters counters[POOL_TEAMS] = {0};
        const pool_seat seats[] = {POOL_SEAT_EASY, POOL_SEAT_RANDOM};
        assert_in_range(play_racks(computer, setup, seats, racks, counters), racks * 2 / 3, racks);
        pool_computer_destroy(computer);
        assert_in_range(counters[0].most_simulations, 1,
                        pool_level_on(POOL_SEAT_EASY, &setup.physics.table).budget);
        assert_true(counters[0].pots > 0);
        assert_true(counters[0].pots < 0.6 * (double)counters[0].attempts);
        assert_int_equal(counters[1].simulations + counters[1].concessions, 0);
    }
}

static void runs_and_innings_add_up(void **fixture) {
    (void)fixture;
    pool_match_setup setup = pool_match_default_setup(0);
    pool_setup_choose_game(&setup, rules_named("straight").game);
    setup.rules.options[pool_option_index(setup.rules.game, POOL_TARGET_OPTION)] = 50;
    pool_computer *computer = pool_computer_create(setup.physics);
    pool_computer_limit(computer, 800);
    pool_counters counters[POOL_TEAMS] = {0};
    const pool_seat seats[] = {POOL_SEAT_PRO, POOL_SEAT_EASY};
    assert_int_equal(play_racks(computer, setup, seats, 1, counters), 1);
    pool_computer_destroy(computer);
    const pool_counters *pro = &counters[0];
    assert_in_range(pro->scored, 50, 52 + 2 * pro->fouls);
    assert_in_range(pro->high_run, 15, pro->scored); // into a second rack
    assert_int_equal(pro->best_runs, pro->high_run);
    assert_int_equal(pro->half_centuries, pro->high_run >= 50);
    assert_in_range(pro->innings - counters[1].innings, 0, 1 + pro->fouls);
    assert_in_range(pro->runs, 1, pro->innings);
}

static void pro_runs_out_even_on_a_small_budget(void **computer) {
    enum { RACKS = 20 }; // enough that some of its breaks pot a ball and leave a run
    pool_computer_limit(*computer, 2000);
    pool_counters counters[POOL_TEAMS] = {0};
    const pool_seat seats[] = {POOL_SEAT_PRO, POOL_SEAT_EASY};
    const int wins = play_racks(*computer, pool_match_default_setup(0), seats, RACKS, counters);
    assert_in_range(wins, RACKS - 3, RACKS);
    assert_in_range(counters[0].run_outs, 1, counters[0].starts);
    assert_int_equal(counters[1].run_outs, 0);
    assert_true(counters[0].pots > 0.85 * (double)counters[0].attempts);
}

// A model of a beginner with the aim guide: the easiest pot or else any legal ball, always hit in
// the centre at one speed, with no thought for what follows, and a third of a degree astray.
static pool_action beginners_shot(pool_trial_runner *runner, const pool_state *state,
                                  carom_random *random) {
    static const pool_accuracy accuracy = {.aim = CAROM_PI / 180 / 3, .speed_share = 0.2};
    pool_routes routes;
    pool_find_routes(state, accuracy.aim, false, &routes);
    const pool_route *route = &routes.items[0];
    pool_action shot = {.cue_ball = state->layout.positions[POOL_CUE_BALL],
                        .stroke.speed = state->is_break ? POOL_MAX_CUE_SPEED : 1.5};
    if (routes.count > 0 && state->hand == POOL_HAND_ANYWHERE) {
        shot.cue_ball = pool_place_behind(state, &route->lane, 0.3, 0.3);
    }
    const pool_layout layout = pool_state_placed(state, &shot).layout;
    if (routes.count > 0 && !state->is_break) {
        shot.call = (pool_call){POOL_CALL_POCKET, route->ball, route->pocket};
        shot.stroke = pool_aim_down(runner, &layout, shot.stroke, route, 0, 2);
    } else {
        int ball = 1;
        while (!pool_set_has(pool_legal_targets(state), ball)) {
            ball++;
        }
        shot.stroke = pool_aim_at(&layout, shot.stroke, layout.positions[ball]);
    }
    const pool_stroke_error error = pool_draw_error(random);
    shot.stroke = pool_stroke_with_error(&accuracy, &layout, shot.stroke, &error);
    return shot;
}

static void a_beginner_can_beat_easy(void **computer) {
    enum { RACKS = 40 };
    pool_trial_runner runner = {.sim =
                                    pool_sim_create(POOL_STANDARD_PHYSICS, POOL_MAX_TABLE_BALLS)};
    carom_random random = {1};
    int wins = 0;
    for (int rack = 0; rack < RACKS; rack++) {
        pool_match_setup setup = pool_match_default_setup(carom_random_bits(&random));
        setup.players[1].seat = POOL_SEAT_EASY;
        pool_match *match = pool_match_create(&setup);
        for (const pool_state *state;
             (state = pool_match_state(match))->phase != POOL_PHASE_OVER;) {
            if (state->team == 0) {
                const pool_action shot = beginners_shot(&runner, state, &random);
                assert_int_equal(pool_match_play(match, &shot), CAROM_OK);
            } else {
                assert_int_equal(pool_selfplay_turn(*computer, match), CAROM_OK);
            }
        }
        wins += pool_match_state(match)->team == 0;
        pool_match_destroy(match);
    }
    pool_sim_destroy(runner.sim);
    print_message("the beginner won %d of %d racks\n", wins, RACKS);
    assert_in_range(wins, RACKS / 3, RACKS);
}

static void it_adapts_to_other_physics(void **fixture) {
    (void)fixture;
    const pool_physics tables[] = {{POOL_LAWS_SWAP, 1, pool_table_classic},
                                   {POOL_LAWS_REAL, 0.5, pool_table_classic},
                                   {POOL_LAWS_REAL, 2, pool_table_classic}};
    for (size_t table = 0; table < sizeof tables / sizeof *tables; table++) {
        pool_match_setup setup = pool_match_default_setup(0);
        setup.physics = tables[table];
        pool_computer *computer = pool_computer_create(setup.physics);
        pool_computer_limit(computer, 1000);
        pool_counters counters[POOL_TEAMS] = {0};
        play_racks(computer, setup, (pool_seat[]){POOL_SEAT_PRO, POOL_SEAT_RANDOM}, 3, counters);
        pool_computer_destroy(computer);
        assert_true(counters[0].pots > 0.7 * (double)counters[0].attempts);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(easy_and_random_finish_every_rack),
                                       cmocka_unit_test(runs_and_innings_add_up),
                                       computer_test(pro_runs_out_even_on_a_small_budget),
                                       computer_test(a_beginner_can_beat_easy),
                                       cmocka_unit_test(it_adapts_to_other_physics)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The budget, repeatability, the execution error and the coach.
#include "computer/scenes.h"
#include "pool/computer/finalists.h"
#include "pool/computer/search.h"
#include "pool/rules/prospects.h"
#include "pool/rules/survey.h"

enum { LARGE_BUDGET = 30000 }; // simulations: enough for successive halving

static pool_state mid_rack(void) {
    return SCENE("wpa", {0, 0.1, 0.1}, {1, 0.8, 0.3}, {2, -0.7, -0.3}, {3, 0.2, -0.4},
                 {8, -0.4, 0.3}, {9, 0.9, -0.2}, {10, -1.0, 0.1});
}

static void assert_same_stroke(pool_stroke a, pool_stroke b) {
    assert_true(pool_stroke_equals(&a, &b));
}

static pool_plan search_on(int threads, const pool_state *state, int budget) {
    pool_stroke_error errors[POOL_SAMPLE_ERRORS];
    pool_sample_errors(errors);
    pool_search *search = pool_search_create(errors);
    pool_batch *batch = pool_batch_create(POOL_STANDARD_PHYSICS, threads);
    pool_search_start(search, state, pool_level_of(POOL_SEAT_PRO), budget, 7);
    pool_plan plan;
    while (!pool_search_step(search, batch, &plan)) {
    }
    pool_batch_destroy(batch);
    pool_search_destroy(search);
    return plan;
}

static void threads_change_nothing(void **fixture) {
    (void)fixture;
    const pool_state state = mid_rack();
    const int budgets[] = {10000, LARGE_BUDGET};
    for (size_t index = 0; index < sizeof budgets / sizeof *budgets; index++) {
        const pool_plan alone = search_on(1, &state, budgets[index]);
        const pool_plan shared = search_on(3, &state, budgets[index]);
        assert_same_stroke(shared.action.stroke, alone.action.stroke);
        assert_near(shared.chance, alone.chance, 0);
        assert_int_equal(shared.simulations, alone.simulations);
    }
}

static void a_large_budget_goes_further_where_no_pot_is_good(void **fixture) {
    (void)fixture;
    const pool_state open = mid_rack();
    const pool_plan pot = search_on(1, &open, LARGE_BUDGET);
    assert_true(pot.chance > 0.95);
    assert_in_range(pot.simulations, LARGE_BUDGET / 5, LARGE_BUDGET * 2 / 5);

    // The 1 can be hit, but the other balls close its pockets.
    const pool_state closed =
        SCENE("9-ball", {0, -0.8, 0}, {1, 0.8, 0}, {2, 0.85, 0.04}, {9, 0.85, -0.04});
    assert_in_range(search_on(1, &closed, LARGE_BUDGET).simulations, LARGE_BUDGET * 2 / 5,
                    LARGE_BUDGET);
}

static void a_large_budget_finds_a_break_that_pots(void **fixture) {
    (void)fixture;
    const pool_state rack = rack_of("9-ball", 0, 1);
    const pool_plan plan = search_on(1, &rack, LARGE_BUDGET);
    assert_true(plan.chance > 0.6);
    assert_in_range(plan.simulations, 1, LARGE_BUDGET / 8);
}

static void assert_ways_are_fresh(const pool_layout *layout, int ball, pool_set obstacles) {
    const pool_way *ways = pool_survey_ways(pool_survey_of(layout, 0.003), ball, obstacles);
    for (pool_pocket pocket = 0; (int)pocket < pool_pocket_count(layout->table); pocket++) {
        const pool_lane lane = pool_lane_to_pocket(layout, ball, pocket, obstacles);
        assert_near(ways[pocket].lane.margin, lane.margin, 0);
        if (lane.margin > 0) {
            assert_near(ways[pocket].open_margin,
                        pool_lane_to_pocket(layout, ball, pocket, layout->on_table).margin, 0);
            assert_int_equal(ways[pocket].usual_chance > 0,
                             pool_has_room_behind(layout, &lane, obstacles));
        }
    }
}

static void kept_lanes_follow_every_change(void **fixture) {
    (void)fixture;
    carom_random random = {3};
    pool_layout layout = mid_rack().layout;
    pool_table table = *layout.table;
    layout.table = &table;
    pool_set obstacles = 0;
    for (int change = 0; change < 20000; change++) {
        const int ball = 1 + carom_random_below(&random, 15);
        const double x = carom_random_range(&random, -1, 1);
        const carom_vec2 place = {x, carom_random_range(&random, -0.5, 0.5)};
        if (change % 5 == 0 && ball != 8) {
            layout.on_table &= ~pool_set_of(ball);
        } else if (pool_layout_fits(&layout, ball, place)) {
            pool_layout_put(&layout, ball, place);
        }
        obstacles ^= change % 3 == 0 ? pool_set_of(1 + carom_random_below(&random, 15)) : 0;
        table.corner.mouth += change % 1000 == 0 ? 1e-3 : 0;
        const int asked = pool_set_pick(pool_object_balls(&layout), &random);
        assert_ways_are_fresh(&layout, asked, obstacles & ~pool_set_of(asked));
    }
}

static void a_finalist_is_beaten_only_by_a_steady_lead(void **fixture) {
    (void)fixture;
    pool_finalist leader = {.static_value = 0.81, .weight = 0.6};
    pool_finalist steady = {.static_value = 0.8, .weight = 0.6};
    pool_finalist erratic = steady;
    for (int look = 0; look < POOL_MAX_LOOKS; look++) {
        const double luck = look % 2 == 0 ? 0.1 : -0.1;
        leader.looks[look] = steady.looks[look] = (pool_look){true, luck};
        erratic.looks[look] = (pool_look){true, -luck};
    }
    assert_true(pool_finalist_is_beaten(&steady, &leader, 8));
    assert_false(pool_finalist_is_beaten(&erratic, &leader, 8));
    assert_true(pool_finalist_is_beaten(&erratic, &leader, POOL_MAX_LOOKS));
}

static void a_seed_repeats_whatever_came_before_or_between(void **computer) {
    const pool_state state = mid_rack();
    const pool_plan first = decide(*computer, &state, POOL_SEAT_MEDIUM, 5);
    const pool_action played = pool_computer_action(*computer);

    const pool_state rack = rack_of("9-ball", 1, 1);
    pool_computer_start(*computer, &rack, POOL_SEAT_PRO, 9);
    assert_false(pool_computer_think(*computer));
    pool_computer_start(*computer, &state, POOL_SEAT_MEDIUM, 5);
    while (!pool_computer_think(*computer)) {
        pool_computer_odds(*computer, &state, &played);
    }
    assert_true(pool_computer_think(*computer));
    assert_same_stroke(pool_computer_action(*computer).stroke, played.stroke);
    assert_true(decide(*computer, &state, POOL_SEAT_MEDIUM, 6).action.stroke.speed !=
                first.action.stroke.speed);
}

static void keeps_to_its_budget_in_small_slices(void **computer) {
    const pool_state state = mid_rack();
    assert_in_range(pool_level_of(POOL_SEAT_PRO)->budget, 1, 100000);
    for (int budget = 1; budget < 20000; budget = 3 * budget + 1) {
        pool_computer_limit(*computer, budget);
        pool_computer_start(*computer, &state, POOL_SEAT_PRO, 1);
        int slices = 1;
        for (; !pool_computer_think(*computer); slices++) {
        }
        const pool_plan plan = pool_computer_plan(*computer);
        assert_in_range(plan.simulations, budget < 1000 ? 0 : budget / 2, budget);
        assert_in_range(plan.simulations, 0, slices * pool_slice_simulations(&state));
        assert_true(plan.action.stroke.speed > 0);
    }
}

static void pro_strays_as_in_the_tournaments(void **computer) {
    enum { SHOTS = 2000 };
    const pool_state state = SCENE("casual", {0, 0, 0}, {8, 0.8, 0.3});
    pool_computer_limit(*computer, 1);
    double aim = 0;
    double speed = 0;
    double tip = 0;
    for (uint64_t seed = 0; seed < SHOTS; seed++) {
        const pool_stroke meant = decide(*computer, &state, POOL_SEAT_PRO, seed).action.stroke;
        const pool_stroke played = pool_computer_action(*computer).stroke;
        assert_same_stroke(pool_cue_clear(&state.layout, played), played);
        aim += pow(played.angle - meant.angle, 2);
        speed += pow(played.speed - meant.speed, 2);
        tip += pow((played.side - meant.side) * pool_table_classic.balls.radius, 2);
    }
    assert_near(sqrt(aim / SHOTS), 0.125 * CAROM_DEGREE, 0.008 * CAROM_DEGREE);
    assert_near(sqrt(speed / SHOTS), 0.075, 0.005);
    assert_near(sqrt(tip / SHOTS), 0.5e-3, 0.04e-3);
}

static void sample_slips_are_standard_normal(void **fixture) {
    (void)fixture;
    pool_stroke_error errors[POOL_SAMPLE_ERRORS];
    pool_sample_errors(errors);
    assert_memory_equal(&errors[0], &(pool_stroke_error){0}, sizeof errors[0]);
    double mean = 0;
    double variance = 0;
    double covariance = 0;
    for (const pool_stroke_error *error = errors; error < errors + POOL_SAMPLE_ERRORS; error++) {
        mean += error->aim / POOL_SAMPLE_ERRORS;
        variance += error->aim * error->aim / POOL_SAMPLE_ERRORS;
        covariance += error->aim * error->side / POOL_SAMPLE_ERRORS;
    }
    assert_near(mean, 0, 0.03);
    assert_near(variance, 1, 0.08);
    assert_near(covariance, 0, 0.08);
}

static void the_coach_tells_easy_from_hard_from_foul(void **computer) {
    const pool_state near = SCENE("wpa", {0, 0, 0.2}, {1, 0, 0.45}, {8, -1, 0});
    pool_action shot = {.stroke = {.speed = 1.2, .angle = 90 * CAROM_DEGREE, .top = -0.3}};
    pool_odds odds = pool_computer_odds(*computer, &near, &shot);
    assert_near(odds.success, 1, 0.01);
    assert_near(odds.foul, 0, 0.01);

    // Straight into a corner, with a metre to the ball and another to the pocket.
    const pool_state far = SCENE("wpa", {0, -0.5386, -0.2836}, {1, 0.3514, 0.1614}, {8, -1, 0.3});
    const pool_action long_pot = {.stroke = {.speed = 1.5, .angle = atan(0.5)}};
    assert_near(pool_computer_odds(*computer, &far, &long_pot).success, 0.5, 0.2);

    shot.call = (pool_call){POOL_CALL_POCKET, 1, POOL_FOOT_LEFT};
    assert_near(pool_computer_odds(*computer, &near, &shot).success, 0, 0);

    shot.stroke = (pool_stroke){.speed = 0.3};
    odds = pool_computer_odds(*computer, &near, &shot);
    assert_near(odds.success, 0, 0);
    assert_near(odds.foul, 1, 0);
}

static void the_coach_agrees_with_the_hint(void **computer) {
    pool_state state = mid_rack();
    for (state.hand = POOL_HAND_NONE; state.hand <= POOL_HAND_ANYWHERE; state.hand++) {
        const pool_plan hint = decide(*computer, &state, POOL_SEAT_HUMAN, 1);
        assert_true(hint.chance > (state.hand == POOL_HAND_KITCHEN ? 0.6 : 0.7));
        assert_near(pool_computer_odds(*computer, &state, &hint.action).success, hint.chance, 0.05);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_change_nothing),
        cmocka_unit_test(a_large_budget_goes_further_where_no_pot_is_good),
        cmocka_unit_test(a_large_budget_finds_a_break_that_pots),
        cmocka_unit_test(kept_lanes_follow_every_change),
        cmocka_unit_test(a_finalist_is_beaten_only_by_a_steady_lead),
        computer_test(a_seed_repeats_whatever_came_before_or_between),
        computer_test(keeps_to_its_budget_in_small_slices),
        computer_test(pro_strays_as_in_the_tournaments),
        cmocka_unit_test(sample_slips_are_standard_normal),
        computer_test(the_coach_tells_easy_from_hard_from_foul),
        computer_test(the_coach_agrees_with_the_hint)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

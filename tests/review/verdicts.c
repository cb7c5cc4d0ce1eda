// Shots whose faults are known, and what the review makes of them.
#include "computer/scenes.h"
#include "pool/computer/aiming.h"
#include "review/reviews.h"

static const pool_physics *physics(void) {
    static pool_physics nine_foot;
    nine_foot = (pool_physics){POOL_LAWS_REAL, 1, pool_table_9ft};
    return &nine_foot;
}

static pool_state on_9ft(pool_state state) {
    state.layout.table = &physics()->table;
    return state;
}

// Aimed to send a ball into the middle of a pocket.
static pool_action pot(const pool_state *state, int ball, pool_pocket pocket, pool_stroke stroke) {
    pool_routes routes;
    pool_find_routes(state, 0.003, false, &routes);
    const pool_route *route = routes.items;
    while (route->ball != ball || route->pocket != pocket) {
        assert_true(++route < routes.items + routes.count);
    }
    pool_trial_runner runner = {.sim = pool_sim_create(*physics(), POOL_MAX_TABLE_BALLS)};
    stroke = pool_aim_down(&runner, &state->layout, stroke, route, 0, 6);
    pool_sim_destroy(runner.sim);
    return (pool_action){.cue_ball = pool_cue_ball_position(&state->layout), .stroke = stroke};
}

static pool_shot_review against(const pool_state *state, pool_action shot,
                                const pool_action *rival) {
    pool_review *review =
        finished(pool_review_create_for_shot(*physics(), state, &shot, rival, POOL_ALL_CORES));
    assert_sound(*physics(), review, 0);
    const pool_shot_review result = *pool_review_shot(review, 0);
    pool_review_destroy(review);
    return result;
}

static pool_shot_review review_of(const pool_state *state, pool_action shot) {
    return against(state, shot, NULL);
}

static void assert_verdict(const pool_shot_review *shot, pool_verdict verdict, const char *words) {
    assert_contains(shot->comment, words);
    assert_string_equal(pool_verdict_names[shot->verdict], pool_verdict_names[verdict]);
}

// The 9 is cut a little to the left, into the foot-left corner.
static pool_state last_ball(void) {
    return on_9ft(SCENE("9-ball", {0, 0.1, 0.05}, {9, 0.85, 0.3}));
}

static pool_action last_pot(double speed, double degrees_left) {
    const pool_state state = last_ball();
    pool_action shot = pot(&state, 9, POOL_FOOT_LEFT, (pool_stroke){.speed = speed});
    shot.stroke.angle += degrees_left * CAROM_DEGREE;
    return shot;
}

static void a_clean_winning_pot_is_best(void **unused) {
    (void)unused;
    const pool_state state = last_ball();
    const pool_shot_review shot = review_of(&state, last_pot(1, 0));
    assert_verdict(&shot, POOL_VERDICT_BEST, "The 9 dropped for the rack.");
    assert_true(shot.after == 1 && shot.played.chance > 0.85);
}

// Aiming further left hits a ball that is cut to the left more fully.
static void a_miss_is_told_by_its_size_and_side(void **unused) {
    (void)unused;
    const pool_state state = last_ball();
    const pool_shot_review near = review_of(&state, last_pot(1, 0.5));
    assert_verdict(&near, POOL_VERDICT_NEAR_MISS,
                   "The 9 was hit a touch too thick for the corner. Aimed 0.5° further right");
    const pool_shot_review wide = review_of(&state, last_pot(1, -1.2));
    assert_verdict(&wide, POOL_VERDICT_MISS,
                   "The 9 was hit too thin for the corner. Aimed 1.2° further left");
    assert_true(wide.played.chance < near.played.chance);
    assert_near(wide.best.action.stroke.angle, last_pot(1, 0).stroke.angle, 0.1 * CAROM_DEGREE);
}

static void a_pot_that_stops_short_needed_pace(void **unused) {
    (void)unused;
    const pool_state state = last_ball();
    const pool_shot_review shot = review_of(&state, last_pot(0.42, 0));
    assert_true(shot.played.success < 0.2 && shot.best.success > 0.8);
    assert_true(shot.best.action.stroke.speed > 0.5);
    assert_verdict(&shot, POOL_VERDICT_MISS, "The 9 was on line, but stopped short");
}

static void a_miscue_is_rated_as_one_and_never_advised(void **unused) {
    (void)unused;
    const pool_state state = last_ball();
    pool_action miscue = last_pot(1, 0);
    miscue.stroke.side = 0.7;
    const pool_shot_review shot = review_of(&state, miscue);
    assert_verdict(&shot, POOL_VERDICT_MISS, "A miscue");
    assert_true(shot.played.success < 0.05 && shot.best.success > 0.8);
}

// The search's favourites here are all long shots at the 9.
static void a_long_shot_is_advised_before_a_foul(void **unused) {
    (void)unused;
    const pool_state state =
        on_9ft(SCENE("9-ball", {0, -1.1957, -0.0572}, {1, -1.0697, 0.0819}, {2, 0.506, -0.2585},
                     {3, 0.3868, -0.4007}, {4, 0.2946, 0.4717}, {5, 0.5517, 0.5655},
                     {6, 0.0102, 0.0809}, {8, 0.0217, -0.1101}, {9, 0.9643, 0.5906}));
    const pool_shot_review shot =
        review_of(&state, (pool_action){.cue_ball = pool_cue_ball_position(&state.layout),
                                        .stroke = {.speed = 0.2, .angle = CAROM_PI / 2}});
    assert_true(shot.played.foul == 1 && shot.best.foul < 0.5);
}

static void following_a_ball_in_is_a_poor_choice(void **unused) {
    (void)unused;
    const pool_state state = on_9ft(SCENE("9-ball", {0, 0, 0.1}, {8, 0, 0.45}, {9, 0.9, 0.3}));
    const pool_shot_review shot =
        review_of(&state, pot(&state, 8, POOL_SIDE_LEFT, (pool_stroke){.speed = 1.6, .top = 0.4}));
    assert_verdict(&shot, POOL_VERDICT_POOR_CHOICE, "The 8 dropped, but so did the cue ball.");
    assert_contains(shot.comment, "without a foul");
    assert_true(shot.played.foul > 0.7 && shot.best.foul < 0.1);
}

// A stop shot on the 7 stays behind the 9, which hides the 8.
static void bad_position_is_a_poor_choice(void **unused) {
    (void)unused;
    const pool_state state =
        on_9ft(SCENE("9-ball", {0, 0, -0.1}, {7, 0, 0.3}, {8, 1.1, 0.5}, {9, 0.075, 0.26}));
    const pool_action stop =
        pot(&state, 7, POOL_SIDE_LEFT, (pool_stroke){.speed = 1.6, .top = -0.22});
    const pool_shot_review shot = review_of(&state, stop);
    assert_verdict(&shot, POOL_VERDICT_POOR_CHOICE, "The 7 dropped, but left ");
    assert_contains(shot.comment, "pot on the 8.");
    assert_true(shot.played.success > 0.9 && shot.best.chance > shot.played.chance + 0.1);

    // The advice, when it is followed, is rated as it was promised.
    const pool_shot_review followed = against(&state, shot.best.action, &shot.best.action);
    assert_true(followed.played.chance == shot.best.chance);
    assert_true(against(&state, stop, &shot.best.action).played.chance == shot.played.chance);
}

static void a_wild_stroke_that_pots_is_lucky(void **unused) {
    (void)unused;
    const pool_state state = last_ball();
    pool_sim *sim = pool_sim_create(*physics(), POOL_MAX_TABLE_BALLS);
    pool_trial_runner runner = {.sim = sim, .level = pool_level_of(POOL_SEAT_HUMAN)};
    pool_action wild = {.stroke = {.speed = 6, .angle = 2}};
    while (!pool_try(&runner, &state, &wild, &(pool_stroke_error){0}).success) {
        wild = (pool_action){.stroke = {.speed = 6, .angle = wild.stroke.angle + 0.003}};
    }
    pool_sim_destroy(sim);
    const pool_shot_review shot = review_of(&state, wild);
    assert_verdict(&shot, POOL_VERDICT_LUCKY, "The 9 dropped for the rack, but that stroke");
    assert_true(shot.after == 1 && shot.played.chance < 0.5 && shot.best.chance > 0.85);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_clean_winning_pot_is_best),
                                       cmocka_unit_test(a_miss_is_told_by_its_size_and_side),
                                       cmocka_unit_test(a_pot_that_stops_short_needed_pace),
                                       cmocka_unit_test(a_miscue_is_rated_as_one_and_never_advised),
                                       cmocka_unit_test(a_long_shot_is_advised_before_a_foul),
                                       cmocka_unit_test(following_a_ball_in_is_a_poor_choice),
                                       cmocka_unit_test(bad_position_is_a_poor_choice),
                                       cmocka_unit_test(a_wild_stroke_that_pots_is_lucky)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Pinball's table and rules, with no window.
#include "pinball/autoplay.h"
#include "support/check.h"

static const pinball_input idle = {0};

static void wait_ticks(autoplay *play, const pinball_input *input, int ticks) {
    for (int i = 0; i < ticks; i++) {
        autoplay_tick(play, input, 1);
    }
}

static carom_body_info first_ball(const autoplay *play) {
    carom_body_info body = {.driven = true};
    for (int32_t at = 0; body.driven;) {
        assert_true(carom_world_next_body(play->game.table.world, &at, &body));
    }
    return body;
}

static void launch(autoplay *play, double power) {
    for (int i = 0; !pinball_awaits_plunge(&play->game); i++) {
        assert_true(i < 5 * PINBALL_SECOND);
        wait_ticks(play, &idle, 1);
    }
    wait_ticks(play, &(pinball_input){.plunge = power}, 1);
}

static void put_ball(autoplay *play, carom_vec2 place, carom_vec2 velocity) {
    const carom_body_id id = first_ball(play).id;
    assert_int_equal(carom_body_place(play->game.table.world, id, place), CAROM_OK);
    assert_int_equal(carom_ball_launch(play->game.table.world, id, velocity, carom_v3(0, 0, 0)),
                     CAROM_OK);
}

static void start_launched(autoplay *play) {
    autoplay_create(play, AUTOPLAY_WATCHES, 1);
    launch(play, 1);
}

// As if the ball had met a part, going up or down the table.
static void hit(autoplay *play, int part, double heading) {
    pinball_event(&play->game, &(carom_event){.other_tag = part, .normal = {0, -heading}});
}

static void lose_ball(autoplay *play) {
    const int64_t drains = play->hits[PART_DRAIN];
    put_ball(play, carom_v2(0.23, 0.035), carom_v2(0, -1));
    wait_ticks(play, &idle, 4);
    assert_int_equal(play->hits[PART_DRAIN], drains + 1);
}

static void every_plunge_gets_into_play_and_some_reach_each_lane(void **state) {
    (void)state;
    int lanes[PINBALL_LANES] = {0};
    for (int percent = 1; percent <= 100; percent++) {
        autoplay play;
        autoplay_create(&play, AUTOPLAY_WATCHES, 1);
        launch(&play, percent / 100.0);
        for (int i = 0; i < 3 * PINBALL_SECOND && play.game.skill_lane >= 0; i++) {
            wait_ticks(&play, &idle, 1);
        }
        assert_true(first_ball(&play).motion.position.x < pinball_lane_x);
        for (int lane = 0; lane < PINBALL_LANES; lane++) {
            lanes[lane] += play.hits[PART_LANE + lane] > 0;
        }
        autoplay_destroy(&play);
    }
    print_message("of 100 plunges, the lanes take %d, %d and %d\n", lanes[0], lanes[1], lanes[2]);
    assert_true(lanes[0] >= 5 && lanes[1] >= 5 && lanes[2] >= 5);
}

static void cradle(autoplay *play, int side) {
    start_launched(play);
    pinball_input input = {0};
    input.flippers[side] = true;
    put_ball(play, carom_v2(side ? 0.295 : 0.165, 0.16), carom_v2(0, 0));
    wait_ticks(play, &input, 5 * PINBALL_SECOND);
    assert_int_equal(first_ball(play).phase, CAROM_PHASE_RESTING);
    const int64_t steps = play->steps;
    wait_ticks(play, &input, PINBALL_SECOND);
    assert_int_equal(play->steps, steps);
}

// The first part above the slingshots that a ball from a cradle meets, if it is flipped after a
// wait.
static int shoot(int side, int wait) {
    autoplay play;
    cradle(&play, side);
    wait_ticks(&play, &idle, wait);
    pinball_input input = {0};
    input.flippers[side] = true;
    play.hits[PART_SPINNER] = 0;
    int part = PART_RAIL;
    for (int i = 0; i < PINBALL_SECOND / 2 && part == PART_RAIL; i++) {
        wait_ticks(&play, &input, 1);
        for (int k = PART_SPINNER; k < PART_COUNT; k++) {
            part = play.hits[k] > 0 ? k : part;
        }
    }
    autoplay_destroy(&play);
    return part;
}

static void a_cradled_ball_can_be_aimed_at_every_shot(void **state) {
    (void)state;
    int ticks[PART_COUNT] = {0};
    for (int side = 0; side < 2; side++) {
        for (int wait = 10; wait < 90; wait++) {
            ticks[shoot(side, wait)]++;
        }
    }
    const int shots[] = {PART_ORBIT,  PART_ORBIT + 1,  PART_SAUCER,     PART_SPINNER,
                         PART_TARGET, PART_TARGET + 1, PART_TARGET + 2, PART_TARGET + 3};
    for (size_t i = 0; i < sizeof shots / sizeof *shots; i++) {
        assert_in_range(ticks[shots[i]], 1, 40);
    }
}

static void an_orbit_and_the_saucer_return_the_ball_to_a_flipper(void **state) {
    (void)state;
    for (int i = 0; i < 30; i++) {
        autoplay play;
        autoplay_create(&play, AUTOPLAY_WATCHES, (uint64_t)i);
        launch(&play, 1);
        if (i < 10) {
            put_ball(&play, carom_v2(0.366, 0.56), carom_v2(0, 0));
        } else {
            put_ball(&play, carom_v2(i % 2 ? 0.446 : 0.014, 0.64),
                     carom_v2(0, -0.3 - 0.08 * (i - 10)));
        }
        while (play.hits[PART_FLIPPER] + play.hits[PART_DRAIN] == 0) {
            wait_ticks(&play, &idle, 1);
        }
        assert_int_equal(play.hits[PART_DRAIN] + play.hits[PART_SLING] + play.hits[PART_SLING + 1],
                         0);
        autoplay_destroy(&play);
    }
}

static void the_targets_light_multiball_and_the_saucer_starts_it(void **state) {
    (void)state;
    autoplay play;
    start_launched(&play);
    for (int i = 0; i < PINBALL_TARGETS; i++) {
        assert_int_equal(play.game.banks_needed, 1);
        put_ball(&play, carom_v2(0.091 + 0.0235 * i, 0.5 + 0.0142 * i), carom_v2(-0.5, 0.85));
        wait_ticks(&play, &idle, 3);
        assert_int_equal(play.game.targets, (2U << i) - 1);
    }
    put_ball(&play, carom_v2(0.35, 0.525), carom_v2(0.4, 0.9));
    wait_ticks(&play, &idle, 2 * PINBALL_SECOND);
    assert_true(play.game.multiball && play.game.in_play == 3 && play.game.targets == 0);
    const int64_t score = play.game.score;
    hit(&play, PART_ORBIT, 1);
    assert_int_equal(play.game.score, score + 51000);
    while (play.game.multiball) {
        wait_ticks(&play, &idle, 1);
    }
    assert_true(play.game.in_play == 1 && play.game.ball == 1 && play.game.banks_needed > 0);
    autoplay_destroy(&play);
}

static void a_ball_is_saved_once_and_the_lanes_multiply_its_bonus(void **state) {
    (void)state;
    autoplay play;
    start_launched(&play);
    lose_ball(&play);
    wait_ticks(&play, &idle, PINBALL_SECOND + 10);
    assert_true(play.game.ball == 1 && first_ball(&play).motion.velocity.y > 1);
    for (int i = 0; i < PINBALL_LANES; i++) {
        hit(&play, PART_LANE, -1);
        wait_ticks(&play, &(pinball_input){.flippers = {false, true}}, 1);
        wait_ticks(&play, &idle, 1);
    }
    assert_int_equal(play.game.multiplier, 2);
    const int64_t score = play.game.score;
    lose_ball(&play);
    assert_int_equal(play.game.score, score + 3000);
    assert_true(play.game.ball == 2 && play.game.multiplier == 1);
    autoplay_destroy(&play);
}

static void five_orbits_win_an_extra_ball(void **state) {
    (void)state;
    autoplay play;
    start_launched(&play);
    play.game.save_end = 0;
    for (int i = 0; i < PINBALL_PLANETS; i++) {
        assert_int_equal(play.game.extra_balls, 0);
        hit(&play, PART_ORBIT + i % 2, 1);
        hit(&play, PART_ORBIT + 1 - i % 2, -1);
    }
    for (int ball = 1; ball <= PINBALL_BALLS + 1; ball++) {
        lose_ball(&play);
        assert_int_equal(play.game.ball, ball);
        if (ball <= PINBALL_BALLS) {
            launch(&play, 1);
            play.game.save_end = 0;
        }
    }
    assert_true(pinball_is_over(&play.game));
    autoplay_destroy(&play);
}

static void a_nudge_moves_the_ball_and_three_quick_ones_tilt(void **state) {
    (void)state;
    autoplay play;
    start_launched(&play);
    hit(&play, PART_BUMPER, 1);
    put_ball(&play, carom_v2(0.23, 0.45), carom_v2(0, 0));
    for (int i = 0; i < 3; i++) {
        assert_false(play.game.tilted);
        wait_ticks(&play, &(pinball_input){.nudge = {1, 0}}, 1);
        assert_true(first_ball(&play).motion.velocity.x > 0.1);
        wait_ticks(&play, &idle, PINBALL_SECOND / 2);
    }
    assert_true(play.game.tilted);
    const int64_t score = play.game.score;
    while (play.game.ball == 1) {
        wait_ticks(&play, &(pinball_input){.flippers = {true, true}}, 1);
        assert_false(play.game.held[0] && play.game.tilted);
    }
    assert_true(play.game.score == score && !play.game.tilted);
    autoplay_destroy(&play);
}

static void a_game_lasts_a_fair_time_and_reaches_every_part(void **state) {
    (void)state;
    enum { GAMES = 12 };
    int64_t ticks = 0;
    int64_t hits[PART_COUNT] = {0};
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        autoplay play;
        autoplay_create(&play, AUTOPLAY_WATCHES, seed);
        autoplay_game(&play, 1);
        assert_null(play.fault);
        ticks += play.game.tick;
        for (int part = 0; part < PART_COUNT; part++) {
            hits[part] += play.hits[part];
        }
        autoplay_destroy(&play);
    }
    assert_in_range(ticks / GAMES / PINBALL_SECOND, 80, 400);
    for (int part = 0; part < PART_COUNT; part++) {
        assert_true(hits[part] > 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_plunge_gets_into_play_and_some_reach_each_lane),
        cmocka_unit_test(a_cradled_ball_can_be_aimed_at_every_shot),
        cmocka_unit_test(an_orbit_and_the_saucer_return_the_ball_to_a_flipper),
        cmocka_unit_test(the_targets_light_multiball_and_the_saucer_starts_it),
        cmocka_unit_test(a_ball_is_saved_once_and_the_lanes_multiply_its_bonus),
        cmocka_unit_test(five_orbits_win_an_extra_ball),
        cmocka_unit_test(a_nudge_moves_the_ball_and_three_quick_ones_tilt),
        cmocka_unit_test(a_game_lasts_a_fair_time_and_reaches_every_part)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

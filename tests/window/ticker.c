// The host's ticker, with no window. tests/hockey checks whole matches at several frame rates.
#include "support/check.h"

#include "ticker.h"

static const double TICK = 0.01;    // s
static const double FLIGHT = 0.255; // s from a launch to the wall

typedef struct court {
    carom_world *world;
    int ticks, events;
    int ticks_since_restart;
} court;

static void launch(court *game) {
    carom_world_restart(game->world);
    game->ticks_since_restart = 0;
    carom_ball_def ball = carom_ball_default();
    ball.motion.position.x = -ball.radius - FLIGHT;
    ball.motion.velocity.x = 1;
    assert_int_equal(carom_ball_add(game->world, &ball, NULL), CAROM_OK);
}

static void check_time(void *context) {
    court *game = context;
    game->ticks++;
    assert_near(carom_world_time(game->world), ++game->ticks_since_restart * TICK, 0);
}

static void count_event(void *context, const carom_event *event) {
    (void)event;
    ((court *)context)->events++;
}

static void restart_on_event(void *context, const carom_event *event) {
    count_event(context, event);
    launch(context);
}

static void restart_on_tick(void *context) {
    court *game = context;
    check_time(game);
    if (game->ticks_since_restart == 30) {
        launch(game);
    }
}

static court play(carom_ticker ticker, double frame_rate, double duration) {
    court game = {0};
    const carom_world_def def = carom_world_default();
    assert_int_equal(carom_world_create(&def, &game.world), CAROM_OK);
    carom_wall_def wall = carom_wall_default();
    wall.outline = carom_segment(carom_v2(0, -1), carom_v2(0, 1));
    carom_wall_add(game.world, &wall, NULL);
    launch(&game);
    ticker.tick_length = TICK;
    ticker.world = game.world;
    ticker.context = &game;
    for (int frame = 0; frame < duration * frame_rate; frame++) {
        carom_ticker_advance(&ticker, 1 / frame_rate);
        assert_true(ticker.since_tick >= 0 && ticker.since_tick < TICK);
    }
    carom_world_destroy(game.world);
    return game;
}

static const double RATES[] = {11, 60, 100, 144, 1000};
enum { RATE_COUNT = sizeof RATES / sizeof *RATES };

static void test_ticks_fall_at_exact_times(void **state) {
    (void)state;
    for (int i = 0; i < RATE_COUNT; i++) {
        const court game =
            play((carom_ticker){.tick = check_time, .event = count_event}, RATES[i], 100);
        assert_in_range(game.ticks, 9999, 10000);
        assert_int_equal(game.events, 1);
    }
}

static void test_ticks_count_anew_when_a_game_restarts_its_world(void **state) {
    (void)state;
    for (int i = 0; i < RATE_COUNT; i++) {
        court game =
            play((carom_ticker){.tick = restart_on_tick, .event = count_event}, RATES[i], 10);
        assert_int_equal(game.events, 33);
        game = play((carom_ticker){.tick = check_time, .event = restart_on_event}, RATES[i], 10);
        assert_in_range(game.events, 38, 39);
        assert_int_equal(game.ticks - game.ticks_since_restart, 25 * game.events);
    }
}

// A stiff ball hits two that touch, which is two events in one step.
static void break_on_event(void *context, const carom_event *event) {
    court *game = context;
    assert_near(carom_world_time(game->world), event->time, 0);
    game->events++;
    carom_world_restart(game->world);
    carom_ball_def ball = carom_ball_default();
    ball.material.stiffness = 1e9;
    for (int i = 0; i < 3; i++) {
        ball.motion.position.x = i == 0 ? 1 : 1 + FLIGHT + 2 * i * ball.radius;
        ball.motion.velocity.x = i == 0;
        assert_int_equal(carom_ball_add(game->world, &ball, NULL), CAROM_OK);
    }
}

static void test_no_event_comes_from_a_world_that_was_replaced(void **state) {
    (void)state;
    assert_int_equal(play((carom_ticker){.event = break_on_event}, 60, 1).events, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_ticks_fall_at_exact_times),
        cmocka_unit_test(test_no_event_comes_from_a_world_that_was_replaced),
        cmocka_unit_test(test_ticks_count_anew_when_a_game_restarts_its_world)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Air hockey's own code, played without a window, with the puck checked at every change of path.
#include "support/check.h"

#include <carom/app.h>

static carom_world *make_world(const carom_world_def *def) {
    carom_world *world = NULL;
    assert_int_equal(carom_world_create(def, &world), CAROM_OK);
    return world;
}

// What the game asks of the host. In place of the app, it is handed the mouse's position.
#define carom_app_play_world(app, def, view) make_world(def)
#define carom_app_world_pointer(app) (*(const carom_vec2 *)(app))
#define carom_app_seed(app) 1
#define carom_app_audio(app) NULL
#define carom_app_rest(app)
#define carom_input_axis(app, negative, positive) 0.0
#include "hockey/hockey.c" // NOLINT(bugprone-suspicious-include): the game is one file of statics

enum { TICKS_A_SECOND = 120 };
static const double tolerance = 1e-7; // m

typedef struct table {
    hockey game;
    carom_vec2 mouse;
    int hits; // by either mallet
} table;

static carom_app *as_app(table *t) {
    return (carom_app *)&t->mouse;
}

static table open_table(int opponent) {
    table t = {.mouse = {-0.8, 0}};
    assert_true(start(NULL, &t.game));
    t.game.opponent = opponent;
    t.game.playing = true;
    return t;
}

static void put_puck(table *t, carom_vec2 at) {
    t->game.puck_out = carom_body_place(t->game.world, t->game.puck, at) != CAROM_OK;
}

static carom_vec2 puck_of(const table *t) {
    return motion(&t->game, t->game.puck).position;
}

static void check_puck(const table *t) {
    const carom_vec2 puck = puck_of(t);
    const carom_vec2 past_bend = {carom_max(fabs(puck.x) - half_length + corner, 0),
                                  carom_max(fabs(puck.y) - half_width + corner, 0)};
    if (fabs(puck.y) < half_goal) {
        assert_true(fabs(puck.x) < half_length + tolerance);
        const carom_vec2 post = {copysign(half_length, puck.x), copysign(half_goal, puck.y)};
        assert_true(carom_distance(puck, post) > puck_radius - tolerance);
    } else {
        assert_true(carom_length(past_bend) < corner - puck_radius + tolerance);
    }
    for (int side = RED; side <= BLUE; side++) {
        const carom_vec2 mallet = motion(&t->game, t->game.mallets[side]).position;
        assert_true(carom_distance(puck, mallet) > puck_radius + mallet_radius - tolerance);
    }
}

// Plays one tick's time, looking eight times and at every change of path.
static void advance(table *t) {
    const double from = carom_world_time(t->game.world);
    for (int look = 1; look <= 8; look++) {
        for (bool more = true; more;) {
            more = carom_world_step(t->game.world, from + look * hockey_game.tick_length / 8);
            const carom_events events = carom_world_events(t->game.world);
            for (int i = 0; i < events.count; i++) {
                t->hits += events.items[i].kind == CAROM_EVENT_BODY;
                event(as_app(t), &t->game, &events.items[i]);
            }
            if (!t->game.puck_out) {
                check_puck(t);
            }
        }
    }
}

static void play_tick(table *t) {
    tick(as_app(t), &t->game);
    advance(t);
}

static carom_vec2 random_place(carom_random *random, double reach) {
    const double x = carom_random_range(random, -reach, reach);
    return carom_v2(x, carom_random_range(random, -reach, reach) * half_width);
}

static void no_swipe_passes_through_the_puck(void **state) {
    (void)state;
    for (int millimetres = -100; millimetres <= 100; millimetres += 5) {
        table t = open_table(FRIEND);
        put_puck(&t, carom_v2(-0.4, millimetres * 0.001));
        carom_driven_move_to(t.game.world, t.game.mallets[RED], carom_v2(-0.1, 0), 1e-4); // 7 km/s
        advance(&t);
        assert_true(t.hits > 0);
        carom_world_destroy(t.game.world);
    }
}

static void a_wild_mouse_never_loses_the_puck(void **state) {
    (void)state;
    carom_random random = {1};
    table t = open_table(HARD);
    for (int i = 0; i < 300 * TICKS_A_SECOND; i++) {
        t.game.playing = true;
        if (carom_random_below(&random, 8) == 0) {
            t.mouse = i % 2 ? random_place(&random, 3) : puck_of(&t);
        }
        play_tick(&t);
    }
    assert_true(t.hits > 300);
    carom_world_destroy(t.game.world);
}

// Both mallets are driven into the puck without mercy, wherever it lies along the walls.
static void a_pinned_puck_stays_on_the_table(void **state) {
    (void)state;
    carom_random random = {2};
    for (int trial = 0; trial < 100; trial++) {
        table t = open_table(FRIEND);
        const carom_vec2 place = random_place(&random, 1.5);
        put_puck(&t, within_reach(place.x < 0 ? RED : BLUE, place));
        const double speed = trial % 2 ? mouse_speed : 1000;
        for (int i = 0; i < TICKS_A_SECOND && !t.game.puck_out; i++) {
            steer(&t.game, RED, carom_scale(puck_of(&t), 1.2), speed);
            steer(&t.game, BLUE, carom_scale(puck_of(&t), 1.2), speed);
            advance(&t);
        }
        carom_world_destroy(t.game.world);
    }
}

static void a_goal_scores_and_the_loser_gets_the_puck(void **state) {
    (void)state;
    table t = open_table(FRIEND);
    t.mouse = carom_v2(-0.5, 0.4);
    for (int goals = 1; goals <= winning_score; goals++) {
        assert_true(t.game.playing);
        put_puck(&t, carom_v2(-0.3, 0));
        carom_ball_launch(t.game.world, t.game.puck, carom_v2(-2, 0), carom_v3(0, 0, 0));
        for (int i = 0; i < 2 * TICKS_A_SECOND; i++) {
            play_tick(&t);
        }
        assert_int_equal(t.game.score[BLUE], goals);
        assert_int_equal(t.game.score[RED], 0);
        assert_true(goals == winning_score || (!t.game.puck_out && puck_of(&t).x < 0));
    }
    assert_false(t.game.playing);
    carom_world_destroy(t.game.world);
}

static void the_computer_returns_a_puck_from_anywhere_on_its_half(void **state) {
    (void)state;
    carom_random random = {3};
    int own_goals = 0;
    for (int trial = 0; trial < 300; trial++) {
        table t = open_table(trial % FRIEND);
        put_puck(&t, within_reach(BLUE, random_place(&random, 1.3)));
        for (int i = 0; !t.game.puck_out && puck_of(&t).x > -puck_radius; i++) {
            assert_in_range(i, 0, 20 * TICKS_A_SECOND);
            play_tick(&t);
        }
        own_goals += t.game.score[RED];
        carom_world_destroy(t.game.world);
    }
    assert_in_range(own_goals, 0, 15);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_swipe_passes_through_the_puck),
        cmocka_unit_test(a_wild_mouse_never_loses_the_puck),
        cmocka_unit_test(a_pinned_puck_stays_on_the_table),
        cmocka_unit_test(a_goal_scores_and_the_loser_gets_the_puck),
        cmocka_unit_test(the_computer_returns_a_puck_from_anywhere_on_its_half)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

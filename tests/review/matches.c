// The review of whole matches: which shots it has, in every game, and that it repeats.
#include "pool/files/saves.h"
#include "review/reviews.h"

static void assert_all_sound(const pool_match *match, pool_turn_range turns) {
    pool_review *review = finished(pool_review_create(match, turns, POOL_ALL_CORES));
    assert_true(pool_review_count(review) > 0);
    for (int index = 0; index < pool_review_count(review); index++) {
        const pool_shot_review *shot = pool_review_shot(review, index);
        const pool_turn *turn = pool_match_turn(match, shot->turn);
        assert_int_equal(shot->player, turn->player);
        assert_int_equal(shot->team, turn->player % POOL_TEAMS);
        assert_true(pool_stroke_equals(&shot->played.action.stroke, &turn->action.stroke));
        assert_sound(pool_match_setup_of(match)->physics, review, index);
    }
    pool_review_destroy(review);
}

static void assert_same(const pool_shot_review *a, const pool_shot_review *b) {
    assert_int_equal(a->turn, b->turn);
    assert_true(a->before == b->before && a->after == b->after);
    assert_true(a->played.chance == b->played.chance && a->best.chance == b->best.chance);
    assert_true(pool_stroke_equals(&a->best.action.stroke, &b->best.action.stroke));
    assert_int_equal(a->is_turning_point, b->is_turning_point);
    assert_string_equal(a->comment, b->comment);
}

static void every_game_is_reviewed(void **unused) {
    (void)unused;
    for (int game = 0; game < pool_game_count; game++) {
        const pool_match_setup setup = setup_of(pool_game_names[game], (uint64_t)game);
        pool_match *match = pool_match_create(&setup);
        play_turns(match, 5);
        const int played = pool_match_played(match);
        assert_all_sound(match, (pool_turn_range){played - 2, played});
        pool_match_destroy(match);
    }
}

static void a_break_in_doubles_on_a_small_table(void **unused) {
    (void)unused;
    pool_match_setup setup = setup_of("house", 4);
    setup.format = POOL_DOUBLES_BY_SHOT;
    setup.physics.table = pool_table_7ft;
    pool_match *match = pool_match_create(&setup);
    play_turns(match, 4);
    assert_true(pool_match_last_turn(match)->player >= POOL_TEAMS ||
                pool_match_turn(match, 2)->player >= POOL_TEAMS);
    assert_all_sound(match, pool_whole_match(match));
    pool_match_destroy(match);
}

static void a_match_of_version_1(void **unused) {
    (void)unused;
    pool_opened opened;
    carom_error error;
    assert_true(pool_open_file(TEST_DATA "/match-v1-wpa.json", &opened, &error));
    assert_all_sound(opened.match, (pool_turn_range){1, 4});
    pool_match_destroy(opened.match);
}

static void threads_order_and_range_change_nothing(void **unused) {
    (void)unused;
    const pool_match_setup setup = setup_of("9-ball", 2);
    pool_match *match = pool_match_create(&setup);
    play_turns(match, 8);
    pool_review *one = pool_review_create(match, (pool_turn_range){5, 8}, 1);
    pool_review *three = pool_review_create(match, pool_whole_match(match), 3);
    pool_match_destroy(match);
    finished(one);
    const int last = pool_review_count(three) - 1;
    for (int back = 0; back < pool_review_count(one); back++) {
        pool_review_prefer(three, last - back);
        while (pool_review_done_count(three) == back) {
            assert_false(pool_review_think(three));
        }
        assert_same(pool_review_shot(three, last - back),
                    pool_review_shot(one, pool_review_count(one) - 1 - back));
    }
    assert_false(pool_review_shot(three, 0)->is_done);
    pool_review_destroy(one);
    pool_review_destroy(three);
}

// The graph needs no thinking.
static void racks_undone_shots_and_turning_points(void **unused) {
    (void)unused;
    const pool_match_setup setup = setup_of("casual", 3);
    pool_match *match = pool_match_create(&setup);
    play_turns(match, POOL_SELFPLAY_TURNS);
    const int winner = pool_match_state(match)->team;
    assert_int_equal(pool_match_play(match, &(pool_action){.kind = POOL_ACTION_NEXT_RACK}),
                     CAROM_OK);
    const int second = pool_match_played(match);
    play_turns(match, 3);
    assert_true(pool_match_undo(match));

    assert_int_equal(pool_rack_around(match, 3).first, 0);
    assert_int_equal(pool_rack_around(match, second - 1).end, second);
    assert_int_equal(pool_rack_around(match, second + 2).first, second);
    pool_review *review = pool_review_create(match, (pool_turn_range){-5, second + 50}, 1);
    const int count = pool_review_count(review);
    assert_int_equal(pool_review_shot(review, count - 1)->turn, second + 1);

    int turning_points = 0;
    double least_marked = 1;
    double most_unmarked = 0;
    for (int index = 0; index < count - 2; index++) {
        const pool_shot_review *shot = pool_review_shot(review, index);
        const pool_shot_review *next = pool_review_shot(review, index + 1);
        assert_int_equal(shot->rack, 0);
        if (next->rack == 1) {
            assert_true(pool_chance_for(shot, winner, shot->after) == 1);
        } else if (next->turn == shot->turn + 1) {
            assert_near(pool_chance_for(shot, 0, shot->after),
                        pool_chance_for(next, 0, next->before), 1e-12);
        }
        const double change = fabs(shot->after - shot->before);
        turning_points += shot->is_turning_point;
        least_marked = shot->is_turning_point ? fmin(least_marked, change) : least_marked;
        most_unmarked = shot->is_turning_point ? most_unmarked : fmax(most_unmarked, change);
    }
    assert_in_range(turning_points, 1, 3);
    assert_true(least_marked >= most_unmarked);
    assert_int_equal(pool_review_shot(review, count - 2)->rack, 1);
    pool_review_destroy(review);
    pool_match_destroy(match);
}

static void a_match_with_no_shots(void **unused) {
    (void)unused;
    const pool_match_setup setup = setup_of("casual", 1);
    pool_match *match = pool_match_create(&setup);
    for (int turns = 0; turns < 2; turns++) {
        pool_review *review = pool_review_create(match, pool_rack_around(match, 0), 1);
        assert_int_equal(pool_review_count(review), 0);
        assert_true(pool_review_think(review));
        pool_review_destroy(review);
        pool_match_play(match, &(pool_action){.kind = POOL_ACTION_CONCEDE});
    }
    pool_match_destroy(match);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_game_is_reviewed),
                                       cmocka_unit_test(a_break_in_doubles_on_a_small_table),
                                       cmocka_unit_test(a_match_of_version_1),
                                       cmocka_unit_test(threads_order_and_range_change_nothing),
                                       cmocka_unit_test(racks_undone_shots_and_turning_points),
                                       cmocka_unit_test(a_match_with_no_shots)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

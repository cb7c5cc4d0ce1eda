// Stars, streaks and the ladder, as they come back from the log of results.
#include "pool/challenges/fixture.h"
#include "pool/challenges/ladder.h"
#include "support/scratch.h"

enum { TODAY = 20820 };

static carom_result_log *open_log(void) {
    carom_error error;
    carom_result_log *log = carom_result_log_create(NULL, &error);
    assert_true(log != NULL && carom_result_log_refresh(log, &error));
    return log;
}

static void add(const char *name, pool_entry entry) {
    carom_result_log *log = open_log();
    carom_result result = pool_entry_result(&entry, name);
    carom_error error;
    assert_true(carom_result_log_add(log, &result, &error));
    carom_result_log_destroy(log);
}

static pool_progress progress_of(const char *name, int today) {
    carom_result_log *log = open_log();
    const pool_progress progress = pool_progress_of(log, name, today);
    carom_result_log_destroy(log);
    return progress;
}

static void each_name_keeps_its_best_stars(void **state) {
    (void)state;
    add("Ana", pool_drill_entry(0, pool_stars_for(1, true)));
    add("ana", pool_drill_entry(0, pool_stars_for(1, false)));
    add("Ana", pool_drill_entry(0, pool_stars_for(4, false)));
    add("Ana", pool_drill_entry(1, 0));
    add("Ana", pool_drill_entry(2, pool_stars_for(2, false)));
    add("Bo", pool_drill_entry(1, 3));
    add("Bo", pool_lesson_entry());
    pool_entry of_golf = pool_drill_entry(3, 3);
    of_golf.result.game = "golf";
    add("Ana", of_golf);
    const pool_progress ana = progress_of("Ana", TODAY);
    assert_memory_equal(ana.stars, ((int[]){3, 0, 2, 0}), 4 * sizeof(int));
    assert_int_equal(pool_progress_stars(&ana, 0, POOL_DRILL_COUNT), 5);
    assert_int_equal(pool_progress_next_drill(&ana, 0, POOL_DRILL_COUNT), 1);
    assert_false(ana.knows_lesson);
    assert_true(progress_of("Bo", TODAY).knows_lesson);
}

static void a_streak_is_days_on_end_without_the_hint(void **state) {
    (void)state;
    static const int days_ago[] = {1, 6, 5, 2, 4, 1};
    for (size_t i = 0; i < sizeof days_ago / sizeof *days_ago; i++) {
        add("Ana", pool_puzzle_entry(TODAY - days_ago[i], 1, true));
    }
    add("Ana", pool_puzzle_hint_entry(TODAY - 3));
    add("Ana", pool_puzzle_entry(TODAY - 3, 1, true));
    add("Ana", pool_puzzle_entry(TODAY, 1, false));
    pool_progress ana = progress_of("Ana", TODAY);
    assert_int_equal(ana.streak, 2);
    assert_int_equal(ana.best_streak, 3);
    assert_int_equal(ana.today.tries, 1);
    assert_false(ana.today.is_solved);
    assert_int_equal(progress_of("Ana", TODAY + 1).streak, 0);

    // What follows the solution changes nothing.
    add("Ana", pool_puzzle_entry(TODAY, 2, true));
    add("Ana", pool_puzzle_hint_entry(TODAY));
    add("Ana", pool_puzzle_entry(TODAY, 1, false));
    ana = progress_of("Ana", TODAY);
    assert_true(ana.today.is_solved && !ana.today.had_hint);
    assert_int_equal(ana.today.tries, 2);
    assert_int_equal(ana.streak, 3);
    assert_int_equal(progress_of("Ana", TODAY + 1).streak, 3);
    assert_int_equal(progress_of("Bo", TODAY).streak, 0);
}

static void the_ladder_rises_by_wins_and_counts_a_match_once(void **state) {
    (void)state;
    pool_match_setup last = {0};
    for (int match = 0; match < 2 * POOL_RUNGS + 2; match++) {
        const pool_progress ana = progress_of("Ana", TODAY);
        const pool_match_setup setup = pool_ladder_setup(&ana, "Ana");
        assert_int_equal(ana.rungs, match / 2);
        assert_int_equal(ana.rung_losses, match < 2 * POOL_RUNGS ? match % 2 : 0);
        assert_true(pool_is_fixture_seed(setup.seed) && setup.seed != last.seed);
        assert_true(setup.seed == pool_ladder_setup(&ana, "ANA").seed);
        assert_true(setup.seed != pool_ladder_setup(&ana, "Bo").seed);
        assert_in_range(setup.players[1].seat, last.players[1].seat, POOL_SEAT_PRO);
        assert_true(pool_rules_suit(&setup.rules, &setup.physics.table));
        for (int copy = 0; copy < 2; copy++) {
            add("Ana", pool_ladder_entry(pool_ladder_rung(&ana), setup.seed, match % 2));
        }
        last = setup;
    }
    assert_int_equal(last.players[1].seat, POOL_SEAT_PRO);
    assert_int_equal(progress_of("Ana", TODAY).rungs, POOL_RUNGS);
    assert_int_equal(progress_of("Bo", TODAY).rungs, 0);
}

// Returns the seed of the match.
static uint64_t play_rung(pool_progress from, bool is_won) {
    const uint64_t seed = pool_ladder_setup(&from, "Ana").seed;
    add("Ana", pool_ladder_entry(pool_ladder_rung(&from), seed, is_won));
    return seed;
}

static void two_devices_ladders_add_up(void **state) {
    (void)state;
    const uint64_t first = play_rung((pool_progress){0}, false);
    const pool_progress here = progress_of("Ana", TODAY);
    assert_true(play_rung((pool_progress){0}, true) == first); // on the other, and imported
    const pool_progress both = progress_of("Ana", TODAY);
    assert_int_equal(both.rungs, 1);
    assert_true(pool_ladder_setup(&both, "Ana").seed != pool_ladder_setup(&here, "Ana").seed);
}

static void the_ladder_goes_on_after_its_log_has_lost_a_line(void **state) {
    (void)state;
    play_rung((pool_progress){0}, false);
    const uint64_t second = play_rung(progress_of("Ana", TODAY), false);
    carom_file_path path;
    carom_error error;
    assert_true(carom_folder_path(CAROM_FOLDER_DATA, CAROM_RESULTS_FILE, &path, &error));
    assert_int_equal(remove(path.text), 0);
    add("Ana", pool_ladder_entry(0, second, false));

    assert_true(play_rung(progress_of("Ana", TODAY), true) != second);
    assert_int_equal(progress_of("Ana", TODAY).rungs, 1);
}

static void scores_out_of_range_are_kept_within_it(void **state) {
    (void)state;
    add("Ana", pool_drill_entry(0, 1000));
    add("Ana", pool_ladder_entry(1000, 1, true));
    pool_entry undated = pool_puzzle_entry(TODAY, 1, true);
    strcpy(undated.detail, "some day");
    add("Ana", undated);
    const pool_progress ana = progress_of("Ana", TODAY);
    assert_int_equal(ana.stars[0], POOL_MOST_STARS);
    assert_int_equal(ana.rungs, POOL_RUNGS);
    assert_int_equal(ana.best_streak, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(each_name_keeps_its_best_stars),
        scratch_test(a_streak_is_days_on_end_without_the_hint),
        scratch_test(the_ladder_rises_by_wins_and_counts_a_match_once),
        scratch_test(two_devices_ladders_add_up),
        scratch_test(the_ladder_goes_on_after_its_log_has_lost_a_line),
        scratch_test(scores_out_of_range_are_kept_within_it)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

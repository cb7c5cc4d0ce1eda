// Which shots become drills, how they are kept, and how a try is judged.
#include "pool/study/own_drills.h"
#include "pool/study/goal.h"
#include "support/scratch.h"

#include <carom/backup.h>

#define FOLDER "carom/pool/own-shots"

enum { SHOTS = 12 };

typedef struct rack {
    pool_match *match;
    pool_shot_review shots[SHOTS];
} rack;

// Each shot is a poor choice that costs more than the last.
static rack play_rack(uint64_t seed) {
    const pool_match_setup setup = pool_match_default_setup(seed);
    rack r = {.match = pool_match_create(&setup)};
    for (int i = 0; i < SHOTS; i++) {
        const pool_state *state = pool_match_state(r.match);
        const carom_vec2 cue_ball = pool_cue_ball_position(&state->layout);
        const int ball = i == 0 ? 8 : pool_set_lowest(pool_object_balls(&state->layout));
        const carom_vec2 way = carom_sub(state->layout.positions[ball], cue_ball);
        const pool_action shot = {
            .cue_ball = cue_ball,
            .stroke = {.speed = i == 0 ? 4 : 1, .angle = atan2(way.y, way.x)}};
        assert_int_equal(pool_match_play(r.match, &shot), CAROM_OK);
        r.shots[i] = (pool_shot_review){.turn = i,
                                        .player = pool_match_last_turn(r.match)->player,
                                        .is_done = true,
                                        .played.chance = 0.2,
                                        .best.chance = 0.3 + 0.01 * i,
                                        .verdict = POOL_VERDICT_POOR_CHOICE};
    }
    return r;
}

static int keep(const rack *r, int count, pool_players learners) {
    carom_error error = {""};
    const int kept = pool_keep_own_drills(r->match, r->shots, count, learners, &error);
    assert_string_equal(error.text, "");
    return kept;
}

static void only_a_learners_worst_shots_are_kept_and_each_once(void **state) {
    (void)state;
    rack r = play_rack(1);
    const int player = r.shots[SHOTS - 1].player;
    assert_int_equal(keep(&r, 1, ~0U), 0); // the break
    assert_int_equal(keep(&r, SHOTS, 0), 0);
    r.shots[SHOTS - 1].verdict = POOL_VERDICT_UNLUCKY;
    assert_int_equal(keep(&r, SHOTS, 1U << player), POOL_OWN_DRILLS_A_RACK);
    assert_int_equal(keep(&r, SHOTS, 1U << player), POOL_OWN_DRILLS_A_RACK);
    assert_int_equal(count_files(FOLDER), POOL_OWN_DRILLS_A_RACK);

    pool_own_drills drills = pool_own_drills_load();
    for (int i = SHOTS - 2, wanted = 0; wanted < POOL_OWN_DRILLS_A_RACK; i--) {
        int copies = 0;
        for (int k = 0; k < drills.count; k++) {
            copies += pool_stroke_equals(&pool_match_turn(drills.items[k].match, 0)->action.stroke,
                                         &pool_match_turn(r.match, i)->action.stroke);
        }
        assert_int_equal(copies, r.shots[i].player == player);
        wanted += copies;
    }
    pool_own_drills_free(&drills);
    pool_match_destroy(r.match);
}

static void the_oldest_make_way_and_other_files_are_left_alone(void **state) {
    (void)state;
    rack r = play_rack(1);
    keep(&r, SHOTS, ~0U);
    write_text(FOLDER "/mine.json", "{}");
    for (uint64_t seed = 2; seed < 8; seed++) {
        pool_match_destroy(r.match);
        r = play_rack(seed);
        keep(&r, SHOTS, ~0U);
    }
    assert_int_equal(count_files(FOLDER), POOL_MAX_OWN_DRILLS + 1);
    assert_int_equal(pool_own_drills_progress().count, POOL_MAX_OWN_DRILLS);
    assert_file_holds(FOLDER "/mine.json", "{}");
    pool_match_destroy(r.match);
}

static void drills_and_their_stars_travel_in_an_export(void **state) {
    (void)state;
    rack r = play_rack(1);
    const int count = keep(&r, SHOTS, ~0U);
    pool_own_drills drills = pool_own_drills_load();
    carom_error error;
    int files;
    assert_true(pool_own_drill_note(&drills.items[0], true, &error));
    assert_true(pool_own_drill_note(&drills.items[1], false, &error));
    assert_true(carom_backup_export("export.json", &files, &error));

    // The other device has the same positions under other names.
    assert_int_equal(rename("carom", "first-device"), 0);
    pool_match_rename(r.match, 0, "Cy");
    keep(&r, SHOTS, ~0U);
    carom_import_counts counts;
    assert_true(carom_backup_import("export.json", &counts, &error));
    assert_int_equal(counts.kept_beside, count);
    write_text(FOLDER "/0123456789abcdef.json", "{\"format\":");
    assert_int_equal(pool_own_drills_progress().count, count);
    assert_int_equal(pool_own_drills_progress().passed, 1);
    pool_own_drills_free(&drills);
    pool_match_destroy(r.match);
}

static void the_best_stroke_passes_and_the_original_does_not(void **state) {
    (void)state;
    for (int points = 2; points < 80; points++) {
        const pool_shot_review original = {.played.chance = 0.1,
                                           .best.chance = 0.1 + 0.01 * points,
                                           .verdict = POOL_VERDICT_POOR_CHOICE};
        pool_shot_review tried = {.played = original.best, .verdict = POOL_VERDICT_BEST};
        assert_int_equal(pool_compare_try(&original, &original), POOL_TRY_IS_THE_SAME);
        assert_int_equal(pool_compare_try(&original, &tried), POOL_TRY_PASSES);
        tried.verdict = POOL_VERDICT_NEAR_MISS;
        assert_int_equal(pool_compare_try(&original, &tried), POOL_TRY_FAILS_NARROWLY);
        tried =
            (pool_shot_review){.played.chance = 0.05, .after = 1, .verdict = POOL_VERDICT_LUCKY};
        assert_int_equal(pool_compare_try(&original, &tried), POOL_TRY_IS_WORSE);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(only_a_learners_worst_shots_are_kept_and_each_once),
        scratch_test(the_oldest_make_way_and_other_files_are_left_alone),
        scratch_test(drills_and_their_stars_travel_in_an_export),
        cmocka_unit_test(the_best_stroke_passes_and_the_original_does_not)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

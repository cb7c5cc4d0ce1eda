// Match and layout files: what is written reads back, and what is wrong is refused by name.
#include "files/same.h"
#include "pool/files/saves.h"
#include "rules/staging.h"
#include "support/scratch.h"

#include <carom/json.h>

#define VERSION_1 TEST_DATA "/match-v1.json"

static pool_match *open_match(const char *path) {
    pool_opened opened;
    carom_error error;
    if (!pool_open_file(path, &opened, &error)) {
        fail_msg("%s", error.text);
    }
    assert_non_null(opened.match);
    return opened.match;
}

static void version_1_opens_and_plays_on(void **unused) {
    (void)unused;
    pool_match *match = open_match(VERSION_1);
    const pool_match_setup *setup = pool_match_setup_of(match);
    assert_string_equal(setup->players[0].name, "Zoë \"100%s\"");
    assert_int_equal(setup->players[1].seat, POOL_SEAT_HARD);
    assert_true(setup->rules == POOL_RULES_WPA && setup->seed == UINT64_MAX);
    assert_int_equal(pool_match_played(match), 6);
    assert_int_equal(pool_match_recorded(match), 8);
    const pool_score score = {{{.racks = 1, .shots = 3, .pots = 2, .fouls = 1, .longest_run = 2},
                               {.shots = 1, .fouls = 1}}};
    assert_memory_equal(pool_match_score(match), &score, sizeof score);

    carom_motion motions[POOL_BALL_COUNT];
    bool on_table[POOL_BALL_COUNT];
    pool_shot_at(&pool_match_turn(match, 0)->shot, 0.4, POOL_BALL_COUNT, motions, on_table);
    assert_near(motions[3].position.y, 0.57966593845529835, 1e-15);
    assert_int_equal(play_random(match, &(carom_random){1}), CAROM_OK);
    pool_match_destroy(match);
}

static void a_match_reads_back_and_plays_on_the_same(void **unused) {
    (void)unused;
    for (int rules = 0; rules < POOL_RULES_COUNT; rules++) {
        pool_match_setup setup = pool_match_default_setup((uint64_t)rules);
        setup.players[0] = (pool_player){"../\"É\\\" %n%s\n", POOL_SEAT_PRO};
        setup.rules = (pool_rules)rules;
        setup.race = POOL_MAX_RACE;
        setup.physics = (pool_physics){rules == 0 ? POOL_LAWS_SWAP : POOL_LAWS_REAL, 1.1};
        pool_match *match = pool_match_create(&setup);
        carom_random random = {1};
        for (int turn = 0; turn < 150; turn++) {
            assert_int_equal(play_random(match, &random), CAROM_OK);
        }
        pool_match_undo(match);
        carom_file_path path;
        carom_error error;
        assert_true(pool_export_match(match, &path, &error));
        assert_contains(path.text, " ..__É__ %n%s_ v Player 2");
        pool_match *copy = open_match(path.text);
        assert_same_match(match, copy);

        carom_random same_random = random;
        for (int turn = 0; turn < 60; turn++) {
            play_random(match, &random);
            play_random(copy, &same_random);
        }
        assert_same_match(match, copy);
        pool_match_destroy(copy);
        pool_match_destroy(match);
    }
    assert_int_equal(count_files("carom/pool/shared"), POOL_RULES_COUNT);
}

// Spin that presses a line of balls into a cushion makes such shots; this one is padded to be sure.
static void a_shot_larger_than_one_object_reads_back(void **unused) {
    (void)unused;
    enum { COUNT = CAROM_JSON_MAX_BYTES / 200 };
    static pool_segment segments[COUNT];
    pool_match *match = open_match(VERSION_1);
    const pool_turn turn = *pool_match_turn(match, 5);
    pool_shot shot = turn.shot;
    for (int index = 0; index < COUNT; index++) {
        segments[index] =
            shot.segments[index < shot.segment_count ? index : shot.segment_count - 1];
        const carom_vec3 third = {1 / 3.0, 1 / 3.0, 1 / 3.0};
        segments[index].path.spin_rate = segments[index].path.motion.spin = third;
        segments[index].path.acceleration = carom_v2(third.x, third.y);
    }
    shot.segments = segments;
    shot.segment_count = COUNT;
    pool_match_undo(match);
    assert_int_equal(pool_match_record(match, &turn.action, &shot, &turn.ruling, &turn.after),
                     CAROM_OK);

    pool_autosave *autosave = pool_autosave_create();
    for (int pass = 0; pass < 2; pass++) { // and once more when it has been taken back
        carom_error error;
        carom_file_path path;
        assert_true(pool_autosave_write(autosave, match, &error));
        assert_int_equal(pool_list_saved(POOL_SHELF_MATCHES, &path, 1), 1);
        pool_match *copy = open_match(path.text);
        assert_same_match(match, copy);
        pool_match_destroy(copy);
        pool_match_undo(match);
        play_random(match, &(carom_random){1});
    }
    pool_autosave_destroy(autosave);
    pool_match_destroy(match);
}

static carom_error refusal_of(const char *path) {
    pool_opened opened;
    carom_error error;
    assert_false(pool_open_file(path, &opened, &error));
    assert_null(opened.match);
    return error;
}

static void a_match_that_was_tampered_with_is_refused(void **unused) {
    (void)unused;
    static const char *const cases[][3] = {
        {"\"version\":1", "\"version\":2,\"new\":0", "in:1: written by a newer Carom"},
        {"carom-pool-match", "other", "in:1: format:"},
        {"\"race\":3", "\"race\":1", "in:4: this turn cannot follow"},
        {"\"cloth_speed\":1.25", "\"cloth_speed\":0", "in:1: cloth_speed:"},
        {"\"seed\":\"", "\"seed\":\"9", "in:1: seed:"},
        {"\"player\":0", "\"player\":2", "in:1: opening.player:"},
        {"[3,0,0.3]", "[3,0,0.03]", "opening.balls[1]: overlaps ball 0"},
        {"[3,0,0.3]", "[3,2,0.3]", "opening.balls[1]: (2, 0.3) is off the table"},
        {"[8,0,-0.3],", "", "in:1: opening: no rack"},
        {"\"phase\":\"shoot\"", "\"phase\":\"choose\"", "in:1: opening: no rack"},
        {"[\"ball\",0,3,", "[\"ball\",0,4,", "in:2: contacts[0][2]: ball 4"},
        {"[\"pocket\",3,2,", "[\"pocket\",3,6,", "in:2: contacts[1][2]: 6 is out of range"},
        {"\"segments\":[[0,", "\"segments\":[[3,", "in:2: segments: every ball"},
        {"\"choice\":\"accept\"", "\"choice\":\"pass\"", "in:6: this turn cannot follow"},
        {"\"turns\":8", "\"turns\":9", "in:10: turns: 9, but the file has 8"},
        {"\"played\":6", "\"played\":9", "in:10: played:"},
        {"{\"turns\":8,\"played\":6}", "", "ends too soon"}};
    char *text = read_text(VERSION_1);
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        assert_contains(text, cases[index][0]);
        const char *at = strstr(text, cases[index][0]);
        FILE *file = fopen("in", "wb");
        fprintf(file, "%.*s%s%s", (int)(at - text), text, cases[index][1],
                at + strlen(cases[index][0]));
        fclose(file);
        assert_contains(refusal_of("in").text, cases[index][2]);
    }
    for (size_t end = strlen(text) - 2; end > 100; end -= 100) {
        text[end] = '\0';
        write_text("in", text);
        assert_contains(refusal_of("in").text, "in:");
    }
    free(text);
}

static void a_layout_reads_back(void **unused) {
    (void)unused;
    const pool_layout layout = pool_state_rack(POOL_RULES_NINE_BALL, 0, 1).layout;
    const pool_stroke stroke = {3, -0.5, 0.25, 0.1, -0.2};
    carom_file_path path;
    carom_error error;
    pool_opened opened;
    assert_true(pool_export_layout(&layout, &stroke, &path, &error));
    assert_true(pool_open_file(path.text, &opened, &error));
    assert_null(opened.match);
    assert_same(&opened.layout, &layout, on_table);
    assert_same(&opened.layout, &layout, positions);
    assert_true(opened.has_stroke && opened.stroke.speed == 3 && opened.stroke.top == -0.2);
    assert_near(opened.stroke.angle, -0.5, 1e-15);
    assert_near(opened.stroke.elevation, 0.25, 1e-15);

    assert_true(pool_export_layout(&layout, NULL, &path, &error));
    assert_true(pool_open_file(path.text, &opened, &error));
    assert_false(opened.has_stroke);
    carom_file_path listed[3];
    assert_int_equal(pool_list_saved(POOL_SHELF_LAYOUTS, listed, 3), 2);
    assert_string_equal(listed[0].text, path.text);
}

static void a_typed_layout_is_made_playable(void **unused) {
    (void)unused;
    write_text("in", "{\"balls\":[{\"id\":15,\"pos\":[0,0]},{\"id\":2,\"pos\":[0.0571,0]}]}");
    carom_error error;
    pool_opened opened;
    assert_true(pool_open_file("in", &opened, &error));
    assert_int_equal(opened.layout.on_table, pool_set_of(0) | pool_set_of(2) | pool_set_of(15));
    assert_true(pool_layout_fits(&opened.layout, 2, opened.layout.positions[2]));
    write_text("in", "{\"balls\":[{\"id\":16,\"pos\":[0,0]}]}");
    assert_contains(refusal_of("in").text, "balls[0].id: 16 is out of range: expected 0 to 15");
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(version_1_opens_and_plays_on),
                                       scratch_test(a_match_reads_back_and_plays_on_the_same),
                                       scratch_test(a_shot_larger_than_one_object_reads_back),
                                       scratch_test(a_match_that_was_tampered_with_is_refused),
                                       scratch_test(a_layout_reads_back),
                                       scratch_test(a_typed_layout_is_made_playable)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

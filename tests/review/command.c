// carom-sim review, and the matches that carom-sim match saves for it.
#include "sim/run.h"

static void a_saved_game_is_reviewed_shot_by_shot(void **unused) {
    (void)unused;
    assert_int_equal(RUN("match", "pool", "--a", "hard", "--b", "hard", "--games", "2", "--seed",
                         "1", "--budget", "500", "--rules", "straight-rail", "--to", "2", "--save",
                         "games"),
                     0);
    assert_int_equal(count_files("games"), 2);
    assert_int_equal(rename("games/game-0001.json", "in"), 0);
    assert_int_equal(RUN("review", "-"), 0);
    json_t *lines = read_lines("out");
    assert_true(json_array_size(lines) >= 2);
    size_t index;
    const json_t *line;
    json_array_foreach(lines, index, line) {
        const json_t *best = json_object_get(line, "best");
        assert_true(number_of(line, "turn") >= (double)index);
        assert_true(number_of(line, "player") <= 1);
        assert_true(number_of(best, "chance") >= number_of(line, "chance"));
        assert_in_range(json_array_size(json_object_get(best, "stroke")), 5, 7);
        assert_true(json_string_length(json_object_get(line, "comment")) > 0);
    }
    assert_true(number_of(json_array_get(lines, index - 1), "after") == 1);
    json_decref(lines);
}

static void assert_error_has(const char *words) {
    char *text = read_text("err");
    assert_contains(text, words);
    free(text);
    assert_file_holds("out", "");
}

static void what_is_no_match_is_refused(void **unused) {
    (void)unused;
    write_text("layout.json", "{\"balls\":[{\"id\":0,\"pos\":[0,0]}]}");
    assert_int_equal(RUN("review", "layout.json"), 1);
    assert_error_has("layout.json: this is a layout, and review needs a match");
    assert_int_equal(RUN("review", "missing.json"), 1);
    assert_error_has("missing.json");
    assert_int_equal(RUN("review"), 2);
    assert_error_has("review takes one MATCH");
    assert_int_equal(RUN("match", "slime", "--a", "easy", "--b", "easy", "--games", "1", "--seed",
                         "1", "--save", "games"),
                     2);
    assert_error_has("slime has no option --save");
    assert_int_equal(RUN("match", "pool", "--a", "easy", "--b", "easy", "--games", "1", "--seed",
                         "1", "--save", "layout.json"),
                     1);
    assert_error_has("layout.json");
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(a_saved_game_is_reviewed_shot_by_shot),
                                       scratch_test(what_is_no_match_is_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

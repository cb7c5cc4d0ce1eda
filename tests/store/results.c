// The log of results, and best scores.
#include "support/scratch.h"

#include <carom/backup.h>
#include <carom/files.h>
#include <carom/results.h>

#include <sys/wait.h>

#define LOG "a/carom/" CAROM_RESULTS_FILE

static carom_result_log *open_log(const char *path) {
    carom_error error;
    carom_result_log *log = carom_result_log_create(path, &error);
    assert_non_null(log);
    assert_true(carom_result_log_refresh(log, &error));
    return log;
}

static uint64_t add(carom_result_log *log, carom_result result) {
    carom_error error = {""};
    result.game = result.game != NULL ? result.game : "golf";
    carom_result_log_add(log, &result, &error);
    assert_string_equal(error.text, "");
    return result.id;
}

static void add_to(const char *path, double score) {
    carom_result_log *log = open_log(path);
    add(log, (carom_result){.score = score});
    carom_result_log_destroy(log);
}

static void assert_holds(const char *path, int count, int damaged) {
    carom_result_log *log = open_log(path);
    assert_int_equal(carom_result_log_count(log), count);
    assert_int_equal(carom_result_log_damaged(log), damaged);
    carom_result_log_destroy(log);
}

static size_t read_log(char *bytes, size_t size) {
    FILE *file = fopen(LOG, "rb");
    assert_non_null(file);
    size = fread(bytes, 1, size, file);
    fclose(file);
    return size;
}

static void a_result_reads_back_whole(void **state) {
    (void)state;
    carom_result_log *log = open_log(LOG);
    const carom_result given = {
        "slime", "To 7", "Zoë \"=\n", 7.25,      CAROM_LOWER_IS_BETTER, CAROM_OUTCOME_DRAWN, "Bo",
        -3,      "{}",   1700000000,  UINT64_MAX};
    add(log, given);
    add(log, given);
    carom_result_log_destroy(log);
    log = open_log(LOG);
    assert_int_equal(carom_result_log_count(log), 1);
    const carom_result *read = carom_result_log_at(log, 0);
    assert_string_equal(read->game, given.game);
    assert_string_equal(read->category, given.category);
    assert_string_equal(read->name, given.name);
    assert_string_equal(read->opponent, given.opponent);
    assert_string_equal(read->detail, given.detail);
    assert_true(read->score == 7.25 && read->opponent_score == -3 && read->order == given.order &&
                read->outcome == given.outcome && read->date == given.date && read->id == given.id);
    carom_error error;
    assert_false(carom_result_log_add(log, &(carom_result){.game = "golf", .score = NAN}, &error));
    assert_false(carom_result_log_add(log, &(carom_result){.game = "\xff"}, &error));
    carom_result_log_destroy(log);
    assert_holds(LOG, 1, 0);
}

static void a_crash_at_any_byte_costs_only_its_line(void **state) {
    (void)state;
    add_to(LOG, 1);
    add_to(LOG, 2);
    char whole[512];
    const size_t size = read_log(whole, sizeof whole);
    for (size_t cut = size / 2 + 1; cut < size - 1; cut += 7) {
        carom_error error;
        assert_true(carom_file_write(LOG, whole, cut, &error));
        add_to(LOG, 3);
        assert_holds(LOG, 2, 1);
        char after[512];
        assert_true(read_log(after, sizeof after) > cut);
        assert_memory_equal(after, whole, cut);
    }
}

static void damage_and_other_editors_leave_the_rest(void **state) {
    (void)state;
    static const char text[] =
        "\xef\xbb\xbf{\"id\":\"1\",\"date\":5,\"game\":\"a\",\"score\":1}\r\n\r\n"
        "\0\0\xff{\"id\n{\"id\":\"2\",\"date\":5,\"game\":\"a\",\"score\":\"x\"}\n"
        "{\"id\":\"3\",\"date\":4,\"game\":\"a\",\"score\":1,\"later\":[]}\r"
        "{\"id\":\"1\",\"date\":5,\"game\":\"a\",\"score\":1}";
    carom_error error;
    assert_true(carom_file_write(LOG, text, sizeof text - 1, &error));
    assert_holds(LOG, 2, 2);
}

static void running_copies_lose_nothing(void **state) {
    (void)state;
    enum { COPIES = 3, EACH = 10 };
    for (int copy = 0; copy < COPIES; copy++) {
        if (fork() == 0) {
            carom_error error;
            carom_result_log *log = carom_result_log_create(LOG, &error);
            for (int index = 0; index < EACH; index++) {
                carom_result_log_add(log, &(carom_result){.game = "golf"}, &error);
            }
            _exit(0);
        }
    }
    while (wait(NULL) > 0) {
    }
    assert_holds(LOG, COPIES * EACH, 0);
}

static void a_result_that_cannot_be_saved_is_saved_with_the_next(void **state) {
    (void)state;
    carom_error error;
    assert_true(carom_file_write("a", "", 0, &error)); // in the folder's way
    carom_result_log *log = open_log(LOG);
    assert_false(carom_result_log_add(log, &(carom_result){.game = "golf"}, &error));
    assert_int_equal(carom_result_log_count(log), 1);
    remove("a");
    add(log, (carom_result){0});
    carom_result_log_destroy(log);
    assert_holds(LOG, 2, 0);
}

static void best_scores_go_by_order_then_age(void **state) {
    (void)state;
    carom_result_log *log = open_log(LOG);
    const double scores[] = {30, 27, 33, 27};
    uint64_t ids[4];
    for (int index = 0; index < 4; index++) {
        ids[index] = add(log, (carom_result){.category = "Meadow",
                                             .score = scores[index],
                                             .order = CAROM_LOWER_IS_BETTER});
        add(log, (carom_result){.score = scores[index]});
    }
    add(log, (carom_result){.score = 99, .outcome = CAROM_OUTCOME_LOST});
    assert_int_equal(
        carom_result_log_place(log, add(log, (carom_result){.score = 99, .opponent = "Bo"})), 0);
    carom_result best[3];
    assert_int_equal(carom_result_log_best(log, "golf", "Meadow", best, 3), 3);
    assert_true(best[0].id == ids[1] && best[1].id == ids[3] && best[2].id == ids[0]);
    assert_int_equal(carom_result_log_place(log, ids[3]), 2);
    assert_int_equal(carom_result_log_place(log, ids[2]), 4);
    assert_int_equal(carom_result_log_best(log, "golf", NULL, best, 1), 1);
    assert_true(best[0].score == 33);
    assert_int_equal(carom_result_log_best(log, "pinball", NULL, best, 3), 0);
    carom_result_log_destroy(log);
}

static void use_device(void **state, const char *device) {
    char path[256];
    snprintf(path, sizeof path, "%s/%s", (const char *)*state, device);
    setenv("XDG_DATA_HOME", path, 1);
    setenv("XDG_STATE_HOME", path, 1);
    setenv("XDG_CONFIG_HOME", "/nonexistent", 1);
}

static void carry(void **state, const char *from, const char *to, int added) {
    carom_error error;
    carom_import_counts counts;
    int count;
    remove("all.json");
    use_device(state, from);
    assert_true(carom_backup_export("all.json", &count, &error));
    use_device(state, to);
    assert_true(carom_backup_import("all.json", &counts, &error));
    assert_true(counts.added == added && counts.identical == !added && counts.kept_beside == 0);
}

static void importing_merges_without_doubles(void **state) {
    add_to(LOG, 1);
    carry(state, "a", "b", 1);
    add_to(LOG, 2);
    add_to("b/carom/" CAROM_RESULTS_FILE, 3);
    carry(state, "a", "b", 1);
    carry(state, "a", "b", 0);
    carry(state, "b", "a", 1);
    assert_holds(LOG, 3, 0);
    assert_holds("b/carom/" CAROM_RESULTS_FILE, 3, 0);
    char bytes[512] = "";
    read_log(bytes, sizeof bytes - 1);
    assert_null(strstr(strstr(bytes, "\"score\":1") + 1, "\"score\":1"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_result_reads_back_whole),
        scratch_test(a_crash_at_any_byte_costs_only_its_line),
        scratch_test(damage_and_other_editors_leave_the_rest),
        scratch_test(running_copies_lose_nothing),
        scratch_test(a_result_that_cannot_be_saved_is_saved_with_the_next),
        scratch_test(best_scores_go_by_order_then_age),
        scratch_test(importing_merges_without_doubles)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

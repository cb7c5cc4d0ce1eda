// What Carom 1.0 stored opens whole, from where it put it, and is never written.
#include "files/game.h"
#include "files/motion_sum.h"

#include <sys/stat.h>

#define OLD_FILE OLD_MATCHES "/2026-12-24 20.15 Ana v Bo.json"
#define NEW_FILE MATCHES "/2026-12-24 20.15 Ana v Bo.v2.json"

// Carom 1.0 wrote the files, and gave these figures for them.
static const struct {
    const char *name;
    int played, recorded, contacts;
    double motion_sum;
    pool_score score;
} known[] = {
    {"casual", 8, 8, 77, -22.6566595571761, {{{1, 3, 0, 2, 1, 0, 0}, {0, 4, 1, 0, 2, 0, 1}}}},
    {"wpa", 6, 8, 71, 28.0342168110305, {{{0, 2, 0, 0, 1, 0, 0}, {0, 3, 0, 1, 2, 0, 0}}}},
    {"9-ball", 9, 9, 65, -65.2338628610052, {{{1, 4, 1, 2, 0, 0, 1}, {0, 2, 0, 1, 0, 0, 0}}}},
};

// The caller frees it.
static char *text_of(const char *name) {
    char path[CAROM_FILE_PATH_SIZE];
    snprintf(path, sizeof path, TEST_DATA "/match-v1-%s.json", name);
    return read_text(path);
}

static void every_file_opens_whole_and_copies_whole(void **unused) {
    (void)unused;
    for (size_t index = 0; index < sizeof known / sizeof *known; index++) {
        char *text = text_of(known[index].name);
        put_file(OLD_FILE, text);
        game copy = start_with(newest().text);
        assert_int_equal(pool_match_played(copy.match), known[index].played);
        assert_int_equal(pool_match_recorded(copy.match), known[index].recorded);
        assert_memory_equal(pool_match_score(copy.match), &known[index].score, sizeof(pool_score));
        int contacts = 0;
        double motion_sum = 0;
        for (int turn = 0; turn < known[index].recorded; turn++) {
            const pool_shot *shot = &pool_match_turn(copy.match, turn)->shot;
            contacts += shot->contact_count;
            motion_sum += motion_sum_of(shot);
        }
        assert_int_equal(contacts, known[index].contacts);
        assert_near(motion_sum, known[index].motion_sum, 1e-11);

        carom_file_path path;
        assert_true(pool_autosave_copy(copy.autosave, copy.match, NULL, &path, &copy.error));
        const pool_match_file copied = assert_holds(path.text, copy.match);
        assert_true(copied.version == 2 && copied.log.physics_version == 1);
        assert_string_equal(copied.log.id, assert_holds(OLD_FILE, copy.match).log.id);
        quit(&copy);
        assert_file_holds(OLD_FILE, text);
        assert_int_equal(count_files(MATCHES), 0);
        free(text);
    }
}

static void play_on_and_delete(const char *new_file) {
    char *text = text_of("wpa");
    put_file(OLD_FILE, text);
    for (int run = 0; run < 3; run++) {
        game copy = start();
        assert_int_equal(pool_match_played(copy.match), 6 + run);
        play_and_save(&copy, 1);
        assert_true(assert_holds(new_file, copy.match).log.updated != POOL_NO_DATE);
        quit(&copy);
        assert_int_equal(count_listed(POOL_SAVE_MATCHES), 1);
    }
    assert_file_holds(OLD_FILE, text);
    free(text);
    char *played_on = read_text(new_file);
    assert_contains(strchr(played_on, '\n'), "\"physics_version\":"); // of the new turns
    free(played_on);

    carom_error error;
    assert_true(pool_delete_save(newest().text, &error));
    assert_int_equal(count_listed(POOL_SAVE_MATCHES), 0);
}

static void playing_on_makes_one_file_which_takes_its_place(void **unused) {
    (void)unused;
    play_on_and_delete(NEW_FILE);
}

static void the_data_folder_may_be_the_state_folder(void **state) {
    setenv("XDG_DATA_HOME", *state, 1);
    play_on_and_delete(OLD_MATCHES "/2026-12-24 20.15 Ana v Bo.v2.json");
}

static void a_file_that_1_0_has_written_since_is_listed_again(void **unused) {
    (void)unused;
    char *text = text_of("9-ball");
    put_file(OLD_FILE, text);
    game copy = start();
    play_and_save(&copy, 1);
    quit(&copy);
    put_file(OLD_FILE, text);
    free(text);
    assert_int_equal(count_listed(POOL_SAVE_MATCHES), 2);
    carom_error error;
    assert_true(pool_delete_save(NEW_FILE, &error));
    assert_true(carom_file_exists(OLD_FILE));
}

static void playing_on_a_second_time_hides_and_deletes_no_other_match(void **unused) {
    (void)unused;
    const char *other = OLD_MATCHES "/2026-12-24 20.15 Ana v Bo 2.json";
    char *text = text_of("9-ball");
    put_file(other, text);
    put_file(OLD_FILE, text);
    free(text);
    for (int run = 0; run < 2; run++) {
        game copy = start_with(OLD_FILE);
        play_and_save(&copy, 1);
        quit(&copy);
    }
    assert_int_equal(count_listed(POOL_SAVE_MATCHES), 3);
    assert_contains(newest().text, "Ana v Bo continued.json");
    carom_error error;
    assert_true(pool_delete_save(newest().text, &error));
    assert_true(carom_file_exists(other) && carom_file_exists(NEW_FILE));
}

static void its_copies_and_layouts_are_listed_with_the_new(void **unused) {
    (void)unused;
    put_file("carom/pool/shared/old.json", "{}");
    put_file("carom/pool/layouts/old.json", "{}");
    game copy = start_new();
    carom_file_path path;
    assert_true(pool_autosave_copy(copy.autosave, copy.match, NULL, &path, &copy.error));
    assert_contains(newest_of(POOL_SAVE_COPIES).text, "/data/carom/pool/shared/");
    assert_true(
        pool_export_layout(&pool_match_state(copy.match)->layout, NULL, &path, &copy.error));
    assert_contains(newest_of(POOL_SAVE_LAYOUTS).text, "/data/carom/pool/layouts/");
    quit(&copy);
    assert_true(count_listed(POOL_SAVE_COPIES) == 2 && count_listed(POOL_SAVE_LAYOUTS) == 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        files_test(every_file_opens_whole_and_copies_whole),
        files_test(playing_on_makes_one_file_which_takes_its_place),
        files_test(the_data_folder_may_be_the_state_folder),
        files_test(a_file_that_1_0_has_written_since_is_listed_again),
        files_test(playing_on_a_second_time_hides_and_deletes_no_other_match),
        files_test(its_copies_and_layouts_are_listed_with_the_new)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Autosave and resume: nothing is lost to a new match, a second copy, a bad file or a kill.
#include "files/game.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>

static void every_save_follows_play_undo_and_redo(void **unused) {
    (void)unused;
    game copy = start();
    assert_int_equal(copy.resumed, POOL_RESUME_NOTHING);
    assert_true(save(&copy));
    assert_int_equal(count_files(MATCHES), 0);
    carom_random random = {1};
    for (int step = 0; step < 60; step++) {
        for (int change = carom_random_below(&random, 3); change >= 0; change--) {
            const int what = step == 0 ? 0 : carom_random_below(&random, 6);
            if (what < 2) {
                play_random(copy.match, &random);
            } else if (what < 5) {
                pool_match_undo(copy.match);
            } else {
                pool_match_redo(copy.match);
            }
        }
        assert_true(save(&copy));
        assert_holds(newest().text, copy.match);
    }
    quit(&copy);
    assert_int_equal(count_files(MATCHES), 1);
}

static void a_new_match_keeps_the_last(void **unused) {
    (void)unused;
    game copy = start();
    play_and_save(&copy, 3);
    quit(&copy);
    copy = start();
    assert_int_equal(pool_match_played(copy.match), 3);
    play_and_save(&copy, 1);
    const carom_file_path old = newest();

    game fresh = start_new();
    play_and_save(&fresh, 1);
    quit(&fresh);
    assert_holds(old.text, copy.match);
    quit(&copy);
    assert_int_equal(count_files(MATCHES), 2);
    copy = start();
    assert_int_equal(pool_match_played(copy.match), 1);
    quit(&copy);
}

static void a_new_match_with_no_turn_hides_nothing(void **unused) {
    (void)unused;
    game copy = start();
    play_and_save(&copy, 3);
    quit(&copy);
    copy = start_new();
    assert_true(save(&copy));
    quit(&copy);
    copy = start();
    assert_int_equal(pool_match_played(copy.match), 3);
    quit(&copy);
}

static void a_match_dated_in_the_future_does_not_stay_the_last(void **unused) {
    (void)unused;
    game copy = start();
    play_and_save(&copy, 9);
    quit(&copy);
    const struct timespec next_year = {.tv_sec = time(NULL) + 366L * 24 * 3600};
    assert_int_equal(
        utimensat(AT_FDCWD, newest().text, (struct timespec[]){next_year, next_year}, 0), 0);
    for (int turns = 1; turns <= 3; turns++) {
        copy = start_new();
        play_and_save(&copy, turns);
        quit(&copy);
        copy = start();
        assert_int_equal(pool_match_played(copy.match), turns);
        quit(&copy);
    }
}

static game start_and_finish(void) {
    game copy = start();
    while (pool_match_winner(copy.match) == POOL_NOBODY) {
        pool_match_play(copy.match, &(pool_action){.kind = POOL_ACTION_CONCEDE});
        pool_match_play(copy.match, &(pool_action){.kind = POOL_ACTION_NEXT_RACK});
    }
    assert_true(save(&copy));
    return copy;
}

static void looking_back_through_a_finished_match_leaves_its_file_alone(void **unused) {
    (void)unused;
    game copy = start_and_finish();
    for (int opening = 0; opening < 2; opening++) {
        assert_true(pool_match_undo(copy.match) && save(&copy));
        pool_autosave_note_hint(copy.autosave, copy.match);
        assert_true(save(&copy) && pool_match_redo(copy.match));
        const pool_match_log log = assert_holds(newest().text, copy.match).log;
        assert_int_equal(log.event_counts[POOL_EVENT_UNDO] + log.event_counts[POOL_EVENT_HINT], 0);
        quit(&copy);
        copy = start_with(newest().text);
    }

    // To play the last turn again is an undo, even if it ends the match again.
    assert_true(pool_match_undo(copy.match) && save(&copy));
    pool_match_play(copy.match, &(pool_action){.kind = POOL_ACTION_CONCEDE});
    assert_true(pool_match_winner(copy.match) != POOL_NOBODY && save(&copy));
    assert_int_equal(assert_holds(newest().text, copy.match).log.event_counts[POOL_EVENT_UNDO], 1);
    quit(&copy);
    assert_int_equal(count_files(MATCHES), 1);
}

static void a_finished_match_is_kept_but_not_resumed(void **unused) {
    (void)unused;
    game copy = start_and_finish();
    quit(&copy);
    copy = start();
    assert_int_equal(copy.resumed, POOL_RESUME_NOTHING);
    play_and_save(&copy, 1);
    quit(&copy);
    assert_int_equal(count_files(MATCHES), 2);
}

static void two_copies_lose_nothing(void **unused) {
    (void)unused;
    game first = start();
    play_and_save(&first, 2);
    const carom_file_path first_path = newest();
    game second = start();
    assert_int_equal(second.resumed, POOL_RESUME_NOTHING);
    play_and_save(&second, 1);
    const carom_file_path second_path = newest();
    play_and_save(&first, 1);
    assert_holds(first_path.text, first.match);
    assert_holds(second_path.text, second.match);
    quit(&first);
    quit(&second);
}

static void a_damaged_or_newer_file_is_named_and_kept(void **unused) {
    (void)unused;
    static const char *const texts[] = {"", "{\"format\":\"carom-pool-match\",\"vers",
                                        "{\"format\":\"carom-pool-match\",\"version\":3}"};
    for (int index = 0; index < 3; index++) {
        game copy = start_new();
        play_and_save(&copy, 1);
        quit(&copy);
        const carom_file_path path = newest();
        assert_true(carom_file_write(path.text, texts[index], strlen(texts[index]), &copy.error));
        copy = start();
        assert_int_equal(copy.resumed, POOL_RESUME_FAILED);
        assert_contains(copy.error.text, path.text);
        play_and_save(&copy, 1);
        quit(&copy);
        assert_file_holds(path.text, texts[index]);
    }
}

static void a_failed_save_is_made_good_by_the_next(void **unused) {
    (void)unused;
    write_text("data", "in the folder's way");
    game copy = start();
    play_turn(copy.match);
    assert_false(save(&copy));
    assert_contains(copy.error.text, "cannot write");
    remove("data");
    play_and_save(&copy, 1);
    assert_holds(newest().text, copy.match);
    quit(&copy);

    unsetenv("XDG_DATA_HOME");
    unsetenv("HOME");
    copy = start();
    play_turn(copy.match);
    assert_false(save(&copy));
    assert_contains(copy.error.text, "HOME");
    quit(&copy);
}

static void the_log_has_an_id_dates_and_every_hint_and_undo(void **unused) {
    (void)unused;
    const time_t before = time(NULL);
    game copy = start_new();
    pool_autosave_note_hint(copy.autosave, copy.match);
    assert_true(pool_autosave_wait(copy.autosave, &copy.error));
    assert_int_equal(count_files(MATCHES), 0);
    play_and_save(&copy, 2);
    const pool_match_log first = assert_holds(newest().text, copy.match).log;
    quit(&copy);

    copy = start();
    for (int round = 0; round < 3; round++) {
        pool_match_undo(copy.match);
        assert_true(save(&copy));
        play_and_save(&copy, 1);
    }
    pool_autosave_note_hint(copy.autosave, copy.match);
    carom_file_path shared;
    assert_true(pool_autosave_copy(copy.autosave, copy.match, "stick", &shared, &copy.error));
    for (int file = 0; file < 2; file++) {
        const pool_match_log log = assert_holds((file ? shared : newest()).text, copy.match).log;
        assert_string_equal(log.id, first.id);
        assert_in_range(log.started, before, log.updated);
        assert_in_range(log.updated, before, time(NULL) + 1);
        assert_int_equal(log.physics_version, CAROM_PHYSICS_VERSION);
        assert_int_equal(log.event_counts[POOL_EVENT_HINT], 2);
        assert_int_equal(log.event_counts[POOL_EVENT_UNDO], 3);
    }
    quit(&copy);

    copy = start_new(); // with the same seed
    play_and_save(&copy, 1);
    assert_string_not_equal(assert_holds(newest().text, copy.match).log.id, first.id);
    quit(&copy);
}

static void a_turn_leaves_the_earlier_bytes_alone(void **unused) {
    (void)unused;
    game copy = start_new();
    play_and_save(&copy, 2);
    const carom_file_path path = newest();
    char *before = read_text(path.text);
    memset(before, '-', strlen(before));
    write_text(path.text, before);
    pool_match_undo(copy.match);
    play_and_save(&copy, 2);
    char *after = read_text(path.text);
    assert_int_equal(strspn(after, "-"), strlen(before));
    free(after);
    free(before);

    remove(path.text); // and a file that has gone comes back whole
    play_and_save(&copy, 1);
    assert_holds(path.text, copy.match);
    quit(&copy);
}

// Opening a pipe to write to it blocks until somebody reads, as a stalled disk would.
static void play_goes_on_while_the_disk_stalls(void **unused) {
    (void)unused;
    game copy = start_new();
    play_and_save(&copy, 1);
    const carom_file_path path = newest();
    assert_true(remove(path.text) == 0 && mkfifo(path.text, 0600) == 0);
    for (int turn = 0; turn < 5; turn++) {
        play_turn(copy.match);
        pool_autosave_note_change(copy.autosave, copy.match);
        assert_int_equal(pool_autosave_poll(copy.autosave, &copy.error), POOL_AUTOSAVE_WRITING);
    }
    const int reader = open(path.text, O_RDONLY | O_NONBLOCK);
    assert_true(pool_autosave_wait(copy.autosave, &copy.error));
    close(reader);
    assert_holds(path.text, copy.match);
    quit(&copy);
}

static void a_full_disk_leaves_the_earlier_turns_and_a_retry_saves_the_rest(void **unused) {
    (void)unused;
    game copy = start_new();
    play_and_save(&copy, 3);
    const carom_file_path path = newest();
    struct stat status;
    stat(path.text, &status);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){(rlim_t)status.st_size + 100, usual.rlim_max});
    bool saved = false;
    for (int turn = 0; turn < 2; turn++) {
        play_turn(copy.match);
        saved |= save(&copy);
    }
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(saved);
    assert_contains(copy.error.text, "cannot write");
    game other = start_with(path.text);
    assert_int_equal(pool_match_played(other.match), 3);
    assert_true(pool_autosave_origin_of(other.autosave).was_cut_short);
    quit(&other);

    pool_autosave_retry(copy.autosave);
    assert_true(pool_autosave_wait(copy.autosave, &copy.error));
    assert_false(assert_holds(path.text, copy.match).was_cut_short);
    quit(&copy);
}

static void a_file_cut_anywhere_keeps_its_whole_turns_and_goes_on(void **unused) {
    (void)unused;
    game copy = start_new();
    const pool_action rerack = {.kind = POOL_ACTION_RERACK};
    for (int turn = 0; turn < 3; turn++) {
        pool_match_play(copy.match, &rerack);
    }
    assert_true(save(&copy));
    quit(&copy);
    const carom_file_path path = newest();
    char *text = read_text(path.text);
    const size_t size = strlen(text);
    const size_t second_end =
        (size_t)(strchr(strchr(strchr(text, '\n') + 1, '\n') + 1, '\n') - text);
    for (size_t end = size; end >= second_end;
         end -= end > size - 9 || end < second_end + 60 ? 1 : 23) {
        text[end] = '\0';
        write_text(path.text, text);
        copy = start();
        assert_int_equal(pool_match_played(copy.match), end >= size - 1 ? 3 : 2);
        pool_match_play(copy.match, &rerack);
        assert_true(save(&copy));
        assert_false(assert_holds(path.text, copy.match).was_cut_short);
        quit(&copy);
    }
    free(text);
}

static void undo_and_redo(const char *path) {
    game copy = start_with(path);
    pool_match_undo(copy.match);
    assert_true(save(&copy));
    pool_match_redo(copy.match);
    assert_true(save(&copy));
    assert_holds(newest().text, copy.match);
    quit(&copy);
}

static void an_own_match_goes_on_in_its_file_and_another_s_is_never_written(void **unused) {
    (void)unused;
    game copy = start_new();
    play_and_save(&copy, 2);
    const carom_file_path own = newest();
    assert_int_equal(symlink(own.text, "link.json"), 0);
    assert_true(pool_autosave_holds(copy.autosave, "link.json"));
    assert_false(pool_delete_save(own.text, &copy.error));
    quit(&copy);
    undo_and_redo(own.text);
    undo_and_redo("link.json");
    assert_int_equal(count_files(MATCHES), 1);

    char *text = read_text(own.text);
    write_text("friend.json", text);
    copy = start_with("friend.json");
    pool_autosave_note_hint(copy.autosave, copy.match);
    quit(&copy);
    assert_int_equal(count_files(MATCHES), 1);
    undo_and_redo("friend.json");
    assert_int_equal(count_files(MATCHES), 2);
    assert_file_holds("friend.json", text);

    copy = start_with(own.text); // in another window
    undo_and_redo(own.text);
    quit(&copy);
    assert_file_holds(own.text, text);
    free(text);
}

// Reports the number of turns after each save.
_Noreturn static void play_until_killed(bool resume, int report) {
    game copy = resume ? start() : start_new();
    for (;;) {
        play_turn(copy.match);
        const int played = pool_match_played(copy.match);
        if (!save(&copy) || write(report, &played, sizeof played) != sizeof played) {
            _exit(1);
        }
    }
}

// Returns how many turns the game had finished.
static int kill_a_game(bool resume, useconds_t delay) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        close(ends[0]);
        play_until_killed(resume, ends[1]);
    }
    close(ends[1]);
    int finished;
    assert_int_equal(read(ends[0], &finished, sizeof finished), sizeof finished);
    usleep(delay);
    kill(child, SIGKILL);
    int status;
    waitpid(child, &status, 0);
    assert_true(WIFSIGNALED(status));
    while (read(ends[0], &finished, sizeof finished) > 0) {
    }
    close(ends[0]);
    return finished;
}

static void two_hundred_kills_lose_no_finished_shot(void **unused) {
    (void)unused;
    enum { KILLS = 200, KILLS_A_MATCH = 5 };
    pool_match *live = new_match();
    carom_random random = {1};
    for (int kills = 0, before = 0; kills < KILLS; kills++) {
        const bool resume = kills % KILLS_A_MATCH != 0;
        const int finished = kill_a_game(resume, (useconds_t)carom_random_below(&random, 3000));
        assert_true(!resume || finished > before);
        game copy = start();
        assert_int_equal(copy.resumed, POOL_RESUME_MATCH);
        before = pool_match_played(copy.match);
        assert_in_range(before, finished, finished + 1);
        while (pool_match_played(live) < before) {
            play_turn(live);
        }
        for (int turn = 0; turn < before; turn++) {
            assert_same_turn(pool_match_turn(copy.match, turn), pool_match_turn(live, turn));
        }
        quit(&copy);
    }
    pool_match_destroy(live);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        files_test(every_save_follows_play_undo_and_redo),
        files_test(a_new_match_keeps_the_last),
        files_test(a_new_match_with_no_turn_hides_nothing),
        files_test(a_match_dated_in_the_future_does_not_stay_the_last),
        files_test(a_finished_match_is_kept_but_not_resumed),
        files_test(looking_back_through_a_finished_match_leaves_its_file_alone),
        files_test(two_copies_lose_nothing),
        files_test(a_damaged_or_newer_file_is_named_and_kept),
        files_test(a_failed_save_is_made_good_by_the_next),
        files_test(the_log_has_an_id_dates_and_every_hint_and_undo),
        files_test(a_turn_leaves_the_earlier_bytes_alone),
        files_test(play_goes_on_while_the_disk_stalls),
        files_test(a_full_disk_leaves_the_earlier_turns_and_a_retry_saves_the_rest),
        files_test(a_file_cut_anywhere_keeps_its_whole_turns_and_goes_on),
        files_test(an_own_match_goes_on_in_its_file_and_another_s_is_never_written),
        files_test(two_hundred_kills_lose_no_finished_shot)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

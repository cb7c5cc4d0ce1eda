// Autosave and resume: nothing is lost to a new match, a second copy, a bad file or a kill.
#include "files/same.h"
#include "pool/files/saves.h"
#include "rules/staging.h"
#include "support/scratch.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>

#define MATCHES "carom/pool/matches"

// One running copy of the game.
typedef struct game {
    pool_autosave *autosave;
    pool_match *match;
    pool_resume resumed;
    carom_error error;
} game;

static pool_match *new_match(void) {
    pool_match_setup setup = pool_match_default_setup(1);
    setup.race = POOL_MAX_RACE;
    return pool_match_create(&setup);
}

static game start_new(void) {
    return (game){.autosave = pool_autosave_create(), .match = new_match()};
}

static game start(void) {
    game copy = {.autosave = pool_autosave_create()};
    copy.resumed = pool_autosave_resume(copy.autosave, &copy.match, &copy.error);
    if (copy.resumed != POOL_RESUME_MATCH) {
        copy.match = new_match();
    }
    return copy;
}

static void quit(game *copy) {
    pool_autosave_destroy(copy->autosave);
    pool_match_destroy(copy->match);
}

static bool save(game *copy) {
    return pool_autosave_write(copy->autosave, copy->match, &copy->error);
}

// Turn n of every match here is the same, unless turns were undone.
static void play_turn(pool_match *match) {
    play_random(match, &(carom_random){(uint64_t)pool_match_recorded(match)});
}

static void play_and_save(game *copy, int turns) {
    for (int turn = 0; turn < turns; turn++) {
        play_turn(copy->match);
        assert_true(save(copy));
    }
}

static carom_file_path newest(void) {
    carom_file_path path;
    assert_int_equal(pool_list_saved(POOL_SHELF_MATCHES, &path, 1), 1);
    return path;
}

static void assert_holds(const char *path, const pool_match *match) {
    pool_opened opened;
    carom_error error;
    assert_true(pool_open_file(path, &opened, &error));
    assert_same_match(opened.match, match);
    pool_match_destroy(opened.match);
}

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

static void a_finished_match_is_kept_but_not_resumed(void **unused) {
    (void)unused;
    game copy = start();
    while (pool_match_winner(copy.match) == POOL_NOBODY) {
        pool_match_play(copy.match, &(pool_action){.kind = POOL_ACTION_CONCEDE});
        pool_match_play(copy.match, &(pool_action){.kind = POOL_ACTION_NEXT_RACK});
    }
    assert_true(save(&copy));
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
                                        "{\"format\":\"carom-pool-match\",\"version\":2}"};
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
    write_text("carom", "in the folder's way");
    game copy = start();
    play_turn(copy.match);
    assert_false(save(&copy));
    assert_contains(copy.error.text, "cannot write");
    remove("carom");
    play_and_save(&copy, 1);
    assert_holds(newest().text, copy.match);
    quit(&copy);

    unsetenv("XDG_STATE_HOME");
    unsetenv("HOME");
    copy = start();
    play_turn(copy.match);
    assert_false(save(&copy));
    assert_contains(copy.error.text, "HOME");
    quit(&copy);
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
        scratch_test(every_save_follows_play_undo_and_redo),
        scratch_test(a_new_match_keeps_the_last),
        scratch_test(a_new_match_with_no_turn_hides_nothing),
        scratch_test(a_match_dated_in_the_future_does_not_stay_the_last),
        scratch_test(a_finished_match_is_kept_but_not_resumed),
        scratch_test(two_copies_lose_nothing),
        scratch_test(a_damaged_or_newer_file_is_named_and_kept),
        scratch_test(a_failed_save_is_made_good_by_the_next),
        scratch_test(two_hundred_kills_lose_no_finished_shot)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

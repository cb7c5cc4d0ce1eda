// Fills the player's folders with matches, and times the record's opening with and without its
// index.
//     XDG_DATA_HOME=/tmp/d XDG_STATE_HOME=/tmp/s bench_record 1000
// The computer plays for everybody, and the first person improves. Matches that are there already
// count towards the number.
#include "pool/record/record.h"
#include "platform/clock.h"
#include "platform/fs.h"
#include "pool/computer/computer.h"
#include "pool/record/scan.h"
#include "support/games.h"

#include <stdio.h>

enum { BUDGET = 60, HOUR = 3600, MOST_TURNS = 600 };

static void fail(const char *text) {
    fprintf(stderr, "bench_record: %s\n", text);
    exit(EXIT_FAILURE);
}

static pool_match *play(int number, int count) {
    static const pool_player opponents[] = {{"Bo", POOL_SEAT_HUMAN},
                                            {"Computer", POOL_SEAT_MEDIUM},
                                            {"Zoë", POOL_SEAT_HUMAN},
                                            {"Computer", POOL_SEAT_EASY},
                                            {"Computer", POOL_SEAT_HARD}};
    static const pool_seat strengths[] = {POOL_SEAT_MEDIUM, POOL_SEAT_MEDIUM, POOL_SEAT_EASY,
                                          POOL_SEAT_EASY, POOL_SEAT_HARD};
    carom_random random = {(uint64_t)number};
    const int opponent = carom_random_below(&random, 5);
    pool_match_setup setup = pool_match_default_setup((uint64_t)number);
    pool_setup_choose_game(&setup, rules_named(number % 4 == 3 ? "9-ball" : "casual").game);
    setup.players[0] = (pool_player){"Ana", POOL_SEAT_HUMAN};
    setup.players[1] = opponents[opponent];
    setup.race = 2;
    pool_match *match = pool_match_create(&setup);
    pool_computer *computer = pool_computer_create(setup.physics);
    if (match == NULL || computer == NULL) {
        fail("out of memory");
    }
    pool_computer_limit(computer, BUDGET);
    while (pool_match_winner(match) == POOL_NOBODY && pool_match_played(match) < MOST_TURNS) {
        const pool_state *state = pool_match_state(match);
        pool_action action = {.kind = POOL_ACTION_NEXT_RACK};
        if (state->phase != POOL_PHASE_OVER) {
            const int own =
                POOL_SEAT_EASY + (2 * number + carom_random_below(&random, count)) / count;
            pool_computer_start(computer, state,
                                state->team == 0 ? (pool_seat)own : strengths[opponent],
                                carom_random_bits(&random));
            while (!pool_computer_think(computer)) {
            }
            action = pool_computer_action(computer);
        }
        if (pool_match_play(match, &action) != CAROM_OK) {
            fail("a turn was refused");
        }
    }
    pool_computer_destroy(computer);
    return match;
}

static void save(const pool_match *match, int64_t date) {
    pool_match_log log = {0};
    pool_log_begin(&log, match, (uint64_t)date, date);
    pool_log_changes(&log, match, date);
    carom_claim claim;
    carom_error error;
    if (!pool_claim_match_file(pool_title_on(date, match).text, false, &claim, &error) ||
        !carom_writer_save(&log.text, claim.path.text, &error)) {
        fail(error.text);
    }
    carom_claim_release(&claim);
    carom_writer_free(&log.text);
}

static void time_opening(const char *name) {
    const double start = carom_clock_seconds();
    pool_scan *scan = pool_scan_create(NULL);
    if (scan == NULL) {
        fail("out of memory");
    }
    const double listed = carom_clock_seconds();
    double longest = 0;
    for (double last = listed; pool_scan_left(scan) > 0;) {
        pool_scan_step(scan);
        const double now = carom_clock_seconds();
        longest = carom_max(longest, now - last);
        last = now;
    }
    int count;
    const pool_record_file *files = pool_scan_files(scan, &count);
    const double read = carom_clock_seconds();
    pool_record record;
    pool_record_build(&record, files, count, POOL_ALL_GAMES);
    const double end = carom_clock_seconds();
    double bytes = 0;
    for (int index = 0; index < count; index++) {
        bytes += (double)files[index].save->size;
    }
    printf("%s: %d matches in %.0f MB, %.3f s: listing %.1f ms, longest step %.1f ms, figures %.1f "
           "ms\n",
           name, record.match_count, bytes / 1e6, end - start, 1e3 * (listed - start),
           1e3 * longest, 1e3 * (end - read));
    pool_record_free(&record);
    pool_scan_destroy(scan);
}

int main(int argc, char **argv) {
    const int count = argc == 2 ? (int)strtol(argv[1], NULL, 10) : 0;
    carom_file_path index;
    carom_error error;
    if (count <= 0 || getenv("XDG_DATA_HOME") == NULL || getenv("XDG_STATE_HOME") == NULL ||
        !carom_folder_path(CAROM_FOLDER_STATE, POOL_RECORD_INDEX, &index, &error)) {
        fail("set XDG_DATA_HOME and XDG_STATE_HOME to scratch folders, and give a number of "
             "matches");
    }
    pool_save_list there = pool_list_match_files(NULL);
    for (int number = there.count; number < count; number++) {
        pool_match *match = play(number, count);
        save(match, carom_clock_date() - (int64_t)(count - number) * 19 * HOUR);
        pool_match_destroy(match);
    }
    pool_save_list_free(&there);
    carom_fs_remove(index.text);
    time_opening("with no index");
    time_opening("with the index");
    return EXIT_SUCCESS;
}

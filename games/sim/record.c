// carom-sim record: a line for each person, and for each line of the log's boards; or CSV.
#include "platform/fs.h"
#include "pool/record/boards.h"
#include "pool/record/csv.h"
#include "pool/record/scan.h"
#include "pool/rules/names.h"
#include "sim/commands.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static void write_results(carom_writer *text, pool_results results) {
    carom_write_int(text, "won", results.won);
    carom_write_int(text, "lost", results.lost);
    carom_write_int(text, "racks_won", results.racks_won);
    carom_write_int(text, "racks_lost", results.racks_lost);
}

static void write_share(carom_writer *text, const char *key, pool_share share) {
    carom_write_reals(text, key, (double[]){share.count, share.total}, 2);
}

static void write_bands(carom_writer *text, const char *key, const pool_share bands[POOL_BANDS]) {
    carom_write_open(text, key, '[');
    for (int band = 0; band < POOL_BANDS; band++) {
        write_share(text, NULL, bands[band]);
    }
    carom_write_close(text, ']');
}

static void write_person(carom_writer *text, const pool_person *person) {
    carom_write_open(text, NULL, '{');
    carom_write_text(text, "name", person->name);
    carom_write_int(text, "matches", person->appearance_count);
    write_results(text, person->results);
    carom_write_int(text, "unfinished", person->unfinished);
    carom_write_int(text, "rated", person->rated);
    if (person->rated > 0) {
        carom_write_real(text, "rating", nearbyint(person->rating.value));
        carom_write_real(text, "deviation", nearbyint(person->rating.deviation));
    } else {
        carom_write_null(text, "rating");
        carom_write_null(text, "deviation");
    }
    carom_write_int(text, "high_run", person->tally.high_run);
    write_share(text, "fouls", person->tally.fouls);
    write_share(text, "position", person->tally.position);
    write_share(text, "pots", person->tally.pots);
    write_bands(text, "by_distance", person->tally.by_distance);
    write_bands(text, "by_cut", person->tally.by_cut);
    carom_write_open(text, "opponents", '[');
    for (int index = 0; index < person->opponent_count; index++) {
        const pool_opponent_record *opponent = &person->opponents[index];
        carom_write_open(text, NULL, '{');
        carom_write_text(text, "name", opponent->player->name);
        carom_write_text(text, "seat", pool_seat_names[opponent->player->seat]);
        write_results(text, opponent->results);
        carom_write_close(text, '}');
    }
    carom_write_close(text, ']');
}

static void write_line(carom_writer *text, pool_board_kind kind, const pool_board_line *line) {
    carom_write_open(text, NULL, '{');
    carom_write_text(text, "game", line->last->game);
    carom_write_text(text, "player", line->last->name);
    carom_write_text(text, kind == POOL_BOARD_MATCHES ? "opponent" : "category",
                     kind == POOL_BOARD_MATCHES ? line->last->opponent : line->last->category);
    carom_write_int(text, "played", line->count);
    if (kind == POOL_BOARD_SCORES) {
        carom_write_real(text, "best", line->best);
    } else {
        carom_write_int(text, "won", line->won);
        carom_write_int(text, "lost", line->lost);
    }
}

static bool print_figures(carom_writer *text, const pool_record *record,
                          const carom_result_log *log, const char *name, carom_error *error) {
    pool_boards boards;
    bool good = pool_boards_build(&boards, log) || carom_fail(error, "out of memory");
    for (int index = 0; good && index < record->person_count; index++) {
        if (pool_name_is_wanted(record->people[index].name, name)) {
            write_person(text, &record->people[index]);
            good = sim_print_line(text, error);
        }
    }
    for (const pool_board *board = boards.items; good && board < boards.items + boards.count;
         board++) {
        for (int index = 0; good && index < board->line_count; index++) {
            const carom_result *last = board->lines[index].last;
            if (pool_name_is_wanted(last->name, name) ||
                (board->kind == POOL_BOARD_MATCHES && pool_name_is_wanted(last->opponent, name))) {
                write_line(text, board->kind, &board->lines[index]);
                good = sim_print_line(text, error);
            }
        }
    }
    pool_boards_free(&boards);
    return good;
}

static void report_faults(const pool_record_file *files, int count, const carom_result_log *log) {
    for (int index = 0; index < count; index++) {
        if (files[index].fault != NULL) {
            fprintf(stderr, "carom-sim: not counted: %s\n", files[index].fault);
        }
    }
    const int damaged = log != NULL ? carom_result_log_damaged(log) : 0;
    if (damaged > 0) {
        fprintf(stderr, "carom-sim: not counted: %d damaged %s of " CAROM_RESULTS_FILE "\n",
                damaged, damaged == 1 ? "line" : "lines");
    }
}

static void ignore_entry(const carom_fs_entry *entry, void *context) {
    (void)entry;
    (void)context;
}

static bool print_record(const sim_record_options *options, const carom_result_log *log,
                         carom_error *error) {
    pool_scan *scan = pool_scan_create(options->folder);
    if (scan == NULL) {
        return carom_fail(error, "out of memory");
    }
    while (pool_scan_step(scan)) {
    }
    int count;
    const pool_record_file *files = pool_scan_files(scan, &count);
    report_faults(files, count, log);
    pool_record record;
    carom_writer text = {0};
    bool good = pool_record_build(&record, files, count, options->family) ||
                carom_fail(error, "out of memory");
    if (good && options->as_csv) {
        pool_write_record_csv(&text, &record, log, options->name);
        good = sim_print_all(&text, error);
    } else if (good) {
        good = print_figures(&text, &record, log, options->name, error);
    }
    carom_writer_free(&text);
    pool_record_free(&record);
    pool_scan_destroy(scan);
    return good;
}

bool sim_run_record(const sim_record_options *options, carom_error *error) {
    if (options->folder != NULL) {
        const int cause = carom_fs_list(options->folder, ignore_entry, NULL);
        return cause == 0
                   ? print_record(options, NULL, error)
                   : carom_fail(error, "%s: cannot read: %s", options->folder, strerror(cause));
    }
    carom_result_log *log = carom_result_log_create(NULL, error);
    if (log == NULL) {
        return false;
    }
    if (!carom_result_log_refresh(log, error)) {
        fprintf(stderr, "carom-sim: not counted: %s\n", error->text);
    }
    const bool good = print_record(options, options->family == POOL_ALL_GAMES ? log : NULL, error);
    carom_result_log_destroy(log);
    return good;
}

#include "pool/challenges/knockout_file.h"

#include "pool/files/match_parts.h"

#include <carom/files.h>

#include <limits.h>

#define FILE_NAME "pool/knockout.json"

enum { VERSION = 1 };

static const char *const format = "carom-pool-knockout";

// Each must be of a tie that the results before it have made ready.
static void read_result(carom_json object, pool_knockout *knockout) {
    carom_json_keys(object, "tie winner scores");
    const carom_json number = carom_json_get(&object, "tie");
    const int tie = carom_json_int(number, POOL_FINAL, pool_knockout_size(knockout) - 1);
    if (!pool_tie_is_ready(knockout, tie)) {
        carom_json_fail(number, "this tie cannot be played after the results before it");
    }
    pool_tie_result *result = &knockout->results[tie];
    result->is_played = true;
    result->winner = carom_json_int(carom_json_get(&object, "winner"), 0, POOL_TEAMS - 1);
    const carom_json scores = carom_json_get(&object, "scores");
    carom_json_count(scores, POOL_TEAMS, POOL_TEAMS);
    for (int side = 0; side < POOL_TEAMS; side++) {
        result->scores[side] = carom_json_int(carom_json_at(&scores, side), INT_MIN, INT_MAX);
    }
}

static void read_knockout(carom_json head, pool_knockout *knockout) {
    carom_json_choice(carom_json_get(&head, "format"), &format, 1);
    carom_json_version(head, VERSION);
    carom_json_keys(head, "format version entrants results " POOL_SETUP_KEYS);
    knockout->terms = pool_read_setup(head);
    pool_entrants *entrants = &knockout->entrants;
    const carom_json names = carom_json_get(&head, "entrants");
    entrants->count = carom_json_count(names, POOL_FEWEST_ENTRANTS, POOL_MOST_ENTRANTS);
    for (int place = 0; place < entrants->count; place++) {
        carom_json_copy_text(carom_json_at(&names, place), entrants->names[place], POOL_NAME_SIZE);
    }
    const carom_json results = carom_json_get(&head, "results");
    const int count = carom_json_count(results, 0, POOL_MOST_ENTRANTS - 1);
    for (int index = 0; index < count; index++) {
        read_result(carom_json_at(&results, index), knockout);
    }
}

bool pool_knockout_load(pool_knockout *knockout, carom_error *error) {
    *knockout = (pool_knockout){0};
    carom_file_path path;
    if (!carom_folder_path(CAROM_FOLDER_DATA, FILE_NAME, &path, error) ||
        !carom_file_exists(path.text)) {
        return true;
    }
    carom_json_reader *reader = carom_json_open(path.text, error);
    carom_json head;
    bool is_good = reader != NULL && carom_json_expect_next(reader, &head);
    if (is_good) {
        read_knockout(head, knockout);
        is_good = carom_json_expect_end(reader);
    }
    carom_json_close(reader);
    if (!is_good) {
        *knockout = (pool_knockout){0};
    }
    return is_good;
}

static void write_results(carom_writer *writer, const pool_knockout *knockout) {
    carom_write_open(writer, "results", '[');
    for (int tie = pool_knockout_size(knockout) - 1; tie >= POOL_FINAL; tie--) {
        const pool_tie_result *result = &knockout->results[tie];
        if (result->is_played) {
            carom_write_open(writer, NULL, '{');
            carom_write_int(writer, "tie", tie);
            carom_write_int(writer, "winner", result->winner);
            pool_write_team_counts(writer, "scores", result->scores);
            carom_write_close(writer, '}');
        }
    }
    carom_write_close(writer, ']');
}

bool pool_knockout_save(const pool_knockout *knockout, carom_error *error) {
    carom_writer writer = {0};
    carom_write_open(&writer, NULL, '{');
    carom_write_text(&writer, "format", format);
    carom_write_int(&writer, "version", VERSION);
    carom_write_open(&writer, "entrants", '[');
    for (int place = 0; place < knockout->entrants.count; place++) {
        carom_write_text(&writer, NULL, knockout->entrants.names[place]);
    }
    carom_write_close(&writer, ']');
    write_results(&writer, knockout);
    pool_write_setup(&writer, &knockout->terms);
    carom_write_close(&writer, '}');
    carom_write_line_end(&writer);
    carom_file_path path;
    const bool is_saved = carom_folder_path(CAROM_FOLDER_DATA, FILE_NAME, &path, error) &&
                          carom_writer_save(&writer, path.text, error);
    carom_writer_free(&writer);
    return is_saved;
}

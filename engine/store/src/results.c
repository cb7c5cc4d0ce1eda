#include <carom/results.h>

#include "files_private.h"
#include "platform/clock.h"
#include "platform/entropy.h"
#include "platform/fs.h"
#include "result_line.h"
#include "results_private.h"

#include <carom/hash.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef struct entry {
    carom_result *result;
    int arrival; // orders results of one date
} entry;

struct carom_result_log {
    carom_file_path path;
    entry *entries; // by date
    int count, capacity, arrivals, damaged;
    int64_t size, modified; // of the file, as it was read
    bool ends_mid_line;
    uint64_t revision;
    carom_writer unsaved; // lines that are listed, and not yet in the file
};

carom_result_log *carom_result_log_create(const char *path, carom_error *error) {
    carom_file_path own;
    if (path == NULL && !carom_folder_path(CAROM_FOLDER_DATA, CAROM_RESULTS_FILE, &own, error)) {
        return NULL;
    }
    carom_result_log *log = calloc(1, sizeof *log);
    if (log == NULL) {
        carom_fail(error, "out of memory");
        return NULL;
    }
    snprintf(log->path.text, sizeof log->path.text, "%s", path != NULL ? path : own.text);
    return log;
}

static void forget_results(carom_result_log *log) {
    for (int index = 0; index < log->count; index++) {
        free(log->entries[index].result);
    }
    log->count = log->arrivals = log->damaged = 0;
}

void carom_result_log_destroy(carom_result_log *log) {
    if (log != NULL) {
        forget_results(log);
        free(log->entries);
        carom_writer_free(&log->unsaved);
        free(log);
    }
}

// ---- Reading ------------------------------------------------------------------------------------

static bool is_line_end(char byte) {
    return byte == '\n' || byte == '\r';
}

// Finds the next line from *at on that is not blank, and returns its size, or 0 at the end.
static size_t next_line(const carom_writer *text, size_t *at) {
    while (*at < text->size && (unsigned char)text->bytes[*at] <= ' ') {
        ++*at;
    }
    size_t end = *at;
    while (end < text->size && !is_line_end(text->bytes[end])) {
        end++;
    }
    return end - *at;
}

static bool make_room(carom_result_log *log) {
    if (log->count == log->capacity) {
        const int capacity = 2 * log->capacity + 64;
        entry *entries = realloc(log->entries, (size_t)capacity * sizeof *entries);
        if (entries == NULL) {
            return false;
        }
        log->entries = entries;
        log->capacity = capacity;
    }
    return true;
}

static void list_lines(carom_result_log *log, const carom_writer *text) {
    for (size_t at = 0, size; (size = next_line(text, &at)) > 0; at += size) {
        carom_result *result =
            make_room(log) ? carom_result_line_read(text->bytes + at, size) : NULL;
        if (result != NULL) {
            log->entries[log->count++] = (entry){result, log->arrivals++};
        } else {
            log->damaged++;
        }
    }
}

static int by_id_alone(const void *first, const void *second) {
    const uint64_t a = ((const entry *)first)->result->id;
    const uint64_t b = ((const entry *)second)->result->id;
    return (a > b) - (a < b);
}

static int by_id(const void *first, const void *second) {
    const int order = by_id_alone(first, second);
    return order != 0 ? order : ((const entry *)first)->arrival - ((const entry *)second)->arrival;
}

static int by_date(const void *first, const void *second) {
    const entry *a = first;
    const entry *b = second;
    const int order = (a->result->date > b->result->date) - (a->result->date < b->result->date);
    return order != 0 ? order : a->arrival - b->arrival;
}

static void sort(carom_result_log *log, int (*order)(const void *, const void *)) {
    if (log->count > 0) {
        qsort(log->entries, (size_t)log->count, sizeof(entry), order);
    }
}

static void drop_doubles_and_sort(carom_result_log *log) {
    sort(log, by_id);
    int kept = 0;
    for (int index = 0; index < log->count; index++) {
        if (kept > 0 && by_id_alone(&log->entries[kept - 1], &log->entries[index]) == 0) {
            free(log->entries[index].result);
        } else {
            log->entries[kept++] = log->entries[index];
        }
    }
    log->count = kept;
    log->revision++;
    sort(log, by_date);
}

bool carom_result_log_refresh(carom_result_log *log, carom_error *error) {
    const int64_t modified = carom_fs_modified(log->path.text);
    FILE *file = carom_fs_open(log->path.text);
    if (file == NULL && carom_fs_exists(log->path.text)) {
        return carom_fail(error, "%s: cannot read: %s", log->path.text, strerror(errno));
    }
    const int64_t size = file != NULL && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : 0;
    const bool has_changed = size != log->size || modified != log->modified;
    carom_writer text = {0};
    if (file != NULL) {
        char block[16384];
        const bool wanted = has_changed && fseek(file, 0, SEEK_SET) == 0;
        for (size_t count = sizeof block; wanted && count == sizeof block;) {
            count = fread(block, 1, sizeof block, file);
            carom_write_bytes(&text, block, count);
        }
        text.fault = ferror(file) ? strerror(errno) : text.fault;
        fclose(file);
    }
    const bool good =
        text.fault == NULL || carom_fail(error, "%s: cannot read: %s", log->path.text, text.fault);
    if (good && has_changed) {
        forget_results(log);
        list_lines(log, &text);
        list_lines(log, &log->unsaved);
        drop_doubles_and_sort(log);
        log->size = (int64_t)text.size;
        log->modified = modified;
        log->ends_mid_line = text.size > 0 && !is_line_end(text.bytes[text.size - 1]);
    }
    carom_writer_free(&text);
    return good;
}

int carom_result_log_count(const carom_result_log *log) {
    return log->count;
}

const carom_result *carom_result_log_at(const carom_result_log *log, int index) {
    return index >= 0 && index < log->count ? log->entries[index].result : NULL;
}

uint64_t carom_result_log_revision(const carom_result_log *log) {
    return log->revision;
}

int carom_result_log_damaged(const carom_result_log *log) {
    return log->damaged;
}

// ---- Adding -------------------------------------------------------------------------------------

// The log must be claimed, and fresh. A line that a crash has cut short is closed, and stays.
static bool append_unsaved(carom_result_log *log, carom_error *error) {
    carom_writer text = {0};
    carom_write_bytes(&text, "\n", log->ends_mid_line);
    carom_write_bytes(&text, log->unsaved.bytes, log->unsaved.size);
    const int cause = text.fault != NULL ? ENOMEM
                      : log->size == 0
                          ? carom_fs_replace(log->path.text, text.bytes, text.size)
                          : carom_fs_append(log->path.text, log->size, text.bytes, text.size);
    if (cause == 0) {
        log->size += (int64_t)text.size;
        log->modified = carom_fs_modified(log->path.text);
        log->ends_mid_line = false;
        log->unsaved.size = 0;
    }
    carom_writer_free(&text);
    return cause == 0 || carom_cannot_write(log->path.text, cause, error);
}

static bool add_lines(carom_result_log *log, const carom_writer *lines, carom_error *error) {
    carom_write_bytes(&log->unsaved, lines->bytes, lines->size);
    list_lines(log, lines);
    drop_doubles_and_sort(log);
    if (lines->fault != NULL || log->unsaved.fault != NULL) {
        return carom_cannot_write(log->path.text, ENOMEM, error);
    }
    carom_claim claim;
    if (log->unsaved.size == 0 || !carom_claim_when_free(log->path.text, &claim, error)) {
        return log->unsaved.size == 0;
    }
    const bool saved = carom_result_log_refresh(log, error) && append_unsaved(log, error);
    carom_claim_release(&claim);
    return saved;
}

static bool has_id(const carom_result_log *log, uint64_t id) {
    bool found = false;
    for (int index = 0; index < log->count && !found; index++) {
        found = log->entries[index].result->id == id;
    }
    return found;
}

static uint64_t new_id(const carom_result_log *log) {
    int64_t seed[3] = {carom_clock_date_ns(), log->arrivals};
    carom_entropy(&seed[2], sizeof seed[2]); // without it, the time will do
    return carom_hash_bytes(CAROM_HASH_START, seed, sizeof seed);
}

bool carom_result_log_add(carom_result_log *log, carom_result *result, carom_error *error) {
    result->date = result->date != 0 ? result->date : carom_clock_date();
    result->id = result->id != 0 ? result->id : new_id(log);
    // The result's texts may be the log's own, so it is written before the log is read again.
    carom_writer line = {0};
    carom_result_line_write(&line, result);
    carom_result *read_back =
        line.fault == NULL ? carom_result_line_read(line.bytes, line.size) : NULL;
    bool good = read_back != NULL ||
                carom_fail(error, "a result needs a game, finite scores and texts in UTF-8");
    free(read_back);
    if (good) {
        carom_error unread; // add_lines meets the same fault, and reports it
        carom_result_log_refresh(log, &unread);
        line.size = has_id(log, result->id) ? 0 : line.size;
        good = add_lines(log, &line, error);
    }
    carom_writer_free(&line);
    return good;
}

bool carom_results_merge(const carom_writer *text, int *added, carom_error *error) {
    carom_result_log *log = carom_result_log_create(NULL, error);
    carom_writer lines = {0};
    bool good = log != NULL && carom_result_log_refresh(log, error);
    *added = 0;
    if (good) {
        sort(log, by_id);
        for (size_t at = 0, size; (size = next_line(text, &at)) > 0; at += size) {
            const entry theirs = {.result = carom_result_line_read(text->bytes + at, size)};
            if (theirs.result != NULL &&
                (log->count == 0 || bsearch(&theirs, log->entries, (size_t)log->count,
                                            sizeof theirs, by_id_alone) == NULL)) {
                carom_write_bytes(&lines, text->bytes + at, size);
                carom_write_bytes(&lines, "\n", 1);
                ++*added;
            }
            free(theirs.result);
        }
        good = add_lines(log, &lines, error);
    }
    carom_writer_free(&lines);
    carom_result_log_destroy(log);
    return good;
}

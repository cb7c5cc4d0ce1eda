#include "pool/record/scan.h"

#include "platform/clock.h"
#include "platform/thread.h"

#include <stdlib.h>
#include <string.h>

struct pool_scan {
    pool_save_list list;
    pool_record_file *files; // in the list's order
    int next, left;

    // Of the next file, while it is being read.
    carom_json_reader *json;
    pool_match_reader *reader;
    pool_match_file file;
    carom_error error;

    carom_file_path index_path; // "" if none is kept
    bool index_is_stale;
    carom_writer index;  // the saving thread's, once it has started
    carom_thread *saver; // it starts at most once
};

pool_scan *pool_scan_create(const char *folder) {
    pool_scan *scan = calloc(1, sizeof *scan);
    if (scan == NULL) {
        return NULL;
    }
    scan->list = pool_list_match_files(folder);
    scan->files = calloc((size_t)scan->list.count + 1, sizeof *scan->files);
    if (scan->files == NULL || scan->list.is_incomplete) {
        pool_scan_destroy(scan);
        return NULL;
    }
    for (int index = 0; index < scan->list.count; index++) {
        scan->files[index].save = &scan->list.items[index];
    }
    if (folder == NULL &&
        carom_folder_path(CAROM_FOLDER_STATE, POOL_RECORD_INDEX, &scan->index_path, &scan->error)) {
        scan->index_is_stale =
            !pool_index_load(scan->index_path.text, scan->files, scan->list.count);
    }
    for (int index = 0; index < scan->list.count; index++) {
        scan->left += scan->files[index].summary == NULL;
    }
    return scan;
}

// A failure costs only time, at the next opening.
static void write_index(void *context) {
    const pool_scan *scan = context;
    carom_error ignored;
    carom_writer_save(&scan->index, scan->index_path.text, &ignored);
}

static void save_index(pool_scan *scan) {
    if (scan->index_is_stale && scan->index_path.text[0] != '\0') {
        pool_index_write(&scan->index, scan->files, scan->list.count);
        scan->saver = carom_thread_start(write_index, scan);
        if (scan->saver == NULL) {
            write_index(scan);
        }
    }
    scan->index_is_stale = false;
}

// Returns the match as far as it was read, or NULL.
static pool_match *close_file(pool_scan *scan) {
    pool_match *match = pool_match_reader_finish(scan->reader);
    carom_json_close(scan->json);
    carom_writer_free(&scan->file.log.text);
    scan->reader = NULL;
    scan->json = NULL;
    return match;
}

void pool_scan_destroy(pool_scan *scan) {
    if (scan == NULL) {
        return;
    }
    pool_match_destroy(close_file(scan));
    save_index(scan);
    carom_thread_join(scan->saver);
    carom_writer_free(&scan->index);
    for (int index = 0; scan->files != NULL && index < scan->list.count; index++) {
        free(scan->files[index].summary);
        free(scan->files[index].fault);
    }
    free(scan->files);
    pool_save_list_free(&scan->list);
    free(scan);
}

static bool open_file(pool_scan *scan, const char *path) {
    scan->file = (pool_match_file){0};
    scan->json = carom_json_open(path, &scan->error);
    carom_json head;
    if (scan->json != NULL && carom_json_expect_next(scan->json, &head) &&
        (pool_is_match_head(head) || carom_json_fail(head, "this is not a match"))) {
        scan->reader = pool_match_reader_create(head, &scan->file, false);
    }
    return scan->reader != NULL;
}

static void end_file(pool_scan *scan, pool_record_file *file) {
    pool_match *match = close_file(scan);
    if (match != NULL) {
        file->summary = pool_match_summary_create(match, &scan->file,
                                                  file->save->modified / CAROM_NS_PER_SECOND);
        carom_fail(&scan->error, "%s: out of memory", file->save->path); // if it has none
    }
    pool_match_destroy(match);
    const size_t size = strlen(scan->error.text) + 1;
    if (file->summary == NULL && (file->fault = malloc(size)) != NULL) {
        memcpy(file->fault, scan->error.text, size);
    }
    scan->index_is_stale |= file->summary != NULL;
    scan->next++;
    scan->left--;
}

bool pool_scan_step(pool_scan *scan) {
    if (scan->left > 0) {
        while (scan->files[scan->next].summary != NULL) {
            scan->next++;
        }
        pool_record_file *file = &scan->files[scan->next];
        if (scan->reader != NULL ? !pool_match_reader_step(scan->reader)
                                 : !open_file(scan, file->save->path)) {
            end_file(scan, file);
        }
    }
    if (scan->left == 0) {
        save_index(scan);
    }
    return scan->left > 0;
}

int pool_scan_left(const pool_scan *scan) {
    return scan->left;
}

const pool_record_file *pool_scan_files(const pool_scan *scan, int *count) {
    *count = scan->list.count;
    return scan->files;
}

#include "pool/files/autosave.h"

#include "platform/clock.h"
#include "platform/fs.h"
#include "platform/thread.h"

#include <stdlib.h>
#include <string.h>

// The match's file. While the status is POOL_AUTOSAVE_WRITING, only the writing thread may use it.
typedef struct saved_file {
    carom_writer text; // all of it, for copies, and in case the file is removed meanwhile
    size_t written;    // bytes of the text that are on the disk
    pool_save_title title;
    bool is_online;
    bool has_claim;
    carom_claim claim;
    bool claims_version_1; // the claim is on the file that this one is to go on from

    bool has_listed;
    carom_file_path newest_other; // which this must be listed before, whatever its date
} saved_file;

struct pool_autosave {
    // The caller's thread alone uses these.
    pool_match_log log;
    pool_autosave_origin origin;
    bool needs_file;
    size_t followed; // bytes of a log that is kept elsewhere
    carom_thread *thread;

    carom_mutex *mutex; // guards the next four
    carom_writer queued;
    bool is_requested;
    pool_autosave_status status;
    carom_error error;

    void (*on_idle)(void *context);
    void *context;
    saved_file file;
};

pool_autosave *pool_autosave_create(void) {
    pool_autosave *autosave = calloc(1, sizeof *autosave);
    if (autosave != NULL && (autosave->mutex = carom_mutex_create()) == NULL) {
        free(autosave);
        return NULL;
    }
    return autosave;
}

static void release_claim(saved_file *file) {
    if (file->has_claim) {
        carom_claim_release(&file->claim);
    }
    file->has_claim = file->claims_version_1 = false;
}

static void join_thread(pool_autosave *autosave) {
    carom_thread_join(autosave->thread);
    autosave->thread = NULL;
}

void pool_autosave_destroy(pool_autosave *autosave) {
    if (autosave != NULL) {
        join_thread(autosave);
        release_claim(&autosave->file);
        carom_writer_free(&autosave->file.text);
        carom_writer_free(&autosave->queued);
        carom_writer_free(&autosave->log.text);
        carom_mutex_destroy(autosave->mutex);
        free(autosave);
    }
}

// Moves text to the end of other text.
static void move_text(carom_writer *from, carom_writer *to) {
    if (to->size == 0 && to->fault == NULL) {
        carom_writer_free(to);
        *to = *from;
        *from = (carom_writer){0};
        return;
    }
    carom_write_bytes(to, from->bytes, from->size);
    to->fault = to->fault != NULL ? to->fault : from->fault;
    carom_writer_free(from);
}

// ---- Opening ------------------------------------------------------------------------------------

// The claim comes before the reading, so that no other window can add to what has been read.
static void claim_if_own(pool_autosave *autosave, const char *path) {
    carom_file_path real;
    carom_error when_saving; // a read-only folder is reported then
    if (pool_is_own_match(path, &real)) {
        const carom_claim_result result =
            carom_claim_file(real.text, &autosave->file.claim, &when_saving);
        autosave->file.has_claim = result == CAROM_CLAIM_HELD;
        autosave->origin.was_busy = result == CAROM_CLAIM_BUSY;
    }
}

static bool load(pool_autosave *autosave, const char *path, const pool_table *usual_table,
                 pool_opened *opened, carom_error *error) {
    pool_match_file read;
    const bool good = pool_open_file_with_log(path, usual_table, opened, &read, error);
    saved_file *file = &autosave->file;
    move_text(&read.log.text, &file->text);
    autosave->log = read.log;
    autosave->origin.was_cut_short = read.was_cut_short;
    if (opened->match != NULL && file->has_claim) {
        file->title = pool_title_of_path(file->claim.path.text);
        file->claims_version_1 = read.version == 1;
        autosave->needs_file = !file->claims_version_1;
        // The last line's end may be missing from the file.
        file->written = file->claims_version_1 ? 0 : file->text.size - 1;
    }
    return good;
}

bool pool_autosave_open(const char *path, const pool_table *usual_table, pool_opened *opened,
                        pool_autosave **autosave, carom_error *error) {
    *opened = (pool_opened){0};
    *autosave = pool_autosave_create();
    if (*autosave == NULL) {
        return carom_fail(error, "%s: out of memory", path);
    }
    claim_if_own(*autosave, path);
    const bool good = load(*autosave, path, usual_table, opened, error);
    if (opened->match == NULL) {
        pool_autosave_destroy(*autosave);
        *autosave = NULL;
    }
    return good;
}

pool_resume pool_autosave_resume(pool_match **match, pool_autosave **autosave, carom_error *error) {
    pool_save_list list = pool_list_saves(POOL_SAVE_MATCHES);
    pool_opened opened = {0};
    *autosave = NULL;
    const bool good = list.count == 0 || pool_autosave_open(list.items[0].path, &pool_table_classic,
                                                            &opened, autosave, error);
    pool_save_list_free(&list);
    *match = opened.match;
    if (*autosave != NULL && !(*autosave)->origin.was_busy &&
        pool_match_winner(*match) == POOL_NOBODY) {
        return POOL_RESUME_MATCH;
    }
    pool_match_destroy(*match);
    pool_autosave_destroy(*autosave);
    *match = NULL;
    *autosave = NULL;
    return good ? POOL_RESUME_NOTHING : POOL_RESUME_FAILED;
}

pool_autosave_origin pool_autosave_origin_of(const pool_autosave *autosave) {
    return autosave->origin;
}

// ---- The writing thread -------------------------------------------------------------------------

static bool claim_own_file(saved_file *file, carom_error *error) {
    if (file->has_claim && !file->claims_version_1) {
        return true;
    }
    carom_claim claim;
    if (file->is_online
            ? !pool_claim_online_file(file->title.text, &file->text, &claim, &file->written, error)
            : !pool_claim_match_file(file->title.text, file->claims_version_1, &claim, error)) {
        return false;
    }
    release_claim(file);
    file->claim = claim;
    file->has_claim = true;
    return true;
}

// Once is enough, and keeps a turn's cost apart from the number of matches.
static void find_newest_other(saved_file *file) {
    pool_save_list list = pool_list_saves(POOL_SAVE_MATCHES);
    for (int index = list.count > 1; index >= 0 && index < list.count; index--) {
        const char *path = list.items[index].path;
        if (strcmp(path, file->claim.path.text) != 0 && strlen(path) < CAROM_FILE_PATH_SIZE) {
            memcpy(file->newest_other.text, path, strlen(path) + 1);
        }
    }
    pool_save_list_free(&list);
    file->has_listed = true;
}

static bool write_file(saved_file *file, carom_error *error) {
    if (file->text.fault != NULL) {
        return carom_fail(error, "%s", file->text.fault);
    }
    const char *path = file->claim.path.text;
    if (!claim_own_file(file, error) ||
        !carom_file_extend(path, file->text.bytes, file->written, file->text.size, error)) {
        return false;
    }
    file->written = file->text.size;
    if (file->is_online) {
        return true;
    }
    if (!file->has_listed) {
        find_newest_other(file);
    }
    carom_file_put_before(path, file->newest_other.text);
    return true;
}

static void write_until_idle(void *context) {
    pool_autosave *autosave = context;
    carom_error error = {""};
    bool saved = true;
    carom_mutex_lock(autosave->mutex);
    while (autosave->is_requested) {
        carom_writer lines = {0};
        move_text(&autosave->queued, &lines);
        autosave->is_requested = false;
        carom_mutex_unlock(autosave->mutex);
        move_text(&lines, &autosave->file.text);
        saved = write_file(&autosave->file, &error);
        carom_mutex_lock(autosave->mutex);
    }
    autosave->status = saved ? POOL_AUTOSAVE_SAVED : POOL_AUTOSAVE_FAILED;
    autosave->error = error;
    carom_mutex_unlock(autosave->mutex);
    if (autosave->on_idle != NULL) {
        autosave->on_idle(autosave->context);
    }
}

// ---- The caller's thread ------------------------------------------------------------------------

void pool_autosave_on_idle(pool_autosave *autosave, void (*call)(void *context), void *context) {
    join_thread(autosave);
    autosave->on_idle = call;
    autosave->context = context;
}

static void request_write(pool_autosave *autosave) {
    carom_mutex_lock(autosave->mutex);
    move_text(&autosave->log.text, &autosave->queued);
    autosave->is_requested = true;
    const bool was_idle = autosave->status != POOL_AUTOSAVE_WRITING;
    autosave->status = POOL_AUTOSAVE_WRITING;
    carom_mutex_unlock(autosave->mutex);
    if (was_idle) {
        join_thread(autosave); // which has done with the disk
        autosave->thread = carom_thread_start(write_until_idle, autosave);
        if (autosave->thread == NULL) {
            write_until_idle(autosave);
        }
    }
}

// Whether the log ends with the match won, and nothing has been played since.
static bool is_concluded(const pool_match_log *log, const pool_match *match) {
    if (log->played == 0 || log->played != pool_match_recorded(match)) {
        return false;
    }
    const pool_turn *last = pool_match_turn(match, log->played - 1);
    const pool_position end = {last->after, last->score, log->played};
    return last->serial <= log->newest_serial &&
           pool_position_winner(pool_match_setup_of(match), &end) != POOL_NOBODY;
}

// False for a look back through a finished match, which must not take its result away.
static bool update_log(pool_autosave *autosave, const pool_match *match) {
    if (is_concluded(&autosave->log, match)) {
        return false;
    }
    if (autosave->log.id[0] == '\0') {
        pool_log_begin_now(&autosave->log, match);
    }
    pool_log_changes(&autosave->log, match, carom_clock_date());
    return true;
}

void pool_autosave_note_change(pool_autosave *autosave, const pool_match *match) {
    if (pool_match_recorded(match) == 0 || !update_log(autosave, match)) {
        return;
    }
    if (!autosave->needs_file && !autosave->file.claims_version_1) {
        autosave->file.title = pool_title_now(match);
    }
    autosave->needs_file = true;
    request_write(autosave);
}

void pool_autosave_note_hint(pool_autosave *autosave, const pool_match *match) {
    if (!update_log(autosave, match)) {
        return;
    }
    pool_log_hint(&autosave->log, match, carom_clock_date());
    if (autosave->needs_file) {
        request_write(autosave);
    }
}

void pool_autosave_follow(pool_autosave *autosave, const pool_match *match,
                          const pool_match_log *log) {
    if (autosave->followed == 0) {
        autosave->file.title = pool_title_on(log->started, match);
        autosave->file.is_online = true;
    }
    carom_write_bytes(&autosave->log.text, log->text.bytes + autosave->followed,
                      log->text.size - autosave->followed);
    autosave->log.text.fault = log->text.fault != NULL ? log->text.fault : autosave->log.text.fault;
    autosave->followed = log->text.size;
    request_write(autosave);
}

// In a browser, a write that has ended is not yet stored.
static pool_autosave_status poll_storage(pool_autosave *autosave, carom_error *error) {
    saved_file *file = &autosave->file;
    switch (file->has_claim ? carom_fs_progress_of(file->claim.path.text) : CAROM_FS_STORED) {
    case CAROM_FS_STORED:
        return POOL_AUTOSAVE_SAVED;
    case CAROM_FS_STORING:
        break;
    case CAROM_FS_FULL:
        carom_fail(error, "the browser's storage is full");
        return POOL_AUTOSAVE_FAILED;
    case CAROM_FS_REFUSED:
        carom_fail(error, "the browser does not let this site store files");
        return POOL_AUTOSAVE_FAILED;
    case CAROM_FS_OVERTAKEN: // so the match goes on in a new file
        release_claim(file);
        file->written = 0;
        request_write(autosave);
        break;
    }
    return POOL_AUTOSAVE_WRITING;
}

pool_autosave_status pool_autosave_poll(pool_autosave *autosave, carom_error *error) {
    carom_mutex_lock(autosave->mutex);
    const pool_autosave_status status = autosave->status;
    if (status == POOL_AUTOSAVE_FAILED) {
        *error = autosave->error;
    }
    carom_mutex_unlock(autosave->mutex);
    return status == POOL_AUTOSAVE_SAVED ? poll_storage(autosave, error) : status;
}

void pool_autosave_retry(pool_autosave *autosave) {
    carom_error error;
    if (pool_autosave_poll(autosave, &error) == POOL_AUTOSAVE_FAILED) {
        request_write(autosave);
    }
}

bool pool_autosave_wait(pool_autosave *autosave, carom_error *error) {
    join_thread(autosave);
    return pool_autosave_poll(autosave, error) != POOL_AUTOSAVE_FAILED;
}

bool pool_autosave_holds(pool_autosave *autosave, const char *path) {
    join_thread(autosave);
    carom_file_path ours;
    carom_file_path theirs;
    return autosave->file.has_claim &&
           carom_fs_resolve(autosave->file.claim.path.text, ours.text) == 0 &&
           carom_fs_resolve(path, theirs.text) == 0 && strcmp(ours.text, theirs.text) == 0;
}

bool pool_autosave_copy(pool_autosave *autosave, const pool_match *match, const char *folder,
                        carom_file_path *path, carom_error *error) {
    join_thread(autosave);
    update_log(autosave, match);
    move_text(&autosave->log.text, &autosave->file.text);
    return pool_export_match_text(&autosave->file.text, pool_title_now(match).text, folder, path,
                                  error);
}

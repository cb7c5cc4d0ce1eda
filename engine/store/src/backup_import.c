#include "backup_format.h"
#include "files_private.h"
#include "platform/clock.h"
#include "platform/fs.h"
#include "results_private.h"

#include <carom/json.h>
#include <carom/results.h>

#include <ctype.h>

enum { START_SIZE = 256, MAX_NAME_BYTES = 1024, MAX_ENDING_BYTES = 16 };

// One file of the backup.
typedef struct entry {
    carom_folder folder;
    carom_file_path subfolder; // "", or names that every system allows, each with a '/' after it
    carom_file_path title;
    char ending[MAX_ENDING_BYTES + 1];
    int64_t modified; // ns since 1970
    carom_writer bytes;
} entry;

bool carom_is_backup(const char *path) {
    char start[START_SIZE + 1] = "";
    FILE *file = carom_fs_open(path);
    if (file != NULL) {
        start[fread(start, 1, START_SIZE, file)] = '\0';
        fclose(file);
    }
    // A player may have that name, but it comes after the head's own format.
    const char *key = strstr(start, "\"format\"");
    const char *value = key != NULL ? strchr(key + strlen("\"format\""), '"') : NULL;
    return value != NULL && strncmp(value + 1, BACKUP_FORMAT "\"", sizeof BACKUP_FORMAT) == 0;
}

// ---- Reading ------------------------------------------------------------------------------------

static bool read_head(carom_json_reader *reader) {
    carom_json head;
    if (!carom_json_expect_next(reader, &head)) {
        return false;
    }
    const carom_json format = carom_json_get(&head, "format");
    if (!carom_json_is_text(format) || strcmp(carom_json_text(format), BACKUP_FORMAT) != 0) {
        return carom_json_fail(head, "this is not a file that Export made");
    }
    carom_json_version(head, BACKUP_VERSION);
    carom_json_keys(head, "format version program");
    const char *program = carom_json_text(carom_json_get(&head, "program"));
    return strcmp(program, carom_folder_program()) == 0
               ? carom_json_ok(reader)
               : carom_json_fail(head, "these are the files of %s, not of %s", program,
                                 carom_folder_program());
}

static void split_ending(const char *name, entry *file) {
    const char *dot = strrchr(name, '.');
    const size_t length = dot != NULL ? strlen(dot) : 0;
    bool has_ending = length > 1 && length <= MAX_ENDING_BYTES && dot != name;
    for (size_t at = 1; has_ending && at < length; at++) {
        has_ending = (unsigned char)dot[at] < 0x80 && isalnum((unsigned char)dot[at]);
    }
    snprintf(file->ending, sizeof file->ending, "%s", has_ending ? dot : "");
    snprintf(file->title.text, sizeof file->title.text, "%.*s",
             (int)(strlen(name) - strlen(file->ending)), name);
}

static void read_name(carom_json field, entry *file) {
    char name[MAX_NAME_BYTES + 1] = "";
    carom_json_copy_text(field, name, sizeof name);
    char *end = file->subfolder.text;
    *end = '\0';
    char *part = name;
    for (int depth = 0; part != NULL && carom_json_ok(field.reader); depth++) {
        char *slash = strchr(part, '/');
        if (slash != NULL) {
            *slash = '\0';
        }
        if (*part == '\0' || strcmp(part, ".") == 0 || strcmp(part, "..") == 0) {
            carom_json_fail(field, "it must be a name inside the folder");
        } else if (depth > CAROM_BACKUP_MAX_DEPTH) {
            carom_json_fail(field, "folders may be up to %d deep", CAROM_BACKUP_MAX_DEPTH);
        } else if (slash != NULL) {
            end += snprintf(end, sizeof(carom_file_name) + 1, "%s/", carom_name_after(part).text);
        } else if (carom_is_working_file(part)) {
            carom_json_fail(field, "locks and drafts are never exported");
        } else {
            split_ending(part, file);
        }
        part = slash != NULL ? slash + 1 : NULL;
    }
}

static int hex_value(char digit) {
    static const char digits[] = "0123456789abcdef";
    const char *found = memchr(digits, tolower((unsigned char)digit), sizeof digits - 1);
    return found != NULL ? (int)(found - digits) : -1;
}

static void read_part(carom_json part, carom_writer *bytes) {
    const carom_json hex = carom_json_get(&part, "hex");
    if (!carom_json_present(hex)) {
        carom_json_keys(part, "text");
        const char *text = carom_json_text(carom_json_get(&part, "text"));
        carom_write_bytes(bytes, text, strlen(text));
        return;
    }
    carom_json_keys(part, "hex");
    for (const char *at = carom_json_text(hex); *at != '\0'; at += 2) {
        const int high = hex_value(at[0]);
        const int low = hex_value(at[1]);
        if (high < 0 || low < 0) {
            carom_json_fail(hex, "expected pairs of hexadecimal digits");
            return;
        }
        carom_write_bytes(bytes, &(char){(char)(high << 4 | low)}, 1);
    }
}

// Reads the objects from a file's first to its checksum. room is how many bytes it may have.
static bool read_entry(carom_json object, int64_t room, entry *file) {
    carom_json_reader *reader = object.reader;
    carom_json_keys(object, "folder name modified");
    file->folder = (carom_folder)carom_json_choice(carom_json_get(&object, "folder"),
                                                   backup_folder_names, BACKUP_FOLDER_COUNT);
    read_name(carom_json_get(&object, "name"), file);
    file->modified =
        NS_PER_MS * carom_json_int64(carom_json_get(&object, "modified"), 0, INT64_MAX / NS_PER_MS);
    const uint64_t name_hash = backup_hash_name(carom_json_text(carom_json_get(&object, "name")));
    file->bytes.size = 0;
    while (carom_json_expect_next(reader, &object) &&
           !carom_json_present(carom_json_get(&object, "checksum"))) {
        read_part(object, &file->bytes);
        if (file->bytes.fault != NULL) {
            carom_json_fail(object, "%s", file->bytes.fault);
        } else if ((int64_t)file->bytes.size > room) {
            carom_json_fail(object, "the files may hold up to %d MiB",
                            CAROM_BACKUP_MAX_BYTES >> 20);
        }
    }
    carom_json_keys(object, "checksum");
    const backup_checksum checksum =
        backup_checksum_of(carom_hash_bytes(name_hash, file->bytes.bytes, file->bytes.size));
    if (strcmp(carom_json_text(carom_json_get(&object, "checksum")), checksum.text) != 0) {
        carom_json_fail(object, "\"%s%s\" is damaged: it does not match its checksum",
                        file->title.text, file->ending);
    }
    return carom_json_ok(reader);
}

// ---- Adding -------------------------------------------------------------------------------------

static bool holds(const char *path, const carom_writer *bytes) {
    FILE *file = carom_fs_open(path);
    if (file == NULL) {
        return false;
    }
    char block[4096];
    size_t compared = 0;
    bool same = true;
    for (size_t size = sizeof block; same && size == sizeof block; compared += size) {
        size = fread(block, 1, sizeof block, file);
        same = size == 0 || (size <= bytes->size - compared &&
                             memcmp(block, bytes->bytes + compared, size) == 0);
    }
    fclose(file);
    return same && compared == bytes->size;
}

// Writes the file unless the name is taken, or is about to be.
static carom_claim_result write_if_free(const char *path, const entry *file, carom_error *error) {
    carom_claim claim;
    carom_claim_result result = carom_claim_file(path, &claim, error);
    if (result != CAROM_CLAIM_HELD) {
        return result;
    }
    if (carom_file_exists(path)) {
        result = CAROM_CLAIM_BUSY;
    } else if (!carom_writer_save(&file->bytes, path, error)) {
        result = CAROM_CLAIM_FAILED;
    } else if (file->modified < carom_clock_date_ns()) { // lists go by these dates
        carom_fs_set_modified(path, file->modified);
    }
    carom_claim_release(&claim);
    return result;
}

static bool is_result_log(const entry *file) {
    char name[sizeof file->title.text + sizeof file->ending];
    snprintf(name, sizeof name, "%s%s", file->title.text, file->ending);
    return file->folder != CAROM_FOLDER_STATE && file->subfolder.text[0] == '\0' &&
           strcmp(name, CAROM_RESULTS_FILE) == 0;
}

static bool add_entry(const entry *file, carom_import_counts *counts, carom_error *error) {
    if (is_result_log(file)) {
        int added;
        const bool merged = carom_results_merge(&file->bytes, &added, error);
        *(added > 0 ? &counts->added : &counts->identical) += merged;
        return merged;
    }
    carom_file_path folder;
    if (!carom_program_folder_path(carom_folder_program(), file->folder, file->subfolder.text,
                                   &folder, error)) {
        return false;
    }
    folder.text[strlen(folder.text) - 1] = '\0'; // its last '/'
    const bool is_setting = file->folder == CAROM_FOLDER_CONFIG && file->subfolder.text[0] == '\0';
    for (int number = 1;; number++) {
        carom_file_path path;
        if (!carom_numbered_path(folder.text, file->title.text, number, file->ending, &path,
                                 error)) {
            return false;
        }
        if (holds(path.text, &file->bytes)) {
            counts->identical++;
            return true;
        }
        const carom_claim_result result = write_if_free(path.text, file, error);
        if (result != CAROM_CLAIM_BUSY) {
            const bool is_added = result == CAROM_CLAIM_HELD;
            *(number == 1 ? &counts->added : &counts->kept_beside) += is_added;
            counts->settings_added += is_added && is_setting;
            return is_added;
        }
        if (is_setting) {
            counts->settings_kept++;
            return true;
        }
    }
}

// With no counts it only checks the file.
static bool read_backup(const char *path, carom_import_counts *counts, carom_error *error) {
    carom_json_reader *reader = carom_json_open(path, error);
    carom_json object;
    entry file = {0};
    int count = 0;
    int64_t room = CAROM_BACKUP_MAX_BYTES;
    bool good = reader != NULL && read_head(reader) && carom_json_expect_next(reader, &object);
    while (good && !carom_json_present(carom_json_get(&object, "files"))) {
        good = (++count <= CAROM_BACKUP_MAX_FILES ||
                carom_json_fail(object, "there may be up to %d files", CAROM_BACKUP_MAX_FILES)) &&
               read_entry(object, room, &file) &&
               (counts == NULL || add_entry(&file, counts, error)) &&
               carom_json_expect_next(reader, &object);
        room -= (int64_t)file.bytes.size;
    }
    if (good) {
        const carom_json files = carom_json_get(&object, "files");
        carom_json_keys(object, "files");
        if (carom_json_int(files, 0, CAROM_BACKUP_MAX_FILES) != count) {
            carom_json_fail(files, "%d came before this, so some are missing or repeated", count);
        }
        good = carom_json_expect_end(reader);
    }
    carom_json_close(reader);
    carom_writer_free(&file.bytes);
    return good;
}

bool carom_backup_import(const char *path, carom_import_counts *counts, carom_error *error) {
    *counts = (carom_import_counts){0};
    if (strcmp(path, "-") == 0) {
        return carom_fail(error, "the file is read twice, so it cannot be standard input");
    }
    return read_backup(path, NULL, error) && read_backup(path, counts, error);
}

#include <carom/files.h>

#include "files_private.h"
#include "platform/clock.h"
#include "platform/fs.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

_Static_assert((int)CAROM_FILE_PATH_SIZE == (int)CAROM_FS_PATH_SIZE, "paths are passed on whole");

#define DEFAULT_PROGRAM "carom"

static const char *program_name = DEFAULT_PROGRAM;

// False if it is too long.
CAROM_PRINTF(2, 3) static bool make_path(carom_file_path *path, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(path->text, sizeof path->text, format, arguments);
    va_end(arguments);
    return length >= 0 && length < CAROM_FILE_PATH_SIZE;
}

bool carom_cannot_write(const char *path, int cause, carom_error *error) {
    return carom_fail(error, "%s: cannot write: %s", path, strerror(cause));
}

void carom_folder_set_program(const char *name) {
    program_name = name;
}

const char *carom_folder_program(void) {
    return program_name;
}

bool carom_program_folder_path(const char *program, carom_folder folder, const char *name,
                               carom_file_path *path, carom_error *error) {
    static const carom_fs_home homes[] = {[CAROM_FOLDER_CONFIG] = CAROM_FS_CONFIG,
                                          [CAROM_FOLDER_STATE] = CAROM_FS_STATE,
                                          [CAROM_FOLDER_DATA] = CAROM_FS_DATA};
    carom_file_path home;
    const char *advice = carom_fs_home_path(homes[folder], home.text);
    if (advice != NULL) {
        return carom_fail(error, "there is nowhere to keep files: %s", advice);
    }
    return make_path(path, "%s/%s/%s", home.text, program, name) ||
           carom_cannot_write(name, ENAMETOOLONG, error);
}

bool carom_folder_path(carom_folder folder, const char *name, carom_file_path *path,
                       carom_error *error) {
    const char *program = folder == CAROM_FOLDER_DATA ? program_name : DEFAULT_PROGRAM;
    return carom_program_folder_path(program, folder, name, path, error);
}

bool carom_file_exists(const char *path) {
    return carom_fs_exists(path);
}

bool carom_is_same_in_any_case(const char *a, const char *b) {
    while (*a != '\0' && tolower((unsigned char)*a) == tolower((unsigned char)*b)) {
        a++;
        b++;
    }
    return *a == *b;
}

bool carom_file_has_ending(const char *name, const char *ending) {
    const size_t length = strlen(name);
    return length >= strlen(ending) &&
           carom_is_same_in_any_case(name + length - strlen(ending), ending);
}

typedef struct newest_files {
    const char *folder, *ending;
    carom_file_path *paths;
    int count, capacity;
} newest_files;

static void add_if_newer(const carom_fs_entry *entry, void *context) {
    newest_files *list = context;
    carom_file_path path;
    if (!carom_file_has_ending(entry->name, list->ending) ||
        !make_path(&path, "%s/%s", list->folder, entry->name)) {
        return;
    }
    int place = list->count;
    while (place > 0 && carom_fs_modified(list->paths[place - 1].text) < entry->modified) {
        place--;
    }
    if (place < list->capacity) {
        list->count += list->count < list->capacity;
        memmove(list->paths + place + 1, list->paths + place,
                (size_t)(list->count - 1 - place) * sizeof path);
        list->paths[place] = path;
    }
}

int carom_file_list(const char *folder, const char *ending, carom_file_path *paths, int capacity) {
    newest_files list = {folder, ending, paths, 0, capacity};
    carom_fs_list(folder, add_if_newer, &list);
    return list.count;
}

void carom_file_put_before(const char *path, const char *other) {
    const int64_t coarsest_date = 2 * CAROM_NS_PER_SECOND; // on FAT
    const int64_t date = carom_fs_modified(other);
    if (date > carom_clock_date_ns() + coarsest_date && carom_fs_modified(path) < date) {
        carom_fs_set_modified(path, date + coarsest_date);
    }
}

void carom_file_put_first(const char *path, const char *ending) {
    carom_file_path folder;
    carom_file_path first;
    if (make_path(&folder, "%.*s.", (int)(carom_fs_name_in(path) - path), path) &&
        carom_file_list(folder.text, ending, &first, 1) == 1) {
        carom_file_put_before(path, first.text);
    }
}

// Reads until the end, or until it has more than max_size. Returns 0, or an errno value.
static int read_all(FILE *file, size_t max_size, char **bytes, size_t *size) {
    for (size_t capacity = BUFSIZ;; capacity *= 2) {
        char *grown = realloc(*bytes, capacity);
        if (!grown) {
            return ENOMEM;
        }
        *bytes = grown;
        *size += fread(grown + *size, 1, capacity - *size, file);
        if (ferror(file)) {
            return errno;
        }
        if (*size > max_size || *size < capacity) {
            return *size > max_size ? EFBIG : 0;
        }
    }
}

void *carom_file_read(const char *path, size_t max_size, size_t *size, carom_error *error) {
    char *bytes = NULL;
    *size = 0;
    FILE *file = carom_fs_open(path);
    const int cause = file ? read_all(file, max_size, &bytes, size) : errno;
    if (file) {
        fclose(file);
    }
    if (cause != 0) {
        free(bytes);
        *size = 0;
        carom_fail(error, "%s: cannot read: %s", path, strerror(cause));
        return NULL;
    }
    return bytes;
}

bool carom_file_write(const char *path, const void *bytes, size_t size, carom_error *error) {
    const int cause = carom_fs_replace(path, bytes, size);
    return cause == 0 || carom_cannot_write(path, cause, error);
}

bool carom_file_extend(const char *path, const void *bytes, size_t held, size_t size,
                       carom_error *error) {
    const int cause =
        held == 0 ? ENOENT
                  : carom_fs_append(path, (int64_t)held, (const char *)bytes + held, size - held);
    return cause == ENOENT ? carom_file_write(path, bytes, size, error)
                           : cause == 0 || carom_cannot_write(path, cause, error);
}

// The lock is a file of its own, because a write can replace the claimed one.
static bool lock_path(const char *path, carom_file_path *lock) {
    return make_path(lock, "%s.lock", path);
}

bool carom_is_working_file(const char *name) {
    return carom_file_has_ending(name, ".lock") || carom_file_has_ending(name, ".draft");
}

static carom_claim_result claim_file(const char *path, bool wait, carom_claim *claim,
                                     carom_error *error) {
    carom_file_path lock;
    const bool named = make_path(&claim->path, "%s", path) && lock_path(path, &lock);
    const int cause = named ? carom_fs_lock(lock.text, wait, &claim->handle) : ENAMETOOLONG;
    if (cause == 0) {
        return CAROM_CLAIM_HELD;
    }
    if (cause == EWOULDBLOCK) {
        return CAROM_CLAIM_BUSY;
    }
    carom_cannot_write(path, cause, error);
    return CAROM_CLAIM_FAILED;
}

carom_claim_result carom_claim_file(const char *path, carom_claim *claim, carom_error *error) {
    return claim_file(path, false, claim, error);
}

bool carom_claim_when_free(const char *path, carom_claim *claim, carom_error *error) {
    carom_file_path target;
    return claim_file(carom_fs_resolve(path, target.text) == 0 ? target.text : path, true, claim,
                      error) == CAROM_CLAIM_HELD;
}

void carom_claim_release(carom_claim *claim) {
    carom_file_path lock;
    lock_path(claim->path.text, &lock);
    carom_fs_unlock(lock.text, claim->handle);
    claim->handle = -1;
}

// On Windows such a name means a device, in any letter case and with any ending.
static bool names_a_device(const char *title) {
    char stem[sizeof " CONOUT$ "] = " ";
    size_t length = strcspn(title, ".");
    while (length > 0 && title[length - 1] == ' ') {
        length--;
    }
    if (length > strlen("CONOUT$") || memchr(title, ' ', length) != NULL) {
        return false;
    }
    for (size_t at = 0; at < length; at++) {
        const int letter = (unsigned char)title[at];
        stem[at + 1] = (char)(isdigit(letter) ? '0' : toupper(letter));
    }
    stem[length + 1] = ' ';
    return strstr(" AUX CON CONIN$ CONOUT$ NUL PRN COM0 COM¹ COM² COM³ LPT0 LPT¹ LPT² LPT³ ",
                  stem) != NULL;
}

carom_file_name carom_name_after(const char *title) {
    carom_file_name whole;
    char *name = whole.text;
    if (names_a_device(title)) {
        *name++ = '_';
    }
    size_t length = strlen(title) < CAROM_MAX_TITLE_BYTES ? strlen(title) : CAROM_MAX_TITLE_BYTES;
    while (length > 0 && ((unsigned char)title[length] & 0xc0) == 0x80) { // inside a character
        length--;
    }
    for (size_t at = 0; at < length; at++) {
        const bool reserved = (unsigned char)title[at] < ' ' ||
                              strchr("/\\:*?\"<>|", title[at]) != NULL ||
                              (at == 0 && strchr(".-", title[at]) != NULL);
        name[at] = (char)(reserved ? '_' : title[at]);
    }
    name[length] = '\0';
    return whole;
}

bool carom_numbered_path(const char *folder, const char *title, int number, const char *ending,
                         carom_file_path *path, carom_error *error) {
    const carom_file_name name = carom_name_after(title);
    return (number == 1 ? make_path(path, "%s/%s%s", folder, name.text, ending)
                        : make_path(path, "%s/%s %d%s", folder, name.text, number, ending)) ||
           carom_cannot_write(folder, ENAMETOOLONG, error);
}

bool carom_claim_new_file(const char *folder, const char *title, const char *ending,
                          carom_claim *claim, carom_error *error) {
    for (int number = 1;; number++) {
        carom_file_path path;
        if (!carom_numbered_path(folder, title, number, ending, &path, error)) {
            return false;
        }
        const carom_claim_result result = carom_claim_file(path.text, claim, error);
        if (result == CAROM_CLAIM_FAILED) {
            return false;
        }
        if (result == CAROM_CLAIM_HELD) {
            if (!carom_file_exists(path.text)) {
                return true;
            }
            carom_claim_release(claim);
        }
    }
}

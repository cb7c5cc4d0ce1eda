// Where a player's files live, and how to write them so that neither a crash nor a second copy of
// the program loses anything.
#ifndef CAROM_FILES_H
#define CAROM_FILES_H

#include <carom/error.h>

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { CAROM_FILE_PATH_SIZE = 4096 };

typedef struct carom_file_path {
    char text[CAROM_FILE_PATH_SIZE];
} carom_file_path;

// Every program shares the first two, as in Carom 1.0. Keep new files in the third.
typedef enum carom_folder {
    CAROM_FOLDER_CONFIG, // $XDG_CONFIG_HOME/carom, or ~/.config/carom
    CAROM_FOLDER_STATE,  // $XDG_STATE_HOME/carom, or ~/.local/state/carom; backups often skip it
    CAROM_FOLDER_DATA    // $XDG_DATA_HOME/PROGRAM, or ~/.local/share/PROGRAM
} carom_folder;

// Names the data folder, and the folder of <carom/settings.h>, in place of "carom". The text is
// kept, not copied.
void carom_folder_set_program(const char *name);

// The path of a name, which may have slashes, inside a folder. Creates nothing. Fails when neither
// the folder's variable nor HOME is set.
bool carom_folder_path(carom_folder folder, const char *name, carom_file_path *path,
                       carom_error *error);

// Whether there is anything at a path.
bool carom_file_exists(const char *path);
// Whether a name ends so, in either letter case.
bool carom_file_has_ending(const char *name, const char *ending);

// Lists the files in a folder whose names have this ending, from the one that was written last, up
// to a capacity. Returns how many it listed.
int carom_file_list(const char *folder, const char *ending, carom_file_path *paths, int capacity);

// Call it after writing a file that must be listed first. If a clock that was wrong has dated
// another file in the future, this one is dated later still.
void carom_file_put_first(const char *path, const char *ending);
// The same, to be listed before one other file, in any folder.
void carom_file_put_before(const char *path, const char *other);

// All of a file's bytes, for the caller to free, and in *size how many. NULL if it cannot be read,
// or has more than max_size.
void *carom_file_read(const char *path, size_t max_size, size_t *size, carom_error *error);

// Replaces a file, creating its folders if need be, and keeps its permissions. Whatever happens
// meanwhile, it holds either all of the old bytes or all of the new. On success they are on the
// disk.
bool carom_file_write(const char *path, const void *bytes, size_t size, carom_error *error);

// The same for a file that starts with the first `held` of these bytes: only the rest are written,
// so a failure or a crash can leave some of those. A file that has gone is written whole.
bool carom_file_extend(const char *path, const void *bytes, size_t held, size_t size,
                       carom_error *error);

// While one claim on a path is held, in any process, no other succeeds. It ends with its process.
typedef struct carom_claim {
    carom_file_path path;
    int handle;
} carom_claim;

typedef enum carom_claim_result {
    CAROM_CLAIM_HELD,
    CAROM_CLAIM_BUSY,  // somebody else holds it
    CAROM_CLAIM_FAILED // the error says why
} carom_claim_result;

// Tries to claim a path, and does not wait.
carom_claim_result carom_claim_file(const char *path, carom_claim *claim, carom_error *error);

// Claims a name in a folder that no file has yet: "TITLE.json", else "TITLE 2.json" and so on. The
// title may be any UTF-8 text; what a file name cannot hold on some system becomes '_'.
bool carom_claim_new_file(const char *folder, const char *title, const char *ending,
                          carom_claim *claim, carom_error *error);

// For a claim that is held.
void carom_claim_release(carom_claim *claim);

#ifdef __cplusplus
}
#endif

#endif

// The file system: folders, writes that survive a crash, and locks between processes. Paths are
// UTF-8, with '/' between their parts. A call that returns an int gives 0, or an errno value.
#ifndef CAROM_PLATFORM_FS_H
#define CAROM_PLATFORM_FS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

enum { CAROM_FS_PATH_SIZE = 4096 };

// ---- Folders and names --------------------------------------------------------------------------

typedef enum carom_fs_home {
    CAROM_FS_CONFIG, // settings
    CAROM_FS_STATE,  // what need not be backed up
    CAROM_FS_DATA    // what the user has made
} carom_fs_home;

// The last part of a path that a user gave, who on Windows may put '\' between the parts.
static inline const char *carom_fs_name_in(const char *path) {
    const char *name = path;
    for (const char *at = path; *at != '\0'; at++) {
#ifdef _WIN32
        name = *at == '\\' ? at + 1 : name;
#endif
        name = *at == '/' ? at + 1 : name;
    }
    return name;
}

// Where the user's programs keep files of a kind. Returns NULL, or else what the user must do.
const char *carom_fs_home_path(carom_fs_home home, char path[CAROM_FS_PATH_SIZE]);

// The path that a user means by typing one in a window, where no shell expands it. One that is
// relative, or starts with "~", is inside the user's home folder, if there is one.
void carom_fs_expand(const char *typed, char path[CAROM_FS_PATH_SIZE]);

// The one absolute path of a file that exists, with links followed.
int carom_fs_resolve(const char *path, char resolved[CAROM_FS_PATH_SIZE]);

// A link that leads nowhere exists too.
bool carom_fs_exists(const char *path);

// Opens a file to read its bytes, as fopen does.
FILE *carom_fs_open(const char *path);

typedef struct carom_fs_entry {
    const char *name;
    int64_t modified; // ns since 1970
    int64_t size;     // bytes
} carom_fs_entry;

// Calls visit for each regular file in a folder, in no order.
int carom_fs_list(const char *folder, void (*visit)(const carom_fs_entry *entry, void *context),
                  void *context);
// The same for each folder inside it.
int carom_fs_list_folders(const char *folder,
                          void (*visit)(const carom_fs_entry *entry, void *context), void *context);

// In ns since 1970; 0 for a file that is not there.
int64_t carom_fs_modified(const char *path);
int carom_fs_set_modified(const char *path, int64_t modified);

int carom_fs_remove(const char *path);

// ---- Writing ------------------------------------------------------------------------------------
// On success the bytes are on the disk. A full disk or a limit on file size is a plain failure.

// Whatever happens meanwhile, the file holds all of its old bytes or all of the new. It keeps its
// permissions, a link to it stays a link, and missing folders are made.
int carom_fs_replace(const char *path, const void *bytes, size_t size);

// The same for a secret, which only this user may read. On Windows and in a browser, that is so of
// every file in the user's own folders.
int carom_fs_replace_private(const char *path, const void *bytes, size_t size);

// Puts bytes after the first offset bytes of a file, in place of any that follow those. A crash can
// leave some of them. ENOENT means that the file has gone, or is shorter than that.
int carom_fs_append(const char *path, int64_t offset, const void *bytes, size_t size);

// A browser's storage cannot be waited for. There a write that succeeds can be read back at once,
// but is stored later, and a frame follows. If storing fails, the platform tells the player, unless
// PATH.lock is locked: its holder is to ask how things stand. When two tabs add to a file whose
// name ends in ".jsonl", it keeps the lines of both.
typedef enum carom_fs_progress {
    CAROM_FS_STORED,
    CAROM_FS_STORING,
    CAROM_FS_FULL,     // the next write to the file tries again
    CAROM_FS_REFUSED,  // likewise
    CAROM_FS_OVERTAKEN // another tab has written the file despite the lock, and its bytes stand
} carom_fs_progress;

#ifdef __EMSCRIPTEN__
carom_fs_progress carom_fs_progress_of(const char *path);
#else
static inline carom_fs_progress carom_fs_progress_of(const char *path) {
    (void)path;
    return CAROM_FS_STORED;
}
#endif

// ---- Locks --------------------------------------------------------------------------------------

// Makes a lock file, and its folders. Until it is unlocked or the process ends, nobody else can
// lock that path, even in this process: they wait, or else get EWOULDBLOCK.
int carom_fs_lock(const char *path, bool wait, int *handle);
// Removes the lock file.
void carom_fs_unlock(const char *path, int handle);

#endif

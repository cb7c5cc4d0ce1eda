// All of a player's files for this program as one file, to keep or to carry to another device.
// docs/files.md describes the format.
#ifndef CAROM_BACKUP_H
#define CAROM_BACKUP_H

#include <carom/error.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    CAROM_BACKUP_MAX_FILES = 20000,
    CAROM_BACKUP_MAX_BYTES = 1 << 30, // of all the files together
    CAROM_BACKUP_MAX_DEPTH = 8        // of folders inside each other
};

// Writes a new file with all that is in the program's own folders, and counts those files.
// It refuses a path that exists, and leaves nothing there if it fails.
bool carom_backup_export(const char *path, int *file_count, carom_error *error);

// Whether a file starts as an exported one does, though it may be damaged.
bool carom_is_backup(const char *path);

// What became of the files.
typedef struct carom_import_counts {
    int added;
    int settings_added; // among those
    int kept_beside;    // added as "NAME 2", since another file has the name
    int identical;      // left out
    int settings_kept;  // left out, since the player has those settings
} carom_import_counts;

// Adds an exported file's files to the folders, and never changes one that is there, except that
// the log of results gains those that it lacks. It checks the whole file first, so a damaged one
// adds nothing. If writing fails, it may be called again.
bool carom_backup_import(const char *path, carom_import_counts *counts, carom_error *error);

#ifdef __cplusplus
}
#endif

#endif

// Folders and names, by the XDG Base Directory rules.
#include "platform/fs.h"

#include "platform/clock.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

const char *carom_fs_home_path(carom_fs_home home, char path[CAROM_FS_PATH_SIZE]) {
    static const struct {
        const char *variable, *below_home, *advice;
    } homes[] = {
        [CAROM_FS_CONFIG] = {"XDG_CONFIG_HOME", "/.config", "set HOME or XDG_CONFIG_HOME"},
        [CAROM_FS_STATE] = {"XDG_STATE_HOME", "/.local/state", "set HOME or XDG_STATE_HOME"},
        [CAROM_FS_DATA] = {"XDG_DATA_HOME", "/.local/share", "set HOME or XDG_DATA_HOME"}};
    const char *base = getenv(homes[home].variable);
    const char *below = "";
    if (base == NULL || base[0] != '/') { // XDG says to ignore a relative path
        base = getenv("HOME");
        below = homes[home].below_home;
    }
    const bool found = base != NULL && base[0] != '\0' &&
                       snprintf(path, CAROM_FS_PATH_SIZE, "%s%s", base, below) < CAROM_FS_PATH_SIZE;
    return found ? NULL : homes[home].advice;
}

void carom_fs_expand(const char *typed, char path[CAROM_FS_PATH_SIZE]) {
    const char *home = getenv("HOME");
    if (typed[0] == '/' || home == NULL || home[0] == '\0') {
        home = typed[0] == '/' ? "" : ".";
    }
    if (typed[0] == '~' && (typed[1] == '/' || typed[1] == '\0')) {
        typed++;
    }
    snprintf(path, CAROM_FS_PATH_SIZE, "%s%s%s", home,
             typed[0] == '/' || typed[0] == '\0' ? "" : "/", typed);
}

int carom_fs_resolve(const char *path, char resolved[CAROM_FS_PATH_SIZE]) {
    return realpath(path, resolved) != NULL ? 0 : errno;
}

bool carom_fs_exists(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

FILE *carom_fs_open(const char *path) {
    return fopen(path, "rb");
}

static int64_t modified_of(const struct stat *status) {
    const int64_t last_second = INT64_MAX / CAROM_NS_PER_SECOND / 2; // in 2116
    const struct timespec date = status->st_mtim;
    return llabs(date.tv_sec) < last_second ? date.tv_sec * CAROM_NS_PER_SECOND + date.tv_nsec : 0;
}

static int list(const char *folder, mode_t type,
                void (*visit)(const carom_fs_entry *entry, void *context), void *context) {
    DIR *listing = opendir(folder);
    if (listing == NULL) {
        return errno;
    }
    const int handle = dirfd(listing);
    for (const struct dirent *entry; handle >= 0 && (entry = readdir(listing)) != NULL;) {
        struct stat status;
        if (fstatat(handle, entry->d_name, &status, 0) == 0 && (status.st_mode & S_IFMT) == type &&
            strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            visit(&(carom_fs_entry){entry->d_name, modified_of(&status), status.st_size}, context);
        }
    }
    closedir(listing);
    return 0;
}

int carom_fs_list(const char *folder, void (*visit)(const carom_fs_entry *entry, void *context),
                  void *context) {
    return list(folder, S_IFREG, visit, context);
}

int carom_fs_list_folders(const char *folder,
                          void (*visit)(const carom_fs_entry *entry, void *context),
                          void *context) {
    return list(folder, S_IFDIR, visit, context);
}

int64_t carom_fs_modified(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? modified_of(&status) : 0;
}

// The store's only calls into the operating system: POSIX, and flock.
#include <carom/files.h>

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

enum {
    MAX_TITLE_BYTES = 200, // most file systems allow a name 255
    COARSEST_DATE = 2,     // s, on FAT
    FOLDER_MODE = 0700,
    FILE_MODE = 0666
};

// The helpers here report as the C library does: false or -1, with errno set.
CAROM_PRINTF(2, 3) static bool make_path(carom_file_path *path, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(path->text, sizeof path->text, format, arguments);
    va_end(arguments);
    if (length < 0 || length >= CAROM_FILE_PATH_SIZE) {
        errno = ENAMETOOLONG;
        return false;
    }
    return true;
}

static bool cannot_write(const char *path, carom_error *error) {
    return carom_fail(error, "%s: cannot write: %s", path, strerror(errno));
}

bool carom_folder_path(carom_folder folder, const char *name, carom_file_path *path,
                       carom_error *error) {
    const bool config = folder == CAROM_FOLDER_CONFIG;
    const char *variable = config ? "XDG_CONFIG_HOME" : "XDG_STATE_HOME";
    const char *base = getenv(variable);
    const char *below = "";
    if (base == NULL || base[0] != '/') { // XDG says to ignore a relative path
        base = getenv("HOME");
        below = config ? "/.config" : "/.local/state";
    }
    if (base == NULL || base[0] == '\0') {
        return carom_fail(error, "there is nowhere to keep files: set HOME or %s", variable);
    }
    return make_path(path, "%s%s/carom/%s", base, below, name) || cannot_write(name, error);
}

bool carom_file_exists(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

static bool has_ending(const char *name, const char *ending) {
    const size_t length = strlen(name);
    return length >= strlen(ending) && strcmp(name + length - strlen(ending), ending) == 0;
}

static bool was_written_before(const char *path, struct timespec time) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return true;
    }
    const struct timespec written = status.st_mtim;
    return written.tv_sec != time.tv_sec ? written.tv_sec < time.tv_sec
                                         : written.tv_nsec < time.tv_nsec;
}

int carom_file_list(const char *folder, const char *ending, carom_file_path *paths, int capacity) {
    DIR *listing = opendir(folder);
    if (listing == NULL) {
        return 0;
    }
    int count = 0;
    for (const struct dirent *entry; (entry = readdir(listing)) != NULL;) {
        carom_file_path path;
        struct stat status;
        if (!has_ending(entry->d_name, ending) ||
            !make_path(&path, "%s/%s", folder, entry->d_name) || stat(path.text, &status) != 0 ||
            !S_ISREG(status.st_mode)) {
            continue;
        }
        int place = count;
        while (place > 0 && was_written_before(paths[place - 1].text, status.st_mtim)) {
            place--;
        }
        if (place < capacity) {
            count += count < capacity;
            memmove(paths + place + 1, paths + place, (size_t)(count - 1 - place) * sizeof *paths);
            paths[place] = path;
        }
    }
    closedir(listing);
    return count;
}

static carom_file_path folder_of(const char *path) {
    const char *slash = strrchr(path, '/');
    carom_file_path folder = {"."};
    if (slash != NULL) {
        make_path(&folder, "%.*s/", (int)(slash - path), path);
    }
    return folder;
}

void carom_file_put_first(const char *path, const char *ending) {
    carom_file_path first;
    struct stat status;
    if (carom_file_list(folder_of(path).text, ending, &first, 1) == 1 &&
        stat(first.text, &status) == 0 && status.st_mtime > time(NULL) + COARSEST_DATE &&
        was_written_before(path, status.st_mtim)) {
        const struct timespec later = {.tv_sec = status.st_mtime + COARSEST_DATE};
        utimensat(AT_FDCWD, path, (struct timespec[]){later, later}, 0);
    }
}

// A folder that cannot be made shows when the file is opened.
static void make_folders_for(carom_file_path file) {
    for (char *slash = strchr(file.text, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(file.text, FOLDER_MODE);
        *slash = '/';
    }
}

static void close_keeping_errno(int handle) {
    const int cause = errno;
    close(handle);
    errno = cause;
}

// Opens a file, creating it if need be, and locks it. EWOULDBLOCK means that it is taken.
static int open_locked(const carom_file_path *path) {
    make_folders_for(*path);
    for (;;) {
        const int handle = open(path->text, O_WRONLY | O_CREAT | O_CLOEXEC | O_NOFOLLOW, FILE_MODE);
        if (handle < 0) {
            return -1;
        }
        struct stat opened;
        struct stat named;
        if (flock(handle, LOCK_EX | LOCK_NB) != 0 || fstat(handle, &opened) != 0) {
            close_keeping_errno(handle);
            return -1;
        }
        // Its last holder may have renamed or removed it between the open and the lock.
        if (stat(path->text, &named) == 0 && named.st_ino == opened.st_ino) {
            return handle;
        }
        close(handle);
    }
}

// Drafts have numbered names, so that one left by a crash is used again and no writer waits.
static int open_draft(const char *path, carom_file_path *draft) {
    for (int number = 0; make_path(draft, "%s.%d.draft", path, number); number++) {
        const int handle = open_locked(draft);
        if (handle >= 0 || errno != EWOULDBLOCK) {
            return handle;
        }
    }
    return -1;
}

static bool write_all(int handle, const char *bytes, size_t size) {
    while (size > 0) {
        const ssize_t written = write(handle, bytes, size);
        if (written >= 0) {
            bytes += written;
            size -= (size_t)written;
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

// The system's own stamp is coarse enough for carom_file_list to find two files equally new.
static void stamp(int handle) {
    struct timespec now;
    if (timespec_get(&now, TIME_UTC) != 0) {
        futimens(handle, (struct timespec[]){now, now});
    }
}

static bool fill(int handle, const void *bytes, size_t size) {
    if (ftruncate(handle, 0) != 0 || !write_all(handle, bytes, size)) {
        return false;
    }
    stamp(handle);
    return fsync(handle) == 0;
}

// Makes a rename last through a power cut, where the file system can.
static void sync_folder_of(const char *path) {
    const int handle = open(folder_of(path).text, O_RDONLY | O_CLOEXEC);
    if (handle >= 0) {
        fsync(handle);
        close(handle);
    }
}

bool carom_file_write(const char *path, const void *bytes, size_t size, carom_error *error) {
    // Settings are often links into a folder of dotfiles: replace the file, not the link.
    char *resolved = realpath(path, NULL);
    const char *target = resolved != NULL ? resolved : path;
    carom_file_path draft;
    const int handle = open_draft(target, &draft);
    const bool written =
        handle >= 0 && fill(handle, bytes, size) && rename(draft.text, target) == 0;
    if (written) {
        sync_folder_of(target);
    } else {
        cannot_write(path, error);
    }
    if (handle >= 0) {
        if (!written) {
            unlink(draft.text);
        }
        close(handle);
    }
    free(resolved);
    return written;
}

// The lock is a file of its own, because each write replaces the claimed one.
static bool lock_path(const char *path, carom_file_path *lock) {
    return make_path(lock, "%s.lock", path);
}

carom_claim_result carom_claim_file(const char *path, carom_claim *claim, carom_error *error) {
    carom_file_path lock;
    const bool named = make_path(&claim->path, "%s", path) && lock_path(path, &lock);
    claim->handle = named ? open_locked(&lock) : -1;
    if (claim->handle >= 0) {
        return CAROM_CLAIM_HELD;
    }
    if (errno == EWOULDBLOCK) {
        return CAROM_CLAIM_BUSY;
    }
    cannot_write(path, error);
    return CAROM_CLAIM_FAILED;
}

void carom_claim_release(carom_claim *claim) {
    carom_file_path lock;
    if (lock_path(claim->path.text, &lock)) {
        unlink(lock.text);
    }
    close(claim->handle);
    claim->handle = -1;
}

static void name_after(const char *title, char name[MAX_TITLE_BYTES + 1]) {
    size_t length = strnlen(title, MAX_TITLE_BYTES);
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
}

bool carom_claim_new_file(const char *folder, const char *title, const char *ending,
                          carom_claim *claim, carom_error *error) {
    char name[MAX_TITLE_BYTES + 1];
    name_after(title, name);
    for (int number = 1;; number++) {
        carom_file_path path;
        if (!(number == 1 ? make_path(&path, "%s/%s%s", folder, name, ending)
                          : make_path(&path, "%s/%s %d%s", folder, name, number, ending))) {
            return cannot_write(folder, error);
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

// Folders and names, and reading.
#include "platform/win32/paths.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <string.h>

static bool read_folder_variable(const wchar_t *name, char path[CAROM_FS_PATH_SIZE]) {
    wchar_t wide[CAROM_FS_PATH_SIZE];
    const DWORD length = GetEnvironmentVariableW(name, wide, CAROM_FS_PATH_SIZE);
    return length > 0 && length < CAROM_FS_PATH_SIZE && carom_win32_path_to_utf8(wide, path) == 0;
}

const char *carom_fs_home_path(carom_fs_home home, char path[CAROM_FS_PATH_SIZE]) {
    if (home == CAROM_FS_STATE) {
        return read_folder_variable(L"LOCALAPPDATA", path) ? NULL : "set LOCALAPPDATA";
    }
    return read_folder_variable(L"APPDATA", path) ? NULL : "set APPDATA";
}

void carom_fs_expand(const char *typed, char path[CAROM_FS_PATH_SIZE]) {
    // Explorer's "Copy as path" adds quotes, which no name can hold.
    typed += typed[0] == '"';
    const bool has_drive = isalpha((unsigned char)typed[0]) && typed[1] == ':';
    path[0] = '\0';
    if (!has_drive && strspn(typed, "/\\") == 0 && !read_folder_variable(L"USERPROFILE", path)) {
        snprintf(path, CAROM_FS_PATH_SIZE, ".");
    }
    if (typed[0] == '~' && strcspn(typed, "/\\") == 1) {
        typed += 1 + strspn(typed + 1, "/\\");
    }
    const size_t used = strlen(path);
    snprintf(path + used, CAROM_FS_PATH_SIZE - used, "%s%.*s",
             used > 0 && typed[0] != '\0' ? "/" : "", (int)strcspn(typed, "\""), typed);
    for (char *slash = path; (slash = strchr(slash, '\\')) != NULL;) {
        *slash = '/';
    }
}

int carom_fs_resolve(const char *path, char resolved[CAROM_FS_PATH_SIZE]) {
    HANDLE file = NULL;
    int cause = carom_win32_open(path, 0, FILE_FLAG_BACKUP_SEMANTICS, &file);
    if (cause != 0) {
        return cause;
    }
    carom_win32_path wide;
    const DWORD length = GetFinalPathNameByHandleW(file, wide.text, CAROM_FS_PATH_SIZE, 0);
    CloseHandle(file);
    if (length == 0) { // some RAM disks and virtual machines' shared folders cannot answer
        cause = carom_win32_path_from_utf8(path, &wide);
    } else if (length >= CAROM_FS_PATH_SIZE) {
        cause = ENAMETOOLONG;
    }
    return cause != 0 ? cause : carom_win32_path_to_utf8(wide.text, resolved);
}

bool carom_fs_exists(const char *path) {
    carom_win32_path wide;
    return carom_win32_path_from_utf8(path, &wide) == 0 &&
           GetFileAttributesW(wide.text) != INVALID_FILE_ATTRIBUTES;
}

FILE *carom_fs_open(const char *path) {
    HANDLE file = NULL;
    const int cause = carom_win32_open(path, GENERIC_READ, FILE_FLAG_SEQUENTIAL_SCAN, &file);
    if (cause != 0) {
        errno = cause;
        return NULL;
    }
    const int descriptor = _open_osfhandle((intptr_t)file, _O_RDONLY | _O_BINARY);
    if (descriptor < 0) {
        CloseHandle(file);
        return NULL;
    }
    FILE *stream = _fdopen(descriptor, "rb");
    if (stream == NULL) {
        _close(descriptor);
    }
    return stream;
}

static int list(const char *folder, bool wants_folders,
                void (*visit)(const carom_fs_entry *entry, void *context), void *context) {
    char text[CAROM_FS_PATH_SIZE];
    carom_win32_path pattern;
    const int cause = snprintf(text, sizeof text, "%s/*", folder) < CAROM_FS_PATH_SIZE
                          ? carom_win32_path_from_utf8(text, &pattern)
                          : ENAMETOOLONG;
    if (cause != 0) {
        return cause;
    }
    WIN32_FIND_DATAW found;
    HANDLE listing = FindFirstFileW(pattern.text, &found);
    if (listing == INVALID_HANDLE_VALUE) {
        return carom_win32_errno();
    }
    do {
        const bool is_folder = found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
        if (is_folder == wants_folders && carom_win32_path_to_utf8(found.cFileName, text) == 0 &&
            strcmp(text, ".") != 0 && strcmp(text, "..") != 0) {
            const int64_t size = (int64_t)found.nFileSizeHigh << 32 | found.nFileSizeLow;
            visit(&(carom_fs_entry){text, carom_win32_date_of(found.ftLastWriteTime), size},
                  context);
        }
    } while (FindNextFileW(listing, &found));
    FindClose(listing);
    return 0;
}

int carom_fs_list(const char *folder, void (*visit)(const carom_fs_entry *entry, void *context),
                  void *context) {
    return list(folder, false, visit, context);
}

int carom_fs_list_folders(const char *folder,
                          void (*visit)(const carom_fs_entry *entry, void *context),
                          void *context) {
    return list(folder, true, visit, context);
}

int64_t carom_fs_modified(const char *path) {
    carom_win32_path wide;
    WIN32_FILE_ATTRIBUTE_DATA status;
    return carom_win32_path_from_utf8(path, &wide) == 0 &&
                   GetFileAttributesExW(wide.text, GetFileExInfoStandard, &status)
               ? carom_win32_date_of(status.ftLastWriteTime)
               : 0;
}

int carom_fs_set_modified(const char *path, int64_t modified) {
    HANDLE file = NULL;
    int cause = carom_win32_open(path, FILE_WRITE_ATTRIBUTES, 0, &file);
    if (cause == 0) {
        const FILETIME time = carom_win32_time_of(modified);
        cause = SetFileTime(file, NULL, &time, &time) ? 0 : carom_win32_errno();
        CloseHandle(file);
    }
    return cause;
}

int carom_fs_remove(const char *path) {
    carom_win32_path wide;
    const int cause = carom_win32_path_from_utf8(path, &wide);
    if (cause != 0) {
        return cause;
    }
    SetFileAttributesW(wide.text, FILE_ATTRIBUTE_NORMAL); // a read-only file cannot be deleted
    for (int tries = 0; !DeleteFileW(wide.text);) {
        if (!carom_win32_should_retry(&tries)) {
            return carom_win32_errno();
        }
    }
    return 0;
}

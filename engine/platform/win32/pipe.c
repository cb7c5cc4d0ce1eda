#include "platform/pipe.h"

#include "platform/clock.h"

#include <windows.h>

bool carom_pipe_open(void) {
    HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
    if (GetFileType(GetStdHandle(STD_INPUT_HANDLE)) != FILE_TYPE_PIPE ||
        GetFileType(output) != FILE_TYPE_PIPE) {
        return false;
    }
    SetNamedPipeHandleState(output, &(DWORD){PIPE_NOWAIT}, NULL, NULL);
    return true;
}

// An anonymous pipe cannot be waited on, so this looks again and again. Most answers take less than
// the shortest sleep.
bool carom_pipe_read(char *bytes, size_t capacity, double patience, size_t *size) {
    const double shortest_sleep = 0.001; // s
    const double start = carom_clock_seconds();
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    DWORD count = 0;
    *size = 0;
    while (PeekNamedPipe(input, NULL, 0, NULL, &count, NULL)) {
        if (count > 0) {
            const bool is_open = ReadFile(input, bytes, (DWORD)capacity, &count, NULL);
            *size = count;
            return is_open;
        }
        const double waited = carom_clock_seconds() - start;
        if (waited >= patience) {
            return true;
        }
        Sleep(waited < shortest_sleep ? 0 : 1);
    }
    return false;
}

bool carom_pipe_write(const char *bytes, size_t size) {
    DWORD written = 0;
    return WriteFile(GetStdHandle(STD_OUTPUT_HANDLE), bytes, (DWORD)size, &written, NULL) &&
           written == size;
}

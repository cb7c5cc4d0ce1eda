#include "platform/pipe.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MS_PER_SECOND = 1000 };

// Some languages give their children pairs of sockets.
static bool is_pipe(int descriptor) {
    struct stat status;
    return fstat(descriptor, &status) == 0 &&
           (S_ISFIFO(status.st_mode) || S_ISSOCK(status.st_mode));
}

bool carom_pipe_open(void) {
    return is_pipe(STDIN_FILENO) && is_pipe(STDOUT_FILENO) && signal(SIGPIPE, SIG_IGN) != SIG_ERR;
}

bool carom_pipe_read(char *bytes, size_t capacity, double patience, size_t *size) {
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    *size = 0;
    if (poll(&input, 1, patience > 0 ? (int)(patience * MS_PER_SECOND) + 1 : 0) <= 0) {
        return true;
    }
    const ssize_t count = read(STDIN_FILENO, bytes, capacity);
    *size = count > 0 ? (size_t)count : 0;
    return count > 0 || (count < 0 && (errno == EINTR || errno == EAGAIN));
}

// A pipe that polls as writable takes PIPE_BUF bytes at once.
bool carom_pipe_write(const char *bytes, size_t size) {
    struct pollfd output = {.fd = STDOUT_FILENO, .events = POLLOUT};
    return poll(&output, 1, 0) > 0 && write(STDOUT_FILENO, bytes, size) == (ssize_t)size;
}

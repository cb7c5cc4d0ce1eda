// Standard input and output as pipes to the program that started this one. No call waits longer
// than it is told to, whatever that program does.
#ifndef CAROM_PLATFORM_PIPE_H
#define CAROM_PLATFORM_PIPE_H

#include <stdbool.h>
#include <stddef.h>

enum { CAROM_PIPE_MAX_WRITE = 4096 }; // bytes

// Call it first. False unless both are pipes.
bool carom_pipe_open(void);
// Waits up to a time in s for bytes, and sets *size to how many came, which may be 0. False once
// the other end is closed.
bool carom_pipe_read(char *bytes, size_t capacity, double patience, size_t *size);
// False if the other end is closed, or has left so much unread that these bytes do not fit.
bool carom_pipe_write(const char *bytes, size_t size);

#endif

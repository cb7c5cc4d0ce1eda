// Builds JSON text in memory, value by value, with the commas put in. Numbers read back to the same
// bits. Inside an object each value takes a key, which must need no escaping; elsewhere, NULL.
#ifndef CAROM_WRITER_H
#define CAROM_WRITER_H

#include <carom/error.h>

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// All zero is empty. Lowering size to the end of an earlier line removes what followed.
typedef struct carom_writer {
    char *bytes; // not terminated
    size_t size, capacity;
    const char *fault; // NULL, or why the text is incomplete
} carom_writer;

// Frees the text, and leaves the writer empty.
void carom_writer_free(carom_writer *writer);

// The bracket is '{' or '['.
void carom_write_open(carom_writer *writer, const char *key, char bracket);
// The bracket is '}' or ']'.
void carom_write_close(carom_writer *writer, char bracket);
// Ends an object of a stream.
void carom_write_line_end(carom_writer *writer);

// Writes null.
void carom_write_null(carom_writer *writer, const char *key);
// Writes true or false.
void carom_write_bool(carom_writer *writer, const char *key, bool value);
// Writes a whole number.
void carom_write_int(carom_writer *writer, const char *key, int64_t value);
// JSON has no infinity: it is written as null.
void carom_write_real(carom_writer *writer, const char *key, double value);
// Writes a list of numbers.
void carom_write_reals(carom_writer *writer, const char *key, const double *values, int count);
// UTF-8. NULL is written as null.
void carom_write_text(carom_writer *writer, const char *key, const char *text);
// Adds bytes just as they are.
void carom_write_bytes(carom_writer *writer, const char *bytes, size_t size);

// Puts the text in a file, as carom_file_write does, unless it is incomplete.
bool carom_writer_save(const carom_writer *writer, const char *path, carom_error *error);

#ifdef __cplusplus
}
#endif

#endif

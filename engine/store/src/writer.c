// Writes JSON as it goes. Building Jansson's tree and dumping it takes over three times as many
// instructions, holds all of a long trace in memory, and prints 0.4 as 0.40000000000000002.
#include <carom/writer.h>

#include <carom/files.h>

#include <jansson.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 4096, NUMBER_SIZE = 32 };

void carom_writer_free(carom_writer *writer) {
    free(writer->bytes);
    *writer = (carom_writer){0};
}

static inline void append(carom_writer *writer, const char *bytes, size_t size) {
    if (writer->size + size > writer->capacity) {
        const size_t capacity = 2 * (writer->size + size) + FIRST_CAPACITY;
        char *grown = realloc(writer->bytes, capacity);
        if (grown == NULL) {
            writer->fault = "out of memory";
            return;
        }
        writer->bytes = grown;
        writer->capacity = capacity;
    }
    if (size > 0) {
        memcpy(writer->bytes + writer->size, bytes, size);
        writer->size += size;
    }
}

void carom_write_bytes(carom_writer *writer, const char *bytes, size_t size) {
    append(writer, bytes, size);
}

static void put(carom_writer *writer, const char *text) {
    append(writer, text, strlen(text));
}

static void begin_value(carom_writer *writer, const char *key) {
    if (writer->size > 0) {
        const char last = writer->bytes[writer->size - 1];
        if (last != '{' && last != '[' && last != '\n') {
            put(writer, ",");
        }
    }
    if (key != NULL) {
        put(writer, "\"");
        put(writer, key);
        put(writer, "\":");
    }
}

void carom_write_open(carom_writer *writer, const char *key, char bracket) {
    begin_value(writer, key);
    append(writer, &bracket, 1);
}

void carom_write_close(carom_writer *writer, char bracket) {
    append(writer, &bracket, 1);
}

void carom_write_line_end(carom_writer *writer) {
    put(writer, "\n");
}

void carom_write_null(carom_writer *writer, const char *key) {
    begin_value(writer, key);
    put(writer, "null");
}

void carom_write_bool(carom_writer *writer, const char *key, bool value) {
    begin_value(writer, key);
    put(writer, value ? "true" : "false");
}

// With snprintf here, carom-sim shot runs 3% more instructions.
void carom_write_int(carom_writer *writer, const char *key, int64_t value) {
    char text[NUMBER_SIZE];
    char *at = text + NUMBER_SIZE;
    uint64_t digits = value < 0 ? -(uint64_t)value : (uint64_t)value;
    do {
        *--at = (char)('0' + digits % 10);
        digits /= 10;
    } while (digits > 0);
    if (value < 0) {
        *--at = '-';
    }
    begin_value(writer, key);
    append(writer, at, (size_t)(text + NUMBER_SIZE - at));
}

void carom_write_real(carom_writer *writer, const char *key, double value) {
    if (!isfinite(value)) {
        carom_write_null(writer, key);
        return;
    }
    begin_value(writer, key);
    if (value == 0) { // most of a trace, which with snprintf here runs 70% more instructions
        put(writer, signbit(value) ? "-0" : "0");
        return;
    }
    // A typed 0.4 stays "0.4": it has at most 6 digits before the point and 9 after it. Division
    // rounds as reading does, so the test is exact.
    const bool is_short = fabs(value) < 1e6 && round(value * 1e9) / 1e9 == value;
    char text[NUMBER_SIZE];
    snprintf(text, sizeof text, is_short ? "%.15g" : "%.17g", value);
    char *comma = strchr(text, ','); // if the game has set a locale
    if (comma != NULL) {
        *comma = '.';
    }
    put(writer, text);
}

void carom_write_reals(carom_writer *writer, const char *key, const double *values, int count) {
    carom_write_open(writer, key, '[');
    for (int index = 0; index < count; index++) {
        carom_write_real(writer, NULL, values[index]);
    }
    carom_write_close(writer, ']');
}

static int take_dump(const char *bytes, size_t size, void *writer) {
    append(writer, bytes, size);
    return 0;
}

void carom_write_text(carom_writer *writer, const char *key, const char *text) {
    if (text == NULL) {
        carom_write_null(writer, key);
        return;
    }
    begin_value(writer, key);
    json_t *string = json_string(text);
    if (string == NULL || json_dump_callback(string, take_dump, writer, JSON_ENCODE_ANY) != 0) {
        writer->fault = "some text is not UTF-8";
    }
    json_decref(string);
}

bool carom_writer_save(const carom_writer *writer, const char *path, carom_error *error) {
    if (writer->fault != NULL) {
        return carom_fail(error, "%s: cannot write: %s", path, writer->fault);
    }
    return carom_file_write(path, writer->bytes, writer->size, error);
}

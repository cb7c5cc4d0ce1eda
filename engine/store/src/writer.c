// Writes JSON as it goes. Building Jansson's tree and dumping it takes over three times as many
// instructions, holds all of a long trace in memory, and prints 0.4 as 0.40000000000000002.
#include <carom/writer.h>

#include "decimal.h"
#include "writer_private.h"

#include <carom/files.h>

#include <jansson.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 4096 };

void carom_writer_free(carom_writer *writer) {
    free(writer->bytes);
    *writer = (carom_writer){0};
}

bool carom_writer_grow(carom_writer *writer, size_t room) {
    const size_t capacity = 2 * writer->size + room + FIRST_CAPACITY;
    char *grown = realloc(writer->bytes, capacity);
    if (grown == NULL) {
        writer->fault = "out of memory";
        return false;
    }
    writer->bytes = grown;
    writer->capacity = capacity;
    return true;
}

static inline void append(carom_writer *writer, const char *bytes, size_t size) {
    if (size > 0 && carom_writer_reserve(writer, size)) {
        memcpy(writer->bytes + writer->size, bytes, size);
        writer->size += size;
    }
}

void carom_write_bytes(carom_writer *writer, const char *bytes, size_t size) {
    append(writer, bytes, size);
}

static inline void put(carom_writer *writer, const char *text) {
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

void carom_write_int(carom_writer *writer, const char *key, int64_t value) {
    begin_value(writer, key);
    if (carom_writer_reserve(writer, CAROM_DECIMAL_SIZE)) {
        const char *end = carom_decimal_write_whole(writer->bytes + writer->size, value);
        writer->size = (size_t)(end - writer->bytes);
    }
}

void carom_write_real(carom_writer *writer, const char *key, double value) {
    if (!isfinite(value)) {
        carom_write_null(writer, key);
        return;
    }
    begin_value(writer, key);
    if (carom_writer_reserve(writer, CAROM_DECIMAL_SIZE)) {
        const char *end = carom_decimal_write(writer->bytes + writer->size, value);
        writer->size = (size_t)(end - writer->bytes);
    }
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

// Writes the characters that are neither plain nor one of the usual escapes, and returns their end.
static const char *write_rare_text(carom_writer *writer, const char *text) {
    size_t size = 0;
    while (text[size] != '\0' && !carom_json_is_plain(text[size]) &&
           carom_json_escape_of(text[size]) == 0) {
        size++;
    }
    const size_t place = writer->size;
    json_t *string = json_stringn(text, size);
    if (string == NULL || json_dump_callback(string, take_dump, writer, JSON_ENCODE_ANY) != 0) {
        writer->fault = "some text is not UTF-8";
    } else if (writer->size >= place + 2) { // without its quotes
        writer->size -= 2;
        memmove(writer->bytes + place, writer->bytes + place + 1, writer->size - place);
    }
    json_decref(string);
    return text + size;
}

void carom_write_text(carom_writer *writer, const char *key, const char *text) {
    if (text == NULL) {
        carom_write_null(writer, key);
        return;
    }
    begin_value(writer, key);
    put(writer, "\"");
    while (*text != '\0') {
        const char *run = text;
        while (carom_json_is_plain(*text)) {
            text++;
        }
        append(writer, run, (size_t)(text - run));
        if (carom_json_escape_of(*text) != 0) {
            append(writer, (char[]){'\\', carom_json_escape_of(*text++)}, 2);
        } else if (*text != '\0') {
            text = write_rare_text(writer, text);
        }
    }
    put(writer, "\"");
}

bool carom_writer_save(const carom_writer *writer, const char *path, carom_error *error) {
    if (writer->fault != NULL) {
        return carom_fail(error, "%s: cannot write: %s", path, writer->fault);
    }
    return carom_file_write(path, writer->bytes, writer->size, error);
}

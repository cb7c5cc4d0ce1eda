// Finds the objects of a stream, and counts its lines.
#include "platform/fs.h"
#include "reader.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

carom_json_reader *carom_json_open(const char *path, carom_error *error) {
    const bool piped = strcmp(path, "-") == 0;
    carom_json_reader *reader = malloc(sizeof *reader);
    FILE *file = reader == NULL ? NULL : piped ? stdin : carom_fs_open(path);
    if (file == NULL) {
        carom_fail(error, "%s: cannot read: %s", path, strerror(errno));
        free(reader);
        return NULL;
    }
    *reader = (carom_json_reader){
        .file = file, .name = piped ? "standard input" : path, .error = error, .line = 1};
    return reader;
}

carom_json_reader *carom_json_open_text(const void *text, size_t size, const char *name,
                                        carom_error *error) {
    carom_json_reader *reader = malloc(sizeof *reader);
    if (reader == NULL) {
        carom_fail(error, "%s: out of memory", name);
        return NULL;
    }
    const char *bytes = size > 0 ? text : "";
    *reader = (carom_json_reader){
        .next = bytes, .end = bytes + size, .name = name, .error = error, .line = 1};
    return reader;
}

void carom_json_close(carom_json_reader *reader) {
    if (reader != NULL) {
        if (reader->file != NULL && reader->file != stdin) {
            fclose(reader->file);
        }
        carom_writer_free(&reader->input);
        carom_writer_free(&reader->nodes);
        carom_writer_free(&reader->texts);
        carom_writer_free(&reader->open_items);
        free(reader);
    }
}

void carom_json_copy_to(carom_json_reader *reader, carom_writer *copy) {
    reader->copy = copy;
}

void carom_json_skip_numbers(carom_json_reader *reader, const char *key) {
    reader->skipped_key = key;
}

bool carom_json_ok(const carom_json_reader *reader) {
    return !reader->failed;
}

// Counts and copies the bytes that have been passed, and is done with them.
static void use_bytes(carom_json_reader *reader) {
    const char *at = reader->input.bytes + reader->start;
    const char *end = reader->input.bytes + reader->at;
    if (reader->copy != NULL) {
        carom_write_bytes(reader->copy, at, (size_t)(end - at));
    }
    for (; (at = memchr(at, '\n', (size_t)(end - at))) != NULL; at++) {
        reader->line++;
    }
    reader->start = reader->at;
}

// Skips blank space and byte-order marks; files that were joined have one before each part.
// Returns the byte that follows, or EOF.
static int start_object(carom_json_reader *reader) {
    int byte = EOF;
    while (!reader->failed) {
        byte = carom_json_byte_ahead(reader, 0);
        if (byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n') {
            reader->at++;
        } else if (byte == 0xef && carom_json_byte_ahead(reader, 1) == 0xbb &&
                   carom_json_byte_ahead(reader, 2) == 0xbf) {
            reader->at += 3;
        } else {
            break;
        }
        use_bytes(reader);
    }
    if (byte != EOF || reader->object == NULL) {
        reader->object_line = reader->line;
    }
    return byte;
}

bool carom_json_next(carom_json_reader *reader, carom_json *object) {
    reader->object = NULL;
    const int byte = start_object(reader);
    reader->start_line = reader->line;
    reader->ran_out = byte == 0;
    if (byte == '{') {
        carom_json_parse(reader);
        use_bytes(reader);
    } else if (byte == 0 || byte > '~') {
        carom_json_fail(carom_json_whole(reader),
                        "expected '{': the file is not JSON saved as UTF-8");
    } else if (byte != EOF) {
        carom_json_fail(carom_json_whole(reader),
                        "expected '{', not '%c': the file holds only JSON objects, with no list, "
                        "commas or comments around them",
                        byte);
    }
    *object = carom_json_whole(reader);
    return reader->object != NULL;
}

bool carom_json_forgive_cut(carom_json_reader *reader) {
    if (!reader->ran_out || !reader->failed || reader->line != reader->start_line) {
        return false;
    }
    reader->failed = reader->ran_out = false;
    // After a power cut, what had not reached the disk can read as zeros.
    int byte;
    for (int count = 0;
         (byte = carom_json_byte_ahead(reader, 0)) == 0 && count < CAROM_JSON_MAX_BYTES; count++) {
        reader->start = ++reader->at;
    }
    reader->failed |= byte != EOF;
    return !reader->failed;
}

bool carom_json_expect_next(carom_json_reader *reader, carom_json *object) {
    return carom_json_next(reader, object) || carom_json_fail(*object, "the file ends too soon");
}

bool carom_json_expect_end(carom_json_reader *reader) {
    if (start_object(reader) != EOF) {
        carom_json_fail(carom_json_whole(reader), "the file should have ended before this");
    }
    return carom_json_ok(reader);
}

// Cuts a stream into objects for Jansson, and holds each to the limits while it is read.
#include "reader.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

// How far one object has been read.
typedef struct object_scan {
    carom_json_reader *reader;
    size_t size;
    int depth;
    bool in_text, escaped, ended;
} object_scan;

carom_json_reader *carom_json_open(const char *path, carom_error *error) {
    const bool piped = strcmp(path, "-") == 0;
    carom_json_reader *reader = malloc(sizeof *reader);
    FILE *file = reader == NULL ? NULL : piped ? stdin : fopen(path, "rb");
    if (file == NULL) {
        carom_fail(error, "%s: cannot read: %s", path, strerror(errno));
        free(reader);
        return NULL;
    }
    *reader = (carom_json_reader){
        .file = file, .name = piped ? "standard input" : path, .error = error, .line = 1};
    return reader;
}

void carom_json_close(carom_json_reader *reader) {
    if (reader != NULL) {
        if (reader->file != stdin) {
            fclose(reader->file);
        }
        json_decref(reader->object);
        free(reader);
    }
}

bool carom_json_ok(const carom_json_reader *reader) {
    return !reader->failed;
}

static carom_json whole_object(carom_json_reader *reader) {
    return (carom_json){.reader = reader, .node = reader->object};
}

static inline int read_byte(carom_json_reader *reader) {
    const int byte = getc_unlocked(reader->file);
    if (byte == '\n') {
        reader->line++;
    } else if (byte == EOF && ferror(reader->file) && !reader->failed) {
        reader->failed = true;
        carom_fail(reader->error, "%s: cannot read: %s", reader->name, strerror(errno));
    }
    return byte;
}

// Skips blank space and byte-order marks; files that were joined have one before each part.
static int first_byte(carom_json_reader *reader) {
    for (;;) {
        const int byte = read_byte(reader);
        const bool blank = byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
        if (!blank && !(byte == 0xef && read_byte(reader) == 0xbb && read_byte(reader) == 0xbf)) {
            return byte;
        }
    }
}

static void scan_byte(object_scan *scan, int byte) {
    if (scan->in_text) {
        scan->in_text = scan->escaped || byte != '"';
        scan->escaped = !scan->escaped && byte == '\\';
    } else if (byte == '"') {
        scan->in_text = true;
    } else if (byte == '{' || byte == '[') {
        if (++scan->depth > CAROM_JSON_MAX_DEPTH) {
            carom_json_fail(whole_object(scan->reader), "nested more than %d deep",
                            CAROM_JSON_MAX_DEPTH);
        }
    } else if (byte == '}' || byte == ']') {
        scan->ended = --scan->depth == 0;
    }
}

// Hands Jansson the next bytes of the object, and never one beyond its end.
static size_t feed(void *buffer, size_t capacity, void *context) {
    object_scan scan = *(object_scan *)context; // a copy, which the bytes cannot alias
    unsigned char *bytes = buffer;
    size_t count = 0;
    for (int byte; count < capacity && !scan.ended && (byte = read_byte(scan.reader)) != EOF;) {
        bytes[count++] = (unsigned char)byte;
        scan_byte(&scan, byte);
    }
    scan.size += count;
    if (scan.size > CAROM_JSON_MAX_BYTES) {
        carom_json_fail(whole_object(scan.reader), "an object may not be larger than %d MiB",
                        CAROM_JSON_MAX_BYTES >> 20);
    }
    *(object_scan *)context = scan;
    return scan.reader->failed ? (size_t)-1 : count;
}

static bool parse_object(carom_json_reader *reader) {
    object_scan scan = {.reader = reader};
    json_error_t fault;
    // As reals, 1 and 1.0 are alike and -0 keeps its sign, whichever tool rewrote the file.
    reader->object =
        json_load_callback(feed, &scan, JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, &fault);
    if (reader->object == NULL) {
        reader->object_line += fault.line > 1 && !reader->failed ? fault.line - 1 : 0;
        carom_json_fail(whole_object(reader), "not valid JSON: %s",
                        json_error_code(&fault) == json_error_null_character
                            ? "text may not hold \\u0000"
                            : fault.text);
    }
    return !reader->failed;
}

// The first byte of whatever follows, or EOF.
static int start_object(carom_json_reader *reader) {
    const int byte = reader->failed ? EOF : first_byte(reader);
    if (byte != EOF || reader->object == NULL) {
        reader->object_line = reader->line;
    }
    return byte;
}

bool carom_json_next(carom_json_reader *reader, carom_json *object) {
    json_decref(reader->object);
    reader->object = NULL;
    *object = whole_object(reader);
    const int byte = start_object(reader);
    if (byte == EOF) {
        return false;
    }
    if (byte == 0 || byte > '~') {
        return carom_json_fail(*object, "expected '{': the file is not JSON saved as UTF-8");
    }
    if (byte != '{') {
        return carom_json_fail(*object,
                               "expected '{', not '%c': the file holds only JSON objects, with no "
                               "list, commas or comments around them",
                               byte);
    }
    ungetc(byte, reader->file);
    const bool parsed = parse_object(reader);
    *object = whole_object(reader);
    return parsed;
}

bool carom_json_expect_next(carom_json_reader *reader, carom_json *object) {
    return carom_json_next(reader, object) || carom_json_fail(*object, "the file ends too soon");
}

bool carom_json_expect_end(carom_json_reader *reader) {
    if (start_object(reader) != EOF) {
        carom_json_fail(whole_object(reader), "the file should have ended before this");
    }
    return carom_json_ok(reader);
}

// Hands a stream to Jansson one object at a time, counts its lines, and holds it to the limits.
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
    const unsigned char *bytes = size > 0 ? text : "";
    *reader = (carom_json_reader){
        .next = bytes, .end = bytes + size, .name = name, .error = error, .line = 1};
    return reader;
}

void carom_json_close(carom_json_reader *reader) {
    if (reader != NULL) {
        if (reader->file != NULL && reader->file != stdin) {
            fclose(reader->file);
        }
        json_decref(reader->object);
        free(reader);
    }
}

void carom_json_copy_to(carom_json_reader *reader, carom_writer *copy) {
    reader->copy = copy;
}

void carom_json_skip_numbers(carom_json_reader *reader, const char *key) {
    reader->skipped_key = key;
    reader->key_length = key != NULL ? strlen(key) : 0;
}

bool carom_json_ok(const carom_json_reader *reader) {
    return !reader->failed;
}

static carom_json whole_object(carom_json_reader *reader) {
    return (carom_json){.reader = reader, .node = reader->object};
}

static inline int next_byte(carom_json_reader *reader) {
    return reader->file != NULL         ? getc(reader->file)
           : reader->next < reader->end ? *reader->next++
                                        : EOF;
}

static bool cannot_read(const carom_json_reader *reader) {
    return reader->file != NULL && ferror(reader->file);
}

static void unread_byte(carom_json_reader *reader, int byte) {
    if (reader->file != NULL) {
        ungetc(byte, reader->file);
    } else {
        reader->next--;
    }
}

static inline int read_byte(carom_json_reader *reader) {
    const int byte = next_byte(reader);
    if (byte == '\n') {
        reader->line++;
    } else if (byte == EOF && cannot_read(reader) && !reader->failed) {
        reader->failed = true;
        carom_fail(reader->error, "%s: cannot read: %s", reader->name, strerror(errno));
    }
    return byte;
}

static void copy_bytes(const carom_json_reader *reader, const char *bytes, size_t size) {
    if (reader->copy != NULL) {
        carom_write_bytes(reader->copy, bytes, size);
    }
}

// Returns the byte that ends a list, or the first that no list of numbers holds.
static int skip_list(carom_json_reader *reader) {
    for (int depth = 1;;) {
        const int byte = read_byte(reader);
        if (byte >= '+' && byte <= '9' && byte != '/') { // most of them
            continue;
        }
        depth += (byte == '[') - (byte == ']');
        if (depth == 0 || byte <= 0 || strchr("[]eEnul \t\r\n", byte) == NULL) {
            return byte;
        }
    }
}

// As read_byte, but for what is inside the lists that are skipped.
static int read_unskipped_byte(carom_json_reader *reader) {
    const int byte = reader->is_skipping ? skip_list(reader) : read_byte(reader);
    const size_t length = reader->key_length;
    const size_t at = reader->key_matched;
    const int expected = at == 0 || at == length + 1 ? '"'
                         : at <= length              ? reader->skipped_key[at - 1]
                         : at == length + 2          ? ':'
                                                     : '[';
    reader->is_skipping = byte == '[' && expected == '[';
    if (byte > ' ') {
        reader->key_matched = byte == expected && !reader->is_skipping ? at + 1 : byte == '"';
    }
    return byte;
}

// Gives Jansson the next bytes, as far as a '}', so that an object from a pipe is answered without
// waiting for the next. json_loadf does that too, but has no limits: it takes 75 times an object's
// size in memory if the object is all brackets. Nor does it count the lines of a stream.
static size_t feed(void *buffer, size_t capacity, void *context) {
    carom_json_reader *reader = context;
    char *bytes = buffer;
    size_t count = 0;
    int last = reader->last_visible;
    const bool skips = reader->skipped_key != NULL;
    for (int byte = 0; byte != '}' && count < capacity &&
                       (byte = skips ? read_unskipped_byte(reader) : read_byte(reader)) != EOF;) {
        bytes[count++] = (char)byte;
        if (byte == '{' || byte == '[') {
            reader->object_brackets++;
        } else if ((byte == '}' || byte == ']') && last == ',') {
            reader->trailing_comma_end = reader->object_size + count;
            capacity = count; // so that Jansson meets this one before another is found
        }
        last = byte > ' ' ? byte : last;
    }
    reader->last_visible = last;
    copy_bytes(reader, bytes, count);
    reader->object_size += count;
    if (reader->object_size > CAROM_JSON_MAX_BYTES) {
        carom_json_fail(whole_object(reader), "an object may not be larger than %d MiB",
                        CAROM_JSON_MAX_BYTES >> 20);
    } else if (reader->object_brackets > CAROM_JSON_MAX_BRACKETS) {
        carom_json_fail(whole_object(reader), "an object may not hold over %d objects and lists",
                        CAROM_JSON_MAX_BRACKETS);
    }
    reader->ran_out = count == 0 || bytes[count - 1] == '\0';
    return reader->failed ? (size_t)-1 : count;
}

static void parse_object(carom_json_reader *reader) {
    // As reals, 1 and 1.0 are alike and -0 keeps its sign, whichever tool rewrote the file.
    const size_t flags = JSON_DISABLE_EOF_CHECK | JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL;
    json_error_t fault;
    reader->object_size = reader->trailing_comma_end = 0;
    reader->object_brackets = 0;
    errno = 0;
    reader->object = json_load_callback(feed, reader, flags, &fault);
    if (reader->object != NULL || reader->failed) {
        return;
    }
    if (errno == ENOMEM) { // which Jansson does not report
        reader->ran_out = false;
        carom_json_fail(whole_object(reader), "out of memory");
        return;
    }
    // Jansson names the character that it stopped at, but not the usual mistakes behind it.
    const bool syntax = json_error_code(&fault) == json_error_invalid_syntax;
    const bool comma = syntax && (size_t)fault.position == reader->trailing_comma_end;
    reader->object_line += fault.line > 1 ? fault.line - 1 : 0;
    carom_json_fail(
        whole_object(reader), "not valid JSON: %s%s", comma ? "a trailing comma" : fault.text,
        syntax && !comma ? " (JSON has no comments, and text takes \"straight double quotes\")"
                         : "");
}

// Skips blank space and byte-order marks; files that were joined have one before each part.
// Returns the byte that follows, or EOF.
static int start_object(carom_json_reader *reader) {
    int byte = EOF;
    while (!reader->failed) {
        byte = read_byte(reader);
        if (byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n') {
            copy_bytes(reader, &(char){(char)byte}, 1);
        } else if (byte == 0xef && read_byte(reader) == 0xbb && read_byte(reader) == 0xbf) {
            copy_bytes(reader, "\xef\xbb\xbf", 3);
        } else {
            break;
        }
    }
    if (byte != EOF || reader->object == NULL) {
        reader->object_line = reader->line;
    }
    return byte;
}

bool carom_json_next(carom_json_reader *reader, carom_json *object) {
    json_decref(reader->object);
    reader->object = NULL;
    const int byte = start_object(reader);
    reader->start_line = reader->line;
    reader->ran_out = byte == 0;
    if (byte == '{') {
        unread_byte(reader, byte);
        parse_object(reader);
    } else if (byte == 0 || byte > '~') {
        carom_json_fail(whole_object(reader), "expected '{': the file is not JSON saved as UTF-8");
    } else if (byte != EOF) {
        carom_json_fail(whole_object(reader),
                        "expected '{', not '%c': the file holds only JSON objects, with no list, "
                        "commas or comments around them",
                        byte);
    }
    *object = whole_object(reader);
    return reader->object != NULL;
}

bool carom_json_forgive_cut(carom_json_reader *reader) {
    if (!reader->failed || reader->object != NULL || !reader->ran_out) {
        return false;
    }
    // After a power cut, what had not reached the disk can read as zeros.
    int byte = 0;
    for (int count = 0; byte == 0 && count < CAROM_JSON_MAX_BYTES; count++) {
        byte = next_byte(reader);
    }
    reader->failed = byte != EOF || cannot_read(reader) || reader->line != reader->start_line;
    return !reader->failed;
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

// What the stream, the parser and the field readers share.
#ifndef CAROM_STORE_READER_H
#define CAROM_STORE_READER_H

#include <carom/json.h>

#include <stdio.h>
#include <string.h>

typedef enum carom_json_kind {
    CAROM_JSON_NULL,
    CAROM_JSON_FALSE,
    CAROM_JSON_TRUE,
    CAROM_JSON_NUMBER,
    CAROM_JSON_TEXT,
    CAROM_JSON_LIST,
    CAROM_JSON_OBJECT
} carom_json_kind;

// A value. The items of a list or an object are neighbours among the reader's nodes.
typedef struct carom_json_node {
    union {
        double number;
        uint32_t text; // where it is among the reader's texts
        struct {
            uint32_t first, count;
        } items;
    };
    uint32_t key; // likewise a text, for an object's item
    carom_json_kind kind;
} carom_json_node;

struct carom_json_reader {
    FILE *file; // or NULL, to read from `next` up to `end`
    const char *next, *end;
    const char *name;
    carom_error *error;
    bool failed;
    carom_writer *copy;      // or NULL
    const char *skipped_key; // or NULL

    // What has been read, with a zero after it. Bytes before `start` are done with.
    carom_writer input;
    size_t start, at;
    bool has_ended;
    long long line; // of the byte at `start`

    // The current object.
    const carom_json_node *object; // or NULL
    carom_writer nodes, texts;
    carom_writer open_items; // nodes of the lists and objects that have not yet closed
    int brackets;
    long long start_line;
    long long object_line; // to name in a message: its start, or where its syntax is wrong
    bool ran_out;          // a zero, or the end of the stream, came before the object's end
};

static inline const carom_json_node *carom_json_nodes(const carom_json_reader *reader) {
    return (const void *)reader->nodes.bytes;
}

// Most keys differ in their first letter, which saves the call.
static inline bool carom_json_is_key(const char *key, const char *wanted) {
    return key[0] == wanted[0] && strcmp(key, wanted) == 0;
}

// A place that stands for the whole object, in a message.
static inline carom_json carom_json_whole(carom_json_reader *reader) {
    return (carom_json){.reader = reader, .node = reader->object};
}

// Adds to the input, and waits only for the first byte. False at the end, and for a fault.
bool carom_json_read_more(carom_json_reader *reader);
// The byte this far after `at`, or EOF.
int carom_json_byte_ahead(carom_json_reader *reader, size_t ahead);
// Whether the bytes from `start` to `at` are within an object's limit. If not, it is a fault.
bool carom_json_check_size(carom_json_reader *reader);

// Reads the object that starts at `at`, and no further. It sets `object`, or else reports a fault.
void carom_json_parse(carom_json_reader *reader);

#endif

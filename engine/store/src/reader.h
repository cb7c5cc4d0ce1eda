// What the stream and the field readers share.
#ifndef CAROM_STORE_READER_H
#define CAROM_STORE_READER_H

#include <carom/json.h>

#include <jansson.h>
#include <stdio.h>

_Static_assert(CAROM_JSON_MAX_DEPTH == JSON_PARSER_MAX_DEPTH, "Jansson enforces this limit");

struct carom_json_reader {
    FILE *file; // or NULL, to read from `next` up to `end`
    const unsigned char *next, *end;
    const char *name;
    carom_error *error;
    bool failed;
    carom_writer *copy; // or NULL
    long long line;     // of the next byte

    const char *skipped_key; // or NULL
    size_t key_length;
    size_t key_matched; // how much of "KEY": the last visible bytes spell
    bool is_skipping;   // the last byte opened its list

    // The current object.
    json_t *object;
    long long start_line;
    long long object_line; // to name in a message: its start, or where its syntax is wrong
    size_t object_size;
    int object_brackets;
    int last_visible;          // the last byte that was not blank
    size_t trailing_comma_end; // the object's size at the last '}' or ']' after a comma, or 0
    bool ran_out;              // Jansson asked for more than there is
};

#endif

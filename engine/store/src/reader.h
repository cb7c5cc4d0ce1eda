// What the stream and the field readers share.
#ifndef CAROM_STORE_READER_H
#define CAROM_STORE_READER_H

#include <carom/json.h>

#include <jansson.h>
#include <stdio.h>

struct carom_json_reader {
    FILE *file;
    const char *name;
    carom_error *error;
    bool failed;
    long long line;        // of the next byte
    long long object_line; // where the current object starts
    json_t *object;
};

#endif

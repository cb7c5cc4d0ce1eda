// The match file: a head, the turns and a foot, each object on a line of its own.
// docs/files.md describes the fields.
#ifndef POOL_MATCH_FILE_H
#define POOL_MATCH_FILE_H

#include "pool/files/fields.h"

#define POOL_MATCH_FORMAT "carom-pool-match"

enum {
    POOL_MATCH_VERSION = 1,
    POOL_STROKE_NUMBERS = 5,
    POOL_PATH_NUMBERS = 14 // of a segment, after its ball; zeros at the end are left out
};

// The text of a match, kept from one save to the next so that only new turns have to be written
// out. All zero is empty. Use each with one match only, and free its writer.
typedef struct pool_match_text {
    carom_writer writer;
    int turns;
    uint64_t newest; // the serial of the last of those
} pool_match_text;

// Brings the text up to date.
void pool_write_match(pool_match_text *text, const pool_match *match);

// Whether the first object of a file is the head of a match, of any version.
bool pool_is_match_head(carom_json object);

// Reads on from the head to the end of the stream. The match is the caller's; NULL after a fault.
pool_match *pool_read_match(carom_json head);

#endif

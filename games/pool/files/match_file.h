// The match file: a head, and then a line for each turn, undo, redo and hint, as they happened. So
// the file only ever grows. docs/files.md describes the fields, and version 1, which is only read.
#ifndef POOL_MATCH_FILE_H
#define POOL_MATCH_FILE_H

#include "pool/files/game_fields.h"

#define POOL_MATCH_FORMAT "carom-pool-match"

enum {
    POOL_MATCH_VERSION = 2,
    POOL_MATCH_ID_DIGITS = 32,
    POOL_NO_DATE = 0,
    POOL_PATH_NUMBERS = 17 // of a segment, after its ball; zeros at the end are left out
};

typedef enum pool_event {
    POOL_EVENT_UNDO,
    POOL_EVENT_REDO,
    POOL_EVENT_HINT,
    POOL_EVENT_COUNT
} pool_event;
extern const char *const pool_event_names[POOL_EVENT_COUNT];

// What a match's file says beyond the match itself. Dates are s since 1970, or POOL_NO_DATE for
// what was played in version 1.
typedef struct pool_match_log {
    char id[POOL_MATCH_ID_DIGITS + 1]; // hexadecimal; empty until the log has begun
    int64_t started, updated;
    int physics_version; // that the match began with
    int event_counts[POOL_EVENT_COUNT];

    // How far the text has followed the match.
    int played;
    uint64_t newest_serial;
    // The lines that are not yet in a file. The log's owner may take them out, and frees them.
    carom_writer text;
} pool_match_log;

// ---- Writing ------------------------------------------------------------------------------------

// Gives a log that is all zero an id, made from these bits, and writes its head.
void pool_log_begin(pool_match_log *log, const pool_match *match, uint64_t id_bits, int64_t date);
// Adds the turns, and the undo or redo, since the last call. Its cost depends on those alone.
void pool_log_changes(pool_match_log *log, const pool_match *match, int64_t date);
// Adds a hint for the player to act.
void pool_log_hint(pool_match_log *log, const pool_match *match, int64_t date);

// ---- Reading ------------------------------------------------------------------------------------

// Whether the first object of a file is the head of a match, of any version.
bool pool_is_match_head(carom_json object);

typedef struct pool_match_file {
    int version;
    bool was_cut_short; // its last record was incomplete, and is left out
    pool_match_log log;
} pool_match_file;

// Reads on from the head to the end of the stream. The match is the caller's; NULL after a fault.
// The file must be all zero, but for its log's text, to which the reader must have been copying
// from the start. That text ends up as the match in the newest version, with a line end last.
pool_match *pool_read_match(carom_json head, pool_match_file *file);

// The same a line at a time, for a caller that cannot wait for a long file and has no use for its
// text, which it still frees. Nothing need be copying.
typedef struct pool_match_reader pool_match_reader;

// NULL after a fault. The balls' paths are most of a file; without them, no shot has segments.
pool_match_reader *pool_match_reader_create(carom_json head, pool_match_file *file,
                                            bool wants_paths);
// False once there is nothing more to read.
bool pool_match_reader_step(pool_match_reader *reader);
// Frees the reader, and gives the match as far as it was read, or NULL after a fault. Accepts NULL.
pool_match *pool_match_reader_finish(pool_match_reader *reader);

#endif

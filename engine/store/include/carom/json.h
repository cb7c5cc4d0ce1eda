// Reads JSON: a stream of objects, one on each line or pretty-printed, in constant memory, and
// their fields with types and ranges checked. A byte-order mark, CRLF and blank lines make no
// difference.
//
// Only the first fault is kept. It is worded as "FILE:LINE: balls[2].pos: ..." and every later read
// gives a default value. So read a whole object, and ask carom_json_ok once before using it.
#ifndef CAROM_JSON_H
#define CAROM_JSON_H

#include <carom/error.h>
#include <carom/writer.h>

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    CAROM_JSON_MAX_BYTES = 8 << 20,   // of one object
    CAROM_JSON_MAX_BRACKETS = 250000, // '{' and '[' in one object: each costs up to 224 bytes
    CAROM_JSON_MAX_DEPTH = 2048       // of values inside each other
};

// Whole numbers are exact up to this.
#define CAROM_JSON_MAX_WHOLE INT64_C(9007199254740991)

typedef struct carom_json_reader carom_json_reader;

// A place in the current object, which may hold nothing. It is good until the next object is read,
// and for as long as the value that it was taken from.
typedef struct carom_json {
    carom_json_reader *reader;
    struct json_t *node;
    const struct carom_json *parent;
    const char *key; // NULL in a list
    int index;
} carom_json;

// ---- Streams ------------------------------------------------------------------------------------

// "-" is standard input. The path and the error must outlive the reader. NULL on failure.
carom_json_reader *carom_json_open(const char *path, carom_error *error);
// The same for text in memory, which must outlive the reader too. Faults go by the name.
carom_json_reader *carom_json_open_text(const void *text, size_t size, const char *name,
                                        carom_error *error);
// Accepts NULL.
void carom_json_close(carom_json_reader *reader);

// From now on, every byte that is read is added to this text, which must outlive the reader.
void carom_json_copy_to(carom_json_reader *reader, carom_writer *copy);

// From now on, a list of numbers that has this key reads as empty, and so does a list of such
// lists. Passing over one is many times as fast as reading it. The key is not copied.
void carom_json_skip_numbers(carom_json_reader *reader, const char *key);

// False at the end of the stream, and after a fault.
bool carom_json_next(carom_json_reader *reader, carom_json *object);
// As carom_json_next, but the end of the stream is a fault.
bool carom_json_expect_next(carom_json_reader *reader, carom_json *object);
// Anything more in the stream is a fault. The current object stays good. Returns carom_json_ok.
bool carom_json_expect_end(carom_json_reader *reader);

// For a file that grows a line at a time. If carom_json_next has failed only because the last line
// was cut short, as by a crash, this withdraws the fault and returns true.
bool carom_json_forgive_cut(carom_json_reader *reader);

// False once there has been a fault.
bool carom_json_ok(const carom_json_reader *reader);

// Reports a fault in a value, unless there has been one already. Returns false.
bool carom_json_fail(carom_json value, const char *format, ...) CAROM_PRINTF(2, 3);

// ---- Objects and lists --------------------------------------------------------------------------

// Checks that the value is an object with no key but these, which are separated by spaces.
bool carom_json_keys(carom_json object, const char *keys);
// Checks the object's "version": a file from a later release than this one knows is a fault.
bool carom_json_version(carom_json object, int newest);
// The object's value for a key, which may be missing.
carom_json carom_json_get(const carom_json *object, const char *key);

// Checks that the value is a list of min to max items. Returns how many, or 0 after a fault.
int carom_json_count(carom_json list, int min, int max);
// The list's item at an index, from 0.
carom_json carom_json_at(const carom_json *list, int index);

// ---- Values -------------------------------------------------------------------------------------
// A value that is missing is a fault. After a fault these give false, min, "" and 0.

// False for a value that is missing or null.
bool carom_json_present(carom_json value);
// Whether the value is a string. Asking is never a fault.
bool carom_json_is_text(carom_json value);
// Whether the value is a list. Asking is never a fault.
bool carom_json_is_list(carom_json value);

// The value must be true or false.
bool carom_json_bool(carom_json value);
// The value must be a whole number from min to max.
int carom_json_int(carom_json value, int min, int max);
// The same in 64 bits.
int64_t carom_json_int64(carom_json value, int64_t min, int64_t max);
// The value must be a number from min to max.
double carom_json_real(carom_json value, double min, double max);
// UTF-8. It lives as long as the value.
const char *carom_json_text(carom_json value);
// Text that does not fit, with its terminator, is a fault.
void carom_json_copy_text(carom_json value, char *text, size_t size);
// The index of the name that the value spells, in any letter case.
int carom_json_choice(carom_json value, const char *const *names, int count);

#ifdef __cplusplus
}
#endif

#endif

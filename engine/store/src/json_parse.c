// Reads one object into an array of nodes. Jansson's own tree takes an allocation for each value,
// and ten times as long as the shot that the object describes. So this reads the brackets, plain
// text and ordinary numbers itself. Jansson reads any other value, and words every fault of syntax.
#include "decimal.h"
#include "reader.h"
#include "writer_private.h"

#include <ctype.h>
#include <errno.h>
#include <jansson.h>
#include <limits.h>
#include <string.h>

_Static_assert(CAROM_JSON_MAX_DEPTH == JSON_PARSER_MAX_DEPTH, "Jansson words this fault too");

// As reals, 1 and 1.0 are alike and -0 keeps its sign, whichever tool rewrote the file.
#define JANSSON_FLAGS (JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL | JSON_REJECT_DUPLICATES)

enum { FEW_KEYS = 32 }; // that are compared with each other; more go in a hash table

static const char *here(const carom_json_reader *reader) {
    return reader->input.bytes + reader->at;
}

// Whether a run of bytes that stopped here has more to it.
static bool goes_on(carom_json_reader *reader) {
    return reader->at == reader->input.size && carom_json_read_more(reader);
}

// Passes over the bytes of a kind, and returns the one that follows.
static inline char pass(carom_json_reader *reader, bool (*is_of_kind)(char byte)) {
    const char *at;
    do {
        for (at = here(reader); is_of_kind(*at); at++) {
        }
        reader->at = (size_t)(at - reader->input.bytes);
    } while (*at == '\0' && goes_on(reader));
    return *here(reader);
}

static bool is_blank(char byte) {
    return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t';
}

static bool is_in_word(char byte) {
    return (byte >= '0' && byte <= '9') || (byte >= 'a' && byte <= 'z') ||
           (byte >= 'A' && byte <= 'Z') || byte == '+' || byte == '-' || byte == '.';
}

// The next byte that is not blank.
static inline char peek(carom_json_reader *reader) {
    if (*here(reader) <= ' ') {
        pass(reader, is_blank);
    }
    return *here(reader);
}

static inline bool take(carom_json_reader *reader, char byte) {
    const bool is_next = peek(reader) == byte;
    reader->at += is_next;
    return is_next;
}

static bool refuse_memory(carom_json_reader *reader) {
    return carom_json_fail(carom_json_whole(reader), "out of memory");
}

static inline bool append(carom_json_reader *reader, carom_writer *to, const void *bytes,
                          size_t size) {
    if (!carom_writer_reserve(to, size)) {
        return refuse_memory(reader);
    }
    memcpy(to->bytes + to->size, bytes, size);
    to->size += size;
    return true;
}

// A token is known by how far into the object it starts, since reading more moves the input.
static size_t offset(const carom_json_reader *reader) {
    return reader->at - reader->start;
}

static const char *token_at(const carom_json_reader *reader, size_t from) {
    return reader->input.bytes + reader->start + from;
}

// NULL if it is not valid, and when out of memory.
static json_t *decode(carom_json_reader *reader, const char *bytes, size_t size,
                      json_error_t *fault) {
    errno = 0;
    json_t *value = json_loadb(bytes, size, JANSSON_FLAGS, fault);
    if (value == NULL && errno == ENOMEM) { // which Jansson does not report
        refuse_memory(reader);
    }
    return value;
}

// ---- Text, numbers and words --------------------------------------------------------------------

// Passes over characters that are not ASCII, and over the escapes that are left to Jansson.
static void pass_rare_text(carom_json_reader *reader) {
    for (int digits_due = 0;; reader->at++) {
        const int byte = carom_json_byte_ahead(reader, 0);
        const int letter = byte == '\\' ? carom_json_byte_ahead(reader, 1) : EOF;
        if (byte == '\\' && carom_json_escaped_by(letter) == 0) {
            reader->at += letter > 0;
            digits_due = letter == 'u' ? 4 : 0;
        } else if (digits_due > 0 && isxdigit(byte)) {
            digits_due--;
        } else if (byte <= SCHAR_MAX) {
            return;
        }
    }
}

// Jansson is given it in quotes, in the place where the result then goes.
static bool parse_rare_text(carom_json_reader *reader) {
    carom_writer *texts = &reader->texts;
    const size_t from = offset(reader);
    const size_t place = texts->size;
    pass_rare_text(reader);
    if (offset(reader) == from || !append(reader, texts, "\"", 1) ||
        !append(reader, texts, token_at(reader, from), offset(reader) - from) ||
        !append(reader, texts, "\"", 1)) {
        return false;
    }
    json_t *value = decode(reader, texts->bytes + place, texts->size - place, NULL);
    texts->size = place;
    const bool good =
        value != NULL && append(reader, texts, json_string_value(value), json_string_length(value));
    json_decref(value);
    return good;
}

static bool parse_text(carom_json_reader *reader, uint32_t *text) {
    carom_writer *texts = &reader->texts;
    *text = (uint32_t)texts->size;
    reader->at++;
    for (;;) {
        // The byte after a plain run is copied with it, and then replaced.
        const size_t from = offset(reader);
        const char byte = pass(reader, carom_json_is_plain);
        if (!append(reader, texts, token_at(reader, from), offset(reader) - from + 1)) {
            return false;
        }
        char *last = &texts->bytes[texts->size - 1];
        if (byte == '"') {
            *last = '\0';
            reader->at++;
            return true;
        }
        *last = carom_json_escaped_by(byte == '\\' ? carom_json_byte_ahead(reader, 1) : 0);
        if (*last != 0) {
            reader->at += 2;
            continue;
        }
        texts->size--;
        if (!parse_rare_text(reader)) {
            return false;
        }
    }
}

static bool parse_word(carom_json_reader *reader, carom_json_node *node) {
    static const char *const words[] = {
        [CAROM_JSON_NULL] = "null", [CAROM_JSON_FALSE] = "false", [CAROM_JSON_TRUE] = "true"};
    const size_t from = offset(reader);
    pass(reader, is_in_word);
    const size_t size = offset(reader) - from;
    for (node->kind = CAROM_JSON_NULL; node->kind < CAROM_JSON_NUMBER; node->kind++) {
        if (strlen(words[node->kind]) == size &&
            memcmp(words[node->kind], token_at(reader, from), size) == 0) {
            return true;
        }
    }
    json_t *value = decode(reader, token_at(reader, from), size, NULL);
    const bool good = value != NULL;
    node->number = json_number_value(value);
    json_decref(value);
    return good;
}

// ---- Lists and objects --------------------------------------------------------------------------

// NOLINTBEGIN(misc-no-recursion): as deep as CAROM_JSON_MAX_DEPTH
static bool parse_items(carom_json_reader *reader, int depth, carom_json_node *node);

static inline bool parse_value(carom_json_reader *reader, int depth, carom_json_node *node) {
    const char first = peek(reader);
    if (depth > CAROM_JSON_MAX_DEPTH) {
        return false;
    }
    if (first == '[' || first == '{') {
        return parse_items(reader, depth, node);
    }
    if (first == '"') {
        node->kind = CAROM_JSON_TEXT;
        return parse_text(reader, &node->text);
    }
    const char *end = carom_decimal_read(here(reader), &node->number);
    if (end == NULL || *end == '\0') { // where it may go on
        return parse_word(reader, node);
    }
    node->kind = CAROM_JSON_NUMBER;
    reader->at = (size_t)(end - reader->input.bytes);
    return true;
}

// Passes over a list of numbers, or of such lists, with no check of their spelling. For any other
// list it stays where it was, and returns false.
static bool skip_list(carom_json_reader *reader) {
    const size_t from = offset(reader);
    int brackets = reader->brackets;
    for (int depth = 0; brackets <= CAROM_JSON_MAX_BRACKETS;) {
        reader->at += strspn(here(reader), "0123456789,.-+eEnul \t\r\n");
        const char byte = *here(reader);
        if (byte == '[' || byte == ']') {
            reader->at++;
            brackets += byte == '[';
            depth += byte == '[' ? 1 : -1;
        } else if (!goes_on(reader)) {
            break;
        }
        if (depth == 0) {
            reader->brackets = brackets;
            return true;
        }
    }
    reader->at = reader->start + from;
    return false;
}

static bool parse_member(carom_json_reader *reader, int depth, carom_json_node *node) {
    if (peek(reader) != '"' || !parse_text(reader, &node->key) || !take(reader, ':')) {
        return false;
    }
    node->kind = CAROM_JSON_LIST; // an empty one, if it is skipped
    return (reader->skipped_key != NULL && peek(reader) == '[' &&
            carom_json_is_key(reader->texts.bytes + node->key, reader->skipped_key) &&
            skip_list(reader)) ||
           parse_value(reader, depth, node);
}

static bool has_distinct_keys(carom_json_reader *reader, const carom_json_node *items,
                              size_t count) {
    const char *texts = reader->texts.bytes;
    if (count > FEW_KEYS) {
        json_t *keys = json_object();
        bool good = true;
        for (size_t index = 0; good && index < count; index++) {
            good = json_object_set_new_nocheck(keys, texts + items[index].key, json_null()) == 0 ||
                   refuse_memory(reader);
        }
        good = good && json_object_size(keys) == count;
        json_decref(keys);
        return good;
    }
    for (size_t index = 1; index < count; index++) {
        for (size_t other = 0; other < index; other++) {
            if (carom_json_is_key(texts + items[index].key, texts + items[other].key)) {
                return false;
            }
        }
    }
    return true;
}

// Moves the last open items to the finished nodes.
static bool close_items(carom_json_reader *reader, size_t count, carom_json_node *node) {
    node->items.first = (uint32_t)(reader->nodes.size / sizeof *node);
    node->items.count = (uint32_t)count;
    if (count == 0) {
        return true;
    }
    reader->open_items.size -= count * sizeof *node;
    const void *items = reader->open_items.bytes + reader->open_items.size;
    return (node->kind == CAROM_JSON_LIST || has_distinct_keys(reader, items, count)) &&
           append(reader, &reader->nodes, items, count * sizeof *node);
}

static bool parse_items(carom_json_reader *reader, int depth, carom_json_node *node) {
    if (++reader->brackets > CAROM_JSON_MAX_BRACKETS) {
        return carom_json_fail(carom_json_whole(reader),
                               "an object may not hold over %d objects and lists",
                               CAROM_JSON_MAX_BRACKETS);
    }
    const bool is_list = *here(reader) == '[';
    const char closing = is_list ? ']' : '}';
    node->kind = is_list ? CAROM_JSON_LIST : CAROM_JSON_OBJECT;
    reader->at++;
    size_t count = 0;
    for (bool has_more = peek(reader) != closing; has_more; has_more = take(reader, ',')) {
        carom_json_node item = {0};
        if (!(is_list ? parse_value(reader, depth + 1, &item)
                      : parse_member(reader, depth + 1, &item)) ||
            !append(reader, &reader->open_items, &item, sizeof item)) {
            return false;
        }
        count++;
    }
    return take(reader, closing) && close_items(reader, count, node);
}
// NOLINTEND(misc-no-recursion)

// ---- Faults -------------------------------------------------------------------------------------

// Whether the first bytes of the object end with a comma and a closing bracket.
static bool ends_with_comma(const char *object, size_t size) {
    if (size < 2 || (object[size - 1] != ']' && object[size - 1] != '}')) {
        return false;
    }
    const char *before = object + size - 2;
    while (is_blank(*before)) {
        before--;
    }
    return *before == ',';
}

static void report_syntax(carom_json_reader *reader) {
    // Jansson takes a zero byte for the end, or passes over it.
    const bool is_at_zero = *here(reader) == '\0' && reader->at < reader->input.size;
    const size_t size = (is_at_zero ? reader->at : reader->input.size) - reader->start;
    json_error_t fault = {0};
    json_decref(decode(reader, token_at(reader, 0), size, &fault));
    if (reader->failed) {
        return;
    }
    // Jansson names the character that it stopped at, but not the usual mistakes behind it.
    const bool syntax = !is_at_zero && json_error_code(&fault) == json_error_invalid_syntax;
    const bool comma = syntax && ends_with_comma(token_at(reader, 0), (size_t)fault.position);
    reader->ran_out = *here(reader) == '\0' && json_error_code(&fault) != json_error_duplicate_key;
    reader->object_line += fault.line > 1 ? fault.line - 1 : 0;
    carom_json_fail(carom_json_whole(reader), "not valid JSON: %s%s",
                    is_at_zero ? "a zero byte"
                    : comma    ? "a trailing comma"
                               : fault.text,
                    syntax && !comma
                        ? " (JSON has no comments, and text takes \"straight double quotes\")"
                        : "");
}

void carom_json_parse(carom_json_reader *reader) {
    reader->nodes.size = reader->texts.size = reader->open_items.size = 0;
    reader->brackets = 0;
    carom_json_node object = {0};
    if (!parse_items(reader, 1, &object)) {
        if (!reader->failed) {
            report_syntax(reader);
        }
    } else if (carom_json_check_size(reader) &&
               append(reader, &reader->nodes, &object, sizeof object)) {
        reader->object = carom_json_nodes(reader) + reader->nodes.size / sizeof object - 1;
    }
}

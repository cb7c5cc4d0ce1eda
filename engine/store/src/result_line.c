#include "result_line.h"

#include <carom/hash.h>
#include <carom/json.h>

#include <float.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ID_DIGITS = 16, TEXT_COUNT = 5 };

static const char *const ORDERS[] = {"higher", "lower"};
static const char *const OUTCOMES[] = {"none", "won", "lost", "drawn"};

static bool is_given(const char *text) {
    return text != NULL && text[0] != '\0';
}

static void write_if_given(carom_writer *text, const char *key, const char *value) {
    if (is_given(value)) {
        carom_write_text(text, key, value);
    }
}

void carom_result_line_write(carom_writer *text, const carom_result *result) {
    char id[ID_DIGITS + 1];
    snprintf(id, sizeof id, "%016" PRIx64, result->id);
    carom_write_open(text, NULL, '{');
    carom_write_text(text, "id", id);
    carom_write_int(text, "date", result->date);
    write_if_given(text, "game", result->game);
    write_if_given(text, "category", result->category);
    write_if_given(text, "name", result->name);
    carom_write_real(text, "score", result->score);
    if (result->order == CAROM_LOWER_IS_BETTER) {
        carom_write_text(text, "better", ORDERS[CAROM_LOWER_IS_BETTER]);
    }
    if (result->outcome > CAROM_OUTCOME_NONE && result->outcome <= CAROM_OUTCOME_DRAWN) {
        carom_write_text(text, "outcome", OUTCOMES[result->outcome]);
    }
    if (is_given(result->opponent)) {
        carom_write_text(text, "opponent", result->opponent);
        carom_write_real(text, "opponent_score", result->opponent_score);
    }
    write_if_given(text, "detail", result->detail);
    carom_write_close(text, '}');
    carom_write_line_end(text);
}

static const char *text_or_empty(const carom_json *object, const char *key) {
    const carom_json value = carom_json_get(object, key);
    return carom_json_present(value) ? carom_json_text(value) : "";
}

static int choice_or_first(const carom_json *object, const char *key, const char *const *names,
                           int count) {
    const carom_json value = carom_json_get(object, key);
    return carom_json_present(value) ? carom_json_choice(value, names, count) : 0;
}

// Any text serves as an id.
static uint64_t read_id(carom_json value) {
    const char *text = carom_json_text(value);
    const bool is_hex =
        strlen(text) == ID_DIGITS && strspn(text, "0123456789abcdefABCDEF") == ID_DIGITS;
    return is_hex ? strtoull(text, NULL, 16)
                  : carom_hash_bytes(CAROM_HASH_START, text, strlen(text));
}

// Keys that it does not know are a later release's, and are passed over.
static carom_result read_fields(const carom_json *object) {
    carom_result result = {
        .game = carom_json_text(carom_json_get(object, "game")),
        .category = text_or_empty(object, "category"),
        .name = text_or_empty(object, "name"),
        .score = carom_json_real(carom_json_get(object, "score"), -DBL_MAX, DBL_MAX),
        .order = (carom_score_order)choice_or_first(object, "better", ORDERS, 2),
        .outcome = (carom_outcome)choice_or_first(object, "outcome", OUTCOMES, 4),
        .opponent = text_or_empty(object, "opponent"),
        .detail = text_or_empty(object, "detail"),
        .date = carom_json_int64(carom_json_get(object, "date"), 0, CAROM_JSON_MAX_WHOLE),
        .id = read_id(carom_json_get(object, "id"))};
    if (is_given(result.opponent)) {
        result.opponent_score =
            carom_json_real(carom_json_get(object, "opponent_score"), -DBL_MAX, DBL_MAX);
    }
    return result;
}

static carom_result *copy_with_texts(carom_result result) {
    const char **texts[TEXT_COUNT] = {&result.game, &result.category, &result.name,
                                      &result.opponent, &result.detail};
    size_t size = sizeof result;
    for (int index = 0; index < TEXT_COUNT; index++) {
        size += strlen(*texts[index]) + 1;
    }
    carom_result *copy = malloc(size);
    if (copy == NULL) {
        return NULL;
    }
    char *next = (char *)(copy + 1);
    for (int index = 0; index < TEXT_COUNT; index++) {
        const size_t text_size = strlen(*texts[index]) + 1;
        *texts[index] = memcpy(next, *texts[index], text_size);
        next += text_size;
    }
    *copy = result;
    return copy;
}

carom_result *carom_result_line_read(const char *line, size_t size) {
    carom_error error;
    carom_json_reader *reader = carom_json_open_text(line, size, CAROM_RESULTS_FILE, &error);
    carom_json object;
    carom_result *copy = NULL;
    if (reader != NULL && carom_json_next(reader, &object)) {
        const carom_result result = read_fields(&object);
        copy = carom_json_expect_end(reader) ? copy_with_texts(result) : NULL;
    }
    carom_json_close(reader);
    return copy;
}

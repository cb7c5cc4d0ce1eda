// Typed reads of an object's fields, and the wording of their faults.
#include "reader.h"

#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <string.h>

enum { SHORT_TEXT_SIZE = 256 };

typedef struct short_text {
    char text[SHORT_TEXT_SIZE];
} short_text;

// "balls[2].pos", built from its end.
static short_text path_of(const carom_json *value) {
    short_text path = {""};
    for (; value->parent != NULL; value = value->parent) {
        const short_text tail = path;
        const char *dot = value->parent->parent != NULL ? "." : "";
        if (value->key != NULL) {
            snprintf(path.text, SHORT_TEXT_SIZE, "%s%.60s%.190s", dot, value->key, tail.text);
        } else {
            snprintf(path.text, SHORT_TEXT_SIZE, "[%d]%.190s", value->index, tail.text);
        }
    }
    return path;
}

bool carom_json_fail(carom_json value, const char *format, ...) {
    carom_json_reader *reader = value.reader;
    if (reader->failed) {
        return false;
    }
    reader->failed = true;
    char message[CAROM_ERROR_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    return carom_fail(reader->error, "%s:%lld: %s%s%s", reader->name, reader->object_line,
                      path_of(&value).text, value.parent != NULL ? ": " : "", message);
}

static const char *const kind_names[] = {
    [CAROM_JSON_NULL] = "null",       [CAROM_JSON_FALSE] = "false", [CAROM_JSON_TRUE] = "true",
    [CAROM_JSON_NUMBER] = "a number", [CAROM_JSON_TEXT] = "text",   [CAROM_JSON_LIST] = "a list",
    [CAROM_JSON_OBJECT] = "an object"};

static bool is_kind(const carom_json *value, carom_json_kind kind) {
    return value->node != NULL && value->node->kind == kind;
}

// How many items the value has, if it is of this kind.
static uint32_t item_count(const carom_json *value, carom_json_kind kind) {
    return is_kind(value, kind) ? value->node->items.count : 0;
}

static const carom_json_node *item_at(const carom_json *value, uint32_t index) {
    return carom_json_nodes(value->reader) + value->node->items.first + index;
}

static const char *key_at(const carom_json *object, uint32_t index) {
    return object->reader->texts.bytes + item_at(object, index)->key;
}

static void refuse_kind(const carom_json *value, const char *wanted) {
    if (value->node == NULL) {
        carom_json_fail(*value, "missing: expected %s", wanted);
    } else {
        carom_json_fail(*value, "expected %s, not %s", wanted, kind_names[value->node->kind]);
    }
}

// Whether the value can be read as the kind that is wanted.
static inline bool expect(const carom_json *value, carom_json_kind kind) {
    if (!is_kind(value, kind)) {
        refuse_kind(value, kind_names[kind]);
        return false;
    }
    return !value->reader->failed;
}

static bool is_listed(const char *key, const char *keys) {
    while (*keys != '\0') {
        const char *rest = key;
        for (; *keys == *rest && *keys != ' ' && *keys != '\0'; keys++) {
            rest++;
        }
        if (*rest == '\0' && (*keys == ' ' || *keys == '\0')) {
            return true;
        }
        while (*keys != '\0' && *keys++ != ' ') {
        }
    }
    return false;
}

bool carom_json_keys(carom_json object, const char *keys) {
    if (!expect(&object, CAROM_JSON_OBJECT)) {
        return false;
    }
    for (uint32_t index = 0; index < object.node->items.count; index++) {
        const char *key = key_at(&object, index);
        if (!is_listed(key, keys)) {
            return carom_json_fail(carom_json_get(&object, key),
                                   "unknown key; the keys here are: %s", keys);
        }
    }
    return true;
}

bool carom_json_version(carom_json object, int newest) {
    const int version = carom_json_int(carom_json_get(&object, "version"), 1, INT_MAX);
    if (version > newest) {
        carom_json_fail(object, "written by a newer Carom (file version %d; this one reads %d)",
                        version, newest);
    }
    return !object.reader->failed;
}

carom_json carom_json_get(const carom_json *object, const char *key) {
    const carom_json_node *node = NULL;
    const uint32_t count = item_count(object, CAROM_JSON_OBJECT);
    for (uint32_t index = 0; node == NULL && index < count; index++) {
        node = carom_json_is_key(key_at(object, index), key) ? item_at(object, index) : NULL;
    }
    return (carom_json){object->reader, node, object, key, 0};
}

int carom_json_count(carom_json list, int min, int max) {
    if (!expect(&list, CAROM_JSON_LIST)) {
        return 0;
    }
    const int count = (int)list.node->items.count; // the size limit keeps it small
    if (count < min || count > max) {
        const char *bound = min == max ? "" : count < min ? "at least " : "at most ";
        carom_json_fail(list, "expected a list of %s%d, not of %d", bound, count < min ? min : max,
                        count);
        return 0;
    }
    return count;
}

carom_json carom_json_at(const carom_json *list, int index) {
    const bool has_it = (uint32_t)index < item_count(list, CAROM_JSON_LIST);
    return (carom_json){list->reader, has_it ? item_at(list, (uint32_t)index) : NULL, list, NULL,
                        index};
}

bool carom_json_present(carom_json value) {
    return value.node != NULL && value.node->kind != CAROM_JSON_NULL;
}

bool carom_json_is_list(carom_json value) {
    return is_kind(&value, CAROM_JSON_LIST);
}

bool carom_json_is_text(carom_json value) {
    return is_kind(&value, CAROM_JSON_TEXT);
}

bool carom_json_bool(carom_json value) {
    if (!is_kind(&value, CAROM_JSON_TRUE) && !is_kind(&value, CAROM_JSON_FALSE)) {
        refuse_kind(&value, "true or false");
    }
    return !value.reader->failed && is_kind(&value, CAROM_JSON_TRUE);
}

double carom_json_real(carom_json value, double min, double max) {
    if (!expect(&value, CAROM_JSON_NUMBER)) {
        return min;
    }
    const double number = value.node->number;
    if (number < min || number > max) {
        carom_json_fail(value, "%.16g is out of range: expected %.16g to %.16g", number, min, max);
        return min;
    }
    return number;
}

int64_t carom_json_int64(carom_json value, int64_t min, int64_t max) {
    const double number = carom_json_real(value, (double)min, (double)max);
    if (number != floor(number)) {
        carom_json_fail(value, "expected a whole number, not %.16g", number);
        return min;
    }
    return (int64_t)number;
}

int carom_json_int(carom_json value, int min, int max) {
    return (int)carom_json_int64(value, min, max);
}

const char *carom_json_text(carom_json value) {
    return expect(&value, CAROM_JSON_TEXT) ? value.reader->texts.bytes + value.node->text : "";
}

void carom_json_copy_text(carom_json value, char *text, size_t size) {
    const char *source = carom_json_text(value);
    if (strlen(source) >= size) {
        carom_json_fail(value, "longer than %zu bytes", size - 1);
        source = "";
    }
    memcpy(text, source, strlen(source) + 1);
}

static bool is_same_in_any_case(const char *a, const char *b) {
    while (*a != '\0' && tolower((unsigned char)*a) == tolower((unsigned char)*b)) {
        a++;
        b++;
    }
    return *a == *b;
}

int carom_json_choice(carom_json value, const char *const *names, int count) {
    const char *text = carom_json_text(value);
    for (int index = 0; index < count; index++) {
        if (is_same_in_any_case(text, names[index])) {
            return index;
        }
    }
    short_text list = {""};
    for (int index = 0; index < count; index++) {
        const size_t used = strlen(list.text);
        snprintf(list.text + used, SHORT_TEXT_SIZE - used, "%s%s", index > 0 ? ", " : "",
                 names[index]);
    }
    carom_json_fail(value, "\"%.60s\" is not one of: %s", text, list.text);
    return 0;
}

// Typed reads of an object's fields, and the wording of their faults.
#include "files_private.h"
#include "reader.h"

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

static const char *kind_of(const json_t *node) {
    switch (json_typeof(node)) {
    case JSON_OBJECT:
        return "an object";
    case JSON_ARRAY:
        return "a list";
    case JSON_STRING:
        return "text";
    case JSON_TRUE:
        return "true";
    case JSON_FALSE:
        return "false";
    case JSON_NULL:
        return "null";
    default:
        return "a number";
    }
}

// Whether the value can be read as the kind that is wanted.
static bool expect(carom_json value, bool is_right_kind, const char *kind) {
    if (value.node == NULL) {
        return carom_json_fail(value, "missing: expected %s", kind);
    }
    if (!is_right_kind) {
        return carom_json_fail(value, "expected %s, not %s", kind, kind_of(value.node));
    }
    return !value.reader->failed;
}

static bool is_listed(const char *key, const char *keys) {
    const size_t length = strlen(key);
    while (*keys != '\0') {
        const size_t word = strcspn(keys, " ");
        if (word == length && memcmp(keys, key, length) == 0) {
            return true;
        }
        keys += word + (keys[word] == ' ');
    }
    return false;
}

bool carom_json_keys(carom_json object, const char *keys) {
    if (!expect(object, json_is_object(object.node), "an object")) {
        return false;
    }
    for (void *at = json_object_iter(object.node); at != NULL;
         at = json_object_iter_next(object.node, at)) {
        const char *key = json_object_iter_key(at);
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
    return (carom_json){object->reader, json_object_get(object->node, key), object, key, 0};
}

int carom_json_count(carom_json list, int min, int max) {
    if (!expect(list, json_is_array(list.node), "a list")) {
        return 0;
    }
    const int count = (int)json_array_size(list.node); // the size limit keeps it small
    if (count < min || count > max) {
        const char *bound = min == max ? "" : count < min ? "at least " : "at most ";
        carom_json_fail(list, "expected a list of %s%d, not of %d", bound, count < min ? min : max,
                        count);
        return 0;
    }
    return count;
}

carom_json carom_json_at(const carom_json *list, int index) {
    return (carom_json){list->reader, json_array_get(list->node, (size_t)index), list, NULL, index};
}

bool carom_json_present(carom_json value) {
    return value.node != NULL && !json_is_null(value.node);
}

bool carom_json_is_list(carom_json value) {
    return json_is_array(value.node);
}

bool carom_json_is_text(carom_json value) {
    return json_is_string(value.node);
}

bool carom_json_bool(carom_json value) {
    return expect(value, json_is_boolean(value.node), "true or false") && json_is_true(value.node);
}

double carom_json_real(carom_json value, double min, double max) {
    if (!expect(value, json_is_number(value.node), "a number")) {
        return min;
    }
    const double number = json_number_value(value.node);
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
    return expect(value, carom_json_is_text(value), "text") ? json_string_value(value.node) : "";
}

void carom_json_copy_text(carom_json value, char *text, size_t size) {
    const char *source = carom_json_text(value);
    if (strlen(source) >= size) {
        carom_json_fail(value, "longer than %zu bytes", size - 1);
        source = "";
    }
    memcpy(text, source, strlen(source) + 1);
}

int carom_json_choice(carom_json value, const char *const *names, int count) {
    const char *text = carom_json_text(value);
    for (int index = 0; index < count; index++) {
        if (carom_is_same_in_any_case(text, names[index])) {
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

#include <carom/settings.h>

#include "files_private.h"
#include "reader.h"

#include <carom/writer.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { SETTINGS_VERSION = 1 };

// For each file's path, the variables as this process last loaded or saved them. A save compares
// them, to tell the player's changes here from values that another window has changed.
static json_t *last_values;

carom_setting carom_setting_bool(const char *key, bool *value) {
    return (carom_setting){key, CAROM_SETTING_BOOL, .value.flag = value};
}

carom_setting carom_setting_int(const char *key, int *value, int min, int max) {
    return (carom_setting){key, CAROM_SETTING_INT, .value.whole = value, .min = min, .max = max};
}

carom_setting carom_setting_real(const char *key, double *value, double min, double max) {
    return (carom_setting){key, CAROM_SETTING_REAL, .value.real = value, .min = min, .max = max};
}

carom_setting carom_setting_choice(const char *key, int *value, const char *const *names,
                                   int count) {
    return (carom_setting){key,
                           CAROM_SETTING_CHOICE,
                           .value.whole = value,
                           .max = count - 1,
                           .names = names,
                           .size = (size_t)count};
}

carom_setting carom_setting_text(const char *key, char *value, size_t size) {
    return (carom_setting){key, CAROM_SETTING_TEXT, .value.text = value, .size = size};
}

// Finds the file to write and the file to read. They differ only for a program that has no file in
// its own folder yet, since Carom 1.0 kept every program's settings in carom's.
static bool find_paths(const char *name, carom_file_path *path, carom_file_path *source,
                       carom_error *error) {
    carom_file_path file;
    snprintf(file.text, sizeof file.text, "%s.json", name);
    if (!carom_program_folder_path(carom_folder_program(), CAROM_FOLDER_CONFIG, file.text, path,
                                   error)) {
        return false;
    }
    *source = *path;
    return carom_file_exists(path->text) ||
           carom_folder_path(CAROM_FOLDER_CONFIG, file.text, source, error);
}

static void read_setting(carom_json field, carom_setting setting) {
    switch (setting.kind) {
    case CAROM_SETTING_BOOL:
        *setting.value.flag = carom_json_bool(field);
        break;
    case CAROM_SETTING_INT:
        *setting.value.whole = carom_json_int(field, (int)setting.min, (int)setting.max);
        break;
    case CAROM_SETTING_REAL:
        *setting.value.real = carom_json_real(field, setting.min, setting.max);
        break;
    case CAROM_SETTING_CHOICE:
        *setting.value.whole = carom_json_choice(field, setting.names, (int)setting.size);
        break;
    case CAROM_SETTING_TEXT:
        carom_json_copy_text(field, setting.value.text, setting.size);
        break;
    }
}

// Reads a field as read_setting does, but into a scratch variable.
static void check_setting(carom_json field, carom_setting setting) {
    bool flag;
    int whole;
    double real;
    if (setting.kind == CAROM_SETTING_TEXT) {
        if (strlen(carom_json_text(field)) >= setting.size) {
            carom_json_fail(field, "longer than %zu bytes", setting.size - 1);
        }
        return;
    }
    if (setting.kind == CAROM_SETTING_BOOL) {
        setting.value.flag = &flag;
    } else if (setting.kind == CAROM_SETTING_REAL) {
        setting.value.real = &real;
    } else {
        setting.value.whole = &whole;
    }
    read_setting(field, setting);
}

static bool check_keys(carom_json object, const carom_setting *settings, int count) {
    carom_writer keys = {0};
    for (int index = 0; index < count; index++) {
        carom_write_bytes(&keys, settings[index].key, strlen(settings[index].key));
        carom_write_bytes(&keys, " ", 1);
    }
    carom_write_bytes(&keys, "version", sizeof "version");
    if (keys.fault != NULL) {
        carom_json_fail(object, "%s", keys.fault);
    } else {
        carom_json_keys(object, keys.bytes);
    }
    carom_writer_free(&keys);
    return carom_json_ok(object.reader);
}

// Reads a field for each setting that the object mentions.
static bool read_object(carom_json object, const carom_setting *settings, int count,
                        void (*read)(carom_json field, carom_setting setting)) {
    for (int index = 0; index < count; index++) {
        const carom_json field = carom_json_get(&object, settings[index].key);
        if (carom_json_present(field)) {
            read(field, settings[index]);
        }
    }
    return carom_json_ok(object.reader);
}

// Reads a file's object and checks all of it. With no file, the object holds nothing. Close its
// reader afterwards, whatever the result.
static bool open_file(const char *path, const carom_setting *settings, int count,
                      carom_json *object, carom_error *error) {
    *object = (carom_json){0};
    if (!carom_file_exists(path)) {
        return true;
    }
    carom_json_reader *reader = carom_json_open(path, error);
    const bool good =
        reader != NULL && carom_json_expect_next(reader, object) && carom_json_expect_end(reader) &&
        carom_json_version(*object, SETTINGS_VERSION) && check_keys(*object, settings, count) &&
        read_object(*object, settings, count, check_setting);
    return good || carom_fail(error, "%s. Settings are not saved until it is corrected or removed.",
                              error->text);
}

// A variable out of its range must not make a file that can never be loaded or replaced.
static double in_range(const carom_setting *setting, double value) {
    return fmin(fmax(value, setting->min), setting->max);
}

// NULL for text that is not UTF-8, and when out of memory.
static json_t *value_of(const carom_setting *setting) {
    switch (setting->kind) {
    case CAROM_SETTING_BOOL:
        return json_boolean(*setting->value.flag);
    case CAROM_SETTING_INT:
        return json_real(in_range(setting, *setting->value.whole));
    case CAROM_SETTING_REAL:
        return json_real(in_range(setting, *setting->value.real));
    case CAROM_SETTING_CHOICE:
        return json_string(setting->names[(int)in_range(setting, *setting->value.whole)]);
    default:
        return json_string(setting->value.text);
    }
}

// Out of memory, it remembers less, and so the next save writes more.
static void remember(const char *path, const carom_setting *settings, int count) {
    json_t *values = json_object();
    for (int index = 0; index < count; index++) {
        json_object_set_new(values, settings[index].key, value_of(&settings[index]));
    }
    last_values = last_values != NULL ? last_values : json_object();
    json_object_set_new_nocheck(last_values, path, values);
}

bool carom_settings_load(const char *name, const carom_setting *settings, int count,
                         carom_error *error) {
    carom_file_path path;
    carom_file_path source;
    carom_error no_folder;
    if (!find_paths(name, &path, &source, &no_folder)) {
        return true; // with nowhere to look there is no file; saving will say so
    }
    carom_json object;
    const bool good = open_file(source.text, settings, count, &object, error);
    if (good && object.node != NULL) {
        read_object(object, settings, count, read_setting);
    }
    carom_json_close(object.reader);
    remember(path.text, settings, count);
    return good;
}

static void write_value(carom_writer *writer, const char *key, const json_t *value) {
    if (json_is_boolean(value)) {
        carom_write_bool(writer, key, json_is_true(value));
    } else if (json_is_number(value)) {
        carom_write_real(writer, key, json_number_value(value));
    } else if (json_is_string(value)) {
        carom_write_text(writer, key, json_string_value(value));
    } else {
        writer->fault = "some text is not UTF-8";
    }
}

static bool write_merged(const char *path, const carom_setting *settings, int count,
                         carom_json stored, carom_error *error) {
    const json_t *known = json_object_get(last_values, path);
    carom_writer writer = {0};
    carom_write_open(&writer, NULL, '{');
    carom_write_line_end(&writer);
    carom_write_int(&writer, "version", SETTINGS_VERSION);
    for (int index = 0; index < count; index++) {
        const char *key = settings[index].key;
        const carom_json theirs = carom_json_get(&stored, key);
        json_t *ours = value_of(&settings[index]);
        const bool keep_theirs =
            carom_json_present(theirs) && json_equal(ours, json_object_get(known, key));
        carom_write_bytes(&writer, ",\n", 2); // a line each, for those who edit the file
        write_value(&writer, key, keep_theirs ? theirs.node : ours);
        json_decref(ours);
    }
    carom_write_line_end(&writer);
    carom_write_close(&writer, '}');
    carom_write_line_end(&writer);
    const bool saved = carom_writer_save(&writer, path, error);
    carom_writer_free(&writer);
    return saved;
}

bool carom_settings_save(const char *name, const carom_setting *settings, int count,
                         carom_error *error) {
    carom_file_path path;
    carom_file_path source;
    carom_claim claim;
    if (!find_paths(name, &path, &source, error) ||
        !carom_claim_when_free(path.text, &claim, error)) {
        return false;
    }
    carom_json stored;
    const bool saved = open_file(path.text, settings, count, &stored, error) &&
                       write_merged(path.text, settings, count, stored, error);
    carom_json_close(stored.reader);
    carom_claim_release(&claim);
    if (saved) {
        remember(path.text, settings, count);
    }
    return saved;
}

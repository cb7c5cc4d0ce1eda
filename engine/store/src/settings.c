#include <carom/settings.h>

#include <carom/files.h>
#include <carom/json.h>
#include <carom/writer.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { SETTINGS_VERSION = 1 };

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

static bool settings_path(const char *name, carom_file_path *path, carom_error *error) {
    carom_file_path file;
    snprintf(file.text, sizeof file.text, "%s.json", name);
    return carom_folder_path(CAROM_FOLDER_CONFIG, file.text, path, error);
}

static void read_setting(carom_json field, const carom_setting *setting) {
    switch (setting->kind) {
    case CAROM_SETTING_BOOL:
        *setting->value.flag = carom_json_bool(field);
        break;
    case CAROM_SETTING_INT:
        *setting->value.whole = carom_json_int(field, (int)setting->min, (int)setting->max);
        break;
    case CAROM_SETTING_REAL:
        *setting->value.real = carom_json_real(field, setting->min, setting->max);
        break;
    case CAROM_SETTING_CHOICE:
        *setting->value.whole = carom_json_choice(field, setting->names, (int)setting->size);
        break;
    case CAROM_SETTING_TEXT:
        carom_json_copy_text(field, setting->value.text, setting->size);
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
    read_setting(field, &setting);
}

static void check_keys(carom_json object, const carom_setting *settings, int count) {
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
}

typedef enum read_mode { CHECK_ONLY, SET_VARIABLES } read_mode;

static bool read_object(carom_json object, const carom_setting *settings, int count,
                        read_mode mode) {
    carom_json_version(object, SETTINGS_VERSION);
    check_keys(object, settings, count);
    for (int index = 0; index < count; index++) {
        const carom_json field = carom_json_get(&object, settings[index].key);
        if (!carom_json_present(field)) {
            continue;
        }
        if (mode == SET_VARIABLES) {
            read_setting(field, &settings[index]);
        } else {
            check_setting(field, settings[index]);
        }
    }
    return carom_json_ok(object.reader);
}

static bool read_file(const char *path, const carom_setting *settings, int count, read_mode mode,
                      carom_error *error) {
    if (!carom_file_exists(path)) {
        return true;
    }
    carom_json_reader *reader = carom_json_open(path, error);
    carom_json object;
    const bool good = reader != NULL && carom_json_expect_next(reader, &object) &&
                      carom_json_expect_end(reader) &&
                      read_object(object, settings, count, CHECK_ONLY) &&
                      (mode == CHECK_ONLY || read_object(object, settings, count, mode));
    carom_json_close(reader);
    return good || carom_fail(error, "%s. Settings are not saved until it is mended or removed.",
                              error->text);
}

bool carom_settings_load(const char *name, const carom_setting *settings, int count,
                         carom_error *error) {
    carom_file_path path;
    carom_error no_folder; // with nowhere to look there is no file; saving will say so
    return !settings_path(name, &path, &no_folder) ||
           read_file(path.text, settings, count, SET_VARIABLES, error);
}

// A variable out of its range must not make a file that can never be loaded or replaced.
static double in_range(const carom_setting *setting, double value) {
    return fmin(fmax(value, setting->min), setting->max);
}

static void write_setting(carom_writer *writer, const carom_setting *setting) {
    switch (setting->kind) {
    case CAROM_SETTING_BOOL:
        carom_write_bool(writer, setting->key, *setting->value.flag);
        break;
    case CAROM_SETTING_INT:
        carom_write_int(writer, setting->key, (int)in_range(setting, *setting->value.whole));
        break;
    case CAROM_SETTING_REAL:
        carom_write_real(writer, setting->key, in_range(setting, *setting->value.real));
        break;
    case CAROM_SETTING_CHOICE:
        carom_write_text(writer, setting->key,
                         setting->names[(int)in_range(setting, *setting->value.whole)]);
        break;
    case CAROM_SETTING_TEXT:
        carom_write_text(writer, setting->key, setting->value.text);
        break;
    }
}

bool carom_settings_save(const char *name, const carom_setting *settings, int count,
                         carom_error *error) {
    carom_file_path path;
    if (!settings_path(name, &path, error) ||
        !read_file(path.text, settings, count, CHECK_ONLY, error)) {
        return false;
    }
    carom_writer writer = {0};
    carom_write_open(&writer, NULL, '{');
    carom_write_line_end(&writer);
    carom_write_int(&writer, "version", SETTINGS_VERSION);
    for (int index = 0; index < count; index++) {
        carom_write_bytes(&writer, ",\n", 2); // a line each, for those who edit the file
        write_setting(&writer, &settings[index]);
    }
    carom_write_line_end(&writer);
    carom_write_close(&writer, '}');
    carom_write_line_end(&writer);
    const bool saved = carom_writer_save(&writer, path.text, error);
    carom_writer_free(&writer);
    return saved;
}

// Small settings files, NAME.json in the program's config folder, described by a list of the
// variables that they hold:
//
//     const carom_setting settings[] = {
//         carom_setting_real("volume", &volume, 0, 1),
//         carom_setting_bool("fullscreen", &fullscreen),
//     };
//     carom_settings_load("app", settings, 2, &error);
//
// Later releases may add keys, but must go on listing the old ones. Keys are lower case, and
// "version" is taken. Load and save on one thread only.
#ifndef CAROM_SETTINGS_H
#define CAROM_SETTINGS_H

#include <carom/error.h>

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum carom_setting_kind {
    CAROM_SETTING_BOOL,
    CAROM_SETTING_INT,
    CAROM_SETTING_REAL,
    CAROM_SETTING_CHOICE,
    CAROM_SETTING_TEXT
} carom_setting_kind;

// Make one with the functions below. It points at the caller's key, variable and names.
typedef struct carom_setting {
    const char *key;
    carom_setting_kind kind;
    union {
        bool *flag;
        int *whole;
        double *real;
        char *text;
    } value;
    double min, max;          // of a number
    const char *const *names; // of a choice
    size_t size;              // how many names, or bytes of text with its terminator
} carom_setting;

// A setting that is true or false.
carom_setting carom_setting_bool(const char *key, bool *value);
// A whole number from min to max.
carom_setting carom_setting_int(const char *key, int *value, int min, int max);
// A number from min to max.
carom_setting carom_setting_real(const char *key, double *value, double min, double max);
// *value is an index into names; the file holds the name.
carom_setting carom_setting_choice(const char *key, int *value, const char *const *names,
                                   int count);
// UTF-8, in a buffer of this size.
carom_setting carom_setting_text(const char *key, char *value, size_t size);

// Sets the variables that the file mentions; the others keep their defaults, as all do when there
// is no file. A damaged or newer file changes nothing, and the error names it.
bool carom_settings_load(const char *name, const carom_setting *settings, int count,
                         carom_error *error);

// Writes the variables that have changed since this process last loaded or saved them, and keeps
// what another has saved for the rest. It is atomic, and refuses a file that would not load.
bool carom_settings_save(const char *name, const carom_setting *settings, int count,
                         carom_error *error);

#ifdef __cplusplus
}
#endif

#endif

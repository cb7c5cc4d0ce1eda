// Settings of every kind.
#ifndef TESTS_STORE_EXAMPLE_H
#define TESTS_STORE_EXAMPLE_H

#include <carom/settings.h>

typedef struct example {
    bool fullscreen;
    int race, cloth;
    double volume;
    char name[24];
} example;

#define EXAMPLE_DEFAULTS ((example){false, 3, 0, 1, "Player"})

typedef bool settings_call(const char *, const carom_setting *, int, carom_error *);

// Loads or saves example.json.
static inline bool with_example(settings_call *call, example *values, carom_error *error) {
    static const char *const cloths[] = {"green", "blue", "red"};
    const carom_setting settings[] = {
        carom_setting_bool("fullscreen", &values->fullscreen),
        carom_setting_int("race", &values->race, 1, 9),
        carom_setting_choice("cloth", &values->cloth, cloths, 3),
        carom_setting_real("volume", &values->volume, 0, 1),
        carom_setting_text("name", values->name, sizeof values->name)};
    return call("example", settings, 5, error);
}

#endif

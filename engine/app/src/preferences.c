// What the host remembers for the player: sound, full screen, and each game's settings and
// controls.
#include "host.h"

#include <assert.h>

static const char FILE_NAME[] = "app";
static const double DEFAULT_VOLUME = 0.8;
static const double VOLUME_STEP = 0.05;

enum { SETTING_COUNT = 3 };

typedef struct setting_list {
    carom_setting items[SETTING_COUNT];
} setting_list;

static setting_list list_settings(host_preferences *preferences) {
    return (setting_list){{carom_setting_real("volume", &preferences->volume, 0, 1),
                           carom_setting_bool("muted", &preferences->muted),
                           carom_setting_bool("fullscreen", &preferences->fullscreen)}};
}

static void apply_sound(const carom_app *app) {
    carom_audio_set_volume(app->audio, app->preferences.volume);
    carom_audio_set_muted(app->audio, app->preferences.muted);
}

static void load(carom_app *app, const char *name, const carom_setting *settings, int count) {
    carom_error error;
    if (!carom_settings_load(name, settings, count, &error)) {
        carom_ui_warn(app, "Your settings could not be read: %s", error.text);
    }
}

static void save(carom_app *app, const char *name, const carom_setting *settings, int count) {
    carom_error error;
    if (!carom_settings_save(name, settings, count, &error)) {
        carom_ui_warn(app, "Your settings could not be saved: %s", error.text);
    }
}

void carom_preferences_load(carom_app *app) {
    app->preferences = (host_preferences){.volume = DEFAULT_VOLUME};
    const setting_list list = list_settings(&app->preferences);
    load(app, FILE_NAME, list.items, SETTING_COUNT);
    apply_sound(app);
}

void carom_preferences_save(carom_app *app) {
    if (app->preferences.unsaved) {
        app->preferences.unsaved = false;
        const setting_list list = list_settings(&app->preferences);
        save(app, FILE_NAME, list.items, SETTING_COUNT);
    }
}

void carom_app_load_settings(carom_app *app, const carom_setting *settings, int count) {
    host_session *session = &app->session;
    assert(count <= CAROM_MAX_SETTINGS);
    session->setting_count = count < CAROM_MAX_SETTINGS ? count : CAROM_MAX_SETTINGS;
    for (int i = 0; i < session->setting_count; i++) {
        session->settings[i] = settings[i];
    }
    load(app, session->game->name, session->settings, session->setting_count);
}

void carom_app_save_settings(carom_app *app) {
    const host_session *session = &app->session;
    save(app, session->game->name, session->settings, session->setting_count);
}

void carom_preferences_load_bindings(carom_app *app) {
    carom_bindings *bindings = &app->session.bindings;
    carom_bindings_reset(bindings, app->session.game);
    carom_error error;
    if (bindings->count > 0 && !carom_bindings_load(bindings, &error)) {
        carom_ui_warn(app, "Your controls could not be read: %s", error.text);
    }
}

void carom_preferences_save_bindings(carom_app *app) {
    carom_error error;
    if (!carom_bindings_save(&app->session.bindings, &error)) {
        carom_ui_warn(app, "Your controls could not be saved: %s", error.text);
    }
}

void carom_preferences_toggle_fullscreen(carom_app *app) {
    app->preferences.fullscreen = !carom_window_is_fullscreen(&app->window);
    app->preferences.unsaved = true;
    carom_window_set_fullscreen(&app->window, app->preferences.fullscreen);
}

void carom_preferences_rows(carom_app *app) {
    host_preferences *preferences = &app->preferences;
    const carom_slider range = {.min = 0, .max = 1, .step = VOLUME_STEP};
    const bool louder =
        carom_ui_slider(app, carom_ui_row(app), "Volume", &preferences->volume, range);
    const bool muted = carom_ui_toggle(app, carom_ui_row(app), "Mute", &preferences->muted);
    if (louder || muted) {
        preferences->unsaved = true;
        apply_sound(app);
        carom_audio_play(app->audio, &carom_sound_click, carom_sound_click.full_speed / 2, 0);
    }
    bool fullscreen = carom_window_is_fullscreen(&app->window);
    if (carom_ui_toggle(app, carom_ui_row(app), "Full screen", &fullscreen)) {
        carom_preferences_toggle_fullscreen(app);
    }
}

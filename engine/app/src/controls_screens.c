// The dialogs that show a game's controls, and change them.
#include "host.h"

#include <stdio.h>

static const double HELP_ROW_HEIGHT = 26;
static const double HELP_COLUMN_GAP = 44;
static const double BINDING_ROW_HEIGHT = 36;
static const double BINDING_LABEL_SHARE = 0.34;
enum { PROMPT_SIZE = 256 };

static const char *label_of(const carom_app *app, int action) {
    const carom_action *listed = &app->session.game->actions[action];
    return listed->label ? listed->label : listed->name;
}

static void draw_label(carom_app *app, carom_rect row, double width, const char *label) {
    carom_text_style style = carom_ui_style(CAROM_UI_TEXT, 17, CAROM_ALIGN_LEFT);
    style.max_width = width;
    carom_draw_text(app->canvas, carom_rect_point(row, 0, 0.5), style, label);
}

static void help_entry(carom_app *app, carom_rect row, const char *label, const char *first,
                       const char *second) {
    carom_vec2 at = carom_rect_point(row, 1, 0.5);
    const char *const names[] = {second, first};
    for (int i = 0; i < 2; i++) {
        if (*names[i]) {
            at.x -= carom_ui_key_cap(app, at, CAROM_ALIGN_RIGHT, names[i]) + 5;
        }
    }
    draw_label(app, row, at.x - row.x - UI_GAP, label);
}

// The game's actions for the device in use, then the host's keys, down two columns.
static void help_keys(carom_app *app) {
    static const char *const host_keys[][2] = {{"Pause menu", "Esc"},
                                               {"This help", "F1"},
                                               {"Show the physics", "F3"},
                                               {"Full screen", "F11"}};
    const carom_bindings *bindings = &app->session.bindings;
    const bool pad = app->controls.device == CAROM_DEVICE_PAD;
    const binding_slot slot = pad ? BINDING_PAD : BINDING_KEY;
    int listed[CAROM_MAX_ACTIONS];
    int count = 0;
    for (int action = 0; action < bindings->count; action++) {
        if (bindings->slots[action][slot] || bindings->slots[action][slot + 1]) {
            listed[count++] = action;
        }
    }
    const int total = count + (pad ? 1 : (int)(sizeof host_keys / sizeof *host_keys));
    const int columns = total > 20 ? 3 : 2;
    const int rows = (total + columns - 1) / columns;
    const double pitch = HELP_ROW_HEIGHT + UI_GAP;
    const carom_rect block = carom_ui_space(app, rows * pitch);
    for (int i = 0; i < total; i++) {
        carom_rect row = carom_rect_column(block, i / rows, columns, HELP_COLUMN_GAP);
        row = carom_rect_at(row.x, row.y + (i % rows) * pitch, row.width, HELP_ROW_HEIGHT);
        if (i < count) {
            const binding_name first = carom_binding_name(bindings, listed[i], slot);
            const binding_name second = carom_binding_name(bindings, listed[i], slot + 1);
            help_entry(app, row, label_of(app, listed[i]), first.text, second.text);
        } else {
            help_entry(app, row, host_keys[i - count][0], pad ? "Start" : host_keys[i - count][1],
                       "");
        }
    }
}

void carom_screens_help(carom_app *app) {
    const carom_game *game = app->session.game;
    carom_ui_dialog_begin(app, "How to play", app->session.bindings.count > 16 ? 1100 : 780);
    if (game->help) {
        carom_ui_paragraph(app, game->help);
    }
    help_keys(app);
    const bool done = carom_ui_primary_button(app, carom_ui_row(app), "Close");
    if (carom_ui_dialog_end(app) || done) {
        carom_screens_open(app, app->session.screens.after_help);
    }
}

static carom_rect slot_cell(carom_rect row, int slot) {
    const double left = row.width * BINDING_LABEL_SHARE;
    return carom_rect_column(carom_rect_at(row.x + left, row.y, row.width - left, row.height), slot,
                             BINDING_SLOTS, UI_GAP);
}

static void binding_row(carom_app *app, int action) {
    host_session *session = &app->session;
    const carom_rect row = carom_ui_space(app, BINDING_ROW_HEIGHT);
    draw_label(app, row, row.width * BINDING_LABEL_SHARE - UI_GAP, label_of(app, action));
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        const binding_name name =
            carom_binding_name(&session->bindings, action, (binding_slot)slot);
        if (carom_ui_button(app, slot_cell(row, slot), *name.text ? name.text : "–")) {
            session->screens.rebound_action = action;
            session->screens.rebound_slot = (binding_slot)slot;
            carom_screens_open(app, SCREEN_REBIND);
        }
    }
}

void carom_screens_controls(carom_app *app) {
    static const char *const headings[BINDING_SLOTS] = {"Key", "Other key", "Gamepad",
                                                        "Gamepad too"};
    carom_bindings *bindings = &app->session.bindings;
    carom_ui_dialog_begin(app, "Controls", 860);
    carom_rect row = carom_ui_space(app, 16);
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        carom_draw_text(app->canvas, carom_rect_centre(slot_cell(row, slot)),
                        carom_ui_style(CAROM_UI_MUTED, 15, CAROM_ALIGN_CENTRE), headings[slot]);
    }
    for (int action = 0; action < bindings->count; action++) {
        binding_row(app, action);
    }
    carom_ui_space(app, 4);
    row = carom_ui_row(app);
    if (carom_ui_button(app, carom_rect_column(row, 0, 2, UI_GAP), "Back to the defaults")) {
        carom_bindings_reset(bindings, app->session.game);
        carom_preferences_save_bindings(app);
    }
    const bool done = carom_ui_button(app, carom_rect_column(row, 1, 2, UI_GAP), "Done");
    if (carom_ui_dialog_end(app) || done) {
        carom_screens_open(app, SCREEN_SETTINGS);
    }
}

// The key or gamepad control that has just gone down, if the slot can hold it, or 0.
static int offered_binding(const carom_app *app, binding_slot slot) {
    const int number = app->controls.edges.pressed;
    if (app->ui.pass.fresh || is_host_switch(number) ||
        (number < KEY_COUNT) != (slot < BINDING_PAD)) {
        return 0;
    }
    return number < KEY_COUNT ? number : (number - SWITCH_FIRST_PAD) % CAROM_PAD_CONTROL_COUNT;
}

static void rebind(carom_app *app, int value) {
    host_session *session = &app->session;
    const int displaced = carom_bindings_set(&session->bindings, session->screens.rebound_action,
                                             session->screens.rebound_slot, value);
    if (displaced >= 0) {
        carom_ui_toast(app, "That was in use, so “%s” has changed too.", label_of(app, displaced));
    }
    carom_preferences_save_bindings(app);
}

void carom_screens_rebind(carom_app *app) {
    const host_screens *screens = &app->session.screens;
    const bool key = screens->rebound_slot < BINDING_PAD;
    carom_ui_dialog_begin(app, key ? "Press a key" : "Press a gamepad control", 480);
    char prompt[PROMPT_SIZE];
    snprintf(prompt, sizeof prompt, "For “%s”.\nThe one it has now clears it; Esc cancels.",
             label_of(app, screens->rebound_action));
    carom_ui_paragraph(app, prompt);
    const int value = offered_binding(app, screens->rebound_slot);
    const bool cancelled = carom_ui_button(app, carom_ui_row(app), "Cancel");
    if (value) {
        rebind(app, value);
    }
    if (carom_ui_dialog_end(app) || cancelled || value) {
        carom_screens_open(app, SCREEN_CONTROLS);
    }
}

// The host's dialogs, over a still picture of the game or the menu.
#include "host.h"

void carom_screens_open(carom_app *app, host_screen screen) {
    host_screens *screens = &app->session.screens;
    if (screens->open == screen) {
        return;
    }
    if (screens->open == SCREEN_NONE) {
        carom_session_interrupt(app);
    }
    screens->after_help = screens->open == SCREEN_PAUSE ? SCREEN_PAUSE : SCREEN_NONE;
    screens->open = screen;
    carom_ui_acted(app, true);
    carom_app_redraw(app);
}

void carom_app_pause(carom_app *app) {
    const carom_key key = app->controls.edges.pressed;
    app->session.screens.pause_key = key >= 'A' && key <= 'Z' ? key : CAROM_KEY_NONE;
    carom_screens_open(app, SCREEN_PAUSE);
}

void carom_app_resume(carom_app *app) {
    carom_screens_open(app, SCREEN_NONE);
}

void carom_app_help(carom_app *app) {
    carom_screens_open(app, SCREEN_HELP);
}

static void pause_menu(carom_app *app) {
    const host_session *session = &app->session;
    carom_ui_dialog_begin(app, "Paused", 460);
    if (carom_ui_primary_button(app, carom_ui_row(app), "Resume")) {
        carom_app_resume(app);
    }
    if (session->game->pause_menu) {
        session->game->pause_menu(app, session->state);
        carom_ui_enable(app, true);
    } else if (carom_ui_button(app, carom_ui_row(app), "Start again")) {
        carom_app_restart(app);
    }
    carom_ui_space(app, 4);
    carom_rect row = carom_ui_row(app);
    if (carom_ui_button(app, carom_rect_column(row, 0, 2, UI_GAP), "How to play")) {
        carom_app_help(app);
    }
    if (carom_ui_button(app, carom_rect_column(row, 1, 2, UI_GAP), "Settings")) {
        carom_screens_open(app, SCREEN_SETTINGS);
    }
    row = carom_ui_row(app);
    const int columns = app->command.game_count > 1 ? 2 : 1;
    if (columns > 1 && carom_ui_button(app, carom_rect_column(row, 0, 2, UI_GAP), "All games")) {
        carom_app_leave(app);
    }
    if (carom_ui_button(app, carom_rect_column(row, columns - 1, columns, UI_GAP), "Quit")) {
        carom_host_quit(app);
    }
    const bool toggled =
        !app->ui.pass.fresh && app->controls.switches[session->screens.pause_key].pressed;
    if (carom_ui_dialog_end(app) || toggled) {
        carom_app_resume(app);
    }
}

static void settings(carom_app *app) {
    const host_session *session = &app->session;
    carom_ui_dialog_begin(app, "Settings", 600);
    carom_preferences_rows(app);
    if (session->game && session->game->settings) {
        carom_ui_space(app, 4);
        session->game->settings(app, session->state);
        carom_ui_enable(app, true);
    }
    carom_ui_space(app, 4);
    const carom_rect row = carom_ui_row(app);
    const int columns = session->bindings.count > 0 ? 2 : 1;
    if (columns > 1 && carom_ui_button(app, carom_rect_column(row, 0, 2, UI_GAP), "Controls")) {
        carom_screens_open(app, SCREEN_CONTROLS);
    }
    const bool done =
        carom_ui_button(app, carom_rect_column(row, columns - 1, columns, UI_GAP), "Done");
    if (carom_ui_dialog_end(app) || done) {
        carom_screens_open(app, session->game ? SCREEN_PAUSE : SCREEN_NONE);
    }
}

// Drawn again only after a widget has acted, since a setting may change how the game looks.
static void draw_behind(carom_app *app) {
    if (carom_layer_begin(app->canvas, &app->behind, app->ui.changes)) {
        app->ui.pass.inert = true;
        if (app->session.game) {
            carom_session_draw(app);
        } else {
            carom_menu_draw(app);
        }
        app->ui.pass.inert = false;
        carom_ui_dim(app->canvas);
    }
    carom_layer_end(app->canvas, &app->behind);
}

void carom_screens_draw(carom_app *app) {
    static void (*const screens[])(carom_app *) = {[SCREEN_PAUSE] = pause_menu,
                                                   [SCREEN_HELP] = carom_screens_help,
                                                   [SCREEN_SETTINGS] = settings,
                                                   [SCREEN_CONTROLS] = carom_screens_controls,
                                                   [SCREEN_REBIND] = carom_screens_rebind};
    const host_screen open = app->session.screens.open;
    draw_behind(app);
    screens[open](app);
}

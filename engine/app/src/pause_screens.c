#include "pause_screens.h"

#include "player_files.h"
#include "ui/dialog.h"
#include "ui/style.h"
#include "ui/widgets.h"

static void begin_footer(carom_ui *ui) {
    if (!ui->screen.handheld) {
        carom_dialog_space(ui, 4);
    }
    carom_dialog_footer(ui);
}

// All in one row where a phone lies sideways, and otherwise two by two.
static void host_buttons(carom_screens *screens, bool has_menu, carom_request *request) {
    carom_ui *ui = screens->ui;
    carom_rect cells[4];
    const int count = 2 + has_menu + screens->can_quit;
    if (ui->screen.handheld) {
        carom_dialog_cells(ui, cells, count, 130);
    } else {
        carom_dialog_cells(ui, cells, 2, 0);
        carom_dialog_cells(ui, cells + 2, count - 2, 0);
    }
    if (carom_widget_button(ui, cells[0], "How to play")) {
        carom_screens_open(screens, SCREEN_HELP);
    }
    if (carom_widget_button(ui, cells[1], "Settings")) {
        carom_screens_open(screens, SCREEN_SETTINGS);
    }
    if (has_menu && carom_widget_button(ui, cells[2], "All games")) {
        *request = carom_request_game(NULL);
    }
    if (screens->can_quit && carom_widget_button(ui, cells[count - 1], "Quit")) {
        *request = carom_request_quit();
    }
}

void carom_draw_pause_screen(carom_screens *screens, const carom_program *program,
                             carom_lobby *lobby, carom_request *request) {
    carom_ui *ui = screens->ui;
    const carom_session *session = screens->session;
    const bool was_pending = request->pending; // as when the window is being closed
    carom_dialog_begin(ui, "Paused", 460);
    if (carom_widget_primary_button(ui, carom_dialog_row(ui), "Resume")) {
        carom_screens_back(screens);
    }
    if (session->game->pause_menu) {
        session->game->pause_menu(session->app, session->state);
        ui->pass.disabled = false;
    } else if (carom_widget_button(ui, carom_dialog_row(ui), "Start again")) {
        *request = carom_request_game(session->game);
    }
    if (lobby) {
        program->lobby->pause_row(lobby);
    }
    begin_footer(ui);
    host_buttons(screens, program->game_count > 1, request);
    const bool toggled =
        !ui->pass.new_scope && session->controls->switches[screens->pause_key].pressed;
    if (carom_dialog_end(ui) || toggled) {
        carom_screens_back(screens);
    }
    if (!was_pending) {
        carom_ask_before_stop(screens, request);
    }
}

void carom_ask_before_stop(carom_screens *screens, carom_request *request) {
    if (request->pending && screens->session->stop_question &&
        carom_screens_top(screens) != SCREEN_STOP) {
        request->pending = false;
        carom_screens_open(screens, SCREEN_STOP);
    }
}

void carom_draw_stop_screen(carom_screens *screens, carom_request *request) {
    carom_ui *ui = screens->ui;
    carom_dialog_begin(ui, screens->session->stop_question, 460);
    carom_ui_paragraph(screens->session->app, "It will not be kept.");
    begin_footer(ui);
    const carom_rect row = carom_dialog_row(ui);
    if (carom_widget_primary_button(ui, carom_rect_column(row, 0, 2, UI_GAP), "Play on")) {
        carom_screens_open(screens, SCREEN_NONE);
    }
    if (carom_widget_button(ui, carom_rect_column(row, 1, 2, UI_GAP), "End it")) {
        request->pending = true;
    }
    if (carom_dialog_end(ui)) {
        carom_screens_back(screens);
    }
}

void carom_draw_settings_screen(carom_app *app, carom_screens *screens,
                                carom_preferences *preferences, carom_audio *audio,
                                carom_window *window) {
    carom_ui *ui = screens->ui;
    const carom_session *session = screens->session;
    carom_dialog_begin(ui, "Settings", 600);
    carom_preferences_rows(preferences, ui, audio, window);
    if (session->game && session->game->settings) {
        carom_dialog_space(ui, 4);
        session->game->settings(session->app, session->state);
        ui->pass.disabled = false;
    }
    carom_dialog_space(ui, 4);
    carom_player_files_row(app);
    begin_footer(ui);
    const carom_rect row = carom_dialog_row(ui);
    // Keys and gamepads are bound by those who are using one.
    const int columns = session->bindings.count > 0 && !ui->input.by_touch ? 2 : 1;
    if (columns > 1 && carom_widget_button(ui, carom_rect_column(row, 0, 2, UI_GAP), "Controls")) {
        carom_screens_open(screens, SCREEN_CONTROLS);
    }
    const bool done =
        carom_widget_button(ui, carom_rect_column(row, columns - 1, columns, UI_GAP), "Done");
    if (carom_dialog_end(ui) || done) {
        carom_screens_back(screens);
    }
}

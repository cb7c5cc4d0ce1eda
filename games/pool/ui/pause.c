// Pool's rows in the pause menu, which reach everything that has no key or gamepad button.
#include "pool/ui/dialogs.h"
#include "pool/ui/sharing.h"

// A button in one of a row's equal columns. Pressing it closes the menu.
static bool item(carom_app *app, carom_rect row, int column, int columns, const char *label,
                 bool enabled) {
    carom_ui_enable(app, enabled);
    const bool pressed = carom_ui_button(app, carom_rect_column(row, column, columns, 8), label);
    carom_ui_enable(app, true);
    if (pressed) {
        carom_app_resume(app);
    }
    return pressed;
}

static void command_row(pool_session *session) {
    static const struct {
        const char *label;
        pool_command command;
    } items[] = {{"Undo", POOL_DO_UNDO}, {"Redo", POOL_DO_REDO}, {"Hint", POOL_DO_HINT}};
    const carom_rect row = carom_ui_row(session->app);
    for (int i = 0; i < 3; i++) {
        if (item(session->app, row, i, 3, items[i].label,
                 pool_session_allows(session, items[i].command))) {
            pool_session_command(session, items[i].command);
        }
    }
}

static void match_rows(pool_session *session) {
    carom_app *app = session->app;
    const pool_match *match = session->contest.match;
    const bool to_act =
        session->stage == POOL_STAGE_AIMING || session->stage == POOL_STAGE_CHOOSING;
    carom_rect row = carom_ui_row(app);
    if (item(app, row, 0, 2, "Concede the rack",
             to_act && pool_match_allows(match, POOL_ACTION_CONCEDE))) {
        pool_contest_act(session, (pool_action){.kind = POOL_ACTION_CONCEDE});
    }
    if (item(app, row, 1, 2, "Re-rack", to_act && pool_match_allows(match, POOL_ACTION_RERACK))) {
        pool_contest_act(session, (pool_action){.kind = POOL_ACTION_RERACK});
    }
    row = carom_ui_row(app);
    if (item(app, row, 0, 2, "Statistics", session->stage != POOL_STAGE_ROLLING)) {
        pool_session_open(session, POOL_DIALOG_STATISTICS);
    }
    if (item(app, row, 1, 2, "Save a copy", true)) {
        pool_share_match(session);
    }
}

static void practice_rows(pool_session *session) {
    carom_app *app = session->app;
    const carom_rect row = carom_ui_row(app);
    if (item(app, row, 0, 2, "Back to the match", true)) {
        pool_contest_return(session);
    }
    if (item(app, row, 1, 2, "Save the layout", session->stage == POOL_STAGE_AIMING)) {
        pool_share_layout(session);
    }
}

void pool_pause_rows(pool_session *session) {
    carom_app *app = session->app;
    const carom_rect row = carom_ui_row(app);
    if (item(app, row, 0, 3, "New match", true)) {
        pool_session_open(session, POOL_DIALOG_SETUP);
    }
    if (item(app, row, 1, 3, "Practice", true)) {
        pool_practice_begin(session);
    }
    if (item(app, row, 2, 3, "Drills", true)) {
        pool_session_open(session, POOL_DIALOG_DRILLS);
    }
    if (session->mode == &pool_contest_mode) {
        match_rows(session);
    } else {
        practice_rows(session);
    }
    if (carom_input_device(app) == CAROM_DEVICE_PAD) {
        command_row(session);
    }
}

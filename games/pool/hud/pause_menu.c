#include "pool/hud/pause_menu.h"

#include "pool/hud/menu_item.h"

#include <string.h>

enum { COLUMNS = 3 };

static void next_cells(carom_app *app, carom_rect *cells, int count) {
    const double narrowest = 96;
    carom_ui_cells(app, cells, count, narrowest);
}

static void command_item(pool_session *session, carom_rect cell, const char *label,
                         pool_command command) {
    if (pool_menu_item(session->app, cell, label, pool_session_allows(session, command))) {
        pool_session_command(session, command);
    }
}

static void redo_item(pool_session *session, carom_rect cell) {
    command_item(session, cell, "Redo", POOL_DO_REDO);
}

// What a gamepad has no button for.
static void command_row(pool_session *session) {
    const bool has_cues = pool_pending_has_choice_of_cues(&session->pending);
    carom_rect cells[COLUMNS + 1];
    next_cells(session->app, cells, COLUMNS + has_cues);
    command_item(session, cells[0], "Undo", POOL_DO_UNDO);
    redo_item(session, cells[1]);
    command_item(session, cells[2], "Hint", POOL_DO_HINT);
    if (has_cues) {
        command_item(session, cells[3], "Change cue", POOL_DO_NEXT_CUE);
    }
}

static void dialog_item(pool_session *session, pool_dialogs *dialogs, carom_rect cell,
                        const char *label, pool_dialog dialog, bool enabled) {
    if (pool_menu_item(session->app, cell, label, enabled)) {
        pool_dialogs_open(dialogs, session, dialog, true);
    }
}

static void mode_items(pool_modes *modes, pool_dialogs *dialogs, const carom_rect cells[3]) {
    pool_session *session = modes->session;
    dialog_item(session, dialogs, cells[0], "New match", POOL_DIALOG_SETUP, true);
    if (pool_menu_item(session->app, cells[1], "Practice", true)) {
        pool_modes_begin_practice(modes);
    }
    dialog_item(session, dialogs, cells[2], "Challenges", POOL_DIALOG_CHALLENGES, true);
}

static void rack_items(pool_modes *modes, pool_dialogs *dialogs, const carom_rect cells[2]) {
    pool_session *session = modes->session;
    const pool_match *match = modes->match_mode.match;
    const bool to_act =
        (session->stage == POOL_STAGE_AIMING || session->stage == POOL_STAGE_CHOOSING) &&
        !pool_match_lacks_agent(match, session->app);
    pool_sentence concede = {"Concede"};
    if (!carom_app_handheld(session->app)) {
        pool_say(&concede, " %s", pool_match_setup_of(match)->rules.game->rack_noun);
    }
    dialog_item(session, dialogs, cells[0], concede.text, POOL_DIALOG_CONCEDE,
                to_act && pool_match_allows(match, POOL_ACTION_CONCEDE));
    dialog_item(session, dialogs, cells[1], "Re-rack", POOL_DIALOG_RERACK,
                to_act && !modes->match_mode.occasion.is_strict &&
                    pool_match_allows(match, POOL_ACTION_RERACK));
}

static void record_items(pool_session *session, pool_dialogs *dialogs, carom_rect log,
                         carom_rect statistics) {
    dialog_item(session, dialogs, log, "Log", POOL_DIALOG_LOG,
                pool_session_allows(session, POOL_DO_LOG));
    dialog_item(session, dialogs, statistics, "Statistics", POOL_DIALOG_STATISTICS,
                session->stage != POOL_STAGE_ROLLING);
}

// One grid, which a phone shows whole either way up.
static void touch_match_rows(pool_modes *modes, pool_dialogs *dialogs,
                             carom_rect file_cells[POOL_FILE_ITEMS]) {
    enum {
        MODES = 0,
        REDO = 3,
        FILES,
        LOG = FILES + POOL_FILE_ITEMS,
        STATISTICS,
        RACK,
        COUNT = RACK + 2
    };
    carom_rect cells[COUNT];
    next_cells(modes->session->app, cells, COUNT);
    memcpy(file_cells, cells + FILES, POOL_FILE_ITEMS * sizeof *cells);
    mode_items(modes, dialogs, cells + MODES);
    redo_item(modes->session, cells[REDO]);
    record_items(modes->session, dialogs, cells[LOG], cells[STATISTICS]);
    rack_items(modes, dialogs, cells + RACK);
}

static void match_rows(pool_modes *modes, pool_dialogs *dialogs,
                       carom_rect file_cells[POOL_FILE_ITEMS]) {
    carom_app *app = modes->session->app;
    carom_rect cells[COLUMNS];
    next_cells(app, cells, COLUMNS);
    rack_items(modes, dialogs, cells);
    next_cells(app, file_cells, COLUMNS);
    record_items(modes->session, dialogs, cells[2], file_cells[2]);
    const carom_rect row = carom_ui_row(app);
    file_cells[2] = carom_rect_at(row.x, row.y, cells[1].x + cells[1].width - row.x, row.height);
    file_cells[3] = carom_rect_at(cells[2].x, row.y, cells[2].width, row.height);
}

static void practice_rows(pool_modes *modes, pool_dialogs *dialogs, bool by_touch,
                          carom_rect file_cells[POOL_FILE_ITEMS]) {
    enum { FILE_ITEMS = POOL_FILE_ITEMS - 1 };
    const double narrowest_cell = 130;
    carom_app *app = modes->session->app;
    carom_rect cells[3 + FILE_ITEMS];
    carom_ui_cells(app, cells, by_touch ? 3 + FILE_ITEMS : 2, narrowest_cell);
    if (pool_menu_item(app, cells[0], "Back to the match", true)) {
        pool_modes_return_to_match(modes);
    }
    dialog_item(modes->session, dialogs, cells[1], "Table…", POOL_DIALOG_PRACTICE_TABLE, true);
    if (by_touch) {
        redo_item(modes->session, cells[2]);
        memcpy(file_cells, cells + 3, FILE_ITEMS * sizeof *cells);
    } else {
        next_cells(app, file_cells, 2);
        file_cells[2] = carom_ui_row(app);
    }
}

void pool_pause_rows(pool_modes *modes, pool_dialogs *dialogs, pool_menu_kind kind,
                     carom_rect file_cells[POOL_FILE_ITEMS]) {
    if (kind == POOL_MENU_TOUCH && pool_modes_in_match(modes)) {
        touch_match_rows(modes, dialogs, file_cells);
        return;
    }
    if (kind == POOL_MENU_PAD) {
        command_row(modes->session);
    }
    carom_rect cells[COLUMNS];
    next_cells(modes->session->app, cells, COLUMNS);
    mode_items(modes, dialogs, cells);
    if (pool_modes_in_match(modes)) {
        match_rows(modes, dialogs, file_cells);
    } else {
        practice_rows(modes, dialogs, kind == POOL_MENU_TOUCH, file_cells);
    }
}

// Pool's dialogs, and its rows in the host's settings.
#ifndef POOL_HUD_DIALOGS_H
#define POOL_HUD_DIALOGS_H

#include "pool/hud/shot_log.h"
#include "pool/modes/modes.h"
#include "pool/setup/new_match.h"

typedef enum pool_dialog {
    POOL_DIALOG_NONE,
    POOL_DIALOG_SETUP,
    POOL_DIALOG_INVITATION, // the set-up of a match online
    POOL_DIALOG_PRACTICE_TABLE,
    POOL_DIALOG_STATISTICS,
    POOL_DIALOG_CHALLENGES,
    POOL_DIALOG_LOG,
    POOL_DIALOG_CONCEDE,
    POOL_DIALOG_RERACK
} pool_dialog;

// All zero is closed.
typedef struct pool_dialogs {
    pool_dialog open;
    bool from_menu;   // so backing out of it returns to the pause menu
    bool is_watching; // online, and so has no say in a rematch
    bool is_waiting;  // online, while it is the other player's turn
    pool_new_match new_match;
    pool_table_choice practice_table;
    pool_table_picker practice_picker;
    pool_shot_log log;
} pool_dialogs;

// It interrupts the session.
void pool_dialogs_open(pool_dialogs *dialogs, pool_session *session, pool_dialog dialog,
                       bool from_menu);
// Draws the one that is open, if any.
void pool_dialogs_draw(pool_dialogs *dialogs, pool_modes *modes);

// The set-up's players give their names to the guides.
void pool_settings_rows(carom_app *app, pool_prefs *prefs, const pool_match_setup *setup);

#endif

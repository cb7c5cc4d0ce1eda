// The dialog that lists the player's matches, copies and layouts, to open, review or delete them.
#ifndef POOL_STORAGE_OPEN_DIALOG_H
#define POOL_STORAGE_OPEN_DIALOG_H

#include "pool/files/saves.h"

#include <carom/app.h>

// All zero is closed.
typedef struct pool_open_dialog {
    bool is_open;
    int kind; // pool_save_kind
    pool_save_list list;
    int page;
    int rows;                   // that a page takes, so that the buttons below it stay in place
    bool has_pager_row;         // likewise
    const pool_save *selected;  // while the player chooses what to do with it
    const pool_save *to_delete; // while the player is being asked
    // A path that the player has chosen, for the dialog's owner to review and then set to NULL. The
    // dialog is hidden meanwhile, and setting is_open shows it as it was.
    const char *to_review;
} pool_open_dialog;

void pool_open_dialog_show(pool_open_dialog *dialog, pool_save_kind kind);
void pool_open_dialog_close(pool_open_dialog *dialog);

// Returns the path or the link that the player has chosen, or NULL. It is good until the next call.
const char *pool_open_dialog_draw(pool_open_dialog *dialog, carom_app *app);

#endif

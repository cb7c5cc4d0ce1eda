// Pool's files as the window uses them: which match play begins with, saving it, and opening
// others.
#ifndef POOL_STORAGE_STORAGE_H
#define POOL_STORAGE_STORAGE_H

#include "pool/modes/modes.h"
#include "pool/record/ui/screen.h"
#include "pool/storage/open_dialog.h"
#include "pool/storage/saving.h"

typedef struct pool_storage {
    pool_modes *modes;
    pool_saving *saving;
    pool_open_dialog open_dialog;
    pool_record_screen *record; // NULL unless it is open
} pool_storage;

// Begins play with the file on the command line, the unfinished match or a new one. The modes are
// borrowed. If it returns false, it has called carom_app_fail.
bool pool_storage_start(pool_storage *storage, pool_modes *modes);
// Accepts one that is all zero.
void pool_storage_destroy(pool_storage *storage);

// The match begins once the current one is saved or given up.
void pool_storage_request_match(pool_storage *storage, const pool_match_setup *setup);
// If the file cannot be read, the player is told and nothing changes.
void pool_storage_open(pool_storage *storage, const char *path);

// Call it before each update and each draw. It begins a requested match when that is safe.
void pool_storage_poll(pool_storage *storage);
// Whether play must stand still, because the match is being left or a dialog is open.
bool pool_storage_holds_play(const pool_storage *storage);
// False if none of its dialogs is open.
bool pool_storage_draw_dialog(pool_storage *storage);
// Fills the pause menu's cells for opening, saving, sharing and, in a match, the record.
void pool_storage_menu_rows(pool_storage *storage, const carom_rect cells[4]);

#endif

// Pool's rows in the pause menu, which reach everything that has no key or gamepad button.
#ifndef POOL_HUD_PAUSE_MENU_H
#define POOL_HUD_PAUSE_MENU_H

#include "pool/hud/dialogs.h"

// A gamepad has no buttons for Undo, Redo and Hint, and the touch toolbar has none for Redo.
typedef enum pool_menu_kind { POOL_MENU_PLAIN, POOL_MENU_PAD, POOL_MENU_TOUCH } pool_menu_kind;

enum { POOL_FILE_ITEMS = 4 };

// It leaves cells free for opening, saving, sharing and, in a match, the record.
void pool_pause_rows(pool_modes *modes, pool_dialogs *dialogs, pool_menu_kind kind,
                     carom_rect file_cells[POOL_FILE_ITEMS]);

#endif

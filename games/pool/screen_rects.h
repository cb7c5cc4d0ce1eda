// Shares the screen out between the table, the HUD and the shot clock.
#ifndef POOL_SCREEN_RECTS_H
#define POOL_SCREEN_RECTS_H

#include "pool/challenges/play/marks.h"
#include "pool/game_state.h"

// Where everything goes in this frame. Only one HUD's rectangles are set.
typedef struct pool_screen_rects {
    bool for_touch;
    pool_hud_rects rects;
    pool_touch_rects touch_rects;
    pool_viewport viewport;
    pool_online_rects online_rects;
    carom_rect clock; // of a match on this machine
} pool_screen_rects;

bool pool_uses_touch_hud(const carom_app *app);

pool_screen_rects pool_screen_rects_of(const pool_game_state *g, carom_app *app);

// Of whichever HUD is in use.
pool_control_rects pool_control_rects_of(const pool_screen_rects *s);

#endif

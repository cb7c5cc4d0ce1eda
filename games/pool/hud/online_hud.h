// What an online match adds to the screen: the shot clock, the other player's questions, and its
// own pause menu.
#ifndef POOL_HUD_ONLINE_HUD_H
#define POOL_HUD_ONLINE_HUD_H

#include "pool/hud/pause_menu.h"
#include "pool/hud/rects.h"
#include "pool/hud/touch/rects.h"
#include "pool/modes/online_play.h"

// All zero at first.
typedef struct pool_online_hud {
    pool_proposal asked; // in the dialog
    double asked_at;     // s on the clock
    bool is_answered;
    int last_second; // that the clock showed
} pool_online_hud;

typedef struct pool_online_rects {
    carom_vec2 bar; // the middle of the top edge of the host's bar
    carom_rect clock;
    bool covers_title; // the bar is between the cards
    double title_width;
} pool_online_rects;

// These take room from the table or, on a phone that lies sideways, from the messages. `target` is
// carom_app_target_size.
pool_online_rects pool_online_rects_for(const pool_hud_rects *rects, double target,
                                        carom_box *table);
pool_online_rects pool_online_touch_rects_for(const pool_online *online, pool_touch_rects *rects,
                                              double target, carom_box *table);

// Needs the match to have begun. Returns whether it shows a question, which is a dialog.
bool pool_online_hud_draw(pool_online_hud *hud, pool_online *online,
                          const pool_online_rects *rects);
// Only that question.
bool pool_online_question_draw(pool_online_hud *hud, pool_online *online);

void pool_online_pause_rows(pool_online *online, pool_modes *modes, pool_dialogs *dialogs,
                            pool_menu_kind kind);

#endif

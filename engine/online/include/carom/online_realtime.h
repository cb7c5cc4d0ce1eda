// A real-time game online, in the window: joins <carom/rollback.h> to the host's connection, clock
// and menus, and words what is going on. The game reads its player's input and draws. This header
// is not installed.
#ifndef CAROM_ONLINE_REALTIME_H
#define CAROM_ONLINE_REALTIME_H

#include <carom/online.h>
#include <carom/protocol.h>
#include <carom/results.h>
#include <carom/rollback.h>

// The category, scores and outcome of a match that has been won, with side 0 named first.
typedef carom_result carom_result_reader(carom_match *match);

// Part of a game's state, all zero at first.
typedef struct carom_realtime {
    carom_rollback *rollback; // NULL before carom_realtime_open
    double last_update;       // s
    carom_result_reader *result_of;
    uint64_t logged; // the id of the last result
} carom_realtime;

// For start, before carom_online_enter. On an error it calls carom_app_fail and returns false.
// Each match that this player finishes goes in the log of results, once.
bool carom_realtime_open(carom_app *app, carom_realtime *realtime, const carom_rollback_game *game,
                         carom_result_reader *result_of);
void carom_realtime_close(carom_realtime *realtime);

// For update: plays the ticks that are due, and asks for frames while they are needed. The game's
// own tick should do nothing.
void carom_realtime_update(carom_app *app, carom_realtime *realtime);
// For carom_online_def.receive and for interrupt.
void carom_realtime_receive(carom_app *app, carom_realtime *realtime);

enum { CAROM_REALTIME_LINE_SIZE = CAROM_NET_NAME_SIZE + 96 };

// Why the match is not being played, or how it ended.
typedef struct carom_realtime_words {
    char headline[CAROM_REALTIME_LINE_SIZE]; // empty during play
    char detail[CAROM_REALTIME_LINE_SIZE];   // may be empty
    const char *status;  // for the end of the window's title: " (paused)", or empty
    const char *rematch; // a button's label if this player can ask for one now, and else NULL
} carom_realtime_words;

carom_realtime_words carom_realtime_words_of(const carom_app *app, const carom_rollback_view *view);
// Presses that button: asks for a rematch, or takes the request back.
void carom_realtime_toggle_rematch(carom_realtime *realtime);

// Goes back to where the player was before: the game on this machine, or the menu.
void carom_realtime_leave(carom_app *app);
// For pause_menu.
void carom_realtime_pause_rows(carom_app *app);

#endif

// Which of the host's own dialogs are open. They form a stack, so that backing out of one always
// returns to where it was opened from. While any is open, the game stands still behind it.
#ifndef CAROM_APP_SCREENS_H
#define CAROM_APP_SCREENS_H

#include "session.h"
#include "ui/ui.h"

typedef enum host_screen {
    SCREEN_NONE,
    SCREEN_PAUSE,
    SCREEN_STOP, // the game's question, before the pause menu stops it
    SCREEN_HELP,
    SCREEN_SETTINGS,
    SCREEN_CONTROLS,
    SCREEN_REBIND,
    SCREEN_LOBBY, // Play online, or in a room the phrases
    SCREEN_ROOM,  // what an online game is waiting for
    SCREEN_COUNT
} host_screen;

typedef struct carom_screens {
    // The caller sets these three, and the rest starts as zeros.
    carom_ui *ui;
    carom_session *session;
    bool can_quit;

    host_screen stack[SCREEN_COUNT]; // [0] is SCREEN_NONE, and none is there twice
    int top;
    carom_key pause_key; // the letter that opened the pause menu, or 0
    int rebound_action;
    binding_slot rebound_slot;
} carom_screens;

static inline host_screen carom_screens_top(const carom_screens *screens) {
    return screens->stack[screens->top];
}

static inline bool carom_screens_is_open(const carom_screens *screens, host_screen screen) {
    bool is_open = false;
    for (int place = 1; place <= screens->top; place++) {
        is_open = is_open || screens->stack[place] == screen;
    }
    return is_open;
}

// Opens a screen over the others, or goes back to it if it is open. SCREEN_NONE closes them all.
void carom_screens_open(carom_screens *screens, host_screen screen);
void carom_screens_back(carom_screens *screens);
// Opens the pause menu. If `pressed` is a letter, that key will close it too.
void carom_screens_pause(carom_screens *screens, carom_key pressed);

#endif

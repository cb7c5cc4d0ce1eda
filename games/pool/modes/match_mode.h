// The match mode: two sides under the rules of a cue game.
#ifndef POOL_MODES_MATCH_MODE_H
#define POOL_MODES_MATCH_MODE_H

#include "pool/play/mode.h"

#include <carom/app.h>

// Is told what is worth saving.
typedef struct pool_match_listener {
    void *context;
    void (*changed)(void *context); // by a turn, an undo or a redo
    void (*hint_asked)(void *context);
} pool_match_listener;

// What a match is part of. All zero is a friendly one.
typedef struct pool_occasion {
    char title[32];       // "Semi-final"
    const char *overview; // labels the button that takes Rematch's place: "The bracket"
    bool is_strict;       // there is no undo, hint, coach or re-rack
} pool_occasion;

typedef struct pool_match_mode {
    carom_app *app;
    pool_match_listener listener;
    pool_match *match;
    pool_occasion occasion;
    bool waits; // it was opened, and the computer does not play until the player says so
} pool_match_mode;

extern const pool_mode_def pool_match_mode_def;

// Whether the match seats an agent that is not connected.
bool pool_match_lacks_agent(const pool_match *match, const carom_app *app);

#endif

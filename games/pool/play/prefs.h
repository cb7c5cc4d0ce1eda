// What pool remembers between runs: the set-up of a new match, and how the table looks and helps.
#ifndef POOL_PLAY_PREFS_H
#define POOL_PLAY_PREFS_H

#include "pool/play/family_prefs.h"
#include "pool/scene/scene.h"

#include <carom/app.h>

enum { POOL_GUIDE_LENGTH_COUNT = 3 };

typedef enum pool_stroke_style {
    POOL_STROKE_PULLED,
    POOL_STROKE_REAL,
    POOL_STROKE_STYLE_COUNT
} pool_stroke_style;

// The ints hold enumerations, in the form that widgets and the settings file edit.
typedef struct pool_prefs {
    char names[POOL_MAX_PLAYERS][POOL_NAME_SIZE]; // of people; empty for the seat's own name
    int seats[POOL_MAX_PLAYERS];                  // pool_seat
    int guides[POOL_MAX_PLAYERS];                 // pool_guide_length
    int strokes[POOL_MAX_PLAYERS];                // pool_stroke_style
    int format;                                   // pool_format
    int rules;                                    // a place in pool_games
    int race;                                     // in racks, until a family has its own
    pool_family_prefs families[POOL_MAX_GAMES];   // by pool_family_of
    int laws;                                     // pool_laws
    double cloth_speed;
    char challenger[POOL_NAME_SIZE]; // who takes the challenges; empty for the first person
    int cloth;                       // pool_cloth
    bool colour_blind;
    bool coach;
    bool numbers_diamonds;
    bool allows_miscues; // the spin control goes past the limit
    bool cue_view;
    bool power_on_right; // for touch
} pool_prefs;

// The defaults, then what was saved. The host goes on to save from this same place.
void pool_prefs_load(carom_app *app, pool_prefs *prefs);

// Reads each family's file, and its table, again.
void pool_prefs_load_families(carom_app *app, pool_prefs *prefs);
// Saves the host's file, and that of the chosen game's family.
void pool_prefs_save_match(carom_app *app, const pool_prefs *prefs);

static inline pool_family_prefs *pool_prefs_family(pool_prefs *prefs) {
    return &prefs->families[pool_family_of(pool_games[prefs->rules])];
}

// A match of any game in the list, as it was last set up. It is on the chosen table if the game can
// be played there, or else on the usual one.
pool_match_setup pool_prefs_game_setup(const pool_prefs *prefs, int game, uint64_t seed);
// The same for the chosen game.
pool_match_setup pool_prefs_setup(const pool_prefs *prefs, uint64_t seed);
// Shortens a head start that would leave nothing to win.
void pool_limit_head_start(pool_match_setup *setup);

pool_style pool_prefs_style(const pool_prefs *prefs);

#endif

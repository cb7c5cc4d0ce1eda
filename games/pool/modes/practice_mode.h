// The practice mode: a table without a referee on which any ball can be put anywhere, and the
// drills.
#ifndef POOL_MODES_PRACTICE_MODE_H
#define POOL_MODES_PRACTICE_MODE_H

#include "pool/modes/practice_history.h"
#include "pool/play/mode.h"

#include <carom/app.h>

// Whoever sets a drill is told how it goes, and says what follows it.
typedef struct pool_drill_listener {
    void *context;
    void (*shot_played)(void *context, bool is_made);
    void (*hint_asked)(void *context);
    // Completes a turn. After a shot, it must add choices.
    void (*prepare)(void *context, bool is_played, bool is_made, pool_next_turn *turn);
    // The fault is as pool_practice_fault gives it.
    void (*describe)(const void *context, const pool_shown *shown, const char *fault,
                     pool_scoreboard *board);
} pool_drill_listener;

// Set app, and leave the rest zero.
typedef struct pool_practice {
    carom_app *app;
    pool_rules
        rules; // of the game to practise, on any table that suits it; set them before beginning
    bool in_drill;
    pool_drill drill;
    pool_drill_listener listener; // set it before beginning a drill
    pool_physics physics;
    struct pool_kept_table *kept_tables; // each table that a layout in a history may point to
    pool_sim *sim;                       // owns the arrays of the shot that is shown
    // The free table's history is kept during drills and matches, so that Undo can bring it back.
    pool_practice_history free_history, drill_history;
    int held;          // the ball that was in the hand when edits were last noted, or POOL_NO_BALL
    double last_power; // of the last shot, or 0
} pool_practice;

extern const pool_mode_def pool_practice_mode_def;

// Sets up a layout, free or for a drill, on a copy of its table in place of the physics' own. The
// stroke and the drill may be NULL. False if memory has run out.
bool pool_practice_begin(pool_practice *practice, pool_physics physics, const pool_layout *layout,
                         const pool_stroke *stroke, const pool_drill *drill);
void pool_practice_destroy(pool_practice *practice);

// What the drill's last shot lacked, or NULL if it was made.
const char *pool_practice_fault(const pool_practice *practice);

#endif

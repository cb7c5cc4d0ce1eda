// Pool's files as the game uses them: autosave and resume, opening, sharing and saving a layout.
//
// Every match has a file of its own in the state folder, which only the copy of the game that plays
// it may write. So a new match replaces nothing, and a file that cannot be read is never touched.
#ifndef POOL_SAVES_H
#define POOL_SAVES_H

#include "pool/rules/match.h"

#include <carom/files.h>

// Saves one match. Make a new one for each match.
typedef struct pool_autosave pool_autosave;

// For a match that is new or was opened from a file. NULL when out of memory.
pool_autosave *pool_autosave_create(void);
// Accepts NULL. The file stays.
void pool_autosave_destroy(pool_autosave *autosave);

typedef enum pool_resume {
    POOL_RESUME_NOTHING, // the last match is finished, or open in another window, or there is none
    POOL_RESUME_MATCH,   // *match is the caller's, and the autosave carries on with its file
    POOL_RESUME_FAILED   // show the error, which names the file, and start a new match
} pool_resume;

// Looks for the match that was saved last. Call it on a new autosave, which stays good for a new
// match if nothing is resumed.
pool_resume pool_autosave_resume(pool_autosave *autosave, pool_match **match, carom_error *error);

// Call it after each turn, undo and redo. A match gets its file with its first turn. After a
// failure, which the player should see, the last save stands and the next call tries again.
bool pool_autosave_write(pool_autosave *autosave, const pool_match *match, carom_error *error);

// What a file held: a match, which is the caller's, or else a layout.
typedef struct pool_opened {
    pool_match *match;
    pool_layout layout; // has the cue ball
    bool has_stroke;
    pool_stroke stroke;
} pool_opened;

typedef enum pool_shelf { POOL_SHELF_MATCHES, POOL_SHELF_LAYOUTS } pool_shelf;

// Lists the autosaved matches or the exported layouts, newest first. Returns how many it listed.
int pool_list_saved(pool_shelf shelf, carom_file_path *paths, int capacity);

// Opens a match, or the first layout of a file that carom-sim reads. The file is never written.
bool pool_open_file(const char *path, pool_opened *opened, carom_error *error);

// Each writes a new file in the state folder, and gives its path to show to the player.
bool pool_export_match(const pool_match *match, carom_file_path *path, carom_error *error);
// The stroke may be NULL.
bool pool_export_layout(const pool_layout *layout, const pool_stroke *stroke, carom_file_path *path,
                        carom_error *error);

#endif

// Keeps one match's file up to date. The caller's thread only words each turn; another thread
// appends it to the file and waits for the disk.
//
// Every match has a file of its own, which only the window that plays it may write. Other people's
// files, version 1 files and damaged ones are never written: playing on makes a new file.
#ifndef POOL_AUTOSAVE_H
#define POOL_AUTOSAVE_H

#include "pool/files/saves.h"

// Use each with one match, and from one thread.
typedef struct pool_autosave pool_autosave;

// For a new match. NULL when out of memory.
pool_autosave *pool_autosave_create(void);
// Waits for the write in progress. Accepts NULL.
void pool_autosave_destroy(pool_autosave *autosave);

// As pool_open_file_with_log. A match comes with the autosave that goes on with it, which is the
// caller's too.
bool pool_autosave_open(const char *path, const pool_table *usual_table, pool_opened *opened,
                        pool_autosave **autosave, carom_error *error);

typedef enum pool_resume {
    POOL_RESUME_NOTHING, // the last match is finished, or open in another window, or there is none
    POOL_RESUME_MATCH,   // the match and its autosave are the caller's
    POOL_RESUME_FAILED   // the error names the file
} pool_resume;

// Opens the match that was saved last.
pool_resume pool_autosave_resume(pool_match **match, pool_autosave **autosave, carom_error *error);

// How the match's file was found.
typedef struct pool_autosave_origin {
    bool was_cut_short; // its last record was incomplete, and is left out
    bool was_busy;      // it is the player's own, but another window is playing it
} pool_autosave_origin;

pool_autosave_origin pool_autosave_origin_of(const pool_autosave *autosave);

// Has a function called, on the writing thread, each time that the writes have ended.
void pool_autosave_on_idle(pool_autosave *autosave, void (*call)(void *context), void *context);

// Call it after each turn, undo and redo. A match gets its file with the first of those. Once it
// has been won, only a new turn changes the file.
void pool_autosave_note_change(pool_autosave *autosave, const pool_match *match);
void pool_autosave_note_hint(pool_autosave *autosave, const pool_match *match);
// In place of those two, for a match online, whose log somebody else keeps: saves what the log's
// text has gained since the last call.
void pool_autosave_follow(pool_autosave *autosave, const pool_match *match,
                          const pool_match_log *log);
// After a failure, tries again without waiting for the next change.
void pool_autosave_retry(pool_autosave *autosave);

typedef enum pool_autosave_status {
    POOL_AUTOSAVE_SAVED,
    POOL_AUTOSAVE_WRITING,
    POOL_AUTOSAVE_FAILED // the error says why; earlier saves stand, and the next one makes it good
} pool_autosave_status;

pool_autosave_status pool_autosave_poll(pool_autosave *autosave, carom_error *error);

// ---- These wait for the disk --------------------------------------------------------------------

// False if some turn cannot be saved. A browser may still be storing the last ones.
bool pool_autosave_wait(pool_autosave *autosave, carom_error *error);

// Whether a path leads to the file in which the match goes on.
bool pool_autosave_holds(pool_autosave *autosave, const char *path);

// Writes the whole match, with its id and its log, to a new file in a folder, or among the copies
// if that is NULL.
bool pool_autosave_copy(pool_autosave *autosave, const pool_match *match, const char *folder,
                        carom_file_path *path, carom_error *error);

#endif

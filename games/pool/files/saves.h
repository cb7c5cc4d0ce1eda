// Pool's files in the player's folders: naming, listing, opening, exporting and deleting them.
#ifndef POOL_SAVES_H
#define POOL_SAVES_H

#include "pool/files/match_file.h"
#include "pool/files/practice_layout.h"

#include <carom/files.h>

typedef enum pool_save_kind {
    POOL_SAVE_MATCHES, // saved as they are played
    POOL_SAVE_COPIES,  // of matches, to share
    POOL_SAVE_LAYOUTS,
    POOL_SAVE_TABLES,
    POOL_SAVE_ONLINE, // matches, which go on only in their rooms
    POOL_SAVE_KIND_COUNT
} pool_save_kind;

// ---- Listing ------------------------------------------------------------------------------------

typedef struct pool_save {
    char *path;
    int64_t modified; // ns since 1970
    int64_t size;     // bytes
} pool_save;

typedef struct pool_save_list {
    pool_save *items;
    int count, capacity;
    bool is_incomplete; // memory ran out
} pool_save_list;

// Newest first, from the data folder and from the state folder, where Carom 1.0 saved. A version 1
// match is left out if it has been played on in a file of version 2.
pool_save_list pool_list_saves(pool_save_kind kind);
// Every file that may hold a match, in the same order: those played here or online, the copies, and
// the version 1 files that have been played on. Unless it is NULL, a folder takes their place.
pool_save_list pool_list_match_files(const char *folder);
void pool_save_list_free(pool_save_list *list);

typedef struct pool_save_title {
    char text[256];
} pool_save_title;

// A file's name without its folder and its ending: "2027-01-05 19.30 Ana v Bo".
pool_save_title pool_title_of_path(const char *path);
// The same for a file that is made now, of a match or, if that is NULL, of a layout.
pool_save_title pool_title_now(const pool_match *match);
// The same on a date, in s since 1970.
pool_save_title pool_title_on(int64_t when, const pool_match *match);

// Deletes a listed file, and the version 1 match that it stands for. It refuses a match that some
// window is playing.
bool pool_delete_save(const char *path, carom_error *error);

// ---- Opening ------------------------------------------------------------------------------------

// What a file held: a match, which is the caller's, a table or else a layout.
typedef struct pool_opened {
    pool_match *match;
    bool is_table;
    pool_table table;   // that one, or the layout's
    pool_layout layout; // its table is one of pool_tables, or else the one above
    pool_layout_shot shot;
} pool_opened;

// Reads a match, a table file, or the first layout of a file that carom-sim reads.
bool pool_open_file(const char *path, pool_opened *opened, carom_error *error);
// The same, with the table for a layout that names none, and with the rest of a match's file. Free
// its log's text, whatever the result.
bool pool_open_file_with_log(const char *path, const pool_table *usual_table, pool_opened *opened,
                             pool_match_file *file, carom_error *error);

// Whether a file is among the player's own matches, by any path. If so, gives its real path.
bool pool_is_own_match(const char *path, carom_file_path *real_path);

// ---- New files ----------------------------------------------------------------------------------

// Claims a name for a match that is being played. If it goes on from a version 1 file of the
// player's, with the same title, the name is one that takes that file's place in the list.
bool pool_claim_match_file(const char *title, bool continues_version_1, carom_claim *claim,
                           carom_error *error);

// Claims the file of a match online: the one that holds the start of its text from an earlier visit
// to the room, or else a new one. *held is how many bytes it has.
bool pool_claim_online_file(const char *title, const carom_writer *text, carom_claim *claim,
                            size_t *held, carom_error *error);

// Gives a log that is all zero a new id and today's date.
void pool_log_begin_now(pool_match_log *log, const pool_match *match);

// These write a new file, and give its path. A folder of NULL is the one for copies.
bool pool_export_match_text(const carom_writer *text, const char *title, const char *folder,
                            carom_file_path *path, carom_error *error);
// The stroke may be NULL.
bool pool_export_layout(const pool_layout *layout, const pool_stroke *stroke, carom_file_path *path,
                        carom_error *error);
// Adds a table to the player's folder under a title, unless a file there already holds the same.
// Gives the path of that file.
bool pool_keep_table(const pool_table *table, const char *title, carom_file_path *path,
                     carom_error *error);

#endif

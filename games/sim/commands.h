// carom-sim's commands. Each prints to standard output, or returns false with the error filled in.
#ifndef SIM_COMMANDS_H
#define SIM_COMMANDS_H

#include "pool/core/shot.h"
#include "sim/match.h"

#include <carom/writer.h>

typedef struct sim_shot_options {
    double trace_rate; // frames a second; 0 for no frames
    int repeat;
    pool_laws laws;
    const pool_table *table; // of layouts that name none
} sim_shot_options;

bool sim_run_shot(const char *path, const sim_shot_options *options, carom_error *error);

bool sim_run_referee(const char *path, carom_error *error);

// Unless table_path is NULL, it fits the table's constants too, and saves the table there.
bool sim_run_fit(const char *path, const pool_table *table, const char *table_path,
                 carom_error *error);

// Prints a line for each shot of a match file, as soon as it is reviewed.
bool sim_run_review(const char *path, carom_error *error);

typedef struct sim_record_options {
    const char *folder; // of match files, or NULL for the player's own files
    const char *name;   // or NULL for everybody
    int family;         // of games, or POOL_ALL_GAMES
    bool as_csv;
} sim_record_options;

// It names on standard error each file that cannot be read, and counts the rest.
bool sim_run_record(const sim_record_options *options, carom_error *error);

// Prints every field of a table.
bool sim_run_table(const pool_table *table, carom_error *error);

enum { SIM_GAME_COUNT = 3 };
extern const sim_game *const sim_games[SIM_GAME_COUNT];

bool sim_run_match(const sim_game *game, const sim_match *match, carom_error *error);

// Prints what has been written so far. The writer may be in the middle of a line.
bool sim_print(carom_writer *writer, carom_error *error);
// Prints all of it.
bool sim_print_all(const carom_writer *writer, carom_error *error);
// Closes the line's object and prints it at once, for a program that waits at the end of a pipe.
bool sim_print_line(carom_writer *writer, carom_error *error);

#endif

// The log of results: one file, which only ever grows, for all that a program's games want kept
// about finished play. A game in the host uses it through <carom/scores.h>. docs/files.md describes
// the format.
//
// A crash loses at most the line that was being written, a damaged line costs only itself, and any
// number of running copies may add to one log.
#ifndef CAROM_RESULTS_H
#define CAROM_RESULTS_H

#include <carom/error.h>

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define CAROM_RESULTS_FILE "results.jsonl" // in CAROM_FOLDER_DATA

typedef enum carom_score_order { CAROM_HIGHER_IS_BETTER, CAROM_LOWER_IS_BETTER } carom_score_order;

// For the player who is named first. A drill that is passed is won.
typedef enum carom_outcome {
    CAROM_OUTCOME_NONE, // there is only a score
    CAROM_OUTCOME_WON,
    CAROM_OUTCOME_LOST,
    CAROM_OUTCOME_DRAWN
} carom_outcome;

// Texts are UTF-8. One that is left NULL reads back as "".
typedef struct carom_result {
    const char *game;     // "golf"
    const char *category; // as players should read it, such as a course. Each has its best scores.
    const char *name;     // the player's
    double score;         // finite
    carom_score_order order;
    carom_outcome outcome;
    const char *opponent; // only for a match, which is never among the best scores
    double opponent_score;
    const char *detail; // the game's own; it is kept and never shown
    int64_t date;       // s since 1970; 0 for now
    uint64_t id;        // 0 for a new one. Results with one id are one result.
} carom_result;

typedef struct carom_result_log carom_result_log;

// Reads nothing yet. A NULL path is the program's own log. Returns NULL on failure.
carom_result_log *carom_result_log_create(const char *path, carom_error *error);
// Accepts NULL.
void carom_result_log_destroy(carom_result_log *log);

// Reads the file if it has changed. No file is an empty log.
bool carom_result_log_refresh(carom_result_log *log, carom_error *error);

// Adds a result, unless its id is there already, and fills in its date and id. If the file cannot
// be written it fails, but the result is still listed, and the next call tries again.
bool carom_result_log_add(carom_result_log *log, carom_result *result, carom_error *error);

// The results, oldest first. They and their texts are good until the log is refreshed or added to.
int carom_result_log_count(const carom_result_log *log);
// One of them, or NULL if the index is out of range.
const carom_result *carom_result_log_at(const carom_result_log *log, int index);
// Grows whenever the results are replaced, for a caller that keeps something worked out from them.
uint64_t carom_result_log_revision(const carom_result_log *log);
// How many lines could not be read.
int carom_result_log_damaged(const carom_result_log *log);

// Lists the best scores of a game's category, the best first and the older of equals first, and
// returns how many. The newest result says which way is better. Lost attempts do not count.
int carom_result_log_best(const carom_result_log *log, const char *game, const char *category,
                          carom_result *best, int capacity);
// A result's place in that list, from 1, or 0 if it has none.
int carom_result_log_place(const carom_result_log *log, uint64_t id);

#ifdef __cplusplus
}
#endif

#endif

// Results and best scores, kept from one run to the next. When a round ends:
//
//     carom_app_log_result(app, (carom_result){.category = "Meadow", .name = game->name,
//                                              .score = strokes, .order = CAROM_LOWER_IS_BETTER});
//
// And in a dialog:
//
//     carom_ui_best_scores(app, "Meadow", 5);
//
// A game with one list of scores leaves the category NULL. The host tells the player of any
// failure. Results that are read are good until the frame ends, or another is logged.
#ifndef CAROM_SCORES_H
#define CAROM_SCORES_H

#include <carom/app.h>
#include <carom/results.h>

#ifdef __cplusplus
extern "C" {
#endif

// Adds a result to the log, under the running game's name unless it names a game. Returns its place
// among the category's best scores, from 1, or 0 for a match or a lost attempt.
int carom_app_log_result(carom_app *app, carom_result result);

// Lists the running game's best scores in a category, the best first, and returns how many.
int carom_app_best_scores(carom_app *app, const char *category, carom_result *best, int capacity);

// The whole log, of every game of the program. NULL if there is nowhere to keep one.
const carom_result_log *carom_app_results(carom_app *app);

// Rows of a dialog: up to count places, of at most 20, each with its name, date and score. Those
// that were logged last, in one frame, stand out.
void carom_ui_best_scores(carom_app *app, const char *category, int count);
// The same rows for any list of results.
void carom_ui_score_rows(carom_app *app, const carom_result *results, int count);

#ifdef __cplusplus
}
#endif

#endif

#include "pool/challenges/screen/bracket.h"
#include "pool/challenges/screen/pages.h"
#include "pool/challenges/screen/tiles.h"
#include "pool/record/names.h"
#include "pool/setup/terms.h"

#include <stdio.h>
#include <string.h>

enum { USUAL_ENTRANTS = 4, LONGEST_RACE = 7 };

static pool_sentence say_terms(const pool_match_setup *setup) {
    const pool_terms terms = pool_terms_of(setup);
    pool_sentence text = terms.game;
    if (terms.unusual.text[0] != '\0') {
        pool_say(&text, " · %s", terms.unusual.text);
    }
    return text;
}

// ---- A new knockout -----------------------------------------------------------------------------

// As the last one was or, before the first, with the names and the game of New match.
static void prepare_entrants(pool_pages *pages) {
    const pool_knockout *last = &pages->fixtures->knockout;
    const pool_prefs *prefs = pages->session->prefs;
    if (last->entrants.count > 0) {
        pages->entrants = last->entrants;
        pages->game = pool_game_index(last->terms.rules.game);
        pages->race = last->terms.race < LONGEST_RACE ? last->terms.race : LONGEST_RACE;
    } else {
        pages->entrants = (pool_entrants){.count = USUAL_ENTRANTS};
        memcpy(pages->entrants.names, prefs->names, sizeof prefs->names);
        pages->game = prefs->rules;
        pages->race = 1;
    }
}

// A name that is left empty is the player's number.
static pool_entrants finished_entrants(const pool_entrants *typed) {
    pool_entrants entrants = *typed;
    for (int place = 0; place < entrants.count; place++) {
        pool_name_trim(entrants.names[place]);
        if (entrants.names[place][0] == '\0') {
            snprintf(entrants.names[place], POOL_NAME_SIZE, "Player %d", place + 1);
        }
    }
    return entrants;
}

// The number is the first's, or one of those that count on from it.
static void choose_number(carom_app *app, carom_rect cell, const char *label, int *number,
                          int first, int last) {
    static const char *const numbers[] = {"1", "2", "3", "4", "5", "6", "7", "8"};
    int index = *number - first;
    carom_ui_choice(app, cell, label, &index, numbers + first - 1, last - first + 1);
    *number = first + index;
}

static void edit_entrants(pool_pages *pages) {
    carom_app *app = pages->app;
    pool_entrants *entrants = &pages->entrants;
    const char *games[POOL_MAX_GAMES];
    for (int game = 0; game < pool_game_count; game++) {
        games[game] = pool_games[game]->title;
    }
    carom_ui_choice(app, carom_ui_row(app), "Game", &pages->game, games, pool_game_count);
    pool_sentence label = {""};
    pool_say(&label, "%s to win", pool_racks_label(pool_games[pages->game]).text);
    choose_number(app, carom_ui_row(app), label.text, &pages->race, 1, LONGEST_RACE);
    choose_number(app, carom_ui_row(app), "Players", &entrants->count, POOL_FEWEST_ENTRANTS,
                  POOL_MOST_ENTRANTS);
    // Where there is room the rows for all eight stay, so that the choice above keeps its place.
    const int shown = pool_is_small_screen(app) ? entrants->count : POOL_MOST_ENTRANTS;
    carom_rect cells[POOL_MOST_ENTRANTS];
    carom_ui_cells(app, cells, shown, 270);
    for (int place = 0; place < shown; place++) {
        label = (pool_sentence){""};
        pool_say(&label, "Player %d", place + 1);
        carom_ui_enable(app, place < entrants->count);
        carom_ui_text_field(app, cells[place], label.text, entrants->names[place], POOL_NAME_SIZE);
    }
    carom_ui_enable(app, true);
}

// With the table and the house rules that New match has for the game.
static pool_match_setup terms_of(const pool_pages *pages, uint64_t seed) {
    pool_match_setup terms = pool_prefs_game_setup(pages->session->prefs, pages->game, seed);
    terms.race = pages->race;
    return pool_knockout_terms(&terms);
}

pool_page pool_entrants_page(pool_pages *pages) {
    carom_app *app = pages->app;
    pool_fixtures *fixtures = pages->fixtures;
    const bool has_last = fixtures->knockout.entrants.count > 0;
    if (!pages->is_prepared) {
        prepare_entrants(pages);
    }
    carom_ui_dialog_begin(app, "New knockout", 760);
    if (fixtures->knockout_is_damaged) {
        pool_headline(app, "The last knockout cannot be read, and a new one replaces it.",
                      CAROM_UI_BAD, fixtures->knockout_error.text);
    } else if (has_last && pool_knockout_next_tie(&fixtures->knockout) != POOL_NO_TIE) {
        pool_headline(app, "This replaces the knockout that is under way.", CAROM_UI_ACCENT,
                      "Its matches stay among your saves.");
    }
    edit_entrants(pages);
    const pool_entrants entrants = finished_entrants(&pages->entrants);
    const int repeated = pool_repeated_entrant(&entrants);
    pool_match_setup terms = terms_of(pages, 0);
    if (repeated >= 0) {
        pool_headline(app, "Two players have the same name.", CAROM_UI_BAD,
                      entrants.names[repeated]);
    } else {
        pool_headline(app, say_terms(&terms).text, CAROM_UI_TEXT,
                      "The table and the rules are those of New match.");
    }
    const pool_answer answer = pool_end_page(app, NULL, "Make the draw", repeated < 0);
    if (answer == POOL_ANSWER_PRIMARY) {
        // With the last one's seed in it, --seed does not bring that one's matches back.
        terms.seed = pool_modes_seed(fixtures->storage->modes) + 3 * fixtures->knockout.terms.seed;
        pool_fixtures_start_knockout(fixtures, &entrants, &terms);
        return POOL_PAGE_BRACKET;
    }
    return answer != POOL_ANSWER_BACK ? POOL_PAGE_ENTRANTS
           : has_last                 ? POOL_PAGE_BRACKET
                                      : POOL_PAGE_HOME;
}

// ---- The bracket --------------------------------------------------------------------------------

static void draw_standing(carom_app *app, const pool_knockout *knockout, int next) {
    pool_sentence heading = {""};
    if (next == POOL_NO_TIE) {
        pool_say(&heading, "%s wins the knockout!",
                 knockout->entrants.names[pool_tie_winner(knockout, POOL_FINAL)]);
    } else {
        pool_say(&heading, "%s: %s v %s", pool_tie_round_name(next),
                 knockout->entrants.names[pool_tie_entrant(knockout, next, 0)],
                 knockout->entrants.names[pool_tie_entrant(knockout, next, 1)]);
    }
    pool_headline(app, heading.text, next == POOL_NO_TIE ? CAROM_UI_ACCENT : CAROM_UI_TEXT,
                  say_terms(&knockout->terms).text);
}

// One that is under way at the table comes first.
static int next_tie(const pool_fixtures *fixtures) {
    const pool_knockout *knockout = &fixtures->knockout;
    const int tie = fixtures->index;
    return fixtures->kind == POOL_FIXTURE_KNOCKOUT &&
                   fixtures->seed == pool_tie_seed(knockout, tie) &&
                   pool_tie_is_ready(knockout, tie)
               ? tie
               : pool_knockout_next_tie(knockout);
}

pool_page pool_bracket_page(pool_pages *pages) {
    const pool_knockout *knockout = &pages->fixtures->knockout;
    if (knockout->entrants.count == 0) { // its file has gone
        carom_app_redraw(pages->app);
        return POOL_PAGE_ENTRANTS;
    }
    const int next = next_tie(pages->fixtures);
    if (!pages->is_prepared && next != POOL_NO_TIE) {
        pages->has_begun = pool_fixtures_has_begun(pages->fixtures, pool_tie_seed(knockout, next));
    }
    carom_ui_dialog_begin(pages->app, "Knockout", 860);
    draw_standing(pages->app, knockout, next);
    int chosen = pool_bracket_draw(pages->app, knockout, next);
    const char *play = next == POOL_NO_TIE ? NULL : pages->has_begun ? "Continue" : "Play";
    const pool_answer answer = pool_end_page(
        pages->app, pool_is_small_screen(pages->app) ? "New…" : "New knockout…", play, true);
    chosen = answer == POOL_ANSWER_PRIMARY ? next : chosen;
    if (chosen != POOL_NO_TIE) {
        const pool_match_setup setup = pool_tie_setup(knockout, chosen);
        pool_fixtures_play(pages->fixtures, &setup);
        return POOL_PAGE_PLAY;
    }
    return answer == POOL_ANSWER_BACK    ? POOL_PAGE_HOME
           : answer == POOL_ANSWER_OTHER ? POOL_PAGE_ENTRANTS
                                         : POOL_PAGE_BRACKET;
}

#include "pool/challenges/screen/pages.h"
#include "pool/challenges/screen/tiles.h"
#include "pool/record/names.h"

#include <carom/scores.h>

#include <stdio.h>
#include <string.h>

static void offer_name(pool_pages *pages, const char *name) {
    for (int known = 0; known < pages->known_count; known++) {
        if (pool_is_same_name(pages->known_names[known], name)) {
            return;
        }
    }
    if (pages->known_count < POOL_KNOWN_NAMES && *name && strlen(name) < POOL_NAME_SIZE) {
        snprintf(pages->known_names[pages->known_count++], POOL_NAME_SIZE, "%s", name);
    }
}

// Those who have taken a challenge, the latest first, and then the people in New match.
static void prepare(pool_pages *pages) {
    memcpy(pages->name, pages->challenger->name, sizeof pages->name);
    pages->known_count = 0;
    const carom_result_log *log = carom_app_results(pages->app);
    for (int place = log ? carom_result_log_count(log) - 1 : -1; place >= 0; place--) {
        const carom_result *result = carom_result_log_at(log, place);
        if (pool_is_challenge_result(result)) {
            offer_name(pages, result->name);
        }
    }
    const pool_match_setup setup = pool_prefs_setup(pages->session->prefs, 0);
    for (int player = 0; player < pool_player_count(&setup); player++) {
        if (setup.players[player].seat == POOL_SEAT_HUMAN) {
            offer_name(pages, setup.players[player].name);
        }
    }
}

pool_page pool_player_page(pool_pages *pages) {
    carom_app *app = pages->app;
    if (!pages->is_prepared) {
        prepare(pages);
    }
    carom_ui_dialog_begin(app, "Who is playing?", 560);
    carom_ui_paragraph(app, "Each name has its own stars, streak and place on the ladder.");
    carom_ui_text_field(app, carom_ui_row(app), "Name", pages->name, sizeof pages->name);
    const char *chosen = NULL;
    carom_rect cells[POOL_KNOWN_NAMES];
    carom_ui_cells(app, cells, pages->known_count, 150);
    for (int known = 0; known < pages->known_count; known++) {
        if (carom_ui_button(app, cells[known], pages->known_names[known])) {
            chosen = pages->known_names[known];
        }
    }
    const pool_answer answer = pool_end_page(app, NULL, "Done", true);
    chosen = answer == POOL_ANSWER_PRIMARY ? pages->name : chosen;
    if (chosen != NULL) {
        pool_challenger_choose(pages->challenger, chosen);
    }
    return chosen != NULL || answer == POOL_ANSWER_BACK ? POOL_PAGE_HOME : POOL_PAGE_PLAYER;
}

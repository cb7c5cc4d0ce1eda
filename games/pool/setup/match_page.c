#include "pool/setup/match_page.h"

#include "pool/rules/wording.h"
#include "pool/setup/terms.h"

#include <stdio.h>

static void edit_whole(carom_app *app, const char *label, int *value, carom_slider slider) {
    double slid = *value;
    if (carom_ui_slider(app, carom_ui_row(app), label, &slid, slider)) {
        *value = (int)lround(slid);
    }
}

static void edit_race(carom_app *app, const pool_game_def *game, pool_family_prefs *family) {
    static const char *const orders[POOL_BREAK_ORDER_COUNT] = {"Take turns", "Winner", "Loser"};
    const double longest_race = 15;
    pool_sentence label = {""};
    char text[16];
    pool_say(&label, "%s to win", pool_racks_label(game).text);
    snprintf(text, sizeof text, "%d", family->race);
    edit_whole(app, label.text, &family->race, (carom_slider){1, longest_race, 1, text});
    carom_ui_enable(app, family->race > 1);
    carom_ui_choice(app, carom_ui_row(app), "Who breaks next", &family->break_order, orders,
                    POOL_BREAK_ORDER_COUNT);
    carom_ui_enable(app, true);
}

static void edit_head_start(carom_app *app, pool_family_prefs *family,
                            const pool_match_setup *setup) {
    const pool_game_def *game = setup->rules.game;
    const int *given = setup->rules.head_start;
    const int most = pool_most_head_start(setup);
    const pool_team_name teams[POOL_TEAMS] = {pool_name_team(setup, 0), pool_name_team(setup, 1)};
    const char *const labels[] = {"Nobody", teams[0].text, teams[1].text};
    const int was_for = given[0] > 0 ? 1 : given[1] > 0 ? 2 : 0;
    const int was = was_for > 0 ? given[was_for - 1] : 0;
    int is_for = was_for;
    int amount = was;
    carom_ui_enable(app, most > 0);
    carom_ui_choice(app, carom_ui_row(app), "Head start for", &is_for, labels, 1 + POOL_TEAMS);
    char text[16];
    snprintf(text, sizeof text, "%d", amount);
    pool_sentence label = {""};
    pool_say(&label, "%s given", game->counts_points ? "Points" : pool_racks_label(game).text);
    carom_ui_enable(app, was_for > 0 && most > 1);
    edit_whole(app, label.text, &amount, (carom_slider){1, carom_max(most, 2), 1, text});
    carom_ui_enable(app, true);
    if (is_for != was_for || amount != was) {
        const int first_offer = (most + 4) / 5;
        for (int team = 0; team < POOL_TEAMS; team++) {
            family->head_start[team] = is_for != team + 1 ? 0 : amount > 0 ? amount : first_offer;
        }
    }
}

static void edit_shot_clock(carom_app *app, int *seconds) {
    char text[32] = "Off";
    if (*seconds > 0) {
        snprintf(text, sizeof text, "%d s", *seconds);
    }
    edit_whole(app, "Shot clock", seconds, (carom_slider){0, 120, 15, text});
}

bool pool_guide_rows(carom_app *app, pool_prefs *prefs, const pool_match_setup *setup) {
    static const char *const lengths[POOL_GUIDE_LENGTH_COUNT] = {"Off", "Short", "Full"};
    static const char *const strokes[POOL_STROKE_STYLE_COUNT] = {"Pull and let go", "Real"};
    bool changed = false;
    for (int player = 0; player < pool_player_count(setup); player++) {
        if (setup->players[player].seat == POOL_SEAT_HUMAN) {
            pool_sentence label = {""};
            pool_say(&label, "Guide for %s", setup->players[player].name);
            changed |= carom_ui_choice(app, carom_ui_row(app), label.text, &prefs->guides[player],
                                       lengths, POOL_GUIDE_LENGTH_COUNT);
            label = (pool_sentence){""};
            pool_say(&label, "Stroke for %s", setup->players[player].name);
            changed |= carom_ui_choice(app, carom_ui_row(app), label.text, &prefs->strokes[player],
                                       strokes, POOL_STROKE_STYLE_COUNT);
        }
    }
    return changed;
}

bool pool_match_page_draw(carom_app *app, pool_prefs *prefs, const pool_match_setup *setup,
                          bool is_online) {
    static const char *const formats[POOL_FORMAT_COUNT] = {"No", "Alternate visits",
                                                           "Alternate shots"};
    pool_family_prefs *family = pool_prefs_family(prefs);
    carom_ui_dialog_begin(app, "The match", 760);
    edit_race(app, setup->rules.game, family);
    edit_head_start(app, family, setup);
    edit_shot_clock(app, &family->shot_clock);
    if (!is_online) {
        carom_ui_choice(app, carom_ui_row(app), "Doubles", &prefs->format, formats,
                        POOL_FORMAT_COUNT);
        pool_guide_rows(app, prefs, setup);
    }
    carom_ui_footer(app);
    const bool done = carom_ui_primary_button(app, carom_ui_row(app), "Done");
    return !(carom_ui_dialog_end(app) || done);
}

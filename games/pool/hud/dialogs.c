#include "pool/hud/dialogs.h"

#include "pool/play/history.h"
#include "pool/setup/match_page.h"
#include "pool/setup/terms.h"

#include <stdio.h>

static const double gap = 10;

static carom_rect half(carom_rect row, int side) {
    return carom_rect_column(row, side, 2, gap);
}

void pool_dialogs_open(pool_dialogs *dialogs, pool_session *session, pool_dialog dialog,
                       bool from_menu) {
    *dialogs = (pool_dialogs){.open = dialog, .from_menu = from_menu};
    if (dialog == POOL_DIALOG_PRACTICE_TABLE) {
        dialogs->practice_table = pool_table_choice_of(session->pending.layout.table);
        pool_table_picker_open(&dialogs->practice_picker, &dialogs->practice_table, NULL);
    } else if (dialog == POOL_DIALOG_SETUP || dialog == POOL_DIALOG_INVITATION) {
        const bool is_online = dialog == POOL_DIALOG_INVITATION;
        pool_new_match_open(&dialogs->new_match, session->app, session->prefs,
                            is_online ? NULL : pool_session_match(session), is_online);
    }
    session->delayed_request = POOL_REQUEST_NONE;
    pool_session_interrupt(session);
}

// One step: to the pause menu if the dialog was opened from there, or else to the table.
static void go_back(pool_dialogs *dialogs, carom_app *app) {
    dialogs->open = POOL_DIALOG_NONE;
    if (dialogs->from_menu) {
        carom_app_pause(app);
    }
}

static void end_dialog(pool_dialogs *dialogs, carom_app *app) {
    if (carom_ui_dialog_end(app)) {
        go_back(dialogs, app);
    }
}

// ---- A new match --------------------------------------------------------------------------------

static void draw_setup(pool_dialogs *dialogs, pool_session *session) {
    const pool_setup_result result =
        pool_new_match_draw(&dialogs->new_match, session->app, session->prefs);
    if (result == POOL_SETUP_CANCELLED) {
        go_back(dialogs, session->app);
    } else if (result == POOL_SETUP_DONE) {
        session->request = POOL_REQUEST_NEW_MATCH;
    }
}

static void draw_practice_table(pool_dialogs *dialogs, pool_modes *modes) {
    carom_app *app = modes->session->app;
    carom_ui_dialog_begin(app, "Practice table", 680);
    pool_table_picker_rows(&dialogs->practice_picker, app, &dialogs->practice_table);
    pool_table table;
    carom_error error;
    const bool is_good = pool_table_picker_result(&dialogs->practice_picker,
                                                  &dialogs->practice_table, &table, &error);
    if (is_good) {
        pool_table_picker_describe(app, &table);
    } else {
        carom_ui_paragraph(app, error.text);
    }
    carom_ui_footer(app);
    const carom_rect row = carom_ui_row(app);
    if (carom_ui_button(app, half(row, 0), "Cancel")) {
        go_back(dialogs, app);
    }
    carom_ui_enable(app, is_good);
    if (carom_ui_primary_button(app, half(row, 1), "Practise on it")) {
        pool_modes_practise_on(modes, &table);
    }
    end_dialog(dialogs, app);
}

// ---- Statistics ---------------------------------------------------------------------------------

static void draw_figures(carom_app *app, const char *label, int first, int second) {
    carom_canvas *canvas = carom_app_canvas(app);
    const carom_rect row = carom_ui_space(app, 28);
    const int values[POOL_TEAMS] = {first, second};
    carom_draw_rect(canvas, carom_rect_inset(row, -2), 6, carom_fill(carom_rgba(0, 0.18)));
    carom_draw_text(canvas, carom_rect_centre(row),
                    (carom_text_style){16, carom_rgb(CAROM_UI_MUTED), CAROM_ALIGN_CENTRE, false, 0},
                    label);
    for (int i = 0; i < POOL_TEAMS; i++) {
        char text[16];
        snprintf(text, sizeof text, "%d", values[i]);
        carom_draw_text(
            canvas, carom_rect_point(row, 0.2 + 0.6 * i, 0.5),
            (carom_text_style){19, carom_rgb(CAROM_UI_TEXT), CAROM_ALIGN_CENTRE, true, 0}, text);
    }
}

static void draw_names(carom_app *app, const pool_match *match) {
    const double line = 26;
    const pool_match_setup *setup = pool_match_setup_of(match);
    const int count = pool_player_count(setup);
    const carom_rect names = carom_ui_space(app, line * count / POOL_TEAMS + 2);
    for (int player = 0; player < count; player++) {
        const int team = player % POOL_TEAMS;
        const uint32_t color = pool_match_winner(match) == team ? CAROM_UI_ACCENT : CAROM_UI_TEXT;
        carom_draw_text(
            carom_app_canvas(app),
            carom_v2(names.x + (0.2 + 0.6 * team) * names.width,
                     names.y + line * (player < POOL_TEAMS ? 0.5 : 1.5)),
            (carom_text_style){19, carom_rgb(color), CAROM_ALIGN_CENTRE, true, 0.4 * names.width},
            setup->players[player].name);
    }
}

static void draw_score_sheet(carom_app *app, const pool_match *match) {
    const pool_match_setup *setup = pool_match_setup_of(match);
    const pool_game_def *game = setup->rules.game;
    const pool_statistics *s = pool_match_score(match)->teams;
    draw_names(app, match);
    if (setup->race > 1 || !game->counts_points) {
        draw_figures(app, pool_racks_label(game).text, s[0].racks, s[1].racks);
    }
    if (game->counts_points) {
        const int *points = pool_match_state(match)->points;
        pool_sentence label = {"Points"};
        if (setup->race > 1) {
            pool_say(&label, ", this %s", game->rack_noun);
        }
        draw_figures(app, label.text, points[0], points[1]);
    }
    draw_figures(app, "Shots", s[0].shots, s[1].shots);
    if (!game->counts_points) {
        draw_figures(app, "Pots", s[0].pots, s[1].pots);
    }
    draw_figures(app, "Misses", s[0].misses, s[1].misses);
    draw_figures(app, "Fouls", s[0].fouls, s[1].fouls);
    pool_sentence best = {""};
    pool_say(&best, "%s %s", game->counts_points ? "Highest" : "Longest",
             game->run_noun ? game->run_noun : "run");
    draw_figures(app, best.text, s[0].longest_run, s[1].longest_run);
    carom_ui_space(app, 4);
}

static void draw_match_exits(pool_dialogs *dialogs, pool_session *session) {
    carom_app *app = session->app;
    carom_rect cells[3];
    carom_ui_cells(app, cells, 3, 90);
    if (carom_ui_button(app, cells[0], "Review")) {
        session->request = POOL_REQUEST_REVIEW;
    }
    if (carom_ui_button(app, cells[1], cells[1].width < 130 ? "The table" : "See the table")) {
        dialogs->open = POOL_DIALOG_NONE;
    }
    if (carom_ui_primary_button(app, cells[2], "Rematch")) {
        session->request = POOL_REQUEST_REMATCH;
    }
}

static void draw_statistics(pool_dialogs *dialogs, pool_session *session, const pool_match *match) {
    carom_app *app = session->app;
    const pool_match_setup *setup = pool_match_setup_of(match);
    const int winner = pool_match_winner(match);
    pool_sentence title = {""};
    if (winner == POOL_NOBODY) {
        pool_say(&title, "Statistics");
    } else if (setup->format == POOL_SINGLES) {
        pool_say(&title, "%s wins the match", pool_name_team(setup, winner).text);
    } else if (carom_app_handheld(app)) { // two names would not fit, and the ruling gives them
        pool_say(&title, "The match is won");
    } else {
        pool_say(&title, "%s win the match", pool_name_team(setup, winner).text);
    }
    carom_ui_dialog_begin(app, title.text, setup->format == POOL_SINGLES ? 540 : 680);
    if (winner != POOL_NOBODY) {
        carom_ui_paragraph(
            app, pool_say_turn(pool_match_setup_of(match), pool_match_last_turn(match)).text);
    }
    draw_score_sheet(app, match);
    carom_ui_footer(app);
    const bool offers_rematch =
        winner != POOL_NOBODY && !dialogs->is_watching && !pool_match_lacks_agent(match, app);
    if (offers_rematch) {
        draw_match_exits(dialogs, session);
    } else if (carom_ui_primary_button(app, carom_ui_row(app), "Close")) {
        go_back(dialogs, app);
    }
    end_dialog(dialogs, app);
}

// ---- The log ------------------------------------------------------------------------------------

static void draw_log(pool_dialogs *dialogs, pool_session *session, const pool_match *match) {
    carom_app *app = session->app;
    pool_sentence title = {""};
    pool_say(&title, "Log of the %s", pool_match_setup_of(match)->rules.game->rack_noun);
    carom_ui_dialog_begin(app, title.text, POOL_SHOT_LOG_WIDTH);
    const int shot = pool_shot_log_draw(&dialogs->log, app, match);
    if (shot != POOL_NO_SHOT) {
        dialogs->open = POOL_DIALOG_NONE;
        pool_session_replay(session, shot);
    }
    carom_ui_space(app, 4);
    carom_ui_footer(app);
    if (carom_ui_primary_button(app, carom_ui_row(app), "Close")) {
        go_back(dialogs, app);
    }
    end_dialog(dialogs, app);
}

// ---- Ending a rack early ------------------------------------------------------------------------

static void ask_to_end_rack(pool_dialogs *dialogs, pool_modes *modes, pool_action_kind kind) {
    carom_app *app = modes->session->app;
    const bool concedes = kind == POOL_ACTION_CONCEDE;
    const pool_match *match = pool_session_match(modes->session);
    const pool_match_setup *setup = pool_match_setup_of(match);
    const char *rack = setup->rules.game->rack_noun;
    pool_sentence title = {""};
    pool_sentence text = {""};
    if (concedes) {
        const int team = pool_match_state(match)->team;
        pool_say(&title, "Concede the %s?", rack);
        pool_say(&text, "%s will lose this %s.",
                 pool_name_team(setup, dialogs->is_waiting ? pool_opponent(team) : team).text,
                 rack);
    } else {
        pool_say(&title, "Rack again?");
        pool_say(&text, "This %s starts again, and nobody wins it.", rack);
    }
    carom_ui_dialog_begin(app, title.text, 460);
    carom_ui_paragraph(app, text.text);
    const carom_rect row = carom_ui_row(app);
    if (carom_ui_primary_button(app, half(row, 0), "Play on")) {
        dialogs->open = POOL_DIALOG_NONE;
    }
    if (carom_ui_button(app, half(row, 1), concedes ? "Concede" : "Re-rack")) {
        dialogs->open = POOL_DIALOG_NONE;
        pool_session_act(modes->session, (pool_action){.kind = kind});
    }
    end_dialog(dialogs, app);
}

void pool_dialogs_draw(pool_dialogs *dialogs, pool_modes *modes) {
    switch (dialogs->open) {
    case POOL_DIALOG_SETUP:
    case POOL_DIALOG_INVITATION:
        draw_setup(dialogs, modes->session);
        break;
    case POOL_DIALOG_PRACTICE_TABLE:
        draw_practice_table(dialogs, modes);
        break;
    case POOL_DIALOG_STATISTICS:
        draw_statistics(dialogs, modes->session, pool_session_match(modes->session));
        break;
    case POOL_DIALOG_LOG:
        draw_log(dialogs, modes->session, pool_session_match(modes->session));
        break;
    case POOL_DIALOG_CONCEDE:
        ask_to_end_rack(dialogs, modes, POOL_ACTION_CONCEDE);
        break;
    case POOL_DIALOG_RERACK:
        ask_to_end_rack(dialogs, modes, POOL_ACTION_RERACK);
        break;
    case POOL_DIALOG_CHALLENGES: // challenges.c draws it
    case POOL_DIALOG_NONE:
        break;
    }
}

// ---- Settings -----------------------------------------------------------------------------------

void pool_settings_rows(carom_app *app, pool_prefs *prefs, const pool_match_setup *setup) {
    const char *cloths[POOL_CLOTH_COUNT];
    for (pool_cloth cloth = 0; cloth < POOL_CLOTH_COUNT; cloth++) {
        cloths[cloth] = pool_cloth_name(cloth);
    }
    bool changed = carom_ui_choice(app, carom_ui_row(app), "Pool cloth", &prefs->cloth, cloths,
                                   POOL_CLOTH_COUNT);
    changed |= carom_ui_toggle(app, carom_ui_row(app), "Colour-blind balls", &prefs->colour_blind);
    changed |= pool_guide_rows(app, prefs, setup);
    changed |=
        carom_ui_toggle(app, carom_ui_row(app), "Coach: show the shot's chances", &prefs->coach);
    changed |= carom_ui_toggle(app, carom_ui_row(app), "Spin past the miscue limit",
                               &prefs->allows_miscues);
    changed |= carom_ui_toggle(app, carom_ui_row(app), "Number the diamonds in carom",
                               &prefs->numbers_diamonds);
    if (carom_app_handheld(app) || carom_input_by_touch(app)) {
        changed |= carom_ui_toggle(app, carom_ui_row(app), "Power bar on the right",
                                   &prefs->power_on_right);
    }
    if (changed) {
        carom_app_save_settings(app);
    }
}

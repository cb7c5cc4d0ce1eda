// Pool as the host sees it. This file passes each frame from one part to the next.
#include "pool/hud/debug.h"
#include "pool/hud/help.h"
#include "pool/hud/pause_menu.h"
#include "pool/hud/picture.h"
#include "pool/hud/shot_clock.h"
#include "pool/hud/table_drawing.h"
#include "pool/hud/tips.h"
#include "pool/requests.h"
#include "pool/screen_rects.h"
#include "pool/setup/command_line.h"

#include <stdio.h>

static void start_online(pool_game_state *g) {
    if (carom_online_origin_of(g->session.app) == CAROM_ONLINE_INVITE) {
        g->session.request = POOL_REQUEST_NONE;
        pool_dialogs_open(&g->dialogs, &g->session, POOL_DIALOG_INVITATION, false);
    } else {
        pool_online_enter(&g->online, &g->session, pool_match_setup_of(g->modes.match_mode.match));
    }
}

static bool start(carom_app *app, void *state) {
    pool_game_state *g = state;
    pool_prefs_load(app, &g->prefs);
    g->session.app = app;
    g->session.prefs = &g->prefs;
    g->modes = pool_modes_start(&g->session);
    g->scene = pool_scene_create();
    if (!g->scene) {
        return carom_app_fail(app, "the pool table cannot be drawn on this graphics driver");
    }
    if (!pool_storage_start(&g->storage, &g->modes) ||
        !pool_challenges_start(&g->challenges, &g->storage)) {
        return false;
    }
    if (pool_is_online(g)) {
        start_online(g);
    }
    return pool_study_start(&g->study, &g->session);
}

static bool may_stop(carom_app *app, void *state) {
    (void)app;
    return pool_saving_may_stop(((pool_game_state *)state)->storage.saving);
}

static void stop(carom_app *app, void *state) {
    (void)app;
    pool_game_state *g = state;
    pool_study_close(&g->study);
    pool_online_destroy(&g->online);
    pool_storage_destroy(&g->storage);
    pool_modes_destroy(&g->modes);
    pool_session_destroy(&g->session);
    pool_bars_destroy(&g->hud.bars);
    pool_bars_destroy(&g->touch_hud.bars);
    pool_scene_destroy(g->scene);
}

// Whether there is a match online to play on.
static bool prepare_online(pool_game_state *g) {
    if (g->online.session == NULL) {
        if (g->dialogs.open == POOL_DIALOG_NONE) { // the invitation was cancelled
            carom_app_restart(g->session.app);
        }
        return false;
    }
    if (pool_online_has_news(&g->online)) {
        g->dialogs.open = POOL_DIALOG_NONE;
    }
    if (pool_online_match(&g->online) == NULL || g->dialogs.open != POOL_DIALOG_NONE) {
        pool_online_update(&g->online, 0);
    }
    return pool_online_match(&g->online) != NULL;
}

static bool is_play_held(const pool_game_state *g) {
    return pool_storage_holds_play(&g->storage) || g->dialogs.open != POOL_DIALOG_NONE ||
           pool_study_is_open(&g->study);
}

// A review gives no help while a rack is played online.
static void end_study_if_play_goes_on(pool_game_state *g) {
    if (pool_is_online(g) && pool_study_is_open(&g->study)) {
        pool_online_receive(&g->online);
        if (pool_online_has_news(&g->online)) {
            pool_study_close(&g->study);
            carom_ui_toast(g->session.app, "Play goes on. You can review it all afterwards.");
        }
    }
}

static void update(carom_app *app, void *state, double elapsed) {
    pool_game_state *g = state;
    pool_storage_poll(&g->storage);
    pool_fixtures_update(&g->challenges.fixtures);
    pool_serve_request(g);
    end_study_if_play_goes_on(g);
    if (!pool_is_online(g) && g->study.stage != POOL_STUDY_TRYING) {
        pool_match_clock_update(&g->clock, &g->modes, is_play_held(g));
    }
    if (pool_study_covers_table(&g->study)) {
        pool_study_update(&g->study, elapsed);
        return;
    }
    if (pool_storage_holds_play(&g->storage) || (pool_plays_online(g) && !prepare_online(g)) ||
        g->dialogs.open != POOL_DIALOG_NONE) {
        return;
    }
    const pool_screen_rects s = pool_screen_rects_of(g, app);
    const bool fingers_play =
        s.for_touch && !pool_touch_hud_update(&g->touch_hud, &g->session, &s.touch_rects, elapsed);
    pool_controls_update(&g->controls, &g->session, &s.viewport,
                         fingers_play ? &s.touch_rects.zones : NULL, elapsed);
    if (pool_plays_online(g)) {
        pool_online_update(&g->online, elapsed);
    }
    pool_session_update(&g->session, &s.viewport, elapsed);
    pool_study_update(&g->study, elapsed);
    pool_serve_request(g);
}

static pool_scoreboard scoreboard_of(const pool_game_state *g) {
    pool_scoreboard board = {0};
    pool_session_describe(&g->session, &board);
    if (pool_modes_in_match(&g->modes) && pool_saving_has_failed(g->storage.saving)) {
        snprintf(board.tip, sizeof board.tip, "The match is not saved. Each turn tries again.");
    } else if (!g->session.exercise.is_lesson) {
        pool_tip(&g->session, &g->controls.mouse.pointer_aim, board.tip, sizeof board.tip);
        board.tip_is_needed = pool_tip_is_needed(&g->session);
    }
    return board;
}

// The turn may have changed, or a dialog closed, since the clock's last update.
static void draw_clock(pool_game_state *g, carom_rect square) {
    const pool_match_clock *clock = &g->clock;
    const bool is_fresh = clock->turn != g->session.turns_begun;
    const bool should_run = pool_match_clock_may_run(&g->modes) && !is_play_held(g);
    if (is_fresh || should_run != clock->runs || (should_run && clock->left <= 0)) {
        carom_app_redraw(g->session.app);
    }
    const double left = is_fresh ? pool_match_clock_allowance(&g->modes) : clock->left;
    pool_shot_clock_draw(&g->session, square, (pool_clock_reading){left, 0, clock->runs, true},
                         &g->last_second);
}

// What may have to be asked over a review or a try.
static void draw_questions(pool_game_state *g) {
    if (!pool_study_shows_dialog(&g->study) && !pool_saving_draw(g->storage.saving) &&
        pool_is_online(g)) {
        pool_online_question_draw(&g->online_hud, &g->online);
    }
}

static void draw_table_and_hud(pool_game_state *g, const pool_screen_rects *s) {
    pool_session *session = &g->session;
    carom_app *app = session->app;
    pool_scoreboard board = scoreboard_of(g);
    if (s->online_rects.covers_title) {
        board.title[0] = '\0';
    }
    pool_draw_table(session, &g->controls, g->scene, &s->viewport);
    if (board.winner[0] && g->dialogs.open == POOL_DIALOG_NONE) {
        carom_ui_banner(app, board.winner, board.victory);
    }
    if (s->for_touch) {
        pool_touch_hud_draw(&g->touch_hud, session, g->scene, &s->touch_rects, &board);
    } else {
        pool_hud_draw(&g->hud, session, g->scene, &s->rects, &board);
    }
    pool_exercise_marks_draw(&g->challenges.exercises, &s->viewport, pool_control_rects_of(s));
    if (s->clock.width > 0) {
        draw_clock(g, s->clock);
    }
    if (carom_app_debugging(app)) {
        pool_debug_show(session, &s->viewport.view);
    }
}

static void draw_online_hud(pool_game_state *g, const pool_online_rects *rects) {
    if (pool_online_match(&g->online) != NULL) {
        g->dialogs.is_watching = g->online.mode.seat == CAROM_ONLINE_WATCHER;
        g->dialogs.is_waiting =
            g->online.mode.seat != pool_match_state(pool_online_match(&g->online))->team;
        if (pool_online_hud_draw(&g->online_hud, &g->online, rects)) {
            g->dialogs.open = POOL_DIALOG_NONE;
        }
    }
}

static void draw_dialogs(pool_game_state *g) {
    if (!pool_storage_draw_dialog(&g->storage)) {
        pool_challenges_draw(&g->challenges, &g->dialogs);
        pool_dialogs_draw(&g->dialogs, &g->modes);
        pool_serve_request(g);
    }
    pool_review_chosen_file(g);
}

static void draw(carom_app *app, void *state, carom_canvas *canvas) {
    (void)canvas;
    pool_game_state *g = state;
    pool_session *session = &g->session;
    pool_storage_poll(&g->storage);
    pool_fixtures_update(&g->challenges.fixtures);
    pool_serve_request(g);
    if (pool_study_draw(&g->study, g->scene)) {
        draw_questions(g);
        return;
    }
    pool_controls_catch_up(&g->controls, session);
    pool_session_preview(session);
    if (pool_plays_online(g)) {
        pool_online_publish(&g->online);
    }

    const pool_screen_rects s = pool_screen_rects_of(g, app);
    draw_table_and_hud(g, &s);
    pool_serve_request(g);
    if (pool_study_is_open(&g->study)) {
        draw_questions(g);
    } else {
        draw_online_hud(g, &s.online_rects);
        draw_dialogs(g);
    }
}

static void interrupt(carom_app *app, void *state) {
    pool_game_state *g = state;
    const carom_device device = carom_input_device(app);
    const bool by_touch = device == CAROM_DEVICE_POINTER && pool_uses_touch_hud(app);
    g->menu_kind = device == CAROM_DEVICE_PAD ? POOL_MENU_PAD
                   : by_touch                 ? POOL_MENU_TOUCH
                                              : POOL_MENU_PLAIN;
    pool_session_interrupt(&g->session);
    pool_match_clock_stop(&g->clock);
}

static void drop(carom_app *app, void *state, const char *path) {
    pool_game_state *g = state;
    if (pool_is_online(g)) {
        carom_ui_toast(app, "Leave the match online first, and then open that.");
    } else {
        pool_study_close(&g->study);
        pool_storage_open(&g->storage, path);
    }
}

static void pause_menu(carom_app *app, void *state) {
    (void)app;
    pool_game_state *g = state;
    if (pool_study_is_open(&g->study)) {
        pool_study_pause_rows(&g->study);
        return;
    }
    if (pool_is_online(g)) {
        pool_online_pause_rows(&g->online, &g->modes, &g->dialogs, g->menu_kind);
        return;
    }
    carom_rect file_cells[POOL_FILE_ITEMS];
    const pool_mode_def *mode = g->session.def;
    pool_pause_rows(&g->modes, &g->dialogs, g->menu_kind, file_cells);
    if (g->session.def == mode) { // or else the menu is closing, and the cells suit another mode
        pool_storage_menu_rows(&g->storage, file_cells);
    }
}

static void settings(carom_app *app, void *state) {
    pool_game_state *g = state;
    // Online, the first guide is the player's in either seat, and there is no other to set.
    static const pool_match_setup you = {
        .players = {{"you", POOL_SEAT_HUMAN}, {"", POOL_SEAT_RANDOM}}};
    pool_settings_rows(app, &g->prefs,
                       pool_is_online(g) ? &you : pool_match_setup_of(g->modes.match_mode.match));
}

static void help_rows(carom_app *app, void *state) {
    pool_game_state *g = state;
    if (pool_study_covers_table(&g->study)) {
        pool_review_help_rows(app);
        return;
    }
    if (!pool_study_is_open(&g->study)) {
        pool_challenges_help_row(&g->challenges);
    }
    pool_help_rows(&g->session);
}

static void receive(carom_app *app, void *state) {
    (void)app;
    pool_online_receive(&((pool_game_state *)state)->online);
}

static const carom_online_def online = {.resumable = true, .receive = receive};

const carom_game pool_game = {
    .name = "pool",
    .title = "Pool",
    .tagline = "8-ball and more, with a friend or the computer.",
    .help = pool_help,
    .handles_touch = true,
    .touch_help = "",
    .gestures = pool_gestures,
    .options = pool_options,
    .actions = pool_bindings,
    .state_size = sizeof(pool_game_state),
    .start = start,
    .update = update,
    .draw = draw,
    .interrupt = interrupt,
    .drop = drop,
    .pause_menu = pause_menu,
    .settings = settings,
    .may_stop = may_stop,
    .stop = stop,
    .picture = pool_picture_draw,
    .online = &online,
    .help_rows = help_rows,
    .takes_agents = true,
};

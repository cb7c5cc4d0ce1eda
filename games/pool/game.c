// Pool as the host sees it. This file holds the parts and passes each frame from one to the next.
#include "pool/challenges/challenges.h"
#include "pool/hud/debug.h"
#include "pool/hud/help.h"
#include "pool/hud/hud.h"
#include "pool/hud/online_hud.h"
#include "pool/hud/pause_menu.h"
#include "pool/hud/picture.h"
#include "pool/hud/shot_clock.h"
#include "pool/hud/table_drawing.h"
#include "pool/hud/tips.h"
#include "pool/hud/touch/hud.h"
#include "pool/input/controls.h"
#include "pool/modes/match_clock.h"
#include "pool/setup/command_line.h"
#include "pool/storage/sharing.h"
#include "pool/storage/storage.h"
#include "pool/study/study.h"

#include <carom/online.h>

#include <stdio.h>

typedef struct game {
    pool_prefs prefs;
    pool_session session;
    pool_modes modes;
    pool_match_clock clock;
    int last_second; // that the clock showed
    pool_storage storage;
    pool_challenges challenges;
    pool_study study;
    pool_online online;
    pool_controls controls;
    pool_scene *scene;
    pool_hud hud;
    pool_touch_hud touch_hud;
    pool_online_hud online_hud;
    pool_dialogs dialogs;
    pool_menu_kind menu_kind; // for the device on which the player paused
} game;

static bool is_online(const game *g) {
    return carom_online_origin_of(g->session.app) != CAROM_ONLINE_NONE;
}

// While a match online is studied, the session does not follow it.
static bool plays_online(const game *g) {
    return is_online(g) && !pool_study_is_open(&g->study);
}

static void start_online(game *g) {
    if (carom_online_origin_of(g->session.app) == CAROM_ONLINE_INVITE) {
        g->session.request = POOL_REQUEST_NONE;
        pool_dialogs_open(&g->dialogs, &g->session, POOL_DIALOG_INVITATION, false);
    } else {
        pool_online_enter(&g->online, &g->session, pool_match_setup_of(g->modes.match_mode.match));
    }
}

static bool start(carom_app *app, void *state) {
    game *g = state;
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
    if (is_online(g)) {
        start_online(g);
    }
    return pool_study_start(&g->study, &g->session);
}

static bool may_stop(carom_app *app, void *state) {
    (void)app;
    return pool_saving_may_stop(((game *)state)->storage.saving);
}

static void stop(carom_app *app, void *state) {
    (void)app;
    game *g = state;
    pool_study_close(&g->study);
    pool_online_destroy(&g->online);
    pool_storage_destroy(&g->storage);
    pool_modes_destroy(&g->modes);
    pool_session_destroy(&g->session);
    pool_bars_destroy(&g->hud.bars);
    pool_bars_destroy(&g->touch_hud.bars);
    pool_scene_destroy(g->scene);
}

static void request_match(game *g, pool_match_setup setup) {
    pool_storage_request_match(&g->storage, &setup);
}

static void request_new_match(game *g) {
    pool_match_setup setup = pool_prefs_setup(&g->prefs, pool_modes_seed(&g->modes));
    if (g->dialogs.open == POOL_DIALOG_INVITATION) {
        g->dialogs.open = POOL_DIALOG_NONE;
        pool_online_enter(&g->online, &g->session, &setup);
    }
    request_match(g, setup);
}

static void request_rematch(game *g) {
    if (is_online(g)) {
        g->dialogs.open = POOL_DIALOG_NONE;
        pool_online_propose(&g->online.mode, POOL_PROPOSAL_REMATCH);
    } else {
        request_match(g, pool_match_rematch_setup(g->modes.match_mode.match));
    }
}

// Online, only the player's own shots become drills.
static void request_review(game *g) {
    const int seat = g->online.mode.seat;
    const pool_players own = seat == CAROM_ONLINE_WATCHER ? 0 : 1U << seat;
    g->dialogs.open = POOL_DIALOG_NONE;
    pool_study_review(&g->study, pool_session_match(&g->session), is_online(g) ? own : ~0U);
}

static void review_chosen_file(game *g) {
    const char *path = g->storage.open_dialog.to_review;
    carom_error error;
    g->storage.open_dialog.to_review = NULL;
    if (path && !pool_study_review_file(&g->study, path, POOL_REQUEST_OPEN_DIALOG, &error)) {
        carom_ui_warn(g->session.app, "%s", error.text);
        g->storage.open_dialog.is_open = true;
    }
}

static void serve_request(game *g) {
    pool_session *session = &g->session;
    const pool_request request = session->request;
    session->request = POOL_REQUEST_NONE;
    switch (request) {
    case POOL_REQUEST_NONE:
        break;
    case POOL_REQUEST_REVIEW:
        request_review(g);
        break;
    case POOL_REQUEST_OWN_DRILLS:
        pool_study_list_drills(&g->study);
        break;
    case POOL_REQUEST_OPEN_DIALOG:
        g->storage.open_dialog.is_open = true;
        break;
    case POOL_REQUEST_CLOSE_DIALOG:
        g->dialogs.open = POOL_DIALOG_NONE;
        break;
    case POOL_REQUEST_SETUP_DIALOG:
        pool_dialogs_open(&g->dialogs, session, POOL_DIALOG_SETUP, false);
        break;
    case POOL_REQUEST_STATISTICS_DIALOG:
        pool_dialogs_open(&g->dialogs, session, POOL_DIALOG_STATISTICS, false);
        break;
    case POOL_REQUEST_DRILLS_DIALOG:
    case POOL_REQUEST_CHALLENGES_DIALOG:
    case POOL_REQUEST_NEXT_DRILL:
    case POOL_REQUEST_RESTART_DRILL:
        pool_challenges_serve(&g->challenges, &g->dialogs, request);
        break;
    case POOL_REQUEST_LOG_DIALOG:
        pool_dialogs_open(&g->dialogs, session, POOL_DIALOG_LOG, false);
        break;
    case POOL_REQUEST_NEW_MATCH:
        request_new_match(g);
        break;
    case POOL_REQUEST_REMATCH:
        request_rematch(g);
        break;
    case POOL_REQUEST_CONTINUE_MATCH:
        pool_modes_continue_match(&g->modes);
        break;
    case POOL_REQUEST_SHARE_SHOT:
        pool_share_shot(&g->modes);
        break;
    case POOL_REQUEST_LEAVE_ROOM:
        carom_app_restart(session->app);
        break;
    case POOL_REQUEST_BACK_TO_MATCH:
        pool_modes_return_to_match(&g->modes);
        break;
    }
}

static bool uses_touch_hud(const carom_app *app) {
    return carom_app_handheld(app) || carom_input_by_touch(app);
}

// Where everything goes in this frame. Only one HUD's rectangles are set.
typedef struct screen {
    bool for_touch;
    pool_hud_rects rects;
    pool_touch_rects touch_rects;
    pool_viewport viewport;
    pool_online_rects online_rects;
    carom_rect clock; // of a match on this machine
} screen;

static carom_rect make_room_for_clock(screen *s) {
    if (s->for_touch && !s->touch_rects.upright) {
        return pool_cut_clock_from_messages(&s->touch_rects);
    }
    const carom_rect area =
        s->for_touch ? s->touch_rects.inner : carom_rect_inset(s->rects.frame, 2);
    const double scale = s->for_touch ? s->touch_rects.scale : 1;
    return pool_clock_in_strip(pool_cut_clock_strip(area, scale, &s->viewport.table), 0);
}

static screen screen_of(const game *g, carom_app *app) {
    const carom_rect bounds = carom_canvas_bounds(carom_app_canvas(app));
    screen s = {.for_touch = uses_touch_hud(app)};
    if (s.for_touch) {
        s.touch_rects = pool_touch_rects_for(bounds, carom_app_safe_area(app),
                                             carom_app_target_size(app), g->prefs.power_on_right);
        s.viewport.frame = s.touch_rects.frame;
        s.viewport.table = pool_touch_hud_table(&g->touch_hud, &s.touch_rects);
    } else {
        const pool_allowed_play *allowed = &g->session.pending.allowed;
        s.rects = pool_hud_rects_for(bounds);
        if (allowed->has_referee && allowed->state.rules.game->say_score != NULL) {
            s.rects = pool_hud_rects_with_score(s.rects);
        }
        s.viewport.frame = s.rects.frame;
        s.viewport.table = pool_hud_rects_table(&s.rects);
    }
    if (plays_online(g)) {
        const double target = carom_app_target_size(app);
        s.online_rects = s.for_touch ? pool_online_touch_rects_for(&g->online, &s.touch_rects,
                                                                   target, &s.viewport.table)
                                     : pool_online_rects_for(&s.rects, target, &s.viewport.table);
    } else if (pool_match_clock_allowance(&g->modes) > 0) {
        s.clock = make_room_for_clock(&s);
    }
    pool_camera_rig rig = g->session.rig;
    if (carom_app_debugging(app)) {
        rig.blend = 0;
    }
    s.viewport.view = pool_camera_rig_view(&rig, carom_rect_point(bounds, 1, 1), s.viewport.table);
    return s;
}

// Whether there is a match online to play on.
static bool prepare_online(game *g) {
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

static bool is_play_held(const game *g) {
    return pool_storage_holds_play(&g->storage) || g->dialogs.open != POOL_DIALOG_NONE ||
           pool_study_is_open(&g->study);
}

// A review gives no help while a rack is played online.
static void end_study_if_play_goes_on(game *g) {
    if (is_online(g) && pool_study_is_open(&g->study)) {
        pool_online_receive(&g->online);
        if (pool_online_has_news(&g->online)) {
            pool_study_close(&g->study);
            carom_ui_toast(g->session.app, "Play goes on. You can review it all afterwards.");
        }
    }
}

static void update(carom_app *app, void *state, double elapsed) {
    game *g = state;
    pool_storage_poll(&g->storage);
    pool_fixtures_update(&g->challenges.fixtures);
    serve_request(g);
    end_study_if_play_goes_on(g);
    if (!is_online(g) && g->study.stage != POOL_STUDY_TRYING) {
        pool_match_clock_update(&g->clock, &g->modes, is_play_held(g));
    }
    if (pool_study_covers_table(&g->study)) {
        pool_study_update(&g->study, elapsed);
        return;
    }
    if (pool_storage_holds_play(&g->storage) || (plays_online(g) && !prepare_online(g)) ||
        g->dialogs.open != POOL_DIALOG_NONE) {
        return;
    }
    const screen s = screen_of(g, app);
    const bool fingers_play =
        s.for_touch && !pool_touch_hud_update(&g->touch_hud, &g->session, &s.touch_rects, elapsed);
    pool_controls_update(&g->controls, &g->session, &s.viewport,
                         fingers_play ? &s.touch_rects.zones : NULL, elapsed);
    if (plays_online(g)) {
        pool_online_update(&g->online, elapsed);
    }
    pool_session_update(&g->session, &s.viewport, elapsed);
    pool_study_update(&g->study, elapsed);
    serve_request(g);
}

static pool_scoreboard scoreboard_of(const game *g) {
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
static void draw_clock(game *g, carom_rect square) {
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

static pool_control_rects controls_of(const screen *s) {
    const pool_touch_rects *touch = &s->touch_rects;
    return s->for_touch ? (pool_control_rects){.power = touch->zones.power,
                                               .wheel = touch->zones.wheel,
                                               .spin = touch->slots[POOL_TOOLBAR_SLOTS - 1]}
                        : (pool_control_rects){s->rects.power, s->rects.wheel, s->rects.spin,
                                               s->rects.shoot};
}

// What may have to be asked over a review or a try.
static void draw_questions(game *g) {
    if (!pool_study_shows_dialog(&g->study) && !pool_saving_draw(g->storage.saving) &&
        is_online(g)) {
        pool_online_question_draw(&g->online_hud, &g->online);
    }
}

static void draw(carom_app *app, void *state, carom_canvas *canvas) {
    (void)canvas;
    game *g = state;
    pool_session *session = &g->session;
    pool_storage_poll(&g->storage);
    pool_fixtures_update(&g->challenges.fixtures);
    serve_request(g);
    if (pool_study_draw(&g->study, g->scene)) {
        draw_questions(g);
        return;
    }
    pool_controls_catch_up(&g->controls, session);
    pool_session_preview(session);
    if (plays_online(g)) {
        pool_online_publish(&g->online);
    }

    const screen s = screen_of(g, app);
    pool_scoreboard board = scoreboard_of(g);
    if (s.online_rects.covers_title) {
        board.title[0] = '\0';
    }
    pool_draw_table(session, &g->controls, g->scene, &s.viewport);
    if (board.winner[0] && g->dialogs.open == POOL_DIALOG_NONE) {
        carom_ui_banner(app, board.winner, board.victory);
    }
    if (s.for_touch) {
        pool_touch_hud_draw(&g->touch_hud, session, g->scene, &s.touch_rects, &board);
    } else {
        pool_hud_draw(&g->hud, session, g->scene, &s.rects, &board);
    }
    pool_exercise_marks_draw(&g->challenges.exercises, &s.viewport, controls_of(&s));
    if (s.clock.width > 0) {
        draw_clock(g, s.clock);
    }
    if (carom_app_debugging(app)) {
        pool_debug_show(session, &s.viewport.view);
    }
    serve_request(g);
    if (pool_study_is_open(&g->study)) {
        draw_questions(g);
        return;
    }
    if (pool_online_match(&g->online) != NULL) {
        g->dialogs.is_watching = g->online.mode.seat == CAROM_ONLINE_WATCHER;
        g->dialogs.is_waiting =
            g->online.mode.seat != pool_match_state(pool_online_match(&g->online))->team;
        if (pool_online_hud_draw(&g->online_hud, &g->online, &s.online_rects)) {
            g->dialogs.open = POOL_DIALOG_NONE;
        }
    }
    if (!pool_storage_draw_dialog(&g->storage)) {
        pool_challenges_draw(&g->challenges, &g->dialogs);
        pool_dialogs_draw(&g->dialogs, &g->modes);
        serve_request(g);
    }
    review_chosen_file(g);
}

static void interrupt(carom_app *app, void *state) {
    game *g = state;
    const carom_device device = carom_input_device(app);
    const bool by_touch = device == CAROM_DEVICE_POINTER && uses_touch_hud(app);
    g->menu_kind = device == CAROM_DEVICE_PAD ? POOL_MENU_PAD
                   : by_touch                 ? POOL_MENU_TOUCH
                                              : POOL_MENU_PLAIN;
    pool_session_interrupt(&g->session);
    pool_match_clock_stop(&g->clock);
}

static void drop(carom_app *app, void *state, const char *path) {
    game *g = state;
    if (is_online(g)) {
        carom_ui_toast(app, "Leave the match online first, and then open that.");
    } else {
        pool_study_close(&g->study);
        pool_storage_open(&g->storage, path);
    }
}

static void pause_menu(carom_app *app, void *state) {
    (void)app;
    game *g = state;
    if (pool_study_is_open(&g->study)) {
        pool_study_pause_rows(&g->study);
        return;
    }
    if (is_online(g)) {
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
    game *g = state;
    // Online, the first guide is the player's in either seat, and there is no other to set.
    static const pool_match_setup you = {
        .players = {{"you", POOL_SEAT_HUMAN}, {"", POOL_SEAT_RANDOM}}};
    pool_settings_rows(app, &g->prefs,
                       is_online(g) ? &you : pool_match_setup_of(g->modes.match_mode.match));
}

static void help_rows(carom_app *app, void *state) {
    game *g = state;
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
    pool_online_receive(&((game *)state)->online);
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
    .state_size = sizeof(game),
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

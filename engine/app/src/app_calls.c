// <carom/app.h>: each call goes to the module that holds its state.
#include "state.h"
#include "ui/displays.h"
#include "ui/screen.h"
#include "ui/style.h"
#include "ui/widgets.h"
#include "world_view.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

const char *carom_app_option(const carom_app *app, const char *name) {
    return app->session.has_options ? carom_command_value(&app->command, name) : NULL;
}

const char *carom_app_kept_option(const carom_app *app, const char *name) {
    return app->session.game == app->command.game ? carom_command_value(&app->command, name) : NULL;
}

int carom_app_choice(const carom_app *app, const char *name, int otherwise) {
    const int choice = app->session.has_options ? carom_command_choice(&app->command, name) : -1;
    return choice >= 0 ? choice : otherwise;
}

uint64_t carom_app_seed(const carom_app *app) {
    return app->session.seed;
}

bool carom_app_fail(carom_app *app, const char *format, ...) {
    char text[CAROM_ERROR_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return carom_fail(&app->failure, "%s", text);
}

void carom_app_load_settings(carom_app *app, const carom_setting *settings, int count) {
    carom_session *session = &app->session;
    assert(count <= CAROM_MAX_SETTINGS);
    session->setting_count = count < CAROM_MAX_SETTINGS ? count : CAROM_MAX_SETTINGS;
    for (int i = 0; i < session->setting_count; i++) {
        session->settings[i] = settings[i];
    }
    carom_preferences_load_file(session->game->name, session->settings, session->setting_count,
                                &app->toasts);
}

void carom_app_save_settings(carom_app *app) {
    const carom_session *session = &app->session;
    carom_preferences_save_file(session->game->name, session->settings, session->setting_count,
                                &app->toasts);
}

void carom_app_restart(carom_app *app) {
    app->request = carom_request_game(app->session.game);
}

void carom_app_leave(carom_app *app) {
    if (app->program.game_count > 1) {
        app->request = carom_request_game(NULL);
    } else {
        app->request =
            app->screens.can_quit ? carom_request_quit() : carom_request_game(app->session.game);
    }
}

void carom_app_confirm_stop(carom_app *app) {
    app->request.pending = app->request.confirmed = true;
}

void carom_app_ask_before_stop(carom_app *app, const char *question) {
    app->session.stop_question = question;
}

void carom_app_pause(carom_app *app) {
    carom_screens_pause(&app->screens, app->controls.edges.pressed);
}

void carom_app_resume(carom_app *app) {
    carom_screens_open(&app->screens, SCREEN_NONE);
}

void carom_app_pause_unfocused(carom_app *app, bool pauses) {
    app->session.pauses_unfocused = pauses;
}

void carom_app_help(carom_app *app) {
    carom_screens_open(&app->screens, SCREEN_HELP);
}

void carom_app_redraw(carom_app *app) {
    carom_app_redraw_in(app, 0);
}

void carom_app_redraw_in(carom_app *app, double delay) {
    if (!app->ui.pass.inert) {
        app->frame_due = carom_min(app->now + delay, app->frame_due);
    }
}

void carom_app_wake(carom_app *app) {
    carom_window_wake(app->window);
}

void carom_app_status(carom_app *app, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(app->session.status, sizeof app->session.status, format, arguments);
    va_end(arguments);
}

void carom_app_rest(carom_app *app) {
    app->session.resting = true;
}

double carom_app_since_tick(const carom_app *app) {
    return app->session.ticker.since_tick;
}

carom_canvas *carom_app_canvas(carom_app *app) {
    return app->canvas;
}

carom_rect carom_app_safe_area(const carom_app *app) {
    return carom_screen_safe_area(&app->ui);
}

bool carom_app_handheld(const carom_app *app) {
    return app->ui.screen.handheld;
}

double carom_app_target_size(const carom_app *app) {
    return carom_screen_target_size(&app->ui);
}

carom_audio *carom_app_audio(carom_app *app) {
    return app->audio;
}

void carom_app_pause_button(carom_app *app) {
    const double scale = carom_screen_use_scale(&app->ui, app->ui.screen.widget_scale);
    const carom_rect bar = carom_display_top_bar(&app->ui);
    carom_app_pause_button_at(
        app, carom_rect_at(bar.x + bar.width - bar.height, bar.y, bar.height, bar.height));
    carom_screen_use_scale(&app->ui, scale);
}

void carom_app_pause_button_at(carom_app *app, carom_rect rect) {
    app->pause_button_shown = true;
    if (app->ui.pass.had_scope || app->ui.pass.inert) {
        return;
    }
    if (carom_widget_button(&app->ui, rect, "")) {
        carom_app_pause(app);
    }
    for (int side = -1; side <= 1; side += 2) {
        const carom_rect bar = carom_rect_around(carom_rect_centre(rect), 4, 16);
        carom_draw_rect(app->canvas, carom_rect_moved(bar, 4 * side, 0), 1.5,
                        carom_fill(carom_rgb(CAROM_UI_TEXT)));
    }
}

carom_world *carom_app_play_world(carom_app *app, const carom_world_def *def, carom_box view) {
    return carom_session_create_world(&app->session, def, view, &app->failure);
}

carom_camera carom_app_fit_camera(const carom_app *app, carom_box view) {
    return carom_camera_fit(view, carom_view_area(&app->ui));
}

void carom_draw_backdrop(carom_app *app) {
    carom_canvas *canvas = app->canvas;
    const carom_session *session = &app->session;
    carom_canvas_camera(canvas, NULL);
    if (carom_layer_begin(canvas, &app->backdrop, app->layout_version + session->scenery_version)) {
        carom_draw_background(canvas);
        if (session->game->scenery) {
            session->game->scenery(app, session->state, canvas);
            carom_canvas_camera(canvas, NULL);
        }
    }
    carom_layer_end(canvas, &app->backdrop);
}

bool carom_app_debugging(const carom_app *app) {
    return app->debug.open;
}

void carom_app_debug_world(carom_app *app, const carom_world *world, const carom_camera *camera) {
    carom_debug_set_world(&app->debug, world, camera);
}

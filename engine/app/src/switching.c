#include "switching.h"

#include "state.h"
#include "touch.h"

static void stop_game(carom_app *app) {
    carom_session_stop(&app->session);
    if (app->lobby) {
        app->program.lobby->after_game(app->lobby);
    }
    carom_debug_reset(&app->debug);
    app->screens = (carom_screens){
        .ui = &app->ui, .session = &app->session, .can_quit = carom_window_can_quit(app->window)};
    app->ui.scope = (ui_scope){0};
    app->ui.typing.field = 0;
    app->stop_refused = false;
    app->agent.is_seated = false;
    app->agent.silence = 0;
    carom_toasts_drop_notices(&app->toasts);
    app->zones = (action_zones){0};
    carom_controls_clear_taps(&app->controls);
    // Each is as large as the screen, and may not be needed again.
    carom_layer_destroy(&app->backdrop);
    carom_layer_destroy(&app->menu.layer);
    carom_layer_destroy(&app->behind);
}

bool carom_switch_game(carom_app *app, carom_request request, bool has_options) {
    const carom_game *game = request.game;
    stop_game(app);
    if (!game) {
        return true;
    }
    app->menu.last_game = game;
    app->agent.is_seated =
        app->command.values[OPTION_AGENT] && game == app->command.game && !request.online;
    app->session =
        (carom_session){.game = game,
                        .app = app,
                        .audio = app->audio,
                        .controls = &app->controls,
                        .seed = has_options ? app->seeds.state : carom_random_bits(&app->seeds),
                        .has_options = has_options};
    carom_preferences_load_bindings(&app->session.bindings, game, &app->toasts);
    const carom_viewport viewport = carom_canvas_viewport(app->canvas);
    carom_begin_canvas(app, viewport.width, viewport.height); // in this game's units
    if (request.online) {
        app->program.lobby->before_online_game(app->lobby);
    }
    const bool started = carom_session_start(&app->session, &app->failure);
    if (!started) {
        stop_game(app);
    }
    return started;
}

bool carom_serve_request(carom_app *app) {
    if (!app->request.pending) {
        return true;
    }
    const carom_request request = app->request;
    app->request.pending = app->request.confirmed = false; // the rest stays, to be confirmed
    if (!request.confirmed && !carom_session_may_stop(&app->session)) {
        app->stop_refused = true;
        carom_screens_open(&app->screens, SCREEN_NONE);
        carom_window_restore(app->window);
        app->frame_due = app->now;
    } else if (request.quit) {
        carom_window_close(app->window);
        return false;
    } else if (!carom_switch_game(app, request, false)) {
        carom_toasts_add(&app->toasts, UI_WARNING, app->failure.text);
    }
    return true;
}

#include "draw.h"

#include "controls_screens.h"
#include "events.h"
#include "pause_screens.h"
#include "state.h"
#include "touch.h"
#include "ui/screen.h"
#include "ui/style.h"

enum { MAX_PASSES = 5 };

// What a game that knows nothing of touch needs in order to be played by it.
static void draw_touch_controls(carom_app *app) {
    const carom_session *session = &app->session;
    const double scale = carom_screen_use_scale(&app->ui, app->ui.screen.widget_scale);
    carom_action_buttons_draw_all(&app->zones, &app->ui, &app->controls, session->game->actions,
                                  session->bindings.count);
    carom_screen_use_scale(&app->ui, scale);
}

static void draw_game(carom_app *app) {
    const carom_session *session = &app->session;
    const carom_world *world = session->ticker.world;
    const carom_camera camera = carom_app_camera(app);
    app->debug.has_world = false;
    if (world) {
        carom_debug_set_world(&app->debug, world, &camera);
    }
    if (session->game->draw) {
        session->game->draw(app, session->state, app->canvas);
    } else {
        carom_draw_backdrop(app);
        if (world) {
            carom_draw_world(app->canvas, world, &camera);
        }
        carom_draw_particles(app->canvas, &session->particles, &camera);
    }
    carom_canvas_camera(app->canvas, NULL);
    carom_canvas_clip(app->canvas, NULL);
    app->ui.pass.disabled = false;
    const bool needs_controls = app->controls.by_touch && !session->game->handles_touch;
    if (needs_controls) {
        draw_touch_controls(app);
    }
    if ((world || needs_controls) && !app->pause_button_shown) {
        carom_app_pause_button(app);
    }
    const char *trouble = carom_agent_trouble(&app->agent);
    if (trouble && !app->ui.pass.had_scope) {
        carom_ui_banner(app, trouble, NULL);
        carom_app_status(app, "%s", trouble);
    }
    if (app->lobby) {
        app->program.lobby->draw_over_game(app->lobby);
    }
    if (!app->ui.pass.had_scope && !app->ui.pass.inert) {
        carom_debug_draw(&app->debug, &app->ui);
    }
    if (carom_session_is_running(session) && !app->debug.frozen) {
        carom_app_redraw(app);
    }
}

static void draw_game_or_menu(carom_app *app) {
    if (app->session.game) {
        draw_game(app);
    } else {
        carom_menu_draw(&app->menu, &app->screens, app->layout_version, &app->request);
    }
}

// Drawn again only after a widget has acted, since a setting may change how the game looks.
static void draw_behind_screen(carom_app *app) {
    if (carom_layer_begin(app->canvas, &app->behind, app->ui.changes + app->layout_version)) {
        app->ui.pass.inert = true;
        draw_game_or_menu(app);
        app->ui.pass.inert = false;
        carom_style_dim(app->canvas);
    }
    carom_layer_end(app->canvas, &app->behind);
    app->ui.pass.dimmed = true;
}

static void draw_screen(carom_app *app, host_screen screen) {
    carom_screens *screens = &app->screens;
    if (screen != SCREEN_NONE) {
        draw_behind_screen(app);
        carom_screen_use_scale(&app->ui, app->ui.screen.widget_scale);
    }
    switch (screen) {
    case SCREEN_PAUSE:
        carom_draw_pause_screen(screens, &app->program, app->lobby, &app->request);
        break;
    case SCREEN_STOP:
        carom_draw_stop_screen(screens, &app->request);
        break;
    case SCREEN_HELP:
        carom_draw_help_screen(screens);
        break;
    case SCREEN_SETTINGS:
        carom_draw_settings_screen(app, screens, &app->preferences, app->audio, app->window);
        break;
    case SCREEN_CONTROLS:
        carom_draw_controls_screen(screens, &app->toasts);
        break;
    case SCREEN_REBIND:
        carom_draw_rebind_screen(screens, &app->toasts);
        break;
    case SCREEN_LOBBY:
    case SCREEN_ROOM:
        app->program.lobby->draw_screen(app->lobby, screen);
        break;
    default:
        draw_game_or_menu(app);
    }
}

static void draw_pass(carom_app *app) {
    carom_update_ui_input(app);
    carom_ui_begin_pass(&app->ui);
    app->zones = (action_zones){0};
    app->pause_button_shown = false;
    draw_screen(app, carom_screens_top(&app->screens));
    if (app->ui.scope.id) { // keys that were meant for a dialog must not reach a later tick
        carom_controls_clear_taps(&app->controls);
    }
    carom_ui_end_pass(&app->ui);
    if (app->ui.pass.gliding) {
        carom_app_redraw(app);
    }
}

// Escape pauses if nothing took it, or if the dialog that took it is still open in the next pass.
// *escaped is that dialog's id from one pass to the next, or 0.
static void pause_on_escape(carom_app *app, uint64_t *escaped) {
    const carom_ui *ui = &app->ui;
    const bool pressed = app->controls.edges.escape || ui->pass.closed;
    const bool stayed_open = *escaped && *escaped == ui->scope.id;
    *escaped = pressed && ui->pass.backed_out ? ui->scope.id : 0;
    if (((pressed && !ui->pass.backed_out) || stayed_open) && carom_is_playing(app)) {
        carom_app_pause(app);
    }
}

// Widgets act while they are drawn, so the picture is drawn until it shows a settled state.
void carom_draw_frame(carom_app *app, int width, int height) {
    uint64_t escaped = 0;
    for (int pass = 0; pass < MAX_PASSES; pass++) {
        carom_begin_canvas(app, width, height);
        draw_pass(app);
        pause_on_escape(app, &escaped);
        carom_controls_clear_edges(&app->controls);
        if (!app->ui.pass.again) {
            break;
        }
        carom_canvas_flush(app->canvas);
        carom_app_redraw(app);
    }
    carom_screen_use_scale(&app->ui, app->ui.screen.widget_scale);
    carom_toasts_follow_scope(&app->toasts, app->ui.scope.id);
    carom_toasts_draw(&app->toasts, app->canvas, carom_screen_safe_area(&app->ui), app->now);
    carom_canvas_flush(app->canvas);
}

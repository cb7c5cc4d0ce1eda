#include "events.h"

#include "input/ui_input.h"
#include "pause_screens.h"
#include "platform/clock.h"
#include "player_files.h"
#include "state.h"
#include "touch.h"

#include <stdio.h>
#include <string.h>

static void push(carom_app *app, control_event_kind kind, int number, carom_vec2 place) {
    carom_controls_push(&app->controls,
                        (control_event){.kind = kind, .number = number, .place = place});
}

static void trace_hand(carom_app *app, const carom_input_event *event) {
    const bool by_arrival = event->time == 0;
    const double time = by_arrival ? carom_clock_seconds() : event->time;
    carom_trail_add(&app->controls.hand_trail, (carom_trail_sample){time, {event->x, event->y}},
                    by_arrival);
}

static void queue_touch(carom_app *app, const carom_input_event *event) {
    const carom_vec2 place = {event->x, event->y};
    if (event->phase == CAROM_TOUCH_DOWN && carom_is_playing(app) &&
        !app->session.game->handles_touch && !carom_action_zones_contain(&app->zones, place)) {
        push(app, CONTROL_APPROACH, 0, place);
    }
    if (event->phase != CAROM_TOUCH_CANCEL) {
        trace_hand(app, event);
    }
    carom_controls_push(&app->controls, (control_event){.kind = CONTROL_TOUCH,
                                                        .number = event->number,
                                                        .place = place,
                                                        .phase = event->phase});
}

// A link's fragment, "#pool=...", starts the game that it names. Any other is not for us.
static void queue_drop(carom_app *app, const char *text) {
    if (app->lobby && text[0] == '#' && app->program.lobby->take_link(app->lobby, text)) {
        return;
    }
    const carom_game *named = NULL;
    for (int i = 0; text[0] == '#' && i < app->program.game_count; i++) {
        const carom_game *game = app->program.games[i];
        const size_t length = strcspn(text + 1, "=%");
        if (strlen(game->name) == length && strncmp(text + 1, game->name, length) == 0) {
            named = game;
        }
    }
    if (named && named != app->session.game) {
        app->request = carom_request_game(named);
    }
    if (named || text[0] != '#') {
        snprintf(app->dropped.text, sizeof app->dropped.text, "%s", text);
    }
}

// A game that has refused to stop may do so for ever, and Back must reach an end.
bool carom_can_go_back(const carom_app *app) {
    const host_screen top = carom_screens_top(&app->screens);
    if (top == SCREEN_PAUSE) {
        return app->program.game_count > 1 && !app->stop_refused;
    }
    return app->session.game || top != SCREEN_NONE;
}

// As Escape, except that it goes on from the pause menu to the menu of games.
static void queue_back(carom_app *app) {
    if (carom_screens_top(&app->screens) == SCREEN_PAUSE && carom_can_go_back(app)) {
        app->request = carom_request_game(NULL);
        carom_ask_before_stop(&app->screens, &app->request);
    } else {
        app->back_waits = true;
    }
}

void carom_queue_event(carom_app *app, const carom_input_event *event) {
    const control_event_kind change = event->down ? CONTROL_PRESS : CONTROL_RELEASE;
    const carom_vec2 place = {event->x, event->y};
    switch (event->kind) {
    case CAROM_INPUT_KEY:
        push(app, change, event->number, place);
        break;
    case CAROM_INPUT_CHARACTER:
        push(app, CONTROL_CHARACTER, event->number, place);
        break;
    case CAROM_INPUT_BUTTON:
        push(app, change, SWITCH_LEFT_BUTTON + event->number, place);
        break;
    case CAROM_INPUT_POINTER:
        trace_hand(app, event);
        push(app, CONTROL_MOVE, 0, place);
        break;
    case CAROM_INPUT_WHEEL:
        push(app, CONTROL_WHEEL, 0, place);
        break;
    case CAROM_INPUT_GAMEPAD:
        carom_pads_update(&app->pads, &app->controls, event->number, event->gamepad);
        break;
    case CAROM_INPUT_TOUCH:
        queue_touch(app, event);
        break;
    case CAROM_INPUT_TEXT:
        snprintf(app->controls.text, sizeof app->controls.text, "%s", event->text);
        push(app, CONTROL_TEXT, !event->down, place);
        break;
    case CAROM_INPUT_BACK:
        queue_back(app);
        break;
    case CAROM_INPUT_BLUR:
        push(app, CONTROL_BLUR, 0, place);
        break;
    case CAROM_INPUT_DROP:
        queue_drop(app, event->text);
        break;
    case CAROM_INPUT_NOTICE:
        carom_toasts_add(&app->toasts, UI_WARNING, event->text);
        break;
    }
}

static void handle_host_keys(carom_app *app) {
    const control_switch *keys = app->controls.switches;
    if (keys[CAROM_KEY_F11].pressed) {
        carom_preferences_toggle_fullscreen(&app->preferences, app->window);
    }
    if (!app->session.game) {
        return;
    }
    if (keys[CAROM_KEY_F1].pressed && carom_screens_top(&app->screens) == SCREEN_HELP) {
        carom_screens_back(&app->screens);
    } else if (keys[CAROM_KEY_F1].pressed) {
        carom_screens_open(&app->screens, SCREEN_HELP);
    }
    if (carom_controls_pad_pressed(&app->controls, CAROM_PAD_START) &&
        !carom_screens_is_open(&app->screens, SCREEN_ROOM)) {
        carom_screens_open(&app->screens, carom_is_playing(app) ? SCREEN_PAUSE : SCREEN_NONE);
    }
    if (carom_is_playing(app)) {
        carom_debug_keys(&app->debug, &app->controls);
    }
}

static void handle_blur(carom_app *app) {
    const carom_game *game = app->session.game;
    if (!app->controls.edges.blurred || !carom_is_playing(app)) {
        return;
    }
    const bool is_online = app->lobby && app->program.lobby->is_online(app->lobby);
    const bool pauses = game->tick || game->pauses_unfocused || app->session.pauses_unfocused;
    if (pauses && !app->ui.scope.id && !is_online) {
        carom_app_pause(app);
    } else {
        carom_session_interrupt(&app->session);
    }
}

static void handle_drop(carom_app *app) {
    const carom_game *game = app->session.game;
    if (!*app->dropped.text) {
        return;
    }
    if (carom_player_files_take(app, app->dropped.text)) {
        app->frame_due = app->now;
    } else if (game && game->drop) {
        carom_app_resume(app);
        game->drop(app, app->session.state, app->dropped.text);
    } else if (game) {
        carom_ui_toast(app, "%s does not open files.", game->title);
    } else {
        carom_ui_toast(app, "Start the game first, and then drop its file here.");
    }
    *app->dropped.text = '\0';
}

// The press still goes to whatever is under the toast.
static void dismiss_pressed_toasts(carom_app *app) {
    const carom_controls *controls = &app->controls;
    if (controls->switches[SWITCH_LEFT_BUTTON].pressed) {
        carom_toasts_dismiss_at(&app->toasts, controls->place);
    }
    for (int i = 0; i < controls->fingers.count; i++) {
        const carom_finger *finger = &controls->fingers.items[i].state;
        if (finger->pressed) {
            carom_toasts_dismiss_at(&app->toasts, finger->position);
        }
    }
}

void carom_update_ui_input(carom_app *app) {
    app->ui.input = carom_read_ui_input(&app->controls, carom_canvas_bounds(app->canvas),
                                        app->ui.editor.field != 0);
    app->ui.input.now = app->now;
}

void carom_take_input(carom_app *app) {
    const bool real_time = carom_is_playing(app) && app->session.game->tick && !app->ui.scope.id;
    carom_controls_next_frame(&app->controls, app->now, real_time);
    app->controls.edges.escape = app->controls.edges.escape || app->back_waits;
    app->back_waits = false;
    dismiss_pressed_toasts(app);
    carom_route_fingers(app);
    carom_update_ui_input(app);
    carom_ui_claim_pointer(&app->ui);
    handle_blur(app);
    handle_host_keys(app);
    handle_drop(app);
}

// <carom/input.h>: the controls as a game sees them, through its actions, and idle behind a dialog.
#include "input/ui_input.h"
#include "state.h"

typedef struct action_state {
    bool down, pressed, repeated;
    double travel;
} action_state;

static bool is_dialog_open(const carom_app *app) {
    return app->ui.scope.id != 0 || carom_screens_top(&app->screens) != SCREEN_NONE;
}

static void add_switch(const carom_app *app, int number, action_state *action) {
    const control_switch *state = &app->controls.switches[number];
    const bool pressed = app->session.in_tick ? state->tapped : state->pressed;
    const bool down = state->down || pressed;
    action->down = action->down || down;
    action->pressed = action->pressed || pressed;
    action->repeated = action->repeated || (app->session.in_tick ? pressed : state->repeated);
    action->travel = carom_max(action->travel, state->travel > 0 ? state->travel : (double)down);
}

static action_state read_action(const carom_app *app, int action) {
    const carom_bindings *bindings = &app->session.bindings;
    action_state state = {0};
    if (action < 0 || action >= bindings->count || is_dialog_open(app)) {
        return state;
    }
    add_switch(app, SWITCH_FIRST_ACTION + action, &state);
    const carom_pad owner = bindings->game->actions[action].pad;
    for (binding_slot slot = BINDING_KEY; slot < BINDING_PAD; slot++) {
        add_switch(app, bindings->slots[action][slot], &state);
    }
    for (int pad = 0; pad < PAD_COUNT; pad++) {
        const bool owned = owner == CAROM_EITHER_PAD || (int)owner == CAROM_FIRST_PAD + pad;
        for (binding_slot slot = BINDING_PAD; owned && slot < BINDING_SLOTS; slot++) {
            add_switch(app, pad_switch(pad, (carom_pad_control)bindings->slots[action][slot]),
                       &state);
        }
    }
    return state;
}

bool carom_input_down(const carom_app *app, int action) {
    return read_action(app, action).down;
}

bool carom_input_pressed(const carom_app *app, int action) {
    return read_action(app, action).pressed;
}

bool carom_input_repeated(const carom_app *app, int action) {
    return read_action(app, action).repeated;
}

double carom_input_axis(const carom_app *app, int negative, int positive) {
    return read_action(app, positive).travel - read_action(app, negative).travel;
}

bool carom_input_shift(const carom_app *app) {
    return carom_controls_shift(&app->controls);
}

bool carom_input_control(const carom_app *app) {
    return carom_shortcut_key_down(&app->controls);
}

bool carom_input_any(const carom_app *app) {
    action_state any = {0};
    for (int number = 0; number < SWITCH_COUNT && !is_dialog_open(app); number++) {
        if (!is_button_switch(number) && !is_host_switch(number) && !is_modifier_switch(number)) {
            add_switch(app, number, &any);
        }
    }
    // Touch has no keys, so for a game that waits for one a tap will do.
    const bool tapped = app->controls.by_touch && carom_input_pointer(app).left.pressed;
    return any.pressed || tapped;
}

bool carom_input_take_escape(carom_app *app) {
    const bool taken = app->controls.edges.escape && !is_dialog_open(app);
    if (taken) {
        app->controls.edges.escape = app->ui.input.commands[UI_BACK] = false;
    }
    return taken;
}

const char *carom_input_name(carom_app *app, int action) {
    const carom_bindings *bindings = &app->session.bindings;
    if (action < 0 || action >= bindings->count) {
        return "";
    }
    binding_name *name = &app->action_names[action];
    const unsigned first = app->controls.device == CAROM_DEVICE_PAD ? BINDING_PAD : BINDING_KEY;
    *name = (binding_name){""};
    for (unsigned i = 0; i < BINDING_SLOTS && !*name->text; i++) {
        *name = carom_binding_name(bindings, action, (first + i) % BINDING_SLOTS);
    }
    return name->text;
}

carom_device carom_input_device(const carom_app *app) {
    return app->controls.device;
}

static carom_vec2 in_layout_units(const carom_app *app, carom_vec2 shares) {
    return carom_rect_point(carom_canvas_bounds(app->canvas), shares.x, shares.y);
}

static carom_button read_button(const carom_app *app, int number) {
    const control_switch *state = &app->controls.switches[number];
    if (is_dialog_open(app) || app->ui.owns_button[number - SWITCH_LEFT_BUTTON]) {
        return (carom_button){0};
    }
    if (app->session.in_tick) {
        return (carom_button){state->down || state->tapped, state->tapped, state->released};
    }
    return (carom_button){state->down, state->pressed, state->released};
}

carom_pointer carom_input_pointer(const carom_app *app) {
    const carom_game *game = app->session.game;
    const bool hidden = app->controls.by_touch && game && game->handles_touch;
    const control_edges *edges = hidden ? &(control_edges){0} : &app->controls.edges;
    const bool dragging = app->controls.switches[SWITCH_LEFT_BUTTON].down;
    return (carom_pointer){.position = in_layout_units(app, app->controls.place),
                           .motion = in_layout_units(app, edges->motion),
                           .moved = edges->moved,
                           .left = read_button(app, SWITCH_LEFT_BUTTON),
                           .right = read_button(app, SWITCH_RIGHT_BUTTON),
                           .middle = read_button(app, SWITCH_MIDDLE_BUTTON),
                           .wheel = is_dialog_open(app) ? 0 : edges->wheel,
                           .over_ui = is_dialog_open(app) ||
                                      (dragging ? app->ui.owns_button[UI_MAIN_BUTTON]
                                                : carom_ui_covers_pointer(&app->ui))};
}

bool carom_input_by_touch(const carom_app *app) {
    return app->controls.by_touch;
}

carom_fingers carom_input_fingers(const carom_app *app) {
    carom_fingers fingers = {0};
    for (int i = 0; i < app->controls.fingers.count; i++) {
        const tracked_finger *tracked = &app->controls.fingers.items[i];
        if (tracked->owner == FINGER_GAME) {
            carom_finger *finger = &fingers.items[fingers.count++];
            *finger = tracked->state;
            finger->position = in_layout_units(app, finger->position);
            finger->start = in_layout_units(app, finger->start);
            finger->motion = in_layout_units(app, finger->motion);
        }
    }
    return fingers;
}

carom_pointer carom_input_hand(const carom_app *app) {
    const carom_game *game = app->session.game;
    if (!app->controls.by_touch || !game->handles_touch) {
        return carom_input_pointer(app);
    }
    const carom_fingers fingers = carom_input_fingers(app);
    const carom_finger *finger = &fingers.items[0];
    if (fingers.count != 1 || finger->crowded) {
        return (carom_pointer){.position = finger->position};
    }
    return (carom_pointer){.position = finger->position,
                           .motion = finger->motion,
                           .moved = carom_length(finger->motion) > 0,
                           .left = {finger->down, finger->pressed, finger->released}};
}

void carom_input_hand_trail(const carom_app *app, carom_trail *trail) {
    carom_trail_read(&app->controls.hand_trail, trail);
    for (int i = 0; i < trail->count; i++) {
        trail->items[i].position = in_layout_units(app, trail->items[i].position);
    }
}

void carom_input_stick_trail(const carom_app *app, carom_trail *trail) {
    carom_trail_read(&app->controls.stick_trail, trail);
}

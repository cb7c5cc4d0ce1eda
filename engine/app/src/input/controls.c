#include "input/controls.h"

static const double REPEAT_DELAY = 0.4;     // s
static const double REPEAT_INTERVAL = 0.05; // s

static void press(carom_controls *controls, int number) {
    control_switch *state = &controls->switches[number];
    state->down = state->pressed = state->repeated = state->tapped = true;
    controls->by_touch = controls->by_touch && is_modifier_switch(number);
    if (is_button_switch(number)) {
        controls->device = CAROM_DEVICE_POINTER;
        return;
    }
    controls->edges.pressed = number;
    controls->edges.escape = controls->edges.escape || number == CAROM_KEY_ESCAPE;
    if (!is_modifier_switch(number)) {
        controls->device = number < CAROM_KEY_COUNT ? CAROM_DEVICE_KEYBOARD : CAROM_DEVICE_PAD;
        controls->repeating = is_host_switch(number) ? 0 : number;
    }
}

static void release(carom_controls *controls, int number) {
    control_switch *state = &controls->switches[number];
    state->released = state->released || state->down;
    state->down = false;
    if (controls->repeating == number) {
        controls->repeating = 0;
    }
}

static void move(carom_controls *controls, carom_vec2 place) {
    if (controls->placed) {
        const carom_vec2 step = carom_sub(place, controls->place);
        if (step.x == 0 && step.y == 0) {
            return;
        }
        controls->edges.motion = carom_add(controls->edges.motion, step);
    }
    controls->place = place;
    controls->placed = controls->edges.moved = true;
    controls->device = CAROM_DEVICE_POINTER;
}

// A finger that comes down has not moved there from where the last one was.
static void jump(carom_controls *controls, carom_vec2 place) {
    controls->placed = false;
    move(controls, place);
}

static void cancel_pointer(carom_controls *controls) {
    if (controls->pointer_finger) {
        controls->pointer_finger = 0;
        controls->switches[SWITCH_LEFT_BUTTON] = (control_switch){0};
        controls->edges.pointer_cancelled = true;
    }
}

static void touch(carom_controls *controls, control_event event) {
    const carom_finger *finger =
        carom_fingers_apply(&controls->fingers, event.number, event.phase, event.place);
    if (event.phase == CAROM_TOUCH_DOWN) {
        cancel_pointer(controls);
        controls->by_touch = true;
        controls->device = CAROM_DEVICE_POINTER;
    }
    if (!finger || finger->id != controls->pointer_finger) {
        return;
    }
    move(controls, finger->position);
    if (finger->cancelled) {
        cancel_pointer(controls);
    } else if (finger->released) {
        release(controls, SWITCH_LEFT_BUTTON);
        controls->pointer_finger = 0;
    }
}

void carom_controls_point_with(carom_controls *controls, const carom_finger *finger) {
    jump(controls, finger->position);
    press(controls, SWITCH_LEFT_BUTTON);
    controls->by_touch = true;
    controls->pointer_finger = finger->id;
}

void carom_controls_hold_action(carom_controls *controls, int action, bool held, double now) {
    const int number = SWITCH_FIRST_ACTION + action;
    control_switch *state = &controls->switches[number];
    if (!held) {
        release(controls, number);
    } else if (!state->down) {
        state->down = state->pressed = state->repeated = state->tapped = true;
        controls->repeating = number;
        controls->next_repeat = now + REPEAT_DELAY;
    }
}

void carom_controls_cancel_fingers(carom_controls *controls) {
    cancel_pointer(controls);
    if (controls->by_touch && controls->switches[SWITCH_LEFT_BUTTON].released) {
        controls->switches[SWITCH_LEFT_BUTTON] = (control_switch){0};
        controls->edges.pointer_cancelled = true;
    }
    for (int i = 0; i < controls->fingers.count; i++) {
        carom_finger_cancel(&controls->fingers.items[i].state);
    }
}

static void blur(carom_controls *controls) {
    carom_controls_cancel_fingers(controls);
    for (int number = 0; number < SWITCH_COUNT; number++) {
        controls->switches[number] = (control_switch){0};
    }
    controls->repeating = 0;
    controls->edges.blurred = true;
}

static void apply_first(carom_controls *controls) {
    const control_event event = controls->queue[controls->first];
    controls->first = (controls->first + 1) % CONTROLS_QUEUE_SIZE;
    controls->count--;
    if (event.samples > controls->hand_trail.frame_end) { // a move can overtake another
        controls->hand_trail.frame_end = event.samples;
    }
    switch (event.kind) {
    case CONTROL_PRESS:
        press(controls, event.number);
        break;
    case CONTROL_RELEASE:
        release(controls, event.number);
        break;
    case CONTROL_MOVE:
        move(controls, event.place);
        controls->by_touch = controls->by_touch && !controls->edges.moved;
        break;
    case CONTROL_TOUCH:
        touch(controls, event);
        break;
    case CONTROL_APPROACH:
        if (controls->fingers.count == 0) {
            jump(controls, event.place);
        }
        break;
    case CONTROL_TEXT:
        controls->edges.text_changed = true;
        controls->edges.text_closed = event.number != 0;
        break;
    case CONTROL_WHEEL:
        controls->edges.wheel += event.place.y;
        break;
    case CONTROL_CHARACTER:
        controls->edges.character = (uint32_t)event.number;
        break;
    case CONTROL_BLUR:
        blur(controls);
        break;
    }
}

static bool is_motion(const control_event *event) {
    return event->kind == CONTROL_MOVE ||
           (event->kind == CONTROL_TOUCH && event->phase == CAROM_TOUCH_MOVE);
}

void carom_controls_push(carom_controls *controls, control_event event) {
    event.samples = controls->hand_trail.count;
    // Only the last place counts, of the pointer or of each finger, until something else happens.
    for (int i = controls->count - 1; i >= 0 && is_motion(&event); i--) {
        control_event *queued = &controls->queue[(controls->first + i) % CONTROLS_QUEUE_SIZE];
        if (!is_motion(queued)) {
            break;
        }
        if (queued->kind == event.kind && queued->number == event.number) {
            *queued = event;
            return;
        }
    }
    if (controls->count == CONTROLS_QUEUE_SIZE) {
        apply_first(controls); // dropping it instead could leave a key stuck down
    }
    controls->queue[(controls->first + controls->count++) % CONTROLS_QUEUE_SIZE] = event;
}

// What a frame has taken from the queue so far.
typedef struct frame_contents {
    bool pointer; // motion or the wheel
    bool closed;  // it has a press or a character, so later events wait for the next frame
} frame_contents;

static bool fits_in_frame(const carom_controls *controls, control_event event, bool real_time,
                          frame_contents *taken) {
    switch (event.kind) {
    case CONTROL_TOUCH:
        if (event.phase != CAROM_TOUCH_MOVE) {
            break;
        }
        taken->pointer = true;
        return !taken->closed;
    case CONTROL_MOVE:
    case CONTROL_APPROACH:
    case CONTROL_WHEEL:
        taken->pointer = true;
        return !taken->closed;
    case CONTROL_CHARACTER: // it follows its own key's press
        taken->closed = true;
        return controls->edges.character == 0;
    case CONTROL_PRESS:
    case CONTROL_RELEASE:
        if (real_time && !is_button_switch(event.number) && !is_host_switch(event.number)) {
            return !taken->closed &&
                   !(event.kind == CONTROL_PRESS && controls->switches[event.number].pressed);
        }
        break;
    case CONTROL_TEXT:
    case CONTROL_BLUR:
        break;
    }
    const bool first = !taken->closed && !taken->pointer;
    taken->closed = event.kind != CONTROL_RELEASE || is_button_switch(event.number);
    return first;
}

void carom_controls_next_frame(carom_controls *controls, double now, bool real_time) {
    carom_controls_clear_edges(controls);
    controls->stick_trail.frame_end = controls->stick_trail.count;
    frame_contents taken = {0};
    while (controls->count > 0 &&
           fits_in_frame(controls, controls->queue[controls->first], real_time, &taken)) {
        apply_first(controls);
    }
    if (controls->edges.pressed) {
        controls->next_repeat = now + REPEAT_DELAY;
    } else if (controls->repeating && controls->count == 0 && now >= controls->next_repeat) {
        controls->switches[controls->repeating].repeated = true;
        controls->next_repeat = now + REPEAT_INTERVAL;
    }
}

void carom_controls_clear_edges(carom_controls *controls) {
    for (int number = 0; number < SWITCH_COUNT; number++) {
        control_switch *state = &controls->switches[number];
        state->pressed = state->released = state->repeated = false;
    }
    controls->edges = (control_edges){0};
    controls->hand_trail.frame_first = controls->hand_trail.frame_end;
    controls->stick_trail.frame_first = controls->stick_trail.frame_end;
    carom_fingers_clear_edges(&controls->fingers);
}

void carom_controls_clear_taps(carom_controls *controls) {
    for (int number = 0; number < SWITCH_COUNT; number++) {
        controls->switches[number].tapped = false;
    }
}

bool carom_controls_pad_pressed(const carom_controls *controls, carom_pad_control control) {
    const control_switch *switches = controls->switches;
    return switches[pad_switch(0, control)].pressed || switches[pad_switch(1, control)].pressed;
}

bool carom_controls_shift(const carom_controls *controls) {
    const control_switch *keys = controls->switches;
    return keys[CAROM_KEY_LEFT_SHIFT].down || keys[CAROM_KEY_RIGHT_SHIFT].down;
}

double carom_controls_due(const carom_controls *controls) {
    if (controls->count > 0) {
        return 0;
    }
    return controls->repeating ? controls->next_repeat : INFINITY;
}

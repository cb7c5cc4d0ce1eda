// The state of keys, gamepads, the pointer and fingers, frame by frame, from a queue of what
// happened. It knows nothing of the window.
#ifndef CAROM_APP_CONTROLS_H
#define CAROM_APP_CONTROLS_H

#include "input/fingers.h"
#include "input/trail.h"

#include <carom/input.h>

#include <stdint.h>

// Whatever can be up or down has a number: the keys, the pointer's buttons, the pads, and each
// action's button on the screen.
enum {
    PAD_COUNT = 2,
    SWITCH_LEFT_BUTTON = CAROM_KEY_COUNT,
    SWITCH_RIGHT_BUTTON,
    SWITCH_MIDDLE_BUTTON,
    SWITCH_FIRST_PAD,
    SWITCH_FIRST_ACTION = SWITCH_FIRST_PAD + PAD_COUNT * CAROM_PAD_CONTROL_COUNT,
    SWITCH_COUNT = SWITCH_FIRST_ACTION + CAROM_MAX_ACTIONS,
    CONTROLS_TEXT_SIZE = 1024,
    CONTROLS_QUEUE_SIZE = 512
};

static inline int pad_switch(int pad, carom_pad_control control) {
    return SWITCH_FIRST_PAD + pad * CAROM_PAD_CONTROL_COUNT + (int)control;
}

static inline bool is_button_switch(int number) {
    return number >= SWITCH_LEFT_BUTTON && number < SWITCH_FIRST_PAD;
}

static inline bool is_modifier_switch(int number) {
    return number >= CAROM_KEY_LEFT_SHIFT && number <= CAROM_KEY_RIGHT_SUPER;
}

// Escape, the function keys and Start cannot be bound to actions.
static inline bool is_host_switch(int number) {
    return number == CAROM_KEY_ESCAPE || (number >= CAROM_KEY_F1 && number <= CAROM_KEY_F12) ||
           number == pad_switch(0, CAROM_PAD_START) || number == pad_switch(1, CAROM_PAD_START);
}

typedef enum control_event_kind {
    CONTROL_PRESS,
    CONTROL_RELEASE,
    CONTROL_MOVE,
    CONTROL_WHEEL,
    CONTROL_CHARACTER,
    CONTROL_TOUCH,
    CONTROL_APPROACH, // a finger is about to come down here: the pointer goes first, as a mouse
                      // does
    CONTROL_TEXT,     // the system's text input has changed; number is 1 if it has closed
    CONTROL_BLUR      // the window lost focus
} control_event_kind;

typedef struct control_event {
    control_event_kind kind;
    int number;       // the switch, the character or the finger
    carom_vec2 place; // shares of the window's size, or the wheel's notches
    carom_touch_phase phase;
    int64_t samples; // how many the hand's trail had when this came
} control_event;

typedef struct control_switch {
    bool down;
    bool pressed, released, repeated; // in this frame
    bool tapped;                      // pressed since the last tick
    float travel;                     // of a stick or a trigger, from 0 to 1
} control_switch;

// What is true of one frame only.
typedef struct control_edges {
    int pressed; // the last key or pad control that went down, or 0
    uint32_t character;
    carom_vec2 motion;
    double wheel;
    bool moved, blurred;
    bool pointer_cancelled; // the finger that was the pointer was cancelled
    bool text_changed, text_closed;
    bool escape; // it went down, and nothing has taken it
} control_edges;

typedef struct carom_controls {
    control_event queue[CONTROLS_QUEUE_SIZE];
    int first, count;

    control_switch switches[SWITCH_COUNT];
    control_edges edges;
    carom_vec2 place; // of the pointer, in shares of the window's size
    bool placed;      // whether the pointer has been seen yet
    carom_device device;
    int repeating;      // the switch that repeats, or 0
    double next_repeat; // s

    input_trail hand_trail; // in shares of the window's size
    input_trail stick_trail;

    finger_list fingers;
    int pointer_finger;            // the id of the finger that is the pointer, or 0
    bool by_touch;                 // a finger was used last
    char text[CONTROLS_TEXT_SIZE]; // the latest that the system's text input has held
} carom_controls;

void carom_controls_push(carom_controls *controls, control_event event);
// Starts a frame with as much of the queue as polling can tell apart. With real_time, different
// keys share a frame, so that two players do not wait for each other.
void carom_controls_next_frame(carom_controls *controls, double now, bool real_time);
// Forgets this frame's presses and motion, and keeps what is held.
void carom_controls_clear_edges(carom_controls *controls);
void carom_controls_clear_taps(carom_controls *controls);
// Makes a finger that has just come down the pointer, with its left button, until it ends or
// another comes down.
void carom_controls_point_with(carom_controls *controls, const carom_finger *finger);
// Says whether a finger is on an action's button in this frame.
void carom_controls_hold_action(carom_controls *controls, int action, bool held, double now);
// Cancels all of them, even one that was lifted in this frame.
void carom_controls_cancel_fingers(carom_controls *controls);
bool carom_controls_pad_pressed(const carom_controls *controls, carom_pad_control control);
bool carom_controls_shift(const carom_controls *controls);
// When the next frame is due, in s: 0 if events are waiting, INFINITY if nothing is.
double carom_controls_due(const carom_controls *controls);

#endif

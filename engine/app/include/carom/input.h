// Input as a game sees it: named actions that players can rebind, and the pointer.
//
// The host hands input over in the order in which it came, and runs extra frames to do so: a press,
// a move and a release that arrive at once are three frames, so polling loses nothing. While a
// dialog is open, actions and the pointer's buttons read as idle. Losing focus releases everything.
#ifndef CAROM_INPUT_H
#define CAROM_INPUT_H

#include <carom/keys.h>
#include <carom/vec.h>

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct carom_app carom_app;

#define CAROM_MAX_ACTIONS 48

typedef enum carom_pad { CAROM_EITHER_PAD, CAROM_FIRST_PAD, CAROM_SECOND_PAD } carom_pad;

// A game lists its actions, and then names each by its index in that list.
typedef struct carom_action {
    const char *name;  // in the settings file, in lower case: "left_jump"
    const char *label; // for players: "Left player: jump"
    carom_key keys[2];
    carom_pad_control controls[2];
    carom_pad pad;
} carom_action;

// In a tick, "this frame" below means since the last tick.

// Held, or tapped in this frame however briefly. Frames keep coming while an action is held.
bool carom_input_down(const carom_app *app, int action);
// Went down in this frame.
bool carom_input_pressed(const carom_app *app, int action);
// Went down in this frame, or has been held long enough to repeat.
bool carom_input_repeated(const carom_app *app, int action);
// From -1 to 1: one action less its opposite. Sticks and triggers give the values between.
double carom_input_axis(const carom_app *app, int negative, int positive);

// Whether either Shift key is held.
bool carom_input_shift(const carom_app *app);
// Control, or Command on a Mac.
bool carom_input_control(const carom_app *app);
// Whether any key or gamepad button but the host's own went down in this frame.
bool carom_input_any(const carom_app *app);
// Whether Escape went down in this frame. Asking takes it, so that it does not open the pause
// menu: ask only while there is something to cancel.
bool carom_input_take_escape(carom_app *app);

// What to press for an action, on the device used last and in the player's layout: "W", "Space".
// It is good until the end of the frame.
const char *carom_input_name(carom_app *app, int action);

typedef enum carom_device {
    CAROM_DEVICE_POINTER,
    CAROM_DEVICE_KEYBOARD,
    CAROM_DEVICE_PAD
} carom_device;

// The device used last.
carom_device carom_input_device(const carom_app *app);

typedef struct carom_button {
    bool down;
    bool pressed, released; // in this frame; losing focus ends down with no release
} carom_button;

typedef struct carom_pointer {
    carom_vec2 position; // layout units; beyond the window during a drag
    carom_vec2 motion;   // since the last frame
    bool moved;
    carom_button left, right, middle; // idle if the press was on a widget or a panel
    double wheel;                     // notches away from the player in this frame
    bool over_ui;                     // over a widget or a panel, or dragging one
} carom_pointer;

// For update. In draw, a frame that is drawn again has no presses or motion the second time.
carom_pointer carom_input_pointer(const carom_app *app);

// ---- Touch --------------------------------------------------------------------------------------
// For a game without handles_touch, a lone finger is the pointer with its left button. If that
// touch is cancelled, the button goes up with no release and the game's interrupt is called.

// Whether the player used touch last, or has used nothing yet on a phone or tablet.
bool carom_input_by_touch(const carom_app *app);

#define CAROM_MAX_FINGERS 10

// A finger ends with released or with cancelled, and is gone in the next frame. It is cancelled
// when the system takes it, the window changes its size or loses focus, or a dialog opens.
typedef struct carom_finger {
    int id;                     // above 0, and never used again
    carom_vec2 position, start; // layout units
    carom_vec2 motion;          // since the last frame
    bool down;
    bool pressed, released, cancelled; // in this frame
    bool crowded; // another finger has touched the screen, anywhere, while this one was down
} carom_finger;

typedef struct carom_fingers {
    carom_finger items[CAROM_MAX_FINGERS]; // the oldest first
    int count;
} carom_fingers;

// For update. Fingers that came down on a widget, a panel or an action's button are left out. While
// the pause menu is open there is no update, so drop gestures in interrupt too.
carom_fingers carom_input_fingers(const carom_app *app);

// For update: the pointer or, for those who use touch, a lone finger as its left button, with or
// without handles_touch. A second finger lifts that button with no release.
carom_pointer carom_input_hand(const carom_app *app);

// ---- Movement between frames --------------------------------------------------------------------
// For a swing or a flick, whose speed must not depend on the frame rate.

#define CAROM_MAX_TRAIL_SAMPLES 512

typedef struct carom_trail_sample {
    double time; // s, on some steady clock
    carom_vec2 position;
} carom_trail_sample;

typedef struct carom_trail {
    carom_trail_sample items[CAROM_MAX_TRAIL_SAMPLES]; // the oldest first
    int count;
} carom_trail;

// For update: each place that the pointer or any finger has reported since the last frame, in
// layout units.
void carom_input_hand_trail(const carom_app *app, carom_trail *trail);
// The same for the left stick of the gamepad used last: from -1 to 1, y down, with no dead zone.
void carom_input_stick_trail(const carom_app *app, carom_trail *trail);

#ifdef __cplusplus
}
#endif

#endif

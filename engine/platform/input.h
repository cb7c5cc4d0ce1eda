// What players do to the window, and what a system knows of their keyboard. Call these functions
// only while the window is open.
#ifndef CAROM_PLATFORM_INPUT_H
#define CAROM_PLATFORM_INPUT_H

#include <carom/keys.h>

#include <stdbool.h>

typedef enum carom_pointer_button {
    CAROM_BUTTON_LEFT,
    CAROM_BUTTON_RIGHT,
    CAROM_BUTTON_MIDDLE,
    CAROM_BUTTON_COUNT
} carom_pointer_button;

// How far each carom_pad_control is pushed, from 0 to 1, with no dead zone.
typedef struct carom_gamepad {
    float travel[CAROM_PAD_CONTROL_COUNT];
} carom_gamepad;

typedef enum carom_touch_phase {
    CAROM_TOUCH_DOWN,
    CAROM_TOUCH_MOVE,
    CAROM_TOUCH_UP,
    CAROM_TOUCH_CANCEL // the system took the touch away; its place means nothing
} carom_touch_phase;

typedef enum carom_input_kind {
    CAROM_INPUT_KEY,       // number is a carom_key, which went down or up; repeats are left out
    CAROM_INPUT_CHARACTER, // number is a Unicode character that was typed
    CAROM_INPUT_BUTTON,    // number is a carom_pointer_button, which went down or up
    CAROM_INPUT_POINTER,   // it is at x and y, as shares of the window's size from the top left
    CAROM_INPUT_WHEEL,     // it turned y notches away from the player
    // The gamepad with this number was plugged in, changed, or was unplugged and is NULL. Without
    // the focus, gamepads read as let go.
    CAROM_INPUT_GAMEPAD,
    // A finger or pen is in phase at x and y, measured as the pointer is. number is the same from
    // its down to its up or cancel, and differs from that of every other finger that is down. A
    // touch brings no pointer or button events.
    CAROM_INPUT_TOUCH,
    // text is all that the system's text input now holds, as UTF-8. down is false if the player has
    // closed it. See carom_window_edit_text.
    CAROM_INPUT_TEXT,
    CAROM_INPUT_BACK,  // the browser's Back: see carom_window_set_address
    CAROM_INPUT_BLUR,  // the window lost the focus, or was minimised
    CAROM_INPUT_DROP,  // text is a dropped or chosen file's path, or a link: see transfer.h
    CAROM_INPUT_NOTICE // text is a sentence about a device, for the player to read
} carom_input_kind;

// Its pointers are good only during the callback.
typedef struct carom_input_event {
    carom_input_kind kind;
    int number;
    bool down;
    carom_touch_phase phase;
    double x, y;
    double time; // s, on a steady clock, when a pointer or finger was there; 0 if the system does
                 // not say
    const char *text;
    const carom_gamepad *gamepad;
} carom_input_event;

// What a key types in the player's layout, as UTF-8 in lower case, or NULL. Good until the next
// call.
const char *carom_keyboard_label(carom_key key);
// Whether shortcuts are made with the Command key, as on a Mac, and not with Control.
bool carom_keyboard_uses_command(void);
// UTF-8, or NULL if the clipboard holds no text. Good until the next call.
const char *carom_clipboard_text(void);

#endif

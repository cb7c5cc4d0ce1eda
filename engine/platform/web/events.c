// Turns the page's pointer, touch, gamepad and text events into input events.
#include "platform/web/state.h"

#include <math.h>
#include <stddef.h>

PAGE_CALLS(void carom_web_pointer(double x, double y, double time)) {
    carom_web_send((carom_input_event){.kind = CAROM_INPUT_POINTER, .x = x, .y = y, .time = time});
}

// bit is the button's place in a mouse event's `buttons`, which has carom_pointer_button's order.
PAGE_CALLS(void carom_web_button(int bit, bool down)) {
    carom_web_send((carom_input_event){.kind = CAROM_INPUT_BUTTON, .number = bit, .down = down});
}

PAGE_CALLS(void carom_web_wheel(double x, double y)) {
    carom_web_send((carom_input_event){.kind = CAROM_INPUT_WHEEL, .x = x, .y = y});
}

PAGE_CALLS(void carom_web_touch(int finger, carom_touch_phase phase, double x, double y,
                                double time)) {
    carom_web_send((carom_input_event){
        .kind = CAROM_INPUT_TOUCH, .number = finger, .phase = phase, .x = x, .y = y, .time = time});
}

PAGE_CALLS(void carom_web_text(const char *text, bool open)) {
    carom_web_send((carom_input_event){.kind = CAROM_INPUT_TEXT, .text = text, .down = open});
}

PAGE_CALLS(void carom_web_blur(void)) {
    carom_web_send((carom_input_event){.kind = CAROM_INPUT_BLUR});
}

PAGE_CALLS(void carom_web_back(void)) {
    carom_web_send((carom_input_event){.kind = CAROM_INPUT_BACK});
}

PAGE_CALLS(void carom_web_drop(const char *path)) {
    carom_web_send((carom_input_event){.kind = CAROM_INPUT_DROP, .text = path});
}

PAGE_CALLS(void carom_web_notice(const char *text)) {
    carom_web_send((carom_input_event){.kind = CAROM_INPUT_NOTICE, .text = text});
}

// clang-format off
EM_JS(float, page_pad_button, (int pad, int at), { return Module.page.gamepads.button(pad, at); })
EM_JS(float, page_pad_axis, (int pad, int at), { return Module.page.gamepads.axis(pad, at); })
// clang-format on

// The buttons and axes are in the order of the Gamepad API's standard layout.
PAGE_CALLS(void carom_web_gamepad(int pad, bool plugged)) {
    static const carom_pad_control buttons[] = {CAROM_PAD_A,
                                                CAROM_PAD_B,
                                                CAROM_PAD_X,
                                                CAROM_PAD_Y,
                                                CAROM_PAD_LEFT_BUMPER,
                                                CAROM_PAD_RIGHT_BUMPER,
                                                CAROM_PAD_LEFT_TRIGGER,
                                                CAROM_PAD_RIGHT_TRIGGER,
                                                CAROM_PAD_BACK,
                                                CAROM_PAD_START,
                                                CAROM_PAD_LEFT_THUMB,
                                                CAROM_PAD_RIGHT_THUMB,
                                                CAROM_PAD_UP,
                                                CAROM_PAD_DOWN,
                                                CAROM_PAD_LEFT,
                                                CAROM_PAD_RIGHT};
    carom_gamepad gamepad = {0};
    for (int i = 0; i < (int)(sizeof buttons / sizeof *buttons); i++) {
        gamepad.travel[buttons[i]] = page_pad_button(pad, i);
    }
    for (int way = 0; way < CAROM_PAD_LEFT_TRIGGER - CAROM_PAD_STICK_LEFT; way++) {
        const float axis = page_pad_axis(pad, way / 2);
        gamepad.travel[CAROM_PAD_STICK_LEFT + way] = fmaxf(way % 2 ? axis : -axis, 0);
    }
    carom_web_send((carom_input_event){
        .kind = CAROM_INPUT_GAMEPAD, .number = pad, .gamepad = plugged ? &gamepad : NULL});
}

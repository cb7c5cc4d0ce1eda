#include "pads.h"

#include <GLFW/glfw3.h>

static const double DEAD_ZONE = 0.2;
// A stick counts as pressed at one travel and as released at a smaller one, so it cannot chatter.
static const double PRESS_TRAVEL = 0.45;
static const double RELEASE_TRAVEL = 0.3;

static double raw_travel(const GLFWgamepadstate *state, carom_pad_control control) {
    static const int buttons[] = {[CAROM_PAD_A] = GLFW_GAMEPAD_BUTTON_A,
                                  [CAROM_PAD_B] = GLFW_GAMEPAD_BUTTON_B,
                                  [CAROM_PAD_X] = GLFW_GAMEPAD_BUTTON_X,
                                  [CAROM_PAD_Y] = GLFW_GAMEPAD_BUTTON_Y,
                                  [CAROM_PAD_LEFT_BUMPER] = GLFW_GAMEPAD_BUTTON_LEFT_BUMPER,
                                  [CAROM_PAD_RIGHT_BUMPER] = GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER,
                                  [CAROM_PAD_BACK] = GLFW_GAMEPAD_BUTTON_BACK,
                                  [CAROM_PAD_START] = GLFW_GAMEPAD_BUTTON_START,
                                  [CAROM_PAD_LEFT_THUMB] = GLFW_GAMEPAD_BUTTON_LEFT_THUMB,
                                  [CAROM_PAD_RIGHT_THUMB] = GLFW_GAMEPAD_BUTTON_RIGHT_THUMB,
                                  [CAROM_PAD_UP] = GLFW_GAMEPAD_BUTTON_DPAD_UP,
                                  [CAROM_PAD_RIGHT] = GLFW_GAMEPAD_BUTTON_DPAD_RIGHT,
                                  [CAROM_PAD_DOWN] = GLFW_GAMEPAD_BUTTON_DPAD_DOWN,
                                  [CAROM_PAD_LEFT] = GLFW_GAMEPAD_BUTTON_DPAD_LEFT};
    if (control < CAROM_PAD_STICK_LEFT) {
        return state->buttons[buttons[control]] == GLFW_PRESS;
    }
    if (control < CAROM_PAD_LEFT_TRIGGER) { // two ways along each axis, in GLFW's order
        const int way = (int)control - CAROM_PAD_STICK_LEFT;
        return (way % 2 ? 1.0 : -1.0) * state->axes[GLFW_GAMEPAD_AXIS_LEFT_X + way / 2];
    }
    // A trigger rests at -1. One that a pad lacks reads 0, so only the second half counts.
    return state->axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER + (int)control - CAROM_PAD_LEFT_TRIGGER];
}

void carom_pads_read(carom_pads *pads, carom_controls *controls, int pad,
                     const GLFWgamepadstate *state) {
    for (carom_pad_control control = CAROM_PAD_A; control < CAROM_PAD_CONTROL_COUNT; control++) {
        const double raw = state ? raw_travel(state, control) : 0;
        const double travel = carom_clamp((raw - DEAD_ZONE) / (1 - DEAD_ZONE), 0, 1);
        const int number = pad_switch(pad, control);
        if (control >= CAROM_PAD_STICK_LEFT) {
            controls->switches[number].travel = (float)travel;
        }
        const bool down = travel > (pads->down[pad][control] ? RELEASE_TRAVEL : PRESS_TRAVEL);
        if (down != pads->down[pad][control]) {
            pads->down[pad][control] = down;
            carom_controls_push(controls, (control_event){
                                              .kind = down ? CONTROL_PRESS : CONTROL_RELEASE,
                                              .number = number,
                                          });
        }
    }
}

// The first gamepad that has no place yet.
static bool find_free_pad(const carom_pads *pads, int *joystick, GLFWgamepadstate *state) {
    for (*joystick = 0; *joystick <= GLFW_JOYSTICK_LAST; ++*joystick) {
        bool placed = false;
        for (int pad = 0; pad < PAD_COUNT; pad++) {
            placed = placed || (pads->taken[pad] && pads->joysticks[pad] == *joystick);
        }
        if (!placed && glfwGetGamepadState(*joystick, state)) {
            return true;
        }
    }
    return false;
}

bool carom_pads_poll(carom_pads *pads, carom_controls *controls, bool focused) {
    bool any = false;
    for (int pad = 0; pad < PAD_COUNT; pad++) {
        GLFWgamepadstate state;
        pads->taken[pad] = pads->taken[pad] ? glfwGetGamepadState(pads->joysticks[pad], &state)
                                            : find_free_pad(pads, &pads->joysticks[pad], &state);
        const bool heard = focused && pads->taken[pad];
        carom_pads_read(pads, controls, pad, heard ? &state : NULL);
        any = any || heard;
    }
    return any;
}

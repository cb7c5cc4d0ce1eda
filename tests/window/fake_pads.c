// Preloaded into a program, this stands in for GLFW's reading of two gamepads. Each poll takes one
// change from the harness, so that none is missed.
#include "fake_pads.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <stdlib.h>
#include <unistd.h>

int glfwGetGamepadState(int jid, GLFWgamepadstate *state) {
    static GLFWgamepadstate pads[2] = {{.axes = {0, 0, 0, 0, -1, -1}},
                                       {.axes = {0, 0, 0, 0, -1, -1}}};
    const char *pipe = getenv("FAKE_PADS");
    if (jid > 1 || !pipe) {
        return GLFW_FALSE;
    }
    fake_pad_change change;
    if (jid == 0 && read((int)strtol(pipe, NULL, 10), &change, sizeof change) == sizeof change) {
        if (change.is_axis) {
            pads[change.pad].axes[change.number] = change.value;
        } else {
            pads[change.pad].buttons[change.number] = change.value > 0;
        }
    }
    *state = pads[jid];
    return GLFW_TRUE;
}

// Turns the first two gamepads' states into presses and releases.
#ifndef CAROM_APP_PADS_H
#define CAROM_APP_PADS_H

#include "controls.h"

struct GLFWgamepadstate;

typedef struct carom_pads {
    bool down[PAD_COUNT][CAROM_PAD_CONTROL_COUNT];
    bool taken[PAD_COUNT];
    int joysticks[PAD_COUNT]; // GLFW's number of each pad that is taken
} carom_pads;

// A pad keeps its place for as long as it is plugged in. Without focus, the pads read as let go.
// Returns whether any is being listened to.
bool carom_pads_poll(carom_pads *pads, carom_controls *controls, bool focused);
// Takes one pad's state, which is NULL if there is no such pad.
void carom_pads_read(carom_pads *pads, carom_controls *controls, int pad,
                     const struct GLFWgamepadstate *state);

#endif

// Gives two gamepads a player each, and turns their states into presses and releases.
#ifndef CAROM_APP_PADS_H
#define CAROM_APP_PADS_H

#include "input/controls.h"
#include "platform/input.h"

// It starts as zeros.
typedef struct carom_pads {
    bool down[PAD_COUNT][CAROM_PAD_CONTROL_COUNT];
    bool taken[PAD_COUNT];
    int numbers[PAD_COUNT]; // the platform's, of each pad that is taken
    int last_pressed;       // the pad
} carom_pads;

// Takes a gamepad's new state, which is NULL if it was unplugged. A gamepad gets the first player
// who has none, and keeps that player for as long as it is plugged in.
void carom_pads_update(carom_pads *pads, carom_controls *controls, int number,
                       const carom_gamepad *gamepad);

#endif

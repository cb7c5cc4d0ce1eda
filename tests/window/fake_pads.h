// What the harness sends to the pretended gamepads, down the pipe that FAKE_PADS numbers.
#ifndef TESTS_WINDOW_FAKE_PADS_H
#define TESTS_WINDOW_FAKE_PADS_H

#include <stdbool.h>

typedef struct fake_pad_change {
    int pad, number;
    bool is_axis;
    float value;
} fake_pad_change;

#endif

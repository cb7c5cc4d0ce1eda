#include "input/pads.h"

#include "platform/clock.h"

#include <stddef.h>

static const double DEAD_ZONE = 0.2;
// A stick counts as pressed at one travel and as released at a smaller one, so it cannot chatter.
static const double PRESS_TRAVEL = 0.45;
static const double RELEASE_TRAVEL = 0.3;

static void read_pad(carom_pads *pads, carom_controls *controls, int pad,
                     const carom_gamepad *gamepad) {
    for (carom_pad_control control = CAROM_PAD_A; control < CAROM_PAD_CONTROL_COUNT; control++) {
        const double raw = gamepad ? gamepad->travel[control] : 0;
        const double travel = carom_clamp((raw - DEAD_ZONE) / (1 - DEAD_ZONE), 0, 1);
        const int number = pad_switch(pad, control);
        if (control >= CAROM_PAD_STICK_LEFT) {
            controls->switches[number].travel = (float)travel;
        }
        const bool down = travel > (pads->down[pad][control] ? RELEASE_TRAVEL : PRESS_TRAVEL);
        if (down != pads->down[pad][control]) {
            pads->down[pad][control] = down;
            pads->last_pressed = down ? pad : pads->last_pressed;
            carom_controls_push(controls, (control_event){
                                              .kind = down ? CONTROL_PRESS : CONTROL_RELEASE,
                                              .number = number,
                                          });
        }
    }
}

static void trace_stick(carom_controls *controls, const carom_gamepad *gamepad) {
    const float *travel = gamepad->travel;
    const carom_vec2 place = {travel[CAROM_PAD_STICK_RIGHT] - travel[CAROM_PAD_STICK_LEFT],
                              travel[CAROM_PAD_STICK_DOWN] - travel[CAROM_PAD_STICK_UP]};
    carom_trail_add(&controls->stick_trail, (carom_trail_sample){carom_clock_seconds(), place},
                    false);
}

// The place that a gamepad has, or else the first free one, or else -1.
static int place_of(const carom_pads *pads, int number) {
    int vacant = -1;
    for (int pad = PAD_COUNT - 1; pad >= 0; pad--) {
        if (!pads->taken[pad]) {
            vacant = pad;
        } else if (pads->numbers[pad] == number) {
            return pad;
        }
    }
    return vacant;
}

void carom_pads_update(carom_pads *pads, carom_controls *controls, int number,
                       const carom_gamepad *gamepad) {
    const int pad = place_of(pads, number);
    if (pad >= 0) {
        pads->taken[pad] = gamepad != NULL;
        pads->numbers[pad] = number;
        read_pad(pads, controls, pad, gamepad);
    }
    if (gamepad && pad == pads->last_pressed) {
        trace_stick(controls, gamepad);
    }
}

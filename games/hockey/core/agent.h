// Air hockey as an agent plays it, in training and in the window.
#ifndef HOCKEY_AGENT_H
#define HOCKEY_AGENT_H

#include "hockey/core/match.h"

enum { HOCKEY_AGENT_ACTION = 2 };

// An action is where to send the mallet, as a mouse does. Its two finite numbers run from -1 to 1:
// from one's own goal to the centre line, and across the table as y does.
static inline hockey_input hockey_agent_input(const float action[HOCKEY_AGENT_ACTION]) {
    const double x = (carom_clamp(action[0], -1, 1) - 1) * (HOCKEY_HALF_LENGTH / 2);
    const double y = carom_clamp(action[1], -1, 1) * HOCKEY_HALF_WIDTH;
    // Cut, since rounding as hockey_make_input does would cost a tenth of a step.
    return (hockey_input){(int16_t)(x * HOCKEY_POSITION_STEPS),
                          (int16_t)(y * HOCKEY_POSITION_STEPS),
                          (uint16_t)(HOCKEY_MAX_MALLET_SPEED * HOCKEY_SPEED_STEPS)};
}

#endif

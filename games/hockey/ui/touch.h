// Steers the mallets by finger.
#ifndef HOCKEY_TOUCH_H
#define HOCKEY_TOUCH_H

#include "hockey/core/rink.h"
#include "hockey/ui/layout.h"

#include <carom/core.h>
#include <carom/input.h>

// Where a finger last sent a mallet, in m. It stays there when the finger is lifted.
typedef struct hockey_touch {
    bool has_target;
    carom_vec2 target;
} hockey_touch;

// Each finger is the lone player's. With CAROM_NO_SIDE two people play, and a finger belongs to the
// half on which it came down. Of two fingers on one side, the later steers.
void hockey_follow_fingers(hockey_touch sides[HOCKEY_SIDES], const carom_fingers *fingers,
                           const hockey_layout *layout, int lone_player);

#endif

// The steps of <carom/pull.h>, which need no window.
#include <carom/pull.h>

static const double SHORTEST_REACH = 50; // units: any less, and a twitch would be a full stroke
static const double EDGE_MARGIN = 4;     // units

// How far the hand can travel before one of its coordinates leaves the screen.
static double room_along(double at, double direction, double size) {
    return direction == 0 ? HUGE_VAL : ((direction > 0 ? size : 0) - at) / direction;
}

// The units of pull for full power.
static double reach_of(const carom_pull *pull) {
    const double room = carom_min(room_along(pull->anchor.x, pull->back.x, pull->screen.x),
                                  room_along(pull->anchor.y, pull->back.y, pull->screen.y));
    return carom_clamp(room - EDGE_MARGIN, SHORTEST_REACH, CAROM_PULL_FULL);
}

void carom_pull_press(carom_pull *pull, carom_vec2 at, carom_vec2 forward, carom_vec2 screen) {
    *pull = (carom_pull){.grip = CAROM_GRIP_PRESSED,
                         .anchor = at,
                         .back = carom_scale(forward, -1),
                         .screen = screen,
                         .is_free = forward.x == 0 && forward.y == 0};
}

void carom_pull_drag(carom_pull *pull, carom_vec2 at) {
    if (pull->grip == CAROM_GRIP_NONE) {
        return;
    }
    const carom_vec2 moved = carom_sub(at, pull->anchor);
    if (carom_length(moved) > CAROM_PULL_DEAD_ZONE) {
        pull->grip = CAROM_GRIP_DRAGGED;
    }
    if (pull->is_free) {
        pull->back = carom_unit(moved);
    }
    pull->length = carom_dot(moved, pull->back);
    const double pulled = pull->length - CAROM_PULL_DEAD_ZONE;
    pull->power = carom_clamp(pulled / (reach_of(pull) - CAROM_PULL_DEAD_ZONE), 0, 1);
    pull->drawn = pull->drawn || pulled > CAROM_PULL_DEAD_ZONE;
}

carom_release carom_pull_aim(const carom_pull *pull) {
    if (pull->grip == CAROM_GRIP_DRAGGED && pull->power > 0) {
        return (carom_release){CAROM_RELEASE_SHOT, pull->power, {-pull->back.x, pull->back.y}};
    }
    return (carom_release){.kind = pull->grip == CAROM_GRIP_PRESSED ? CAROM_RELEASE_CLICK
                                                                    : CAROM_RELEASE_NOTHING};
}

carom_release carom_pull_release(carom_pull *pull) {
    const carom_release release = carom_pull_aim(pull);
    carom_pull_cancel(pull);
    return release;
}

bool carom_pull_cancel(carom_pull *pull) {
    const bool gripped = pull->grip != CAROM_GRIP_NONE;
    pull->grip = CAROM_GRIP_NONE;
    pull->power = 0;
    return gripped;
}

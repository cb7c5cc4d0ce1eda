#include "pool/ui/commands.h"

#define BIND(command, setting, text, key, ...)                                                     \
    [command] = {.name = (setting), .label = (text), .keys = {key}, .controls = {__VA_ARGS__}}

const carom_action pool_bindings[POOL_BOUND_COMMANDS + 1] = {
    BIND(POOL_DO_LEFT, "left", "Aim left", CAROM_KEY_LEFT, CAROM_PAD_STICK_LEFT, CAROM_PAD_LEFT),
    BIND(POOL_DO_RIGHT, "right", "Aim right", CAROM_KEY_RIGHT, CAROM_PAD_STICK_RIGHT,
         CAROM_PAD_RIGHT),
    BIND(POOL_DO_UP, "up", "More power", CAROM_KEY_UP, CAROM_PAD_STICK_UP, CAROM_PAD_UP),
    BIND(POOL_DO_DOWN, "down", "Less power", CAROM_KEY_DOWN, CAROM_PAD_STICK_DOWN, CAROM_PAD_DOWN),
    BIND(POOL_DO_TIP_LEFT, "spin_left", "Left spin", 'A', CAROM_PAD_RIGHT_STICK_LEFT),
    BIND(POOL_DO_TIP_RIGHT, "spin_right", "Right spin", 'D', CAROM_PAD_RIGHT_STICK_RIGHT),
    BIND(POOL_DO_TIP_UP, "follow", "Follow", 'W', CAROM_PAD_RIGHT_STICK_UP),
    BIND(POOL_DO_TIP_DOWN, "draw", "Draw", 'S', CAROM_PAD_RIGHT_STICK_DOWN),
    BIND(POOL_DO_RAISE, "raise", "Raise the cue", 'E', CAROM_PAD_RIGHT_TRIGGER),
    BIND(POOL_DO_LOWER, "lower", "Lower the cue", 'Q', CAROM_PAD_LEFT_TRIGGER),
    BIND(POOL_DO_ORBIT_LEFT, "look_left", "Look left", 'J', CAROM_PAD_NONE),
    BIND(POOL_DO_ORBIT_RIGHT, "look_right", "Look right", 'L', CAROM_PAD_NONE),
    BIND(POOL_DO_ORBIT_UP, "look_higher", "Look from higher", 'I', CAROM_PAD_NONE),
    BIND(POOL_DO_ORBIT_DOWN, "look_lower", "Look from lower", 'K', CAROM_PAD_NONE),
    BIND(POOL_DO_ZOOM_IN, "zoom_in", "Zoom in", '=', CAROM_PAD_NONE),
    BIND(POOL_DO_ZOOM_OUT, "zoom_out", "Zoom out", '-', CAROM_PAD_NONE),
    [POOL_DO_CONFIRM] = {.name = "shoot",
                         .label = "Shoot, place, choose",
                         .keys = {CAROM_KEY_SPACE, CAROM_KEY_ENTER},
                         .controls = {CAROM_PAD_A}},
    BIND(POOL_DO_CENTRE, "centre", "No spin, or clear the table", 'X', CAROM_PAD_RIGHT_THUMB),
    BIND(POOL_DO_NEXT_TARGET, "next_target", "Aim at the next ball", 'N', CAROM_PAD_RIGHT_BUMPER),
    BIND(POOL_DO_MOVE_BALL, "move_ball", "Pick up a ball", 'M', CAROM_PAD_B),
    BIND(POOL_DO_CALL_POCKET, "call_pocket", "Call another pocket", 'C', CAROM_PAD_X),
    BIND(POOL_DO_CALL_BALL, "call_ball", "Call, add or remove a ball", 'B', CAROM_PAD_LEFT_THUMB),
    BIND(POOL_DO_DECLARE, "safety", "Safety, push out, arrange", 'F', CAROM_PAD_LEFT_BUMPER),
    BIND(POOL_DO_VIEW, "view", "Top or 3D view", CAROM_KEY_TAB, CAROM_PAD_Y),
    BIND(POOL_DO_HINT, "hint", "Hint", 'H', CAROM_PAD_NONE),
    BIND(POOL_DO_REPLAY, "replay", "Replay", 'R', CAROM_PAD_BACK),
    BIND(POOL_DO_UNDO, "undo", "Undo", 'U', CAROM_PAD_NONE),
    BIND(POOL_DO_REDO, "redo", "Redo", 'O', CAROM_PAD_NONE),
};

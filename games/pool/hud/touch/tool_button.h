// A button of a toolbar for touch: an icon with a word under it.
#ifndef POOL_HUD_TOUCH_TOOL_BUTTON_H
#define POOL_HUD_TOUCH_TOOL_BUTTON_H

#include "pool/hud/touch/icons.h"

#include <carom/app.h>

typedef enum pool_tool_state { POOL_TOOL_DISABLED, POOL_TOOL_PLAIN, POOL_TOOL_LIT } pool_tool_state;

static inline pool_tool_state pool_tool_state_of(bool enabled, bool lit) {
    return !enabled ? POOL_TOOL_DISABLED : lit ? POOL_TOOL_LIT : POOL_TOOL_PLAIN;
}

// The scale is of sizes that suit a phone.
static inline carom_vec2 pool_tool_icon_centre(carom_rect rect, double scale) {
    return carom_add(carom_rect_centre(rect), carom_v2(0, -8 * scale));
}

// True when it is pressed.
bool pool_tool_button(carom_app *app, carom_rect rect, double scale, pool_icon icon,
                      const char *label, pool_tool_state state);

#endif

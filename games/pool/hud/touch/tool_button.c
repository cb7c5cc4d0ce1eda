#include "pool/hud/touch/tool_button.h"

bool pool_tool_button(carom_app *app, carom_rect rect, double scale, pool_icon icon,
                      const char *label, pool_tool_state state) {
    carom_canvas *canvas = carom_app_canvas(app);
    const carom_touch touch = carom_ui_area(app, rect);
    if (state != POOL_TOOL_DISABLED && touch.held) {
        carom_draw_rect(canvas, carom_rect_inset(rect, 1), 10,
                        carom_fill(carom_rgb(CAROM_UI_CONTROL)));
    }
    const carom_color colors[] = {carom_rgb(0x46545f), carom_rgb(CAROM_UI_TEXT),
                                  carom_rgb(CAROM_UI_ACCENT)};
    pool_icon_draw(canvas, icon, pool_tool_icon_centre(rect, scale), scale, colors[state]);
    const carom_color ink = state == POOL_TOOL_PLAIN ? carom_rgb(CAROM_UI_MUTED) : colors[state];
    carom_draw_text(canvas, carom_add(carom_rect_centre(rect), carom_v2(0, 14 * scale)),
                    (carom_text_style){12 * scale, ink, CAROM_ALIGN_CENTRE, false, 0}, label);
    return touch.clicked && state != POOL_TOOL_DISABLED;
}

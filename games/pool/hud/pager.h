// A row that turns the pages of a list.
#ifndef POOL_HUD_PAGER_H
#define POOL_HUD_PAGER_H

#include <carom/app.h>

#include <stdio.h>

// Returns the page to show, counted from 0. The pages wrap round, so that a button never loses the
// focus.
static inline int pool_pager(carom_app *app, carom_rect row, double gap, const char *back,
                             const char *on, int page, int pages) {
    page += carom_ui_button(app, carom_rect_column(row, 0, 3, gap), back) ? pages - 1 : 0;
    page += carom_ui_button(app, carom_rect_column(row, 2, 3, gap), on);
    page %= pages;
    char text[48];
    snprintf(text, sizeof text, "Page %d of %d", page + 1, pages);
    const carom_text_style style = {17, carom_rgb(CAROM_UI_MUTED), CAROM_ALIGN_CENTRE, false,
                                    row.width / 3};
    carom_draw_text(carom_app_canvas(app), carom_rect_centre(row), style, text);
    return page;
}

#endif

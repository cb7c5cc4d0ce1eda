#include "pool/challenges/screen/tiles.h"

static const double gap = 8;
static const double radius = 10;
static const double list_height = 70;

bool pool_is_small_screen(const carom_app *app) {
    const carom_rect safe = carom_app_safe_area(app);
    return carom_min(safe.width, safe.height) < 560;
}

pool_grid pool_grid_start(carom_app *app, int columns, double height) {
    const double width = carom_app_safe_area(app).width;
    if (pool_is_small_screen(app)) {
        return (pool_grid){.app = app, .columns = width < 560 ? 1 : 2, .height = list_height};
    }
    return (pool_grid){
        .app = app, .columns = width < 900 && columns > 3 ? 3 : columns, .height = height};
}

void pool_draw_face(carom_canvas *canvas, carom_rect rect, carom_touch touch, bool is_next) {
    const double light = touch.held ? -0.12 : touch.hovered || touch.focused ? 0.09 : 0;
    const carom_color face = carom_shade(carom_rgb(CAROM_UI_CONTROL), light);
    carom_draw_rect(canvas, rect, radius,
                    carom_gradient(carom_shade(face, 0.04), carom_shade(face, -0.1)));
    carom_draw_rect(canvas, rect, radius,
                    is_next ? carom_stroke(carom_rgba(CAROM_UI_ACCENT, 0.6), 1.5)
                            : carom_stroke(carom_rgba(0xffffff, 0.07), 1));
    if (touch.focused) {
        carom_draw_rect(canvas, carom_rect_inset(rect, -4), radius + 4,
                        carom_stroke(carom_rgb(CAROM_UI_ACCENT), 2));
    }
}

// The picture is above the words or, in a low tile, beside them.
pool_tile pool_grid_tile(pool_grid *grid, pool_tile_def def) {
    const int column = grid->placed++ % grid->columns;
    if (column == 0) {
        grid->row = carom_ui_space(grid->app, grid->height);
    }
    const carom_rect rect = carom_rect_column(grid->row, column, grid->columns, gap);
    const carom_touch touch = carom_ui_area(grid->app, rect);
    carom_canvas *canvas = carom_app_canvas(grid->app);
    pool_draw_face(canvas, rect, touch, def.is_next);

    const bool is_small = rect.height <= list_height;
    const double title_size = is_small ? 16 : 19;
    const double padding = is_small ? 10 : 14;
    pool_tile tile = {.picture = carom_rect_inset(rect, is_small ? 6 : 8),
                      .is_chosen = touch.clicked};
    carom_rect words = carom_rect_inset(rect, padding);
    if (rect.width > 2 * rect.height) {
        tile.picture.width = 1.65 * tile.picture.height;
        words.x += tile.picture.width + padding / 2;
        words.width -= tile.picture.width;
    } else {
        tile.picture.height -= 56;
        words.y += tile.picture.height - 2;
        words.height = 50;
    }
    const carom_text_style style = {is_small ? 13 : 15,
                                    carom_rgb(def.is_done ? CAROM_UI_GOOD : CAROM_UI_MUTED),
                                    CAROM_ALIGN_LEFT, false, words.width};
    const double below =
        def.caption ? carom_paragraph_height(canvas, style, def.caption) : 1.4 * style.size;
    const double top = carom_rect_centre(words).y - (1.35 * title_size + below) / 2;
    carom_draw_text(canvas, carom_v2(words.x, top + 0.65 * title_size),
                    (carom_text_style){title_size, carom_rgb(CAROM_UI_TEXT), CAROM_ALIGN_LEFT, true,
                                       words.width},
                    def.title);
    tile.caption = carom_rect_at(words.x, top + 1.35 * title_size, words.width, below);
    if (def.caption) {
        carom_draw_paragraph(canvas, carom_v2(words.x, tile.caption.y), style, def.caption);
    }
    return tile;
}

void pool_headline(carom_app *app, const char *heading, uint32_t color, const char *detail) {
    carom_canvas *canvas = carom_app_canvas(app);
    const double width = carom_ui_space(app, -gap).width;
    const bool is_small = pool_is_small_screen(app);
    const carom_text_style first = {is_small ? 16 : 20, carom_rgb(color), CAROM_ALIGN_LEFT, true,
                                    width};
    const carom_text_style second = {is_small ? 14 : 16, carom_rgb(CAROM_UI_MUTED),
                                     CAROM_ALIGN_LEFT, false, width};
    const double top = carom_paragraph_height(canvas, first, heading);
    const carom_rect row =
        carom_ui_space(app, top + carom_paragraph_height(canvas, second, detail));
    carom_draw_paragraph(canvas, carom_v2(row.x, row.y), first, heading);
    carom_draw_paragraph(canvas, carom_v2(row.x, row.y + top), second, detail);
}

pool_answer pool_end_page(carom_app *app, const char *other, const char *primary, bool is_enabled) {
    if (!pool_is_small_screen(app)) {
        carom_ui_space(app, 0);
    }
    carom_ui_footer(app);
    carom_rect cells[3];
    const int count = 1 + (other != NULL) + (primary != NULL);
    carom_ui_cells(app, cells, count, 0);
    pool_answer answer =
        carom_ui_button(app, cells[0], "Back") ? POOL_ANSWER_BACK : POOL_ANSWER_NONE;
    if (other != NULL && carom_ui_button(app, cells[1], other)) {
        answer = POOL_ANSWER_OTHER;
    }
    carom_ui_enable(app, is_enabled);
    if (primary != NULL && carom_ui_primary_button(app, cells[count - 1], primary)) {
        answer = POOL_ANSWER_PRIMARY;
    }
    return carom_ui_dialog_end(app) ? POOL_ANSWER_BACK : answer;
}

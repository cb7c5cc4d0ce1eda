// The parts that the pages share: tiles with a picture, in a grid that suits the screen, and the
// last row of buttons.
#ifndef POOL_CHALLENGES_TILES_H
#define POOL_CHALLENGES_TILES_H

#include <carom/app.h>

// Whether the screen is a phone's, either way up.
bool pool_is_small_screen(const carom_app *app);

typedef struct pool_grid {
    carom_app *app;
    int columns;
    double height;
    int placed;
    carom_rect row;
} pool_grid;

// With these columns and this height where there is room. On a phone it is a list.
pool_grid pool_grid_start(carom_app *app, int columns, double height);

typedef struct pool_tile_def {
    const char *title, *caption;
    bool is_done; // so its caption is green
    bool is_next; // so it is outlined
} pool_tile_def;

typedef struct pool_tile {
    carom_rect picture; // for the caller to fill
    carom_rect caption; // likewise, if it gave none
    bool is_chosen;
} pool_tile;

pool_tile pool_grid_tile(pool_grid *grid, pool_tile_def def);

// A widget's face, which answers to the pointer and shows the focus.
void pool_draw_face(carom_canvas *canvas, carom_rect rect, carom_touch touch, bool is_next);

// A heading and a line under it, in their own row.
void pool_headline(carom_app *app, const char *heading, uint32_t color, const char *detail);

typedef enum pool_answer {
    POOL_ANSWER_NONE,
    POOL_ANSWER_BACK,
    POOL_ANSWER_OTHER,
    POOL_ANSWER_PRIMARY
} pool_answer;

// Ends a page with Back and up to two more buttons, whose labels may be NULL.
pool_answer pool_end_page(carom_app *app, const char *other, const char *primary, bool is_enabled);

#endif

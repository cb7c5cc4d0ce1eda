// The Record screen as the host runs it from the program's menu.
#include "pool/record/ui/screen.h"

typedef struct page {
    pool_record_screen *screen; // NULL once it is closed
} page;

static bool start(carom_app *app, void *state) {
    page *record = state;
    record->screen = pool_record_screen_create(app, NULL);
    return record->screen != NULL || carom_app_fail(app, "out of memory");
}

static void stop(carom_app *app, void *state) {
    (void)app;
    page *record = state;
    pool_record_screen_destroy(record->screen);
    record->screen = NULL;
}

static void draw(carom_app *app, void *state, carom_canvas *canvas) {
    (void)canvas;
    const page *record = state;
    carom_draw_backdrop(app);
    if (record->screen != NULL && !pool_record_screen_draw(record->screen)) {
        stop(app, state);
        carom_app_leave(app);
    }
}

const carom_game pool_record_page = {
    .name = "record",
    .title = "Record",
    .help = "Each name's results, rating and potting, from the matches on this device.",
    .state_size = sizeof(page),
    .start = start,
    .draw = draw,
    .stop = stop,
    .handles_touch = true,
};

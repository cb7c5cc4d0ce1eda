#include "pool/ui/shelf.h"

#include "pool/ui/session.h"
#include "pool/ui/sharing.h"

#include <stdio.h>
#include <string.h>

void pool_shelf_read(pool_shelf_list *list, pool_shelf shelf) {
    list->shelf = (int)shelf;
    list->count = pool_list_saved(shelf, list->paths, POOL_SHELF_SIZE);
}

// The file's name without its folder and its ending: "2027-01-05 19.30 Ana v Bo".
static void title_of(const char *path, char *title, size_t size) {
    const char *name = strrchr(path, '/') + 1;
    snprintf(title, size, "%.*s", (int)(strrchr(name, '.') - name), name);
}

void pool_shelf_draw(pool_session *session) {
    static const char *const shelves[] = {
        [POOL_SHELF_MATCHES] = "Matches", [POOL_SHELF_LAYOUTS] = "Layouts"};
    carom_app *app = session->app;
    pool_shelf_list *list = &session->shelf;
    carom_ui_dialog_begin(app, "Open", 600);
    if (carom_ui_choice(app, carom_ui_row(app), "Newest first", &list->shelf, shelves, 2)) {
        pool_shelf_read(list, (pool_shelf)list->shelf);
    }
    for (int i = 0; i < list->count; i++) {
        char title[CAROM_FILE_PATH_SIZE];
        title_of(list->paths[i].text, title, sizeof title);
        if (carom_ui_button(app, carom_ui_row(app), title)) {
            pool_share_open_or_warn(session, list->paths[i].text);
        }
    }
    carom_ui_paragraph(app, list->count > 0
                                ? "To open any other file, drop it on the window."
                                : "None is saved yet. To open a file, drop it on the window.");
    const bool cancelled = carom_ui_button(app, carom_ui_row(app), "Cancel");
    if (carom_ui_dialog_end(app) || cancelled) {
        session->dialog = POOL_DIALOG_NONE;
    }
}

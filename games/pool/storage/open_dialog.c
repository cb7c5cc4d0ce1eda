#include "pool/storage/open_dialog.h"

#include "platform/transfer.h"
#include "pool/files/shot_link.h"
#include "pool/hud/pager.h"
#include "pool/hud/rects.h"

#include <stdio.h>
#include <string.h>

enum { PAGE_SIZE = 7 };

static const double gap = 10;
static const double side_width = 90;
static const double narrow_row = 480; // below this, a title takes two lines

static int page_count(const pool_open_dialog *dialog) {
    return dialog->list.count > 0 ? (dialog->list.count - 1) / PAGE_SIZE + 1 : 1;
}

static void read_list(pool_open_dialog *dialog) {
    pool_save_list_free(&dialog->list);
    dialog->list = pool_list_saves((pool_save_kind)dialog->kind);
    dialog->to_delete = NULL;
    dialog->page = dialog->page < page_count(dialog) ? dialog->page : page_count(dialog) - 1;
    const int rows = dialog->list.count < PAGE_SIZE ? dialog->list.count : PAGE_SIZE;
    dialog->rows = rows > dialog->rows ? rows : dialog->rows;
    dialog->has_pager_row |= page_count(dialog) > 1;
}

void pool_open_dialog_show(pool_open_dialog *dialog, pool_save_kind kind) {
    pool_open_dialog_close(dialog);
    dialog->is_open = true;
    dialog->kind = (int)kind;
    read_list(dialog);
}

void pool_open_dialog_close(pool_open_dialog *dialog) {
    pool_save_list_free(&dialog->list);
    *dialog = (pool_open_dialog){0};
}

// A file's name cannot hold the colon of the time with which it starts.
static pool_save_title shown_title(const char *path) {
    pool_save_title title = pool_title_of_path(path);
    const size_t dot = strlen("2027-01-05 19");
    if (strspn(title.text, "0123456789- ") == dot && title.text[dot] == '.') {
        title.text[dot] = ':';
    }
    return title;
}

static void draw_question(pool_open_dialog *dialog, carom_app *app) {
    const char *path = dialog->to_delete->path;
    carom_ui_dialog_begin(app, "Delete this file?", 680);
    carom_ui_paragraph(app, shown_title(path).text);
    carom_ui_paragraph(app, dialog->kind == POOL_SAVE_MATCHES || dialog->kind == POOL_SAVE_ONLINE
                                ? "It will be gone for good, and from the record too."
                                : "It will be gone for good.");
    const carom_rect row = carom_ui_row(app);
    const bool kept = carom_ui_primary_button(app, carom_rect_column(row, 0, 2, gap), "Keep it");
    const bool deleted = carom_ui_button(app, carom_rect_column(row, 1, 2, gap), "Delete");
    if (carom_ui_dialog_end(app) || kept) {
        dialog->to_delete = NULL;
    } else if (deleted) {
        carom_error error;
        if (!pool_delete_save(path, &error)) {
            carom_ui_warn(app, "Not deleted: %s.", error.text);
        }
        read_list(dialog);
    }
}

static bool lists_matches(const pool_open_dialog *dialog) {
    return dialog->kind != POOL_SAVE_LAYOUTS && dialog->kind != POOL_SAVE_TABLES;
}

static void review(pool_open_dialog *dialog, const pool_save *save) {
    dialog->to_review = save->path;
    dialog->is_open = false;
}

// In a browser, where the player has no other way to reach a file, and where a row is too narrow.
static void draw_file_actions(pool_open_dialog *dialog, carom_app *app) {
    carom_ui_dialog_begin(app, "Saved file", 680);
    carom_ui_paragraph(app, shown_title(dialog->selected->path).text);
    const bool downloaded = carom_transfer_download_folder() != NULL &&
                            carom_ui_primary_button(app, carom_ui_row(app), "Download");
    if (downloaded) {
        carom_transfer_download(dialog->selected->path);
    }
    if (lists_matches(dialog) && carom_ui_button(app, carom_ui_row(app), "Review")) {
        review(dialog, dialog->selected);
    }
    if (carom_ui_button(app, carom_ui_row(app), "Delete")) {
        dialog->to_delete = dialog->selected;
    }
    const bool left = carom_ui_button(app, carom_ui_row(app), "Back");
    if (carom_ui_dialog_end(app) || downloaded || left || dialog->to_delete || dialog->to_review) {
        dialog->selected = NULL;
    }
}

// In a narrow button, the date with which a title starts goes below the rest.
static bool draw_title_button(carom_app *app, carom_rect rect, const char *path) {
    pool_save_title title = shown_title(path);
    const size_t date_length = strlen("2027-01-05 19:30");
    if (rect.width >= narrow_row || strspn(title.text, "0123456789-: ") <= date_length ||
        title.text[date_length] != ' ') {
        return carom_ui_button(app, rect, title.text);
    }
    const bool pressed = carom_ui_button(app, rect, "");
    title.text[date_length] = '\0';
    carom_canvas *canvas = carom_app_canvas(app);
    carom_text_style style = {16, carom_rgb(CAROM_UI_TEXT), CAROM_ALIGN_CENTRE, false,
                              rect.width - gap};
    carom_draw_text(canvas, carom_rect_point(rect, 0.5, 0.32), style, title.text + date_length + 1);
    style.size = 13;
    style.color = carom_rgb(CAROM_UI_MUTED);
    carom_draw_text(canvas, carom_rect_point(rect, 0.5, 0.72), style, title.text);
    return pressed;
}

static const char *draw_page(pool_open_dialog *dialog, carom_app *app) {
    const char *chosen = NULL;
    const bool downloads = carom_transfer_download_folder() != NULL;
    const int first = dialog->page * PAGE_SIZE;
    for (int index = first; index < first + dialog->rows; index++) {
        carom_rect row = carom_ui_row(app);
        if (index >= dialog->list.count) {
            continue;
        }
        const pool_save *save = &dialog->list.items[index];
        const bool has_review = lists_matches(dialog) && row.width >= narrow_row;
        const bool has_more = downloads || (lists_matches(dialog) && !has_review);
        const carom_rect last = pool_cut_right(&row, side_width, gap);
        const carom_rect middle = has_review ? pool_cut_right(&row, side_width, gap) : last;
        if (draw_title_button(app, row, save->path)) {
            chosen = save->path;
        }
        if (has_review && carom_ui_button(app, middle, "Review")) {
            review(dialog, save);
        }
        if (carom_ui_button(app, last, has_more ? "More" : "Delete")) {
            *(has_more ? &dialog->selected : &dialog->to_delete) = save;
        }
    }
    return chosen;
}

static const char *note_for(carom_app *app, const pool_save_list *list) {
    if (list->is_incomplete) {
        return "Out of memory: some files are not listed.";
    }
    if (carom_transfer_download_folder() || carom_input_by_touch(app)) {
        return list->count > 0 ? "To keep these safe elsewhere, use Export in Settings."
                               : "None is saved yet.";
    }
    return list->count > 0 ? "To open any other file, drop it on the window."
                           : "None is saved yet. To open a file, drop it on the window.";
}

// Returns a link that the player has pasted, or NULL.
static const char *draw_last_row(carom_app *app, bool *cancelled) {
    const bool has_picker = carom_transfer_download_folder() != NULL;
    carom_rect cells[3];
    carom_ui_footer(app);
    carom_ui_cells(app, cells, 2 + has_picker, 90);
    *cancelled = carom_ui_button(app, cells[0], "Cancel");
    if (has_picker && carom_ui_button(app, cells[2], "A file…")) {
        carom_transfer_choose_file();
    }
    const char *link = carom_ui_button(app, cells[1], has_picker ? "A link…" : "Paste a link")
                           ? carom_transfer_pasted_link()
                           : NULL;
    if (link && !pool_is_link(link)) {
        carom_ui_warn(app, "That is not a link to a shot. Copy one first.");
        return NULL;
    }
    return link;
}

const char *pool_open_dialog_draw(pool_open_dialog *dialog, carom_app *app) {
    static const char *const kinds[POOL_SAVE_KIND_COUNT] = {"Matches", "Copies", "Layouts",
                                                            "Tables", "Online"};
    if (dialog->to_delete) {
        draw_question(dialog, app);
        return NULL;
    }
    if (dialog->selected) {
        draw_file_actions(dialog, app);
        return NULL;
    }
    carom_ui_dialog_begin(app, "Open", 780);
    if (carom_ui_choice(app, carom_ui_row(app), "Show", &dialog->kind, kinds,
                        POOL_SAVE_KIND_COUNT)) {
        dialog->page = 0;
        read_list(dialog);
    }
    if (page_count(dialog) > 1) {
        // It comes before the list, where a shorter page does not move the focus.
        dialog->page = pool_pager(app, carom_ui_row(app), gap, "Newer", "Older", dialog->page,
                                  page_count(dialog));
    } else if (dialog->has_pager_row) {
        carom_ui_row(app);
    }
    const char *chosen = draw_page(dialog, app);
    carom_ui_paragraph(app, note_for(app, &dialog->list));
    bool cancelled;
    const char *link = draw_last_row(app, &cancelled);
    if (carom_ui_dialog_end(app) || cancelled) {
        pool_open_dialog_close(dialog);
        carom_app_pause(app); // back to the menu that opened it
        return NULL;
    }
    return link ? link : chosen;
}

#include "pool/record/ui/screen.h"

#include "platform/clock.h"
#include "platform/fs.h"
#include "platform/transfer.h"
#include "pool/record/csv.h"
#include "pool/record/scan.h"
#include "pool/record/ui/pages.h"

#include <carom/scores.h>

#include <stdio.h>
#include <stdlib.h>

typedef enum page_kind { SUMMARY, RESULTS, POTTING, TRENDS, OTHER_GAMES, PAGE_COUNT } page_kind;

enum { WIDTH = 980, LEAST_WIDE = 540, PAGE_HEIGHT = 372, LOW_PAGE_HEIGHT = 200, MOST_FAULTS = 5 };

// In s. Reading takes half of the time that a frame does, within these.
static const double SHORTEST_SLICE = 0.008;
static const double LONGEST_SLICE = 0.03;
static const double REBUILD_INTERVAL = 0.4;

struct pool_record_screen {
    carom_app *app;
    pool_scan *scan;
    double read_at, built_at; // s

    pool_record record;    // of the chosen family
    pool_boards boards;    // good while the log is as it was
    uint64_t log_revision; // by which that is known
    int page, family, board;
    pool_identity person; // 0 for whoever has played most
    int first_lines[2];
    bool wants_export; // once every file has been read
};

static void rebuild(pool_record_screen *screen) {
    int count;
    const pool_record_file *files = pool_scan_files(screen->scan, &count);
    pool_record_free(&screen->record);
    if (!pool_record_build(&screen->record, files, count, screen->family)) {
        carom_ui_warn(screen->app, "There is not enough memory for the record.");
    }
    screen->built_at = carom_clock_seconds();
}

pool_record_screen *pool_record_screen_create(carom_app *app, const char *name) {
    pool_record_screen *screen = calloc(1, sizeof *screen);
    if (screen == NULL || (screen->scan = pool_scan_create(NULL)) == NULL) {
        free(screen);
        carom_ui_warn(app, "There is not enough memory for the record.");
        return NULL;
    }
    screen->app = app;
    screen->family = POOL_ALL_GAMES;
    screen->person = name != NULL ? pool_identity_of_name(name) : 0;
    rebuild(screen);
    const carom_result_log *log = carom_app_results(app);
    if (screen->record.match_count == 0 && pool_scan_left(screen->scan) == 0 && log != NULL &&
        carom_result_log_count(log) > 0) {
        screen->page = OTHER_GAMES;
    }
    return screen;
}

void pool_record_screen_destroy(pool_record_screen *screen) {
    if (screen != NULL) {
        pool_boards_free(&screen->boards);
        pool_record_free(&screen->record);
        pool_scan_destroy(screen->scan);
        free(screen);
    }
}

// ---- Reading and exporting ----------------------------------------------------------------------

static void read_on(pool_record_screen *screen) {
    if (pool_scan_left(screen->scan) == 0) {
        return;
    }
    const double start = carom_clock_seconds();
    const double end =
        start + carom_clamp((start - screen->read_at) / 2, SHORTEST_SLICE, LONGEST_SLICE);
    while (pool_scan_step(screen->scan) && carom_clock_seconds() < end) {
    }
    if (pool_scan_left(screen->scan) == 0 || end > screen->built_at + REBUILD_INTERVAL) {
        rebuild(screen);
    }
    screen->read_at = carom_clock_seconds();
    carom_app_redraw(screen->app);
}

static void follow_log(pool_record_screen *screen) {
    const carom_result_log *log = carom_app_results(screen->app);
    if (log != NULL && carom_result_log_revision(log) != screen->log_revision) {
        screen->log_revision = carom_result_log_revision(log);
        pool_boards_free(&screen->boards);
        if (!pool_boards_build(&screen->boards, log)) {
            carom_ui_warn(screen->app, "There is not enough memory for the record.");
        }
    }
}

// To a download, or else to a new file in the player's home folder.
static bool save_csv(carom_app *app, const carom_writer *text, carom_error *error) {
    const char *downloads = carom_transfer_download_folder();
    carom_file_path home;
    carom_fs_expand("~", home.text);
    char title[64];
    carom_clock_format_date(carom_clock_date(), "Carom record %Y-%m-%d", title, sizeof title);
    carom_claim claim;
    if (!carom_claim_new_file(downloads != NULL ? downloads : home.text, title, ".csv", &claim,
                              error)) {
        return false;
    }
    const bool saved = carom_writer_save(text, claim.path.text, error);
    if (saved) {
        carom_transfer_download(claim.path.text);
        carom_ui_toast(app, "Exported as %s",
                       downloads != NULL ? carom_fs_name_in(claim.path.text) : claim.path.text);
    }
    carom_claim_release(&claim);
    return saved;
}

// Everybody's record of every game, whatever is shown.
static void export_csv(const pool_record_screen *screen) {
    int count;
    const pool_record_file *files = pool_scan_files(screen->scan, &count);
    pool_record whole;
    carom_writer text = {0};
    carom_error error;
    if (pool_record_build(&whole, files, count, POOL_ALL_GAMES)) {
        pool_write_record_csv(&text, &whole, carom_app_results(screen->app), NULL);
    } else {
        text.fault = "out of memory";
    }
    if (!save_csv(screen->app, &text, &error)) {
        carom_ui_warn(screen->app, "Not exported: %s", error.text);
    }
    carom_writer_free(&text);
    pool_record_free(&whole);
}

// ---- Choices ------------------------------------------------------------------------------------

static const pool_person *shown_person(const pool_record_screen *screen) {
    const pool_person *person = pool_record_find(&screen->record, screen->person);
    return person != NULL || screen->record.person_count == 0 ? person : screen->record.people;
}

static bool choose_person(pool_record_screen *screen, carom_rect rect) {
    const pool_record *record = &screen->record;
    const char **names = (const char **)malloc((size_t)record->person_count * sizeof(const char *));
    for (int index = 0; names != NULL && index < record->person_count; index++) {
        names[index] = record->people[index].name;
    }
    int chosen = (int)(shown_person(screen) - record->people);
    const bool changed = names != NULL && carom_ui_choice(screen->app, rect, "", &chosen, names,
                                                          record->person_count);
    screen->person = changed ? record->people[chosen].identity : screen->person;
    free((void *)names);
    return changed;
}

static bool choose_family(pool_record_screen *screen, carom_rect rect) {
    const char *titles[POOL_MAX_GAMES + 1] = {"All games"};
    int families[POOL_MAX_GAMES + 1] = {POOL_ALL_GAMES};
    int count = 1;
    int chosen = 0;
    for (int family = 0; family < pool_game_count; family++) {
        if (screen->record.has_family[family]) {
            chosen = family == screen->family ? count : chosen;
            titles[count] = pool_games[family]->family;
            families[count++] = family;
        }
    }
    const bool changed = carom_ui_choice(screen->app, rect, "", &chosen, titles, count);
    if (changed) {
        screen->person = screen->person != 0 ? screen->person : shown_person(screen)->identity;
        screen->family = families[chosen];
        rebuild(screen);
    }
    return changed;
}

static bool choose_board(pool_record_screen *screen, carom_rect rect) {
    const size_t count = (size_t)screen->boards.count;
    char *texts = malloc(count * POOL_BOARD_TITLE_SIZE);
    const char **titles = (const char **)malloc(count * sizeof(const char *));
    const bool has_room = texts != NULL && titles != NULL;
    for (size_t index = 0; has_room && index < count; index++) {
        titles[index] = texts + index * POOL_BOARD_TITLE_SIZE;
        pool_board_title(&screen->boards.items[index], texts + index * POOL_BOARD_TITLE_SIZE);
    }
    screen->board = screen->board < (int)count ? screen->board : 0;
    const bool changed =
        has_room && carom_ui_choice(screen->app, rect, "", &screen->board, titles, (int)count);
    free(texts);
    free((void *)titles);
    return changed;
}

// ---- Drawing ------------------------------------------------------------------------------------

// A phone on its side.
static bool is_low(carom_app *app) {
    return carom_canvas_bounds(carom_app_canvas(app)).height < 500;
}

// It takes the room of the choices too.
static void draw_empty_page(const pool_page_layout *page, double row_height, const char *headline,
                            const char *advice) {
    static const uint32_t balls[] = {0xf2c230, 0xf4f1e8, 0xd8362f};
    carom_app *app = page->app;
    const double height = is_low(app)     ? 140
                          : page->is_wide ? page->height + row_height + POOL_CARD_GAP
                                          : 230;
    const carom_rect room = carom_ui_space(app, height);
    const carom_vec2 middle = carom_rect_centre(room);
    for (int ball = 0; ball < 3; ball++) {
        carom_draw_sphere(carom_app_canvas(app),
                          carom_v2(middle.x + (ball - 1) * 44, middle.y - 48), 19,
                          carom_rgb(balls[ball]));
    }
    pool_chart_text(
        app, carom_v2(middle.x, middle.y - 2),
        pool_chart_bold(pool_chart_style(21, CAROM_UI_TEXT, CAROM_ALIGN_CENTRE, room.width)), "%s",
        headline);
    carom_draw_paragraph(
        carom_app_canvas(app), carom_v2(middle.x, middle.y + 18),
        pool_chart_style(16, CAROM_UI_MUTED, CAROM_ALIGN_CENTRE, carom_min(room.width, 460)),
        advice);
}

static void draw_pool_page(pool_record_screen *screen, const pool_page_layout *page) {
    const carom_rect row = carom_ui_row(screen->app);
    bool changed = choose_person(screen, carom_rect_column(row, 0, 2, POOL_CARD_GAP));
    changed |= choose_family(screen, carom_rect_column(row, 1, 2, POOL_CARD_GAP));
    if (changed) {
        screen->first_lines[0] = screen->first_lines[1] = 0;
    }
    const pool_person *person = shown_person(screen);
    if (person != NULL && screen->page == RESULTS) {
        pool_results_page(page, person, screen->first_lines);
    } else if (person != NULL) {
        (screen->page == SUMMARY   ? pool_summary_page
         : screen->page == POTTING ? pool_potting_page
                                   : pool_trends_page)(page, person);
    }
}

// Returns the first row.
static carom_rect draw_page(pool_record_screen *screen) {
    static const char *const titles[PAGE_COUNT] = {"Summary", "Results", "Potting", "Trends",
                                                   "Other games"};
    carom_app *app = screen->app;
    const carom_rect row = carom_ui_row(app);
    const pool_page_layout page = {app, row.width >= LEAST_WIDE,
                                   is_low(app) ? LOW_PAGE_HEIGHT : PAGE_HEIGHT};
    if (carom_ui_choice(app, row, "", &screen->page, titles, PAGE_COUNT)) {
        screen->first_lines[0] = screen->first_lines[1] = 0;
    }
    if (screen->page == OTHER_GAMES && screen->boards.count == 0) {
        draw_empty_page(&page, row.height, "No results yet",
                        "Slime Volleyball, air hockey, drills and best scores will show here.");
    } else if (screen->page == OTHER_GAMES) {
        if (choose_board(screen, carom_ui_row(app))) {
            screen->first_lines[0] = 0;
        }
        pool_board_page(&page, &screen->boards.items[screen->board], screen->first_lines);
    } else if (screen->record.person_count > 0) {
        draw_pool_page(screen, &page);
    } else if (pool_scan_left(screen->scan) > 0) {
        draw_empty_page(&page, row.height, "Reading your matches", "");
    } else {
        draw_empty_page(&page, row.height, "No matches yet",
                        "Play a match of pool, and each name gets its results, a rating and plots "
                        "of how it is going.");
    }
    return row;
}

// On an upright phone it fills the dialog out to the screen's height, so that the choice of page
// stays under the finger.
static carom_rect status_row(carom_app *app, carom_rect first_row) {
    const double frame = 172; // the title, the buttons, the margins and this row
    const double least = first_row.width < LEAST_WIDE ? carom_app_safe_area(app).height - frame : 0;
    const carom_rect row = carom_ui_space(app, 16);
    const double lack = least - (row.y - first_row.y);
    return lack > 0 ? carom_rect_moved(row, 0, carom_ui_space(app, lack).height) : row;
}

static void draw_status(const pool_record_screen *screen, carom_rect row) {
    carom_app *app = screen->app;
    const pool_record *record = &screen->record;
    const carom_vec2 at = carom_rect_point(row, 0, 0.5);
    const carom_result_log *log = carom_app_results(app);
    const int damaged = log != NULL ? carom_result_log_damaged(log) : 0;
    const int left = pool_scan_left(screen->scan);
    int count;
    pool_scan_files(screen->scan, &count);
    const carom_text_style plain =
        pool_chart_style(14, CAROM_UI_MUTED, CAROM_ALIGN_LEFT, row.width);
    const carom_text_style bad = pool_chart_style(14, CAROM_UI_BAD, CAROM_ALIGN_LEFT, row.width);
    if (left > 0) {
        const carom_rect bar = carom_rect_at(row.x + row.width * 0.6, at.y - 3, row.width * 0.4, 6);
        pool_chart_text(app, at, plain, "Reading %d of %d…", count - left + 1, count);
        carom_draw_rect(carom_app_canvas(app), bar, 3, carom_fill(carom_rgb(CAROM_UI_CONTROL)));
        carom_draw_rect(carom_app_canvas(app),
                        carom_rect_at(bar.x, bar.y, bar.width * (count - left) / count, bar.height),
                        3, carom_fill(carom_rgb(CAROM_UI_ACCENT)));
    } else if (screen->page == OTHER_GAMES && damaged > 0) {
        pool_chart_text(app, at, bad, "%d damaged %s left out.", damaged,
                        damaged == 1 ? "result is" : "results are");
    } else if (screen->page != OTHER_GAMES && record->unreadable_count > 0) {
        pool_chart_text(app, at, bad, "%d %s cannot be read%s.", record->unreadable_count,
                        record->unreadable_count == 1 ? "file" : "files",
                        screen->page == RESULTS ? "" : ": see Results");
    } else if (screen->page != OTHER_GAMES && record->match_count > 0) {
        pool_chart_text(app, at, plain, "From %d %s on this device.", record->match_count,
                        record->match_count == 1 ? "match" : "matches");
    }
}

static void draw_faults(const pool_record_screen *screen) {
    int count;
    const pool_record_file *files = pool_scan_files(screen->scan, &count);
    for (int index = 0, shown = 0; index < count && shown < MOST_FAULTS; index++) {
        if (files[index].fault != NULL) {
            const char *path = files[index].save->path;
            carom_ui_paragraph(screen->app, files[index].fault + (carom_fs_name_in(path) - path));
            shown++;
        }
    }
}

bool pool_record_screen_draw(pool_record_screen *screen) {
    carom_app *app = screen->app;
    read_on(screen);
    follow_log(screen);
    carom_ui_dialog_begin(app, "Record", WIDTH);
    const carom_rect first_row = draw_page(screen);
    if (screen->page == RESULTS) {
        draw_faults(screen);
    }
    draw_status(screen, status_row(app, first_row));
    if (!is_low(app)) {
        carom_ui_footer(app);
    }
    carom_rect row = carom_ui_row(app);
    const double width = carom_min(row.width, 400);
    row = carom_rect_at(row.x + row.width - width, row.y, width, row.height);
    carom_ui_enable(app, screen->record.match_count > 0 || screen->boards.count > 0);
    screen->wants_export |= carom_ui_button(app, carom_rect_column(row, 0, 2, POOL_CARD_GAP),
                                            screen->wants_export ? "Exporting…" : "Export CSV");
    carom_ui_enable(app, true);
    const bool closed = carom_ui_button(app, carom_rect_column(row, 1, 2, POOL_CARD_GAP), "Close");
    if (screen->wants_export && pool_scan_left(screen->scan) == 0) {
        screen->wants_export = false;
        export_csv(screen);
    }
    return !carom_ui_dialog_end(app) && !closed;
}

#include "pool/storage/storage.h"

#include "platform/transfer.h"
#include "pool/files/table_file.h"
#include "pool/hud/menu_item.h"
#include "pool/setup/command_line.h"
#include "pool/storage/opening.h"
#include "pool/storage/sharing.h"

#include <carom/online.h>

static bool is_online(const carom_app *app) {
    return carom_online_origin_of(app) != CAROM_ONLINE_NONE;
}

// The unfinished match, unless the command line asks for another kind.
static bool resume(pool_storage *storage, const pool_table *table) {
    carom_app *app = storage->modes->session->app;
    pool_opening last;
    if (!pool_opening_read_last(&last, app)) {
        return false;
    }
    if (!pool_command_line_accepts(app, table, pool_match_setup_of(last.opened.match))) {
        pool_opening_discard(&last);
        return false;
    }
    pool_opening_resume(&last, storage->saving, app);
    return true;
}

// A table that the match's game does not suit is practised on.
static void practise_if_unsuited(pool_modes *modes, const pool_table *table) {
    const pool_rules *rules = &pool_match_setup_of(modes->match_mode.match)->rules;
    const char *misfit = pool_rules_misfit(rules, table);
    if (misfit) {
        pool_modes_practise_on(modes, table);
        carom_ui_toast(modes->session->app,
                       "This is practice. Your match's rules cannot be played on this table: %s.",
                       misfit);
    }
}

// There is always a match, even behind a layout that is opened. Behind a room it is a new one,
// which gives the room's set-up and is never played, so the player's own stays as it is.
static bool begin_play(pool_storage *storage, const pool_table *table) {
    const pool_session *session = storage->modes->session;
    carom_app *app = session->app;
    const char *path = carom_app_option(app, "open");
    if (path && is_online(app)) {
        return carom_app_fail(app, "--open and --join cannot be used together");
    }
    if (carom_app_choice(app, "doubles", POOL_SINGLES) != POOL_SINGLES && is_online(app)) {
        return carom_app_fail(app, "--doubles and --join cannot be used together");
    }
    pool_match_setup setup;
    carom_error error;
    if (!pool_command_line_setup(app, session->prefs, table, &setup, &error)) {
        return carom_app_fail(app, "%s", error.text);
    }
    if (table && (carom_app_option(app, "rules") || is_online(app)) &&
        !pool_rules_suit(&setup.rules, table)) {
        return carom_app_fail(app, "%s cannot be played on the table \"%s\": %s",
                              pool_game_name(setup.rules.game), table->name,
                              pool_rules_misfit(&setup.rules, table));
    }
    pool_opening opening = {0};
    if (path && !pool_opening_read(&opening, path, table ? table : &pool_table_classic, &error)) {
        return carom_app_fail(app, "%s", error.text);
    }
    const bool opens_match = opening.opened.match != NULL;
    if (opens_match) {
        pool_opening_show(&opening, storage->saving, storage->modes);
    } else if (carom_app_option(app, "new") || is_online(app) ||
               !resume(storage, path ? NULL : table)) {
        pool_storage_request_match(storage, &setup);
    }
    pool_storage_poll(storage);
    if (!session->def) {
        return carom_app_fail(app, "out of memory");
    }
    if (path && !opens_match) {
        pool_opening_show(&opening, storage->saving, storage->modes);
    } else if (table && !path) {
        practise_if_unsuited(storage->modes, table);
    }
    return true;
}

static void note_change(void *saving) {
    pool_saving_note_change(saving);
}

static void note_hint(void *saving) {
    pool_saving_note_hint(saving);
}

bool pool_storage_start(pool_storage *storage, pool_modes *modes) {
    carom_app *app = modes->session->app;
    *storage = (pool_storage){.modes = modes, .saving = pool_saving_create(app)};
    modes->match_mode.listener = (pool_match_listener){storage->saving, note_change, note_hint};
    const char *table_name = carom_app_option(app, "table");
    pool_table table = pool_table_classic;
    carom_error error;
    if (table_name && !pool_load_table(table_name, &table, &error)) {
        return carom_app_fail(app, "%s", error.text);
    }
    return storage->saving ? begin_play(storage, table_name ? &table : NULL)
                           : carom_app_fail(app, "out of memory");
}

static void close_record(pool_storage *storage) {
    pool_record_screen_destroy(storage->record);
    storage->record = NULL;
}

void pool_storage_destroy(pool_storage *storage) {
    close_record(storage);
    pool_open_dialog_close(&storage->open_dialog);
    pool_saving_destroy(storage->saving);
}

void pool_storage_request_match(pool_storage *storage, const pool_match_setup *setup) {
    pool_saving_request_new(storage->saving, pool_match_create(setup));
}

void pool_storage_open(pool_storage *storage, const char *path) {
    pool_open_path(storage->saving, storage->modes, path);
    pool_open_dialog_close(&storage->open_dialog);
    close_record(storage);
}

void pool_storage_poll(pool_storage *storage) {
    bool waits;
    pool_match *match = pool_saving_poll(storage->saving, &waits);
    if (match) {
        pool_modes_begin_match(storage->modes, match, waits);
    }
}

bool pool_storage_holds_play(const pool_storage *storage) {
    return storage->open_dialog.is_open || storage->record != NULL ||
           pool_saving_holds_play(storage->saving);
}

bool pool_storage_draw_dialog(pool_storage *storage) {
    if (pool_saving_draw(storage->saving)) {
        return true;
    }
    if (storage->record != NULL) {
        if (!pool_record_screen_draw(storage->record)) {
            close_record(storage);
            carom_app_pause(storage->modes->session->app); // back to the menu that opened it
        }
        return true;
    }
    if (!storage->open_dialog.is_open) {
        return false;
    }
    const char *chosen = pool_open_dialog_draw(&storage->open_dialog, storage->modes->session->app);
    if (chosen) {
        pool_storage_open(storage, chosen);
    }
    return true;
}

// On the first person in the match.
static void open_record(pool_storage *storage) {
    const pool_player *players = pool_match_setup_of(storage->modes->match_mode.match)->players;
    close_record(storage);
    storage->record = pool_record_screen_create(storage->modes->session->app,
                                                players[players[0].seat != POOL_SEAT_HUMAN].name);
}

void pool_storage_menu_rows(pool_storage *storage, const carom_rect cells[4]) {
    const pool_session *session = storage->modes->session;
    carom_app *app = session->app;
    const bool in_match = pool_modes_in_match(storage->modes);
    if (pool_menu_item(app, cells[0], "Open…", true)) {
        pool_open_dialog_show(&storage->open_dialog,
                              in_match ? POOL_SAVE_MATCHES : POOL_SAVE_LAYOUTS);
    }
    const char *copy_label = carom_transfer_download_folder() ? "Download" : "Save a copy";
    if (in_match && pool_menu_item(app, cells[1], copy_label, true)) {
        pool_saving_copy(storage->saving);
    }
    if (!in_match &&
        pool_menu_item(app, cells[1], "Save the layout", session->stage == POOL_STAGE_AIMING)) {
        pool_save_layout(app, &session->pending);
    }
    const char *label =
        session->stage == POOL_STAGE_REPLAYING ? "Share this shot" : "Share the last shot";
    const double label_width = 180;
    if (pool_menu_item(app, cells[2], cells[2].width < label_width ? "Share shot" : label,
                       pool_can_share_shot(session))) {
        pool_share_shot(storage->modes);
    }
    if (in_match && pool_menu_item(app, cells[3], "Record", true)) {
        open_record(storage);
    }
}

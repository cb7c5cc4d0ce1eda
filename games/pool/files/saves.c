#include "pool/files/saves.h"

#include "platform/clock.h"
#include "platform/fs.h"
#include "pool/files/layout_file.h"
#include "pool/files/table_file.h"
#include "pool/rules/wording.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ENDING ".json"
#define SUCCESSOR_ENDING ".v2.json" // of a match that goes on from a version 1 file

static const char *const folder_names[POOL_SAVE_KIND_COUNT] = {
    "pool/matches", "pool/shared", "pool/layouts", POOL_TABLES_FOLDER, "pool/online"};
static const carom_folder homes[] = {CAROM_FOLDER_DATA, CAROM_FOLDER_STATE};
enum { HOME_COUNT = sizeof homes / sizeof *homes };

// The real path of a kind's folder. False if there is none.
static bool find_folder(carom_folder home, pool_save_kind kind, carom_file_path *folder) {
    carom_file_path path;
    carom_error no_home;
    return carom_folder_path(home, folder_names[kind], &path, &no_home) &&
           carom_fs_resolve(path.text, folder->text) == 0;
}

pool_save_title pool_title_of_path(const char *path) {
    const char *name = carom_fs_name_in(path);
    const char *ending = carom_file_has_ending(name, SUCCESSOR_ENDING) ? SUCCESSOR_ENDING
                         : carom_file_has_ending(name, ENDING)         ? ENDING
                                                                       : "";
    pool_save_title title;
    snprintf(title.text, sizeof title.text, "%.*s", (int)(strlen(name) - strlen(ending)), name);
    return title;
}

// The game that a new player gets goes without saying.
static void say_match(pool_sentence *text, const pool_match_setup *setup) {
    const pool_game_def *game = setup->rules.game;
    pool_say(text, "%s v %s", pool_name_team(setup, 0).text, pool_name_team(setup, 1).text);
    if (setup->rules_name[0] != '\0') {
        pool_say(text, " (%s)", setup->rules_name);
    } else if (strcmp(game->family, pool_games[0]->family) != 0) {
        pool_say(text, " (%s)", game->title);
    }
}

pool_save_title pool_title_now(const pool_match *match) {
    return pool_title_on(carom_clock_date(), match);
}

pool_save_title pool_title_on(int64_t when, const pool_match *match) {
    char date[32];
    carom_clock_format_date(when, "%Y-%m-%d %H.%M", date, sizeof date);
    pool_sentence text = {""};
    pool_say(&text, "%s ", date);
    if (match != NULL) {
        say_match(&text, pool_match_setup_of(match));
    } else {
        pool_say(&text, "layout");
    }
    pool_save_title title;
    snprintf(title.text, sizeof title.text, "%.*s", (int)sizeof title.text - 1, text.text);
    return title;
}

// The match in a home's folder that has another's title, with this ending.
static bool find_same_title(const char *path, carom_folder home, const char *ending,
                            carom_file_path *found) {
    carom_file_path folder;
    return find_folder(home, POOL_SAVE_MATCHES, &folder) &&
           snprintf(found->text, sizeof found->text, "%s/%s%s", folder.text,
                    pool_title_of_path(path).text, ending) < CAROM_FILE_PATH_SIZE &&
           carom_file_exists(found->text);
}

// A version 1 file that Carom 1.0 has written since is a match of its own again.
static bool has_successor(const char *path) {
    carom_file_path successor;
    return !carom_file_has_ending(path, SUCCESSOR_ENDING) &&
           find_same_title(path, CAROM_FOLDER_DATA, SUCCESSOR_ENDING, &successor) &&
           carom_fs_modified(successor.text) >= carom_fs_modified(path);
}

// ---- Listing ------------------------------------------------------------------------------------

typedef struct listing {
    bool hides_continued; // version 1 matches
    carom_file_path folder;
    pool_save_list list;
} listing;

static bool make_room(pool_save_list *list) {
    if (list->count == list->capacity) {
        const int capacity = 2 * list->capacity + 16;
        pool_save *items = realloc(list->items, (size_t)capacity * sizeof *items);
        if (items == NULL) {
            return false;
        }
        list->items = items;
        list->capacity = capacity;
    }
    return true;
}

static void add_save(const carom_fs_entry *entry, void *context) {
    listing *found = context;
    if (!carom_file_has_ending(entry->name, ENDING)) {
        return;
    }
    const size_t size = strlen(found->folder.text) + sizeof "/" + strlen(entry->name);
    char *path = make_room(&found->list) ? malloc(size) : NULL;
    if (path == NULL) {
        found->list.is_incomplete = true;
        return;
    }
    snprintf(path, size, "%s/%s", found->folder.text, entry->name);
    if (found->hides_continued && has_successor(path)) {
        free(path);
    } else {
        found->list.items[found->list.count++] = (pool_save){path, entry->modified, entry->size};
    }
}

// Names start with the date, which orders files that were all copied at once.
static int newer_first(const void *first, const void *second) {
    const pool_save *a = first;
    const pool_save *b = second;
    return a->modified != b->modified
               ? (a->modified < b->modified) - (a->modified > b->modified)
               : strcmp(carom_fs_name_in(b->path), carom_fs_name_in(a->path));
}

static void add_saves(listing *found, pool_save_kind kind) {
    const int home_count = kind >= POOL_SAVE_TABLES ? 1 : HOME_COUNT; // Carom 1.0 had none of those
    for (int home = 0; home < home_count; home++) {
        carom_file_path folder;
        if (find_folder(homes[home], kind, &folder) &&
            strcmp(folder.text, found->folder.text) != 0) {
            found->folder = folder;
            carom_fs_list(folder.text, add_save, found);
        }
    }
}

static pool_save_list sorted(pool_save_list list) {
    if (list.count > 0) {
        qsort(list.items, (size_t)list.count, sizeof(pool_save), newer_first);
    }
    return list;
}

pool_save_list pool_list_saves(pool_save_kind kind) {
    listing found = {.hides_continued = kind == POOL_SAVE_MATCHES};
    add_saves(&found, kind);
    return sorted(found.list);
}

pool_save_list pool_list_match_files(const char *folder) {
    listing found = {0};
    if (folder != NULL) {
        snprintf(found.folder.text, sizeof found.folder.text, "%s", folder);
        carom_fs_list(folder, add_save, &found);
    } else {
        add_saves(&found, POOL_SAVE_MATCHES);
        add_saves(&found, POOL_SAVE_ONLINE);
        add_saves(&found, POOL_SAVE_COPIES);
    }
    return sorted(found.list);
}

void pool_save_list_free(pool_save_list *list) {
    for (int index = 0; index < list->count; index++) {
        free(list->items[index].path);
    }
    free(list->items);
    *list = (pool_save_list){0};
}

static bool delete_file(const char *path, carom_error *error) {
    carom_claim claim;
    const carom_claim_result claimed = carom_claim_file(path, &claim, error);
    if (claimed == CAROM_CLAIM_BUSY) {
        return carom_fail(error, "%s is being played", pool_title_of_path(path).text);
    }
    // A full disk may have no room for the claim, and deleting is then the remedy.
    const int cause = carom_fs_remove(path);
    if (claimed == CAROM_CLAIM_HELD) {
        carom_claim_release(&claim);
    }
    return cause == 0 || cause == ENOENT ||
           carom_fail(error, "%s: cannot delete: %s", path, strerror(cause));
}

bool pool_delete_save(const char *path, carom_error *error) {
    carom_file_path real;
    const bool is_successor =
        carom_file_has_ending(path, SUCCESSOR_ENDING) && pool_is_own_match(path, &real);
    carom_file_path hidden[HOME_COUNT];
    int count = 0;
    for (int home = 0; is_successor && home < HOME_COUNT; home++) {
        count += find_same_title(path, homes[home], ENDING, &hidden[count]) &&
                 has_successor(hidden[count].text);
    }
    bool deleted = delete_file(path, error);
    while (deleted && count > 0) {
        deleted = delete_file(hidden[--count].text, error);
    }
    return deleted;
}

// ---- Opening ------------------------------------------------------------------------------------

bool pool_open_file_with_log(const char *path, const pool_table *usual_table, pool_opened *opened,
                             pool_match_file *file, carom_error *error) {
    *opened = (pool_opened){0};
    *file = (pool_match_file){0};
    carom_json_reader *reader = carom_json_open(path, error);
    if (reader == NULL) {
        return false;
    }
    carom_json_copy_to(reader, &file->log.text);
    carom_json first;
    bool good = carom_json_expect_next(reader, &first);
    if (good && pool_is_match_head(first)) {
        opened->match = pool_read_match(first, file);
        good = opened->match != NULL;
    } else if (good && pool_is_table_object(first)) {
        opened->is_table = true;
        opened->table = pool_read_table(first);
        good = carom_json_expect_end(reader);
    } else if (good) {
        opened->table = *usual_table;
        good = pool_read_practice_layout(first, &opened->table, &opened->layout, &opened->shot);
    }
    carom_json_close(reader);
    return good;
}

bool pool_open_file(const char *path, pool_opened *opened, carom_error *error) {
    pool_match_file file;
    const bool good = pool_open_file_with_log(path, &pool_table_classic, opened, &file, error);
    carom_writer_free(&file.log.text);
    return good;
}

bool pool_is_own_match(const char *path, carom_file_path *real_path) {
    if (carom_fs_resolve(path, real_path->text) != 0) {
        return false;
    }
    const size_t length = (size_t)(carom_fs_name_in(real_path->text) - real_path->text) - 1;
    for (int home = 0; home < HOME_COUNT; home++) {
        carom_file_path folder;
        if (find_folder(homes[home], POOL_SAVE_MATCHES, &folder) && strlen(folder.text) == length &&
            strncmp(folder.text, real_path->text, length) == 0) {
            return carom_file_has_ending(real_path->text, ENDING);
        }
    }
    return false;
}

// ---- New files ----------------------------------------------------------------------------------

bool pool_claim_match_file(const char *title, bool continues_version_1, carom_claim *claim,
                           carom_error *error) {
    carom_file_path folder;
    if (!carom_folder_path(CAROM_FOLDER_DATA, folder_names[POOL_SAVE_MATCHES], &folder, error) ||
        !carom_claim_new_file(folder.text, title, continues_version_1 ? SUCCESSOR_ENDING : ENDING,
                              claim, error)) {
        return false;
    }
    if (!continues_version_1 || strcmp(pool_title_of_path(claim->path.text).text, title) == 0) {
        return true;
    }
    // "TITLE 2.v2.json" would take the place of another match, "TITLE 2.json".
    carom_claim_release(claim);
    char other[sizeof(pool_save_title) + sizeof " continued"];
    snprintf(other, sizeof other, "%s continued", title);
    return carom_claim_new_file(folder.text, other, ENDING, claim, error);
}

// The file's size if it is the start of a text, and otherwise 0.
static size_t size_if_start_of(const char *path, const carom_writer *text) {
    FILE *file = carom_fs_open(path);
    if (file == NULL) {
        return 0;
    }
    size_t size = 0;
    int byte;
    while ((byte = getc(file)) != EOF && size < text->size &&
           byte == (unsigned char)text->bytes[size]) {
        size++;
    }
    const bool is_start = byte == EOF && !ferror(file);
    fclose(file);
    return is_start ? size : 0;
}

bool pool_claim_online_file(const char *title, const carom_writer *text, carom_claim *claim,
                            size_t *held, carom_error *error) {
    pool_save_list list = pool_list_saves(POOL_SAVE_ONLINE);
    *held = 0;
    for (int index = 0; index < list.count && *held == 0; index++) {
        const char *path = list.items[index].path;
        carom_error busy;
        if (size_if_start_of(path, text) > 0 &&
            carom_claim_file(path, claim, &busy) == CAROM_CLAIM_HELD &&
            (*held = size_if_start_of(path, text)) == 0) { // it has changed meanwhile
            carom_claim_release(claim);
        }
    }
    pool_save_list_free(&list);
    carom_file_path folder;
    return *held > 0 ||
           (carom_folder_path(CAROM_FOLDER_DATA, folder_names[POOL_SAVE_ONLINE], &folder, error) &&
            carom_claim_new_file(folder.text, title, ENDING, claim, error));
}

void pool_log_begin_now(pool_match_log *log, const pool_match *match) {
    // The seed tells machines apart, and the time tells apart two matches with one seed.
    const int64_t now = carom_clock_date_ns();
    pool_log_begin(log, match, pool_match_setup_of(match)->seed ^ (uint64_t)now,
                   now / CAROM_NS_PER_SECOND);
}

static bool export_to(const char *folder, const carom_writer *text, const char *title,
                      carom_file_path *path, carom_error *error) {
    carom_claim claim;
    if (!carom_claim_new_file(folder, title, ENDING, &claim, error)) {
        return false;
    }
    *path = claim.path;
    const bool saved = carom_writer_save(text, path->text, error);
    carom_claim_release(&claim);
    return saved;
}

static bool export_as(pool_save_kind kind, const carom_writer *text, const char *title,
                      carom_file_path *path, carom_error *error) {
    carom_file_path folder;
    const bool saved = carom_folder_path(CAROM_FOLDER_DATA, folder_names[kind], &folder, error) &&
                       export_to(folder.text, text, title, path, error);
    if (saved) {
        carom_file_put_first(path->text, ENDING);
    }
    return saved;
}

bool pool_export_match_text(const carom_writer *text, const char *title, const char *folder,
                            carom_file_path *path, carom_error *error) {
    return folder != NULL ? export_to(folder, text, title, path, error)
                          : export_as(POOL_SAVE_COPIES, text, title, path, error);
}

bool pool_export_layout(const pool_layout *layout, const pool_stroke *stroke, carom_file_path *path,
                        carom_error *error) {
    const pool_save_title title = pool_title_now(NULL);
    carom_writer text = {0};
    pool_write_layout(&text, title.text, layout, stroke);
    const bool saved = export_as(POOL_SAVE_LAYOUTS, &text, title.text, path, error);
    carom_writer_free(&text);
    return saved;
}

static bool find_kept_table(const pool_table *table, carom_file_path *path) {
    pool_save_list list = pool_list_saves(POOL_SAVE_TABLES);
    bool found = false;
    for (int index = 0; index < list.count && !found; index++) {
        pool_table kept;
        carom_error unreadable;
        snprintf(path->text, sizeof path->text, "%s", list.items[index].path);
        found = pool_load_table(path->text, &kept, &unreadable) && pool_table_equals(&kept, table);
    }
    pool_save_list_free(&list);
    return found;
}

bool pool_keep_table(const pool_table *table, const char *title, carom_file_path *path,
                     carom_error *error) {
    if (find_kept_table(table, path)) {
        return true;
    }
    carom_writer text = {0};
    pool_write_table_file(&text, table);
    const bool saved = export_as(POOL_SAVE_TABLES, &text, title, path, error);
    carom_writer_free(&text);
    return saved;
}

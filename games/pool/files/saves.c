#include "pool/files/saves.h"

#include "pool/files/layout_file.h"
#include "pool/files/match_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define MATCHES_FOLDER "pool/matches"
#define SHARED_FOLDER "pool/shared"
#define LAYOUTS_FOLDER "pool/layouts"
#define ENDING ".json"

struct pool_autosave {
    bool has_file;
    carom_claim claim;
    pool_match_text text;
};

// "2027-01-05 19.30 Ana v Bo", or without a match "2027-01-05 19.30 layout".
typedef struct file_title {
    char text[2 * POOL_NAME_SIZE + 40];
} file_title;

static file_title title_for(const pool_match *match) {
    file_title title = {""};
    const time_t now = time(NULL);
    const size_t used = strftime(title.text, sizeof title.text, "%Y-%m-%d %H.%M ", localtime(&now));
    if (match != NULL) {
        const pool_player *players = pool_match_setup_of(match)->players;
        snprintf(title.text + used, sizeof title.text - used, "%s v %s", players[0].name,
                 players[1].name);
    } else {
        snprintf(title.text + used, sizeof title.text - used, "layout");
    }
    return title;
}

static bool claim_new_file(const char *folder_name, const char *title, carom_claim *claim,
                           carom_error *error) {
    carom_file_path folder;
    return carom_folder_path(CAROM_FOLDER_STATE, folder_name, &folder, error) &&
           carom_claim_new_file(folder.text, title, ENDING, claim, error);
}

pool_autosave *pool_autosave_create(void) {
    return calloc(1, sizeof(pool_autosave));
}

static void let_file_go(pool_autosave *autosave) {
    if (autosave->has_file) {
        carom_claim_release(&autosave->claim);
        autosave->has_file = false;
    }
}

void pool_autosave_destroy(pool_autosave *autosave) {
    if (autosave != NULL) {
        let_file_go(autosave);
        carom_writer_free(&autosave->text.writer);
        free(autosave);
    }
}

static pool_match *load_match(const char *path, carom_error *error) {
    carom_json_reader *reader = carom_json_open(path, error);
    carom_json head;
    pool_match *match =
        reader != NULL && carom_json_expect_next(reader, &head) ? pool_read_match(head) : NULL;
    carom_json_close(reader);
    return match;
}

int pool_list_saved(pool_shelf shelf, carom_file_path *paths, int capacity) {
    const char *name = shelf == POOL_SHELF_MATCHES ? MATCHES_FOLDER : LAYOUTS_FOLDER;
    carom_file_path folder;
    carom_error no_folder; // and so no files
    return carom_folder_path(CAROM_FOLDER_STATE, name, &folder, &no_folder)
               ? carom_file_list(folder.text, ENDING, paths, capacity)
               : 0;
}

pool_resume pool_autosave_resume(pool_autosave *autosave, pool_match **match, carom_error *error) {
    *match = NULL;
    carom_file_path path;
    if (pool_list_saved(POOL_SHELF_MATCHES, &path, 1) == 0) {
        return POOL_RESUME_NOTHING;
    }
    carom_error when_saving; // a read-only folder is reported then
    const carom_claim_result claim = carom_claim_file(path.text, &autosave->claim, &when_saving);
    if (claim == CAROM_CLAIM_BUSY) {
        return POOL_RESUME_NOTHING;
    }
    autosave->has_file = claim == CAROM_CLAIM_HELD;
    pool_match *saved = load_match(path.text, error);
    if (saved != NULL && pool_match_winner(saved) == POOL_NOBODY) {
        *match = saved;
        return POOL_RESUME_MATCH;
    }
    const pool_resume result = saved == NULL ? POOL_RESUME_FAILED : POOL_RESUME_NOTHING;
    pool_match_destroy(saved);
    let_file_go(autosave);
    return result;
}

static bool save_as_newest(const carom_writer *writer, const char *path, carom_error *error) {
    const bool saved = carom_writer_save(writer, path, error);
    if (saved) {
        carom_file_put_first(path, ENDING);
    }
    return saved;
}

bool pool_autosave_write(pool_autosave *autosave, const pool_match *match, carom_error *error) {
    if (pool_match_recorded(match) == 0) {
        return true;
    }
    if (!autosave->has_file) {
        if (!claim_new_file(MATCHES_FOLDER, title_for(match).text, &autosave->claim, error)) {
            return false;
        }
        autosave->has_file = true;
    }
    pool_write_match(&autosave->text, match);
    return save_as_newest(&autosave->text.writer, autosave->claim.path.text, error);
}

static bool open_layout(carom_json object, pool_opened *opened) {
    pool_layout_file *file = malloc(sizeof *file);
    if (file == NULL) {
        return carom_json_fail(object, "out of memory");
    }
    const bool good = pool_read_layout(object, POOL_BALL_COUNT - 1, file);
    if (good) {
        for (int index = 0; index < file->count; index++) {
            opened->layout.on_table |= pool_set_of((int)file->ids[index]);
            opened->layout.positions[file->ids[index]] = file->balls[index].position;
        }
        pool_hand_over_cue_ball(&opened->layout, POOL_HAND_ANYWHERE);
        opened->has_stroke = file->has_stroke;
        opened->stroke = file->has_stroke ? file->stroke : (pool_stroke){0};
    }
    free(file);
    return good;
}

bool pool_open_file(const char *path, pool_opened *opened, carom_error *error) {
    *opened = (pool_opened){0};
    carom_json_reader *reader = carom_json_open(path, error);
    carom_json first;
    bool good = reader != NULL && carom_json_expect_next(reader, &first);
    if (good && pool_is_match_head(first)) {
        opened->match = pool_read_match(first);
        good = opened->match != NULL;
    } else if (good) {
        good = open_layout(first, opened);
    }
    carom_json_close(reader);
    return good;
}

// Frees the writer.
static bool export_text(carom_writer *writer, const char *folder, const char *title,
                        carom_file_path *path, carom_error *error) {
    carom_claim claim;
    bool saved = claim_new_file(folder, title, &claim, error);
    if (saved) {
        *path = claim.path;
        saved = save_as_newest(writer, path->text, error);
        carom_claim_release(&claim);
    }
    carom_writer_free(writer);
    return saved;
}

bool pool_export_match(const pool_match *match, carom_file_path *path, carom_error *error) {
    pool_match_text text = {0};
    pool_write_match(&text, match);
    return export_text(&text.writer, SHARED_FOLDER, title_for(match).text, path, error);
}

bool pool_export_layout(const pool_layout *layout, const pool_stroke *stroke, carom_file_path *path,
                        carom_error *error) {
    const file_title title = title_for(NULL);
    carom_writer writer = {0};
    pool_write_layout(&writer, title.text, layout, stroke);
    return export_text(&writer, LAYOUTS_FOLDER, title.text, path, error);
}

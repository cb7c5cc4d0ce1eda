#include "pool/study/own_drills.h"

#include "platform/clock.h"
#include "platform/fs.h"
#include "pool/files/saves.h"
#include "pool/study/excerpt.h"
#include "pool/study/goal.h"

#include <carom/hash.h>
#include <carom/results.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FOLDER "pool/own-shots"
#define ENDING ".json"

// Imports can add to the limit. What is beyond this many goes at a later pruning.
enum { MOST_FILES = 4 * POOL_MAX_OWN_DRILLS };

static const char game_name[] = "pool";
static const char category[] = "Your own shots";
static const double least_cost = 0.02;

// ---- The folder ---------------------------------------------------------------------------------

typedef struct listing {
    carom_file_path *paths; // the newest first; the caller frees them
    int count;
} listing;

static listing list_files(void) {
    carom_file_path folder;
    carom_error no_home;
    listing files = {malloc(MOST_FILES * sizeof *files.paths), 0};
    if (files.paths != NULL && carom_folder_path(CAROM_FOLDER_DATA, FOLDER, &folder, &no_home)) {
        files.count = carom_file_list(folder.text, ENDING, files.paths, MOST_FILES);
    }
    return files;
}

// NULL for a file that somebody else has put there.
static const char *key_of_path(const carom_file_path *path) {
    const char *name = carom_fs_name_in(path->text);
    return strspn(name, "0123456789abcdef") == POOL_OWN_DRILL_KEY_DIGITS ? name : NULL;
}

// An import keeps another device's file of the same position as "KEY 2".
static bool is_repeat(const listing *files, int index) {
    for (int i = 0; i < index; i++) {
        const char *key = key_of_path(&files->paths[i]);
        if (key &&
            strncmp(key, key_of_path(&files->paths[index]), POOL_OWN_DRILL_KEY_DIGITS) == 0) {
            return true;
        }
    }
    return false;
}

static void prune(void) {
    const listing files = list_files();
    for (int i = 0, kept = 0; i < files.count; i++) {
        if (key_of_path(&files.paths[i]) &&
            (is_repeat(&files, i) || ++kept > POOL_MAX_OWN_DRILLS)) {
            carom_fs_remove(files.paths[i].text);
        }
    }
    free(files.paths);
}

// ---- Keeping ------------------------------------------------------------------------------------

// Where a ball in hand was put is part of the shot, and not of the position.
static uint64_t hash_of(const pool_state *state) {
    const pool_layout *layout = &state->layout;
    pool_sentence text = {""};
    pool_say(&text, "%s %d", pool_game_name(state->rules.game), state->team);
    uint64_t hash = carom_hash_bytes(CAROM_HASH_START, text.text, strlen(text.text));
    pool_set balls = state->hand == POOL_HAND_NONE ? layout->on_table : pool_object_balls(layout);
    while (balls != 0) {
        hash =
            carom_hash_bytes(hash, &layout->positions[pool_set_take(&balls)], sizeof(carom_vec2));
    }
    return hash;
}

static bool keep(const pool_match *match, int turn, carom_error *error) {
    const uint64_t hash = hash_of(&pool_match_turn(match, turn)->before);
    char name[sizeof FOLDER "/" ENDING + POOL_OWN_DRILL_KEY_DIGITS];
    snprintf(name, sizeof name, FOLDER "/%016" PRIx64 ENDING, hash);
    carom_file_path path;
    if (!carom_folder_path(CAROM_FOLDER_DATA, name, &path, error)) {
        return false;
    }
    if (carom_file_exists(path.text)) {
        return true;
    }
    pool_match *excerpt = pool_excerpt_turn(match, turn);
    if (excerpt == NULL) {
        return carom_fail(error, "out of memory");
    }
    const int64_t now = carom_clock_date();
    pool_match_log log = {0};
    pool_log_begin(&log, excerpt, hash, now);
    pool_log_changes(&log, excerpt, now);
    const bool is_saved = carom_writer_save(&log.text, path.text, error);
    if (is_saved) {
        carom_file_put_first(path.text, ENDING);
    }
    carom_writer_free(&log.text);
    pool_match_destroy(excerpt);
    return is_saved;
}

// Luck is nothing to practise, and nor is a break.
static bool is_worth_a_drill(const pool_match *match, const pool_shot_review *shot) {
    return shot->is_done && pool_shot_cost(shot) >= least_cost &&
           (shot->verdict == POOL_VERDICT_POOR_CHOICE || shot->verdict == POOL_VERDICT_MISS ||
            shot->verdict == POOL_VERDICT_NEAR_MISS) &&
           !pool_match_turn(match, shot->turn)->before.is_break;
}

static int count_worse(const pool_match *match, const pool_shot_review *shots, int count,
                       int index) {
    const double cost = pool_shot_cost(&shots[index]);
    int worse = 0;
    for (int i = 0; i < count; i++) {
        const double other = pool_shot_cost(&shots[i]);
        worse += shots[i].player == shots[index].player && is_worth_a_drill(match, &shots[i]) &&
                 (other > cost || (other == cost && i < index));
    }
    return worse;
}

bool pool_makes_own_drill(const pool_match *match, const pool_shot_review *shots, int count,
                          int index, pool_players learners) {
    return ((learners >> shots[index].player) & 1) != 0 && is_worth_a_drill(match, &shots[index]) &&
           count_worse(match, shots, count, index) < POOL_OWN_DRILLS_A_RACK;
}

int pool_keep_own_drills(const pool_match *match, const pool_shot_review *shots, int count,
                         pool_players learners, carom_error *error) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (pool_makes_own_drill(match, shots, count, i, learners)) {
            kept += keep(match, shots[i].turn, error);
        }
    }
    if (kept > 0) {
        prune();
    }
    return kept;
}

// ---- Loading ------------------------------------------------------------------------------------

static bool load(const carom_file_path *path, pool_own_drill *drill) {
    pool_opened opened = {0};
    pool_match_file file = {0};
    carom_error unread;
    const bool is_shot =
        pool_open_file_with_log(path->text, &pool_table_classic, &opened, &file, &unread) &&
        opened.match != NULL && pool_match_played(opened.match) == 1 &&
        pool_match_turn(opened.match, 0)->action.kind == POOL_ACTION_SHOOT;
    carom_writer_free(&file.log.text);
    if (!is_shot) {
        pool_match_destroy(opened.match);
        return false;
    }
    *drill = (pool_own_drill){.match = opened.match, .date = file.log.started};
    memcpy(drill->key, key_of_path(path), POOL_OWN_DRILL_KEY_DIGITS);
    return true;
}

static void mark_passed(pool_own_drills *drills) {
    carom_error unread;
    carom_result_log *log = carom_result_log_create(NULL, &unread);
    const int count =
        log != NULL && carom_result_log_refresh(log, &unread) ? carom_result_log_count(log) : 0;
    for (int index = 0; index < count; index++) {
        const carom_result *result = carom_result_log_at(log, index);
        if (result->outcome == CAROM_OUTCOME_WON && strcmp(result->category, category) == 0) {
            for (int i = 0; i < drills->count; i++) {
                drills->items[i].is_passed |= strcmp(result->detail, drills->items[i].key) == 0;
            }
        }
    }
    carom_result_log_destroy(log);
}

pool_own_drills pool_own_drills_load(void) {
    pool_own_drills drills = {0};
    const listing files = list_files();
    for (int i = 0; i < files.count && drills.count < POOL_MAX_OWN_DRILLS; i++) {
        if (key_of_path(&files.paths[i]) && !is_repeat(&files, i)) {
            drills.count += load(&files.paths[i], &drills.items[drills.count]);
        }
    }
    free(files.paths);
    if (drills.count > 0) {
        mark_passed(&drills);
    }
    return drills;
}

void pool_own_drills_free(pool_own_drills *drills) {
    for (int i = 0; i < drills->count; i++) {
        pool_match_destroy(drills->items[i].match);
    }
    drills->count = 0;
}

bool pool_own_drill_note(pool_own_drill *drill, bool has_passed, carom_error *error) {
    const int player = pool_match_turn(drill->match, 0)->player;
    carom_result result = {.game = game_name,
                           .category = category,
                           .name = pool_match_setup_of(drill->match)->players[player].name,
                           .score = has_passed,
                           .outcome = has_passed ? CAROM_OUTCOME_WON : CAROM_OUTCOME_LOST,
                           .detail = drill->key};
    drill->is_passed |= has_passed;
    carom_result_log *log = carom_result_log_create(NULL, error);
    const bool is_noted = log != NULL && carom_result_log_add(log, &result, error);
    carom_result_log_destroy(log);
    return is_noted;
}

pool_own_progress pool_own_drills_progress(void) {
    pool_own_drills drills = pool_own_drills_load();
    pool_own_progress progress = {.count = drills.count};
    for (int i = 0; i < drills.count; i++) {
        progress.passed += drills.items[i].is_passed;
    }
    pool_own_drills_free(&drills);
    return progress;
}

#include "pool/challenges/fixture.h"

#include "pool/files/match_parts.h"
#include "pool/files/saves.h"

#include <stdio.h>

#define MARK UINT64_C(0xf1c5e70000000000)
#define MARK_BITS UINT64_C(0xffffff0000000000)

uint64_t pool_fixture_seed(uint64_t bits) {
    return MARK | (bits & ~MARK_BITS);
}

bool pool_is_fixture_seed(uint64_t seed) {
    return (seed & MARK_BITS) == MARK;
}

// Reads only the file's head. 0 if that is no match's.
static uint64_t seed_of_file(const char *path) {
    carom_error unreadable;
    carom_json_reader *reader = carom_json_open(path, &unreadable);
    carom_json head;
    uint64_t seed = 0;
    if (reader != NULL && carom_json_next(reader, &head) && pool_is_match_head(head)) {
        seed = pool_read_setup(head).seed;
    }
    carom_json_close(reader);
    return seed;
}

// The place of the newest with a fixture's seed or, for 0, with any other. -1 if there is none.
static int find(uint64_t wanted, carom_file_path *path) {
    pool_save_list list = pool_list_saves(POOL_SAVE_MATCHES);
    int found = -1;
    for (int index = 0; index < list.count && found < 0; index++) {
        const uint64_t seed = seed_of_file(list.items[index].path);
        if ((pool_is_fixture_seed(seed) ? seed : 0) == wanted) {
            snprintf(path->text, sizeof path->text, "%s", list.items[index].path);
            found = index;
        }
    }
    pool_save_list_free(&list);
    return found;
}

bool pool_find_fixture_file(uint64_t seed, carom_file_path *path) {
    return find(seed, path) >= 0;
}

bool pool_find_friendly_file(carom_file_path *path, bool *is_behind_fixture) {
    const int place = find(0, path);
    *is_behind_fixture = place > 0;
    return place >= 0;
}

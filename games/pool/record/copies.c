#include "pool/record/copies.h"

#include <stdlib.h>
#include <string.h>

static uint64_t hash_of(const pool_record_file *file) {
    return file->summary->prefixes[file->summary->turn_count - 1];
}

// Of copies with the same turns, the first is the one that tells most: of an undo or a hint, and
// then of when it was played. A version 1 file has only its own date, which copying makes later.
static int by_hash(const void *first, const void *second) {
    const pool_record_file *a = *(const pool_record_file *const *)first;
    const pool_record_file *b = *(const pool_record_file *const *)second;
    if (hash_of(a) != hash_of(b)) {
        return hash_of(a) > hash_of(b) ? 1 : -1;
    }
    if (a->summary->event_count != b->summary->event_count) {
        return b->summary->event_count - a->summary->event_count;
    }
    if (a->summary->status != b->summary->status) {
        return (int)b->summary->status - (int)a->summary->status;
    }
    if (a->summary->date != b->summary->date) {
        return a->summary->date > b->summary->date ? 1 : -1;
    }
    return strcmp(a->save->path, b->save->path);
}

static int by_value(const void *first, const void *second) {
    const uint64_t a = *(const uint64_t *)first;
    const uint64_t b = *(const uint64_t *)second;
    return (a > b) - (a < b);
}

int pool_drop_copies(const pool_record_file **files, int count) {
    uint64_t *hashes = malloc(((size_t)count + 1) * sizeof *hashes);
    bool *is_short = calloc((size_t)count + 1, sizeof *is_short);
    if (hashes == NULL || is_short == NULL) {
        free(hashes);
        free(is_short);
        return -1;
    }
    qsort((void *)files, (size_t)count, sizeof(const pool_record_file *), by_hash);
    int distinct = 0;
    for (int index = 0; index < count; index++) {
        if (distinct == 0 || hash_of(files[index]) != hashes[distinct - 1]) {
            hashes[distinct] = hash_of(files[index]);
            files[distinct++] = files[index];
        }
    }
    for (int index = 0; index < distinct; index++) {
        const pool_match_summary *summary = files[index]->summary;
        for (int turn = 0; turn + 1 < summary->turn_count; turn++) {
            const uint64_t *found = bsearch(&summary->prefixes[turn], hashes, (size_t)distinct,
                                            sizeof *hashes, by_value);
            if (found != NULL) {
                is_short[found - hashes] = true;
            }
        }
    }
    int kept = 0;
    for (int index = 0; index < distinct; index++) {
        if (!is_short[index]) {
            files[kept++] = files[index];
        }
    }
    free(hashes);
    free(is_short);
    return kept;
}

// A signature, and then for each file a head and the bytes of its summary.
#include "pool/record/index.h"

#include "platform/fs.h"

#include <carom/hash.h>

#include <stdlib.h>
#include <string.h>

typedef struct entry_head {
    uint64_t key;
    uint64_t checksum; // of the key and the summary
    int64_t turn_count;
} entry_head;

typedef struct keyed_file {
    uint64_t key;
    pool_record_file *file;
} keyed_file;

static uint64_t signature(void) {
    const int layout[] = {POOL_SUMMARY_VERSION, (int)sizeof(pool_match_summary)};
    return carom_hash_bytes(carom_hash_bytes(CAROM_HASH_START, layout, sizeof layout),
                            pool_game_names_after_bars, strlen(pool_game_names_after_bars));
}

static uint64_t key_of(const pool_save *save) {
    const int64_t stamp[] = {save->modified, save->size};
    return carom_hash_bytes(carom_hash_bytes(CAROM_HASH_START, stamp, sizeof stamp), save->path,
                            strlen(save->path));
}

static int by_key(const void *first, const void *second) {
    const uint64_t a = ((const keyed_file *)first)->key;
    const uint64_t b = ((const keyed_file *)second)->key;
    return (a > b) - (a < b);
}

// NULL if it is damaged.
static pool_match_summary *read_summary(FILE *stream, const entry_head *head) {
    if (head->turn_count < 0 || head->turn_count > POOL_MAX_TURNS) {
        return NULL;
    }
    const size_t size = pool_match_summary_size((int)head->turn_count);
    pool_match_summary *summary = malloc(size);
    if (summary == NULL || fread(summary, size, 1, stream) != 1 ||
        carom_hash_bytes(head->key, summary, size) != head->checksum) {
        free(summary);
        return NULL;
    }
    return summary;
}

static bool read_entries(FILE *stream, const keyed_file *keyed, int count) {
    bool all_serve = true;
    entry_head head;
    for (size_t size; (size = fread(&head, 1, sizeof head, stream)) > 0;) {
        pool_match_summary *summary = size == sizeof head ? read_summary(stream, &head) : NULL;
        if (summary == NULL) {
            return false;
        }
        const keyed_file *found =
            bsearch(&(keyed_file){.key = head.key}, keyed, (size_t)count, sizeof *keyed, by_key);
        if (found != NULL && found->file->summary == NULL) {
            found->file->summary = summary;
        } else {
            free(summary);
            all_serve = false;
        }
    }
    return all_serve;
}

bool pool_index_load(const char *path, pool_record_file *files, int count) {
    FILE *stream = carom_fs_open(path);
    if (stream == NULL) {
        return true;
    }
    keyed_file *keyed = malloc(((size_t)count + 1) * sizeof *keyed);
    uint64_t found;
    bool all_serve =
        keyed != NULL && fread(&found, sizeof found, 1, stream) == 1 && found == signature();
    if (all_serve) {
        for (int index = 0; index < count; index++) {
            keyed[index] = (keyed_file){key_of(files[index].save), &files[index]};
        }
        qsort(keyed, (size_t)count, sizeof *keyed, by_key);
        all_serve = read_entries(stream, keyed, count);
    }
    free(keyed);
    fclose(stream);
    return all_serve;
}

void pool_index_write(carom_writer *bytes, const pool_record_file *files, int count) {
    const uint64_t start = signature();
    carom_write_bytes(bytes, (const char *)&start, sizeof start);
    for (int index = 0; index < count; index++) {
        const pool_match_summary *summary = files[index].summary;
        if (summary != NULL) {
            const size_t size = pool_match_summary_size(summary->turn_count);
            const uint64_t key = key_of(files[index].save);
            const entry_head head = {key, carom_hash_bytes(key, summary, size),
                                     summary->turn_count};
            carom_write_bytes(bytes, (const char *)&head, sizeof head);
            carom_write_bytes(bytes, (const char *)summary, size);
        }
    }
}

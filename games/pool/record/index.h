// The record's index: the summary of each match file, with the size and date that the file had. It
// is only a cache, so one that is missing, damaged or from another release is taken as empty.
#ifndef POOL_RECORD_INDEX_H
#define POOL_RECORD_INDEX_H

#include "pool/files/saves.h"
#include "pool/record/summary.h"

typedef struct pool_record_file {
    const pool_save *save;
    pool_match_summary *summary; // NULL until it has been read, or if it cannot be
    char *fault;                 // why it cannot be, or NULL
} pool_record_file;

// Gives each file that has not changed its summary. Returns false if the index holds anything else.
bool pool_index_load(const char *path, pool_record_file *files, int count);

// Words the index of the files that have summaries.
void pool_index_write(carom_writer *bytes, const pool_record_file *files, int count);

#endif

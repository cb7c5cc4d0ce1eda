// Finds the match files and summarises each: from the index where it can, and otherwise by reading
// the file, in steps that are short enough to take between frames.
#ifndef POOL_RECORD_SCAN_H
#define POOL_RECORD_SCAN_H

#include "pool/record/index.h"

// In the state folder. Export leaves hidden folders out.
#define POOL_RECORD_INDEX "pool/.cache/record-index"

typedef struct pool_scan pool_scan;

// Of the player's own files, or of those in a folder, for which no index is kept. NULL when out of
// memory.
pool_scan *pool_scan_create(const char *folder);
// Keeps what has been read so far in the index. Accepts NULL.
void pool_scan_destroy(pool_scan *scan);

// Reads one line of a file, newest file first. False once all have been read.
bool pool_scan_step(pool_scan *scan);

// How many files have yet to be read.
int pool_scan_left(const pool_scan *scan);
// They live as long as the scan.
const pool_record_file *pool_scan_files(const pool_scan *scan, int *count);

#endif

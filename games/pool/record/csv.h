// The record as CSV, for a spreadsheet. docs/record.md lists the columns.
#ifndef POOL_RECORD_CSV_H
#define POOL_RECORD_CSV_H

#include "pool/record/record.h"

// Writes a row for each person in each match, and then for each in each result of the log, which
// may be NULL. Unless `name` is NULL too, the rows are only that person's.
void pool_write_record_csv(carom_writer *text, const pool_record *record,
                           const carom_result_log *log, const char *name);

// A cell that a spreadsheet takes as text and nothing else: in quotes, and after an apostrophe if
// it could be taken for a formula, a number, a date or a truth value.
void pool_write_csv_text(carom_writer *text, const char *cell);

#endif

// What importing needs of the log of results.
#ifndef CAROM_STORE_RESULTS_PRIVATE_H
#define CAROM_STORE_RESULTS_PRIVATE_H

#include <carom/writer.h>

// Adds to the program's own log those results in another log's text that it lacks, and counts them.
bool carom_results_merge(const carom_writer *text, int *added, carom_error *error);

#endif

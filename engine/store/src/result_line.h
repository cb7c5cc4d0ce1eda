// One line of the log of results.
#ifndef CAROM_STORE_RESULT_LINE_H
#define CAROM_STORE_RESULT_LINE_H

#include <carom/results.h>
#include <carom/writer.h>

void carom_result_line_write(carom_writer *text, const carom_result *result);

// Returns a block from malloc, in which the result is followed by its texts, or NULL for a line
// that is damaged.
carom_result *carom_result_line_read(const char *line, size_t size);

#endif

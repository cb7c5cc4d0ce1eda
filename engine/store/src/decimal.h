// Doubles of ordinary size to and from decimal text, with exactly the results of strtod and printf
// in the "C" locale, which take five to ten times as long. Other numbers are left to those.
#ifndef CAROM_STORE_DECIMAL_H
#define CAROM_STORE_DECIMAL_H

#include <stdint.h>

enum { CAROM_DECIMAL_SIZE = 32 }; // bytes that any number fits in

// Reads the JSON number at the start of a terminated text, and returns its end. NULL if there is
// none, or it is not an ordinary one.
const char *carom_decimal_read(const char *text, double *value);

// These return the end of what they wrote, which is not terminated.
char *carom_decimal_write_whole(char *text, int64_t value);
// The value must be finite. A typed 0.4 stays "0.4", and any other has "%.17g"'s digits.
char *carom_decimal_write(char *text, double value);

#endif

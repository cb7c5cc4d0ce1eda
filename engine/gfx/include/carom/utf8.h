// Steps through UTF-8 text a character at a time.
#ifndef CAROM_UTF8_H
#define CAROM_UTF8_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { CAROM_UTF8_MAX_BYTES = 4 };

// Returns the character at *text, which must not be the terminator, and moves past it. Bytes that
// are not UTF-8 give U+FFFD.
uint32_t carom_utf8_next(const char **text);
// The offset of the character before an offset, or 0.
size_t carom_utf8_previous(const char *text, size_t offset);
// Writes a character with no terminator, and returns how many bytes that took.
size_t carom_utf8_encode(uint32_t character, char bytes[CAROM_UTF8_MAX_BYTES]);

#ifdef __cplusplus
}
#endif

#endif

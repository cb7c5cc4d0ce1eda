#include <carom/utf8.h>

#include <stdbool.h>

enum { REPLACEMENT = 0xfffd, PAYLOAD_BITS = 6, PAYLOAD = 0x3f, CONTINUATION = 0x80 };

static bool continues(char byte) {
    return ((unsigned char)byte & ~PAYLOAD) == CONTINUATION;
}

static int continuations(uint32_t character) {
    return (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
}

uint32_t carom_utf8_next(const char **text) {
    const unsigned lead = (unsigned char)*(*text)++;
    if (lead < CONTINUATION) {
        return lead;
    }
    if (lead < 0xc2 || lead > 0xf4) {
        return REPLACEMENT;
    }
    const int more = 1 + (lead >= 0xe0) + (lead >= 0xf0);
    uint32_t character = lead & (unsigned)(PAYLOAD >> more);
    for (int i = 0; i < more; i++) {
        if (!continues(**text)) {
            return REPLACEMENT;
        }
        character = character << PAYLOAD_BITS | ((unsigned char)*(*text)++ & PAYLOAD);
    }
    const bool surrogate = character >= 0xd800 && character <= 0xdfff;
    return continuations(character) != more || surrogate || character > 0x10ffff ? REPLACEMENT
                                                                                 : character;
}

size_t carom_utf8_previous(const char *text, size_t offset) {
    while (offset > 0 && continues(text[offset - 1])) {
        offset--;
    }
    return offset > 0 ? offset - 1 : 0;
}

size_t carom_utf8_encode(uint32_t character, char bytes[CAROM_UTF8_MAX_BYTES]) {
    static const unsigned leads[CAROM_UTF8_MAX_BYTES] = {0, 0xc0, 0xe0, 0xf0};
    const int more = continuations(character);
    for (int i = more; i > 0; i--) {
        bytes[i] = (char)(CONTINUATION | (character & PAYLOAD));
        character >>= PAYLOAD_BITS;
    }
    bytes[0] = (char)(leads[more] | character);
    return (size_t)more + 1;
}

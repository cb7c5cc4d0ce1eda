#include "pool/challenges/names.h"

#include <carom/hash.h>

#include <string.h>

static int folded(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool pool_is_same_name(const char *a, const char *b) {
    for (; *a != '\0' && folded(*a) == folded(*b); a++) {
        b++;
    }
    return *a == '\0' && *b == '\0';
}

uint64_t pool_name_hash(const char *name) {
    uint64_t hash = CAROM_HASH_START;
    for (; *name != '\0'; name++) {
        const char letter = (char)folded(*name);
        hash = carom_hash_bytes(hash, &letter, 1);
    }
    return hash;
}

void pool_name_trim(char *name) {
    const char *start = name + strspn(name, " ");
    size_t length = strlen(start);
    while (length > 0 && start[length - 1] == ' ') {
        length--;
    }
    memmove(name, start, length);
    name[length] = '\0';
}

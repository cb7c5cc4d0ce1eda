#include "pool/challenges/names.h"

#include "pool/record/names.h"

#include <string.h>

bool pool_is_same_name(const char *a, const char *b) {
    return pool_identity_of_name(a) == pool_identity_of_name(b);
}

uint64_t pool_name_hash(const char *name) {
    return pool_identity_of_name(name);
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

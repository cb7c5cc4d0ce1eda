// Who is who. A person goes by name, whatever its letter case and spacing, and the computer by its
// level, whatever it is called.
#ifndef POOL_RECORD_NAMES_H
#define POOL_RECORD_NAMES_H

#include "pool/rules/match.h"

typedef uint64_t pool_identity;

pool_identity pool_identity_of_name(const char *name);
pool_identity pool_identity_of(const pool_player *player);

static inline bool pool_is_same_name(const char *a, const char *b) {
    return pool_identity_of_name(a) == pool_identity_of_name(b);
}

// Every name is wanted if `wanted` is NULL.
static inline bool pool_name_is_wanted(const char *name, const char *wanted) {
    return wanted == NULL || pool_is_same_name(name, wanted);
}

// Takes the spaces off both ends.
void pool_name_trim(char *name);

// As the record shows the player in a seat, from 0: a name with no space around it, "Player 2" for
// one who has none, or "Computer (hard)".
pool_player pool_shown_player(const pool_player *player, int index);

#endif

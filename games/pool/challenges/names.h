// Players' names, as progress is kept under them: as in the record, case and spacing do not matter.
#ifndef POOL_CHALLENGES_NAMES_H
#define POOL_CHALLENGES_NAMES_H

#include <stdbool.h>
#include <stdint.h>

bool pool_is_same_name(const char *a, const char *b);
// It is equal for names that are the same.
uint64_t pool_name_hash(const char *name);
// Takes the spaces off both ends.
void pool_name_trim(char *name);

#endif

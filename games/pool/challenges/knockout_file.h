// The player's one knockout, in the data folder. docs/challenges.md describes the file.
#ifndef POOL_CHALLENGES_KNOCKOUT_FILE_H
#define POOL_CHALLENGES_KNOCKOUT_FILE_H

#include "pool/challenges/knockout.h"

#include <carom/error.h>

// With no file, and after a failure, the knockout has no entrants.
bool pool_knockout_load(pool_knockout *knockout, carom_error *error);
bool pool_knockout_save(const pool_knockout *knockout, carom_error *error);

#endif

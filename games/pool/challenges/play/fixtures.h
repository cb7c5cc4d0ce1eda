// The ladder's and the knockout's matches at the table: beginning one, going on with one that was
// left, knowing one however it was opened, and keeping its result.
#ifndef POOL_CHALLENGES_FIXTURES_H
#define POOL_CHALLENGES_FIXTURES_H

#include "pool/challenges/knockout.h"
#include "pool/challenges/play/challenger.h"
#include "pool/storage/storage.h"

typedef enum pool_fixture_kind {
    POOL_FIXTURE_NONE, // a friendly match, or a fixture whose result was in before it was opened
    POOL_FIXTURE_LADDER,
    POOL_FIXTURE_KNOCKOUT
} pool_fixture_kind;

// Set storage and challenger, and leave the rest zero.
typedef struct pool_fixtures {
    pool_storage *storage;
    pool_challenger *challenger;

    // Of the match mode's match.
    uint64_t seed;
    pool_fixture_kind kind;
    int index; // its rung or its tie
    bool is_decided;

    pool_knockout knockout;   // as it was last read
    bool knockout_is_unsaved; // so it is not read again
    bool knockout_is_damaged;
    carom_error knockout_error;
} pool_fixtures;

// Call it whenever the storage has been polled.
void pool_fixtures_update(pool_fixtures *fixtures);

// Whether a fixture has been begun, and so is to be continued.
bool pool_fixtures_has_begun(const pool_fixtures *fixtures, uint64_t seed);
// The match that it replaces is saved first.
void pool_fixtures_play(pool_fixtures *fixtures, const pool_match_setup *setup);

// Another window may have changed it.
void pool_fixtures_read_knockout(pool_fixtures *fixtures);
void pool_fixtures_start_knockout(pool_fixtures *fixtures, const pool_entrants *entrants,
                                  const pool_match_setup *terms);

// An unfinished friendly match that a fixture has replaced.
typedef struct pool_set_aside {
    bool exists;
    carom_file_path path;
    pool_sentence players; // "Ana v Bo"
} pool_set_aside;

void pool_fixtures_find_set_aside(const pool_fixtures *fixtures, pool_set_aside *aside);

#endif

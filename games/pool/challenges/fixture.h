// A fixture is a match of the ladder or of a knockout. Its file is an ordinary match's, and it is
// known by its seed.
#ifndef POOL_CHALLENGES_FIXTURE_H
#define POOL_CHALLENGES_FIXTURE_H

#include <carom/files.h>

#include <stdint.h>

// Marks some random bits as a fixture's seed. Of other random seeds, one in 16 million looks so.
uint64_t pool_fixture_seed(uint64_t bits);
bool pool_is_fixture_seed(uint64_t seed);

// The newest of the player's matches that has this seed. False if there is none.
bool pool_find_fixture_file(uint64_t seed, carom_file_path *path);
// The newest that is no fixture, and whether any fixture has been played since.
bool pool_find_friendly_file(carom_file_path *path, bool *is_behind_fixture);

#endif

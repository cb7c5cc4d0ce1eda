// Copies of parts of a match, so that a review never touches the match itself.
#ifndef POOL_STUDY_EXCERPT_H
#define POOL_STUDY_EXCERPT_H

#include "pool/rules/match.h"

// Each is the caller's, and NULL when out of memory.

// The turns before one.
pool_match *pool_excerpt_until(const pool_match *match, int end);
// A match of singles between people, which opens with the position that a turn was played from.
pool_match *pool_excerpt_position(const pool_match *match, int turn);
// The same, with that turn played.
pool_match *pool_excerpt_turn(const pool_match *match, int turn);

#endif

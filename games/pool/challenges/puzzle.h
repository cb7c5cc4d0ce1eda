// The daily puzzle: one shot, made from the date alone, with the same bits on every platform.
#ifndef POOL_CHALLENGES_PUZZLE_H
#define POOL_CHALLENGES_PUZZLE_H

#include "pool/rules/drills.h"

// The day is as in day.h, and its weekday gives the kind of shot. The solution has been played, and
// still works with a small error in any one part. The texts live for ever. False when out of
// memory.
bool pool_puzzle_make(int day, pool_drill *puzzle);

#endif

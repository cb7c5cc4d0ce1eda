// Seeded worlds that use every feature of the engine between them, and a game that keeps changing
// them.
#ifndef TESTS_SOAK_BUSY_WORLD_H
#define TESTS_SOAK_BUSY_WORLD_H

#include <carom/physics.h>

// Any this many numbers in a row give each kind of world with each broad phase.
enum { BUSY_KINDS = 15 };

carom_world *busy_world_create(uint64_t number);

// Advances the world by 0.02 s, and then makes a change that depends on the number, the tick and
// the world alone. Returns a hash of the events, of what the world answered and of the bodies.
uint64_t busy_world_play(carom_world *world, uint64_t number, int tick);

#endif

// A gas: elastic discs at about 5 m/s that fill a fifth of a square box.
#ifndef TESTS_SUPPORT_GAS_H
#define TESTS_SUPPORT_GAS_H

#include <carom/physics.h>

#define GAS_RADIUS 0.5 // m

// The box runs from minus this to plus this, in m.
double gas_half_side(int count);
// Aborts if the engine refuses it.
carom_world *gas_create(int count, uint64_t seed);
// J
double gas_energy(const carom_world *world);
// The deepest overlap, of two discs or a disc and the box, in m. It sorts the places.
double gas_overlap(carom_vec2 *places, int count);

#endif

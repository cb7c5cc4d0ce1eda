// Seeded random numbers (SplitMix64), so that a match can be repeated from its seed.
//
// C leaves the order in which arguments and initialisers are evaluated open: draw each number in
// a statement of its own, or two compilers will play two different games.
#ifndef CAROM_RANDOM_H
#define CAROM_RANDOM_H

#include <carom/vec.h>

#include <stdint.h>

// Any value is a good seed: carom_random random = {seed};
typedef struct carom_random {
    uint64_t state;
} carom_random;

// The next 64 random bits.
static inline uint64_t carom_random_bits(carom_random *random) {
    random->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

// A whole number from 0 to count - 1.
static inline int carom_random_below(carom_random *random, int count) {
    return (int)(((carom_random_bits(random) >> 32) * (uint64_t)count) >> 32);
}

// Uniform between low and high.
static inline double carom_random_range(carom_random *random, double low, double high) {
    return low + (high - low) * ((double)(carom_random_bits(random) >> 11) * 0x1p-53);
}

// Normal, with mean 0 and standard deviation 1.
static inline double carom_random_normal(carom_random *random) {
    const double radius = sqrt(-2 * carom_log(1 - carom_random_range(random, 0, 1)));
    return radius * carom_cos(carom_random_range(random, 0, 2 * CAROM_PI));
}

#endif

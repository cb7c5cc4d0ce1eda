// A hash of exact values, for pinning results bit for bit.
#ifndef TESTS_SUPPORT_HASH_H
#define TESTS_SUPPORT_HASH_H

#include <carom/random.h>

#include <string.h>

static inline uint64_t hash_bits(uint64_t hash, uint64_t bits) {
    carom_random mixer = {hash ^ bits};
    return carom_random_bits(&mixer);
}

static inline uint64_t hash_double(uint64_t hash, double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return hash_bits(hash, bits);
}

static inline uint64_t hash_point(uint64_t hash, carom_vec2 point) {
    return hash_double(hash_double(hash, point.x), point.y);
}

#endif

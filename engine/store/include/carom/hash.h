// FNV-1a in 64 bits, to notice damage and to name contents. It is no defence against forgery.
#ifndef CAROM_HASH_H
#define CAROM_HASH_H

#include <stddef.h>
#include <stdint.h>

#define CAROM_HASH_START UINT64_C(0xcbf29ce484222325)

// Adds bytes to a hash, which starts as CAROM_HASH_START.
static inline uint64_t carom_hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    for (size_t at = 0; at < size; at++) {
        // NOLINTNEXTLINE(*UndefinedBinaryOperatorResult): it misreads the bytes of wider numbers
        hash = (hash ^ ((const unsigned char *)bytes)[at]) * UINT64_C(0x100000001b3);
    }
    return hash;
}

#endif

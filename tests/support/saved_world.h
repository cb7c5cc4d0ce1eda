// What the tests of saved worlds share with the fuzzer.
#ifndef TESTS_SUPPORT_SAVED_WORLD_H
#define TESTS_SUPPORT_SAVED_WORLD_H

#include <carom/query.h>
#include <carom/save.h>

#include <stdlib.h>

typedef struct saved_world {
    uint8_t *bytes; // to be freed
    size_t size;
} saved_world;

static inline saved_world save_world(const carom_world *world) {
    saved_world saved = {.size = carom_world_to_bytes(world, NULL, 0)};
    saved.bytes = malloc(saved.size);
    if (!saved.bytes || carom_world_to_bytes(world, saved.bytes, saved.size) != saved.size) {
        abort();
    }
    return saved;
}

// Makes the stated size and the checksum fit, in 32 bytes or more.
static inline void forge_checksum(saved_world saved) {
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (size_t k = 0; k < 8; k++) {
        saved.bytes[16 + k] = (uint8_t)((uint64_t)saved.size >> 8 * k);
    }
    for (size_t k = 0; k < saved.size - 8; k++) {
        hash = (hash ^ saved.bytes[k]) * UINT64_C(0x100000001b3);
    }
    for (size_t k = 0; k < 8; k++) {
        saved.bytes[saved.size - 8 + k] = (uint8_t)(hash >> 8 * k);
    }
}

// Loads bytes and, if they are accepted, walks, copies and saves the world. Capacities are first
// cut to 16 bits, so that a case costs little memory.
static inline carom_status load_forgery(saved_world saved) {
    for (size_t at = 26; at < 36 && at + 10 <= saved.size; at += 4) {
        saved.bytes[at] = saved.bytes[at + 1] = 0;
    }
    forge_checksum(saved);
    carom_world *world;
    const carom_status status = carom_world_from_bytes(saved.bytes, saved.size, NULL, NULL, &world);
    carom_world *copy = NULL;
    if (status == CAROM_OK && carom_world_clone(world, &copy) == CAROM_OK) {
        carom_body_info body;
        for (int32_t at = 0; carom_world_next_body(copy, &at, &body);) {
        }
        int32_t count;
        carom_world_overlap_circle(copy, carom_v2(0, 0), 1, NULL, NULL, 0, &count);
        free(save_world(copy).bytes);
    }
    carom_world_destroy(copy);
    carom_world_destroy(world);
    return status;
}

#endif

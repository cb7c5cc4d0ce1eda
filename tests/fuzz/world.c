// No bytes crash the reader of saved worlds, even with a checksum that fits. The input is read as
// it is, and also as edits to a busy world's bytes, so the target needs no corpus.
#include "fuzz/input.h"
#include "soak/busy_world.h"
#include "support/saved_world.h"

#include <string.h>

static saved_world busy_bytes(uint8_t choice) {
    static saved_world all[BUSY_KINDS];
    const uint64_t number = choice % BUSY_KINDS;
    if (!all[number].bytes) {
        carom_world *world = busy_world_create(number);
        for (int tick = 0; tick < 100; tick++) {
            busy_world_play(world, number, tick);
        }
        all[number] = save_world(world);
        carom_world_destroy(world);
    }
    return all[number];
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    carom_world *world;
    require((carom_world_from_bytes(bytes, size, NULL, NULL, &world) == CAROM_OK) ==
            (world != NULL));
    carom_world_destroy(world);
    if (size == 0) {
        return 0;
    }
    const saved_world whole = busy_bytes(bytes[0]);
    const saved_world edited = {malloc(whole.size), whole.size};
    require(edited.bytes);
    memcpy(edited.bytes, whole.bytes, whole.size);
    // Each edit is a place in two bytes, and a value.
    for (size_t at = 1; at + 3 <= size; at += 3) {
        edited.bytes[(size_t)(bytes[at] << 8 | bytes[at + 1]) % whole.size] = bytes[at + 2];
    }
    load_forgery(edited);
    free(edited.bytes);
    return 0;
}

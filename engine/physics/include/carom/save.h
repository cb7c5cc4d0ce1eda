// Saving a world as bytes that can be stored or sent, and making a world from them.
//
// The new world goes on as the old one would have, to the last bit. It has the same definition,
// time and ids, gives out the same ids next, and lists the same events. Only the impact hook, its
// context and carom_world_shortage, which are pointers, are not saved.
//
// The same calls give the same bytes on every platform, with any compiler. They start with
// "CAROMWLD", CAROM_SAVE_VERSION and CAROM_PHYSICS_VERSION, as little-endian 32-bit numbers, and
// end with a checksum.
//
// Across releases, this is the whole promise: a release loads the bytes of any other that has the
// same two versions, and refuses the rest with CAROM_ERROR_MISMATCH. It never misreads them. A
// patch release changes neither version; any other release may, and the change log then says so.
// Saves are not converted, so keep what must outlast an upgrade, such as levels and scores, in your
// own form.
//
// To go back within one run, carom_world_copy and carom_world_save are many times as fast.
#ifndef CAROM_SAVE_H
#define CAROM_SAVE_H

#include <carom/physics.h>

#ifdef __cplusplus
extern "C" {
#endif

// Rises whenever the layout of the bytes changes.
#define CAROM_SAVE_VERSION 1

// Returns how many bytes the world takes now, and writes them if the capacity is enough. So ask
// first with NULL and 0. The size depends on what the world holds, and not on its capacities.
CAROM_API size_t carom_world_to_bytes(const carom_world *world, void *bytes, size_t capacity);

// Makes a world from exactly the bytes that were written, and gives it an impact hook and its
// context, which may be NULL. Bytes that are cut short, damaged or not a world's give
// CAROM_ERROR_VALUE, and carom_status_text says which. On an error, *world is NULL.
//
// The checksum is no signature. Bytes that were forged to fit it load safely or not at all, but may
// give a world that no calls could make, and that is not safe to advance.
CAROM_API carom_status carom_world_from_bytes(const void *bytes, size_t size,
                                              carom_impact_hook *impact_hook, void *impact_context,
                                              carom_world **world);

#ifdef __cplusplus
}
#endif

#endif

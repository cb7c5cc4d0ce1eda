// Moves a state to bytes that are the same on every machine, or back from them. One function lists
// the members of a struct, and serves both ways.
//
// Values that are read are not checked, so read only what the same release wrote.
#ifndef CAROM_ARCHIVE_H
#define CAROM_ARCHIVE_H

#include <carom/physics.h>

// To learn the size, write to one that is all zero.
typedef struct carom_archive {
    bool reads;
    uint8_t *bytes;
    size_t capacity;
    size_t size;         // passed so far, even beyond the capacity
    carom_status status; // the first failure to read
} carom_archive;

// An integer, an enumeration, a bool or a double: little-endian, at its own size.
void carom_archive_number(carom_archive *archive, void *number, size_t size);
#define CAROM_ARCHIVE(archive, number) carom_archive_number(archive, &(number), sizeof(number))

void carom_archive_vec2(carom_archive *archive, carom_vec2 *vector);
void carom_archive_body(carom_archive *archive, carom_body_id *body);
// Reading replaces the world by a new one, with the old one's impact hook.
void carom_archive_world(carom_archive *archive, carom_world **world);

#endif

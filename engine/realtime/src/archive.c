#include <carom/archive.h>
#include <carom/save.h>

#include <string.h>

// The next bytes, or NULL if they lie beyond the capacity.
static uint8_t *pass(carom_archive *archive, size_t size) {
    const size_t at = archive->size;
    archive->size += size;
    if (at <= archive->capacity && size <= archive->capacity - at) {
        return archive->bytes + at;
    }
    if (archive->reads && archive->status == CAROM_OK) {
        archive->status = carom_refuse(CAROM_ERROR_VALUE, "the saved state is cut short");
    }
    return NULL;
}

void carom_archive_number(carom_archive *archive, void *number, size_t size) {
    static const uint16_t one = 1;
    const bool little_endian = *(const uint8_t *)&one == 1;
    uint8_t *saved = pass(archive, size);
    for (size_t i = 0; saved && i < size; i++) {
        uint8_t *own = (uint8_t *)number + (little_endian ? i : size - 1 - i);
        memcpy(archive->reads ? own : saved + i, archive->reads ? saved + i : own, 1);
    }
}

void carom_archive_vec2(carom_archive *archive, carom_vec2 *vector) {
    CAROM_ARCHIVE(archive, vector->x);
    CAROM_ARCHIVE(archive, vector->y);
}

void carom_archive_body(carom_archive *archive, carom_body_id *body) {
    CAROM_ARCHIVE(archive, body->index);
    CAROM_ARCHIVE(archive, body->generation);
}

void carom_archive_world(carom_archive *archive, carom_world **world) {
    uint32_t size = archive->reads ? 0 : (uint32_t)carom_world_to_bytes(*world, NULL, 0);
    CAROM_ARCHIVE(archive, size);
    uint8_t *saved = pass(archive, size);
    if (!saved || archive->status != CAROM_OK) {
        return;
    }
    if (!archive->reads) {
        carom_world_to_bytes(*world, saved, size);
        return;
    }
    const carom_world_def *def = carom_world_definition(*world);
    carom_world *loaded;
    archive->status =
        carom_world_from_bytes(saved, size, def->impact_hook, def->impact_context, &loaded);
    if (loaded) {
        carom_world_destroy(*world);
        *world = loaded;
    }
}

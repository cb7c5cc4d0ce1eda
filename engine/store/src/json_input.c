// A reader's bytes, from a file, a pipe or memory.
#include "platform/fs.h"
#include "reader.h"
#include "writer_private.h"

#include <string.h>

enum { BLOCK_SIZE = 1 << 15 };

bool carom_json_check_size(carom_json_reader *reader) {
    return reader->at - reader->start <= CAROM_JSON_MAX_BYTES ||
           carom_json_fail(carom_json_whole(reader), "an object may not be larger than %d MiB",
                           CAROM_JSON_MAX_BYTES >> 20);
}

static void drop_used(carom_json_reader *reader) {
    carom_writer *input = &reader->input;
    if (reader->start > 0) {
        input->size -= reader->start;
        memmove(input->bytes, input->bytes + reader->start, input->size + 1);
        reader->at -= reader->start;
        reader->start = 0;
    }
}

bool carom_json_read_more(carom_json_reader *reader) {
    if (reader->has_ended || reader->failed || !carom_json_check_size(reader)) {
        return false;
    }
    drop_used(reader);
    carom_writer *input = &reader->input;
    size_t size = reader->file == NULL && reader->end - reader->next < BLOCK_SIZE
                      ? (size_t)(reader->end - reader->next)
                      : BLOCK_SIZE;
    if (!carom_writer_reserve(input, size + 1)) {
        return carom_json_fail(carom_json_whole(reader), "out of memory");
    }
    char *block = input->bytes + input->size;
    int cause = 0;
    if (reader->file != NULL) {
        cause = carom_fs_read_some(reader->file, block, BLOCK_SIZE, &size);
    } else {
        memcpy(block, reader->next, size);
        reader->next += size;
    }
    block[size] = '\0';
    input->size += size;
    reader->has_ended = size == 0;
    if (cause != 0) {
        reader->failed = true;
        carom_fail(reader->error, "%s: cannot read: %s", reader->name, strerror(cause));
    }
    return size > 0;
}

int carom_json_byte_ahead(carom_json_reader *reader, size_t ahead) {
    while (reader->at + ahead >= reader->input.size) {
        if (!carom_json_read_more(reader)) {
            return EOF;
        }
    }
    return (unsigned char)reader->input.bytes[reader->at + ahead];
}

// What the writer shares with the reader, whose buffers are writers too.
#ifndef CAROM_STORE_WRITER_PRIVATE_H
#define CAROM_STORE_WRITER_PRIVATE_H

#include <carom/writer.h>

// False, and a fault, when out of memory.
bool carom_writer_grow(carom_writer *writer, size_t room);

// Makes room for this many more bytes, which may move the others.
static inline bool carom_writer_reserve(carom_writer *writer, size_t room) {
    return room <= writer->capacity - writer->size || carom_writer_grow(writer, room);
}

// Whether a byte is ASCII that stands for itself between quotes.
static inline bool carom_json_is_plain(char byte) {
    return (signed char)byte >= ' ' && byte != '"' && byte != '\\';
}

// A backup is full of three escapes, and any other is left to Jansson. This gives the letter that
// follows the backslash, or 0.
static inline char carom_json_escape_of(int byte) {
    return (char)(byte == '\n' ? 'n' : byte == '"' || byte == '\\' ? byte : 0);
}

// The reverse.
static inline char carom_json_escaped_by(int letter) {
    return (char)(letter == 'n' ? '\n' : letter == '"' || letter == '\\' ? letter : 0);
}

#endif

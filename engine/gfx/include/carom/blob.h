// Files built into the program, so that it runs from any folder. In CMake,
//
//     carom_embed(my_game shaders/felt.frag assets/wood.png)
//
// defines one constant for each file, named after it. Declare those that you use:
//
//     extern const carom_blob embedded_felt_frag, embedded_wood_png;
#ifndef CAROM_BLOB_H
#define CAROM_BLOB_H

#include <stddef.h>

typedef struct carom_blob {
    const char *name; // the file's, for messages
    const unsigned char *bytes;
    size_t size;
} carom_blob;

#endif

// What the libFuzzer targets share. They keep their input in the working folder.
#ifndef TESTS_FUZZ_INPUT_H
#define TESTS_FUZZ_INPUT_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static inline void require(bool condition) {
    if (!condition) {
        abort();
    }
}

static inline void write_input(const char *path, const void *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    if (file == NULL) {
        abort();
    }
    fwrite(bytes, 1, size, file);
    fclose(file);
}

#endif

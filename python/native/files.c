#include "files.h"

#include "pool/api/errors.h"

#include <carom/files.h>

bool carom_py_file_write(const char *path, const char *bytes, size_t size) {
    return carom_file_write(path, bytes, size, pool_api_error());
}

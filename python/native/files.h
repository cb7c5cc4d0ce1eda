// Saving a file so that a crash cannot damage it.
#ifndef CAROM_PYTHON_FILES_H
#define CAROM_PYTHON_FILES_H

#include <carom/pool.h>

// After a failure, carom_pool_error says why.
CAROM_API bool carom_py_file_write(const char *path, const char *bytes, size_t size);

#endif

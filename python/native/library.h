// What the package as a whole takes from the C libraries.
#ifndef CAROM_PYTHON_LIBRARY_H
#define CAROM_PYTHON_LIBRARY_H

#include <carom/physics.h>

CAROM_API carom_version carom_py_version(void);
CAROM_API const char *carom_py_status_text(carom_status status);

#endif

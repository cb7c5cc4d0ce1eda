#include "library.h"

carom_version carom_py_version(void) {
    return carom_get_version();
}

const char *carom_py_status_text(carom_status status) {
    return carom_status_text(status);
}

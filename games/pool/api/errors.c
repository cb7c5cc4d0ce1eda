#include "pool/api/errors.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static _Thread_local carom_error last_error;

const char *carom_pool_error(void) {
    return last_error.text;
}

carom_error *pool_api_error(void) {
    return &last_error;
}

bool pool_api_fail(const char *format, ...) {
    carom_error error; // apart, since an argument may be the last error
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error.text, sizeof error.text, format, arguments);
    va_end(arguments);
    return carom_fail(&last_error, "%s", error.text);
}

void pool_api_blame(const char *list, int index) {
    pool_api_fail("%s[%d]: %s", list, index, last_error.text);
}

carom_status pool_api_status(carom_status status) {
    if (status != CAROM_OK) {
        pool_api_fail("%s", carom_status_text(status));
    }
    return status;
}

carom_status pool_api_out_of_memory(void) {
    return pool_api_status(carom_refuse(CAROM_ERROR_MEMORY, NULL));
}

bool pool_api_check_real(const char *what, double value, double min, double max) {
    if (value >= min && value <= max) {
        return true;
    }
    return isnan(value)
               ? pool_api_fail("%s is NaN", what)
               : pool_api_fail("%s must be from %g to %g, not %.9g", what, min, max, value);
}

bool pool_api_check_int(const char *what, int value, int min, int max) {
    return (value >= min && value <= max) ||
           pool_api_fail("%s must be from %d to %d, not %d", what, min, max, value);
}

bool pool_api_find_name(const char *what, const char *name, const char *const *names, int count,
                        int *index) {
    for (*index = 0; name != NULL && *index < count; ++*index) {
        if (strcmp(name, names[*index]) == 0) {
            return true;
        }
    }
    pool_api_fail("%s must be one of", what);
    for (int listed = 0; listed < count; listed++) {
        pool_api_fail("%s \"%s\",", last_error.text, names[listed]);
    }
    return name != NULL ? pool_api_fail("%s not \"%.40s\"", last_error.text, name)
                        : pool_api_fail("%s but is missing", last_error.text);
}

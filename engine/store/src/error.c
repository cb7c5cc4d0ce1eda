#include <carom/error.h>

#include <stdarg.h>
#include <stdio.h>

bool carom_fail(carom_error *error, const char *format, ...) {
    carom_error worded; // apart, so that an argument may be the error's own text
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(worded.text, sizeof worded.text, format, arguments);
    va_end(arguments);
    for (char *at = worded.text; *at != '\0'; at++) {
        if ((unsigned char)*at < ' ' || *at == '\x7f') {
            *at = '?';
        }
    }
    *error = worded;
    return false;
}

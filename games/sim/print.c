#include "sim/commands.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static bool print_bytes(const carom_writer *writer, size_t size, carom_error *error) {
    if (writer->fault != NULL) {
        return carom_fail(error, "%s", writer->fault);
    }
    return (fwrite(writer->bytes, 1, size, stdout) == size && fflush(stdout) == 0) ||
           carom_fail(error, "standard output: cannot write: %s", strerror(errno));
}

bool sim_print(carom_writer *writer, carom_error *error) {
    // The last byte stays, because it tells the writer whether a comma is due.
    if (!print_bytes(writer, writer->size - 1, error)) {
        return false;
    }
    writer->bytes[0] = writer->bytes[writer->size - 1];
    writer->size = 1;
    return true;
}

bool sim_print_all(const carom_writer *writer, carom_error *error) {
    return print_bytes(writer, writer->size, error);
}

bool sim_print_line(carom_writer *writer, carom_error *error) {
    carom_write_close(writer, '}');
    carom_write_line_end(writer);
    const bool printed = print_bytes(writer, writer->size, error);
    writer->size = 0;
    return printed;
}

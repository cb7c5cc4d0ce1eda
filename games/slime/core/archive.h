// A match of Slime Volleyball in an archive.
#ifndef SLIME_ARCHIVE_H
#define SLIME_ARCHIVE_H

#include <carom/archive.h>

// As carom_core.archive.
void slime_archive(void *state, carom_archive *archive);

#endif

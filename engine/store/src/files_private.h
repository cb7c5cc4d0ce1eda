// What the rest of the store needs of files.c, beyond its public calls.
#ifndef CAROM_STORE_FILES_PRIVATE_H
#define CAROM_STORE_FILES_PRIVATE_H

#include <carom/files.h>

enum { CAROM_MAX_TITLE_BYTES = 200 }; // most file systems allow a name 255

typedef struct carom_file_name {
    char text[CAROM_MAX_TITLE_BYTES + 2];
} carom_file_name;

// What carom_folder_set_program was given.
const char *carom_folder_program(void);

// As carom_folder_path, for a program of this name.
bool carom_program_folder_path(const char *program, carom_folder folder, const char *name,
                               carom_file_path *path, carom_error *error);

// Claims the file that a path leads to, and waits for any other holder.
bool carom_claim_when_free(const char *path, carom_claim *claim, carom_error *error);

// A name for a title that every system allows, since files are passed between them.
carom_file_name carom_name_after(const char *title);
// The path that carom_claim_new_file tries for a number, from 1.
bool carom_numbered_path(const char *folder, const char *title, int number, const char *ending,
                         carom_file_path *path, carom_error *error);

// Only ASCII letters have a case.
bool carom_is_same_in_any_case(const char *a, const char *b);

// Whether a name is a lock's or a draft's.
bool carom_is_working_file(const char *name);

// Words an errno value. Returns false.
bool carom_cannot_write(const char *path, int cause, carom_error *error);

#endif

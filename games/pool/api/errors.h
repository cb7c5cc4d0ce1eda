// The text of carom_pool_error, and the checks of plain arguments.
#ifndef POOL_API_ERRORS_H
#define POOL_API_ERRORS_H

#include <carom/error.h>
#include <carom/pool.h>

// This thread's, for the calls that fill one in.
carom_error *pool_api_error(void);

// Sets the text, and returns false.
bool pool_api_fail(const char *format, ...) CAROM_PRINTF(1, 2);
// Puts the name of a list and an index before the text: "strokes[3]: ".
void pool_api_blame(const char *list, int index);

// Passes on a status of the engine's, and sets the text if it is an error.
carom_status pool_api_status(carom_status status);
carom_status pool_api_out_of_memory(void);

// The checks set the text when they return false.
bool pool_api_check_real(const char *what, double value, double min, double max);
bool pool_api_check_int(const char *what, int value, int min, int max);
// Finds a name, which may be NULL, in a list.
bool pool_api_find_name(const char *what, const char *name, const char *const *names, int count,
                        int *index);

#endif

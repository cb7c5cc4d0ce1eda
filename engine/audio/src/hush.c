#include "hush.h"

#ifdef __linux__

#include <dlfcn.h>
#include <stdlib.h>

typedef void alsa_handler(const char *file, int line, const char *function, int error,
                          const char *format, ...);

void carom_hush_environment(void) {
    setenv("ALSOFT_LOGLEVEL", "0", 0); // JACK's complaints pass through this log too
    setenv("PIPEWIRE_DEBUG", "0", 0);
}

static void ignore(const char *file, int line, const char *function, int error, const char *format,
                   ...) {
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

// ALSA has no such variable, only a handler. OpenAL loads ALSA at run time if it is there; we load
// the same copy first, and pin it so that the handler stays.
void carom_hush_alsa(void) {
    void *alsa = dlopen("libasound.so.2", RTLD_NOW | RTLD_NODELETE);
    if (alsa) {
        int (*set_handler)(alsa_handler *) = NULL;
        *(void **)&set_handler = dlsym(alsa, "snd_lib_error_set_handler");
        set_handler(ignore);
        dlclose(alsa);
    }
}

#else

void carom_hush_environment(void) {
}

void carom_hush_alsa(void) {
}

#endif

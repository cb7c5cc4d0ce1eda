// Graphics and X libraries keep memory in their globals. Once such a library is unloaded,
// LeakSanitizer takes that memory for a leak; so under test, none is unloaded.
#include <dlfcn.h>

int dlclose(void *handle) {
    (void)handle;
    return 0;
}

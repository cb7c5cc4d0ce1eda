// For glframes, through LD_PRELOAD: appends the time of each buffer swap, in s on the monotonic
// clock, to the file that SWAPLOG names. It catches GLX and EGL, whether they are linked directly
// or looked up by name, as GLFW and SDL do. It needs glibc.
#include <dlfcn.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

typedef void *symbol_finder(void *library, const char *name);
typedef void *address_finder(const char *name);
typedef void glx_swap(void *display, unsigned long window);
typedef unsigned egl_swap(void *display, void *surface);

static const char glx_library[] = "libGL.so.1";
static const char egl_library[] = "libEGL.so.1";

static void *replacement(const char *name);

static symbol_finder *real_dlsym(void) {
    void *found = dlvsym(RTLD_NEXT, "dlsym", "GLIBC_2.34");
    return (symbol_finder *)(found ? found : dlvsym(RTLD_NEXT, "dlsym", "GLIBC_2.2.5"));
}

static void *real(const char *library, const char *name) {
    return real_dlsym()(dlopen(library, RTLD_LAZY), name);
}

static void log_swap(void) {
    const char *path = getenv("SWAPLOG");
    const int file = path ? open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0644) : -1;
    if (file >= 0) {
        struct timespec now;
        clock_gettime(CLOCK_MONOTONIC, &now);
        dprintf(file, "%ld.%09ld\n", now.tv_sec, now.tv_nsec);
        close(file);
    }
}

void glXSwapBuffers(void *display, unsigned long window) {
    ((glx_swap *)real(glx_library, "glXSwapBuffers"))(display, window);
    log_swap();
}

unsigned eglSwapBuffers(void *display, void *surface) {
    const unsigned swapped = ((egl_swap *)real(egl_library, "eglSwapBuffers"))(display, surface);
    log_swap();
    return swapped;
}

void *glXGetProcAddressARB(const char *name) {
    void *ours = replacement(name);
    return ours ? ours : ((address_finder *)real(glx_library, "glXGetProcAddressARB"))(name);
}

void *glXGetProcAddress(const char *name) {
    return glXGetProcAddressARB(name);
}

static void *egl_address(const char *name) {
    void *ours = replacement(name);
    return ours ? ours : ((address_finder *)real(egl_library, "eglGetProcAddress"))(name);
}

static void *replacement(const char *name) {
    static const struct {
        const char *name;
        void *function;
    } replacements[] = {{"glXSwapBuffers", (void *)glXSwapBuffers},
                        {"eglSwapBuffers", (void *)eglSwapBuffers},
                        {"glXGetProcAddress", (void *)glXGetProcAddress},
                        {"glXGetProcAddressARB", (void *)glXGetProcAddressARB},
                        {"eglGetProcAddress", (void *)egl_address}};
    for (size_t i = 0; i < sizeof replacements / sizeof replacements[0]; i++) {
        if (strcmp(name, replacements[i].name) == 0) {
            return replacements[i].function;
        }
    }
    return NULL;
}

void *dlsym(void *handle, const char *name) {
    symbol_finder *find = real_dlsym();
    void *ours = replacement(name);
    if (ours && find(handle, name)) {
        return ours;
    }
    return find(handle, name); // a tail call, so that RTLD_NEXT stays relative to the caller
}

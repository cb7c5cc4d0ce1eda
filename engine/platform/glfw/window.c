#include "platform/glfw/window.h"

#include "platform/glfw/events.h"

#include <carom/blob.h>

#include <glad/gl.h>
#include <stb_image.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef _WIN32
#include <windows.h>
#endif

extern const carom_blob embedded_icon_png;

// A program that is built with GLFW 3.3 may run with 3.4. Version 3.3 ignores this hint.
#ifndef GLFW_WAYLAND_APP_ID
#define GLFW_WAYLAND_APP_ID 0x00026001
#endif

enum { DEFAULT_WIDTH = 1280, DEFAULT_HEIGHT = 720, DEFAULT_REFRESH_RATE = 60 };
static const double DESKTOP_SHARE = 0.9; // the most that a window of the default size takes

// A little shorter than the fastest monitor's, so that vsync decides wherever it works.
static double shortest_frame_interval(void) {
    int count = 0;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    double rate = DEFAULT_REFRESH_RATE;
    for (int i = 0; i < count; i++) {
        const GLFWvidmode *mode = glfwGetVideoMode(monitors[i]);
        rate = fmax(rate, mode ? mode->refreshRate : 0);
    }
    return 1 / (rate + 0.4);
}

// GLFW 3.3 cannot be asked for its platform, but in every version Wayland alone refuses this.
static bool is_on_wayland(GLFWwindow *handle) {
    glfwGetError(NULL);
    glfwGetWindowPos(handle, NULL, NULL);
    return glfwGetError(NULL) != GLFW_NO_ERROR;
}

static void hint(const carom_window_def *def) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE); // macOS has no core profile without it
    glfwWindowHint(GLFW_ALPHA_BITS, 0);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, def->width == 0);
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, def->program);
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, def->program);
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, def->program);
}

// Wayland and macOS take the icon from the installed program instead, and ignore this.
static void set_icon(GLFWwindow *handle) {
    GLFWimage icon = {0};
    icon.pixels = stbi_load_from_memory(embedded_icon_png.bytes, (int)embedded_icon_png.size,
                                        &icon.width, &icon.height, NULL, STBI_rgb_alpha);
    glfwSetWindowIcon(handle, icon.pixels ? 1 : 0, &icon);
    stbi_image_free(icon.pixels);
}

// How many of a monitor's units make one of the window's. Wayland measures monitors in pixels, and
// windows in scaled units. A window's own scale is exact, but is 1 until it has been shown.
static double monitor_units(const carom_window *window, GLFWmonitor *monitor) {
    float scale = 1;
    if (window->on_wayland) {
        glfwGetWindowContentScale(window->handle, &scale, NULL);
        if (scale <= 1) {
            glfwGetMonitorContentScale(monitor, &scale, NULL);
        }
    }
    return fmax(scale, 1);
}

// Shrinks window->width and window->height to a share of a monitor's desktop, in proportion.
static void fit_to_desktop(carom_window *window, GLFWmonitor *monitor) {
    int width = 0;
    int height = 0;
    glfwGetMonitorWorkarea(monitor, NULL, NULL, &width, &height);
    const double fit = DESKTOP_SHARE / monitor_units(window, monitor) *
                       fmin((double)width / window->width, (double)height / window->height);
    if (fit > 0 && fit < 1) {
        window->width = (int)lround(fit * window->width);
        window->height = (int)lround(fit * window->height);
    }
}

#ifdef _WIN32
// Windows opens each window lower than the last, even if it then runs off the desktop.
static void centre_on_desktop(const carom_window *window, GLFWmonitor *monitor) {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    int title_height = 0;
    glfwGetMonitorWorkarea(monitor, &x, &y, &width, &height);
    glfwGetWindowFrameSize(window->handle, NULL, &title_height, NULL, NULL);
    glfwSetWindowPos(window->handle, x + (width - window->width) / 2,
                     y + (height + title_height - window->height) / 2);
}
#endif

// At 150% the default size is all of a laptop's screen, and its bottom edge would be out of sight.
static void shrink_to_desktop(carom_window *window) {
    GLFWmonitor *monitor = glfwGetPrimaryMonitor();
    glfwGetWindowSize(window->handle, &window->width, &window->height);
    const int width = window->width;
    if (monitor) {
        fit_to_desktop(window, monitor);
    }
#ifdef _WIN32
    if (monitor) {
        centre_on_desktop(window, monitor);
    }
#else
    if (!window->on_wayland && window->width < DEFAULT_WIDTH) { // a window manager can do the rest
        window->width = DEFAULT_WIDTH;
        window->height = DEFAULT_HEIGHT;
    }
#endif
    if (window->width < width) {
        glfwSetWindowSize(window->handle, window->width, window->height);
    }
}

static bool fail(carom_window *window, const char *what) {
    const char *reason = NULL;
    glfwGetError(&reason);
    snprintf(window->failure, sizeof window->failure, "%s (%s)", what,
             reason ? reason : "no reason given");
    return false;
}

bool carom_glfw_open(carom_window *window, const carom_window_def *def) {
    glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE); // paths on the command line are relative
#ifdef GLFW_PLATFORM_X11
    // GLFW 3.4 tries Wayland first, whose library complains on the terminal outside a session.
    if (!getenv("WAYLAND_DISPLAY") && glfwPlatformSupported(GLFW_PLATFORM_X11)) {
        glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
    }
#endif
#ifdef _WIN32
    timeBeginPeriod(1); // ms. By default a wait can end 16 ms late, which would drop frames.
    // GLFW unloads this at the end, and under Wine a thread of its own may still be running in it.
    LoadLibraryW(L"xinput1_4.dll");
#endif
    if (!glfwInit()) {
        return fail(window, "there is no display to open a window on");
    }
    hint(def);
    window->handle =
        glfwCreateWindow(def->width ? def->width : DEFAULT_WIDTH,
                         def->height ? def->height : DEFAULT_HEIGHT, def->title, NULL, NULL);
    if (!window->handle) {
        return fail(window, "cannot open a window with OpenGL 3.3");
    }
    window->on_wayland = is_on_wayland(window->handle);
    if (def->width == 0) {
        shrink_to_desktop(window);
    }
    carom_glfw_listen(window);
    set_icon(window->handle);
    glfwMakeContextCurrent(window->handle);
    if (gladLoadGL(glfwGetProcAddress) < GLAD_MAKE_VERSION(3, 3)) {
        return fail(window, "this display's driver does not have OpenGL 3.3");
    }
    // Wayland never tears, and would block a hidden window's swap until it is shown again.
    glfwSwapInterval(window->on_wayland ? 0 : 1);
    window->frame_interval = shortest_frame_interval();
    carom_window_set_fullscreen(window, def->fullscreen);
    // A new window may lose the focus and get it back, which must not pause a game.
    glfwPollEvents();
    window->opened = true;
    return true;
}

bool carom_window_pixels(const carom_window *window, int *width, int *height) {
    glfwGetFramebufferSize(window->handle, width, height);
    const bool has_area = *width > 0 && *height > 0;
    if (!has_area) {
        *width = *height = 1;
    }
    return has_area && !glfwGetWindowAttrib(window->handle, GLFW_ICONIFIED);
}

bool carom_window_is_hidden(const carom_window *window) {
    int width;
    int height;
    return !carom_window_pixels(window, &width, &height);
}

carom_display carom_window_display(const carom_window *window) {
    (void)window;
    return (carom_display){0};
}

bool carom_window_can_quit(const carom_window *window) {
    (void)window;
    return true;
}

// GLFW reports no touches, so nothing asks for the system's keyboard.
void carom_window_edit_text(carom_window *window, const char *label, const char *text) {
    (void)window;
    (void)label;
    (void)text;
}

void carom_window_end_text(carom_window *window) {
    (void)window;
}

void carom_window_set_title(carom_window *window, const char *title) {
    if (!window->lost) {
        glfwSetWindowTitle(window->handle, title);
    }
}

void carom_window_restore(carom_window *window) {
    if (!window->lost && glfwGetWindowAttrib(window->handle, GLFW_ICONIFIED)) {
        glfwRestoreWindow(window->handle);
    }
}

void carom_window_set_address(carom_window *window, const char *game, bool can_go_back) {
    (void)window;
    (void)game;
    (void)can_go_back;
}

void carom_window_hide_pointer(carom_window *window, bool hidden) {
    window->pointer_hidden = hidden;
}

bool carom_window_is_fullscreen(const carom_window *window) {
    return glfwGetWindowMonitor(window->handle) != NULL;
}

// The monitor under the window's middle, or the main one.
static GLFWmonitor *monitor_of(const carom_window *window) {
    int count = 0;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; i++) {
        int x = 0;
        int y = 0;
        glfwGetMonitorPos(monitors[i], &x, &y);
        x = window->x + window->width / 2 - x;
        y = window->y + window->height / 2 - y;
        const GLFWvidmode *mode = glfwGetVideoMode(monitors[i]);
        if (mode && x >= 0 && x < mode->width && y >= 0 && y < mode->height) {
            return monitors[i];
        }
    }
    return glfwGetPrimaryMonitor();
}

void carom_window_set_fullscreen(carom_window *window, bool fullscreen) {
    if (fullscreen == carom_window_is_fullscreen(window)) {
        return;
    }
    if (!fullscreen) {
        // GLFW resizes the window before the compositor has ended full screen, and one that is
        // larger than the screen then is disconnected.
        if (window->on_wayland) {
            fit_to_desktop(window, glfwGetWindowMonitor(window->handle));
        }
        glfwSetWindowMonitor(window->handle, NULL, window->x, window->y, window->width,
                             window->height, GLFW_DONT_CARE);
        return;
    }
    glfwGetWindowPos(window->handle, &window->x, &window->y);
    glfwGetWindowSize(window->handle, &window->width, &window->height);
    GLFWmonitor *monitor = monitor_of(window);
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    if (mode) {
        glfwSetWindowMonitor(window->handle, monitor, 0, 0, mode->width, mode->height,
                             mode->refreshRate);
    }
}

#include "window.h"

#include <carom/blob.h>
#include <carom/utf8.h>

#include <glad/gl.h>

#include <GLFW/glfw3.h>
#include <stb_image.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

extern const carom_blob embedded_icon_png;

enum { DEFAULT_WIDTH = 1280, DEFAULT_HEIGHT = 720, DEFAULT_REFRESH_RATE = 60 };
static const double DESKTOP_SHARE = 0.9; // the most that a window of the default size takes

_Static_assert(KEY_COUNT == GLFW_KEY_LAST + 1 && KEY_F5 == GLFW_KEY_F5 &&
                   KEY_RIGHT_SUPER == GLFW_KEY_RIGHT_SUPER && CAROM_KEY_END == GLFW_KEY_END,
               "keys have GLFW's numbers");

static carom_window *owner(GLFWwindow *handle) {
    return glfwGetWindowUserPointer(handle);
}

static void push(GLFWwindow *handle, control_event_kind kind, int number, carom_vec2 place) {
    carom_controls_push(owner(handle)->controls, (control_event){kind, number, place});
}

static void push_switch(GLFWwindow *handle, int number, int action) {
    push(handle, action == GLFW_PRESS ? CONTROL_PRESS : CONTROL_RELEASE, number, carom_v2(0, 0));
}

static void on_key(GLFWwindow *handle, int key, int scancode, int action, int modifiers) {
    (void)scancode;
    (void)modifiers;
    if (key != GLFW_KEY_UNKNOWN && action != GLFW_REPEAT) {
        push_switch(handle, key, action);
    }
}

static void on_character(GLFWwindow *handle, unsigned character) {
    push(handle, CONTROL_CHARACTER, (int)character, carom_v2(0, 0));
}

// The pointer comes in screen coordinates, which on some systems are not pixels. A share of the
// window's size is right on all of them.
static void on_move(GLFWwindow *handle, double x, double y) {
    int width = 0;
    int height = 0;
    glfwGetWindowSize(handle, &width, &height);
    if (width > 0 && height > 0) {
        push(handle, CONTROL_MOVE, 0, carom_v2(x / width, y / height));
    }
}

// A window can open, or change its size, under a pointer that stays still.
static void on_enter(GLFWwindow *handle, int entered) {
    if (entered) {
        double x = 0;
        double y = 0;
        glfwGetCursorPos(handle, &x, &y);
        on_move(handle, x, y);
    }
}

static void on_button(GLFWwindow *handle, int button, int action, int modifiers) {
    (void)modifiers;
    if (button <= GLFW_MOUSE_BUTTON_MIDDLE) {
        push_switch(handle, SWITCH_LEFT_BUTTON + button, action);
    }
}

static void on_wheel(GLFWwindow *handle, double x, double y) {
    push(handle, CONTROL_WHEEL, 0, carom_v2(x, y));
}

static void on_focus(GLFWwindow *handle, int focused) {
    owner(handle)->focused = focused;
    if (!focused && owner(handle)->opened) {
        push(handle, CONTROL_BLUR, 0, carom_v2(0, 0));
    }
}

static void on_damage(GLFWwindow *handle) {
    owner(handle)->damaged = true;
}

static void on_minimise(GLFWwindow *handle, int minimised) {
    on_damage(handle);
    if (minimised) {
        push(handle, CONTROL_BLUR, 0, carom_v2(0, 0));
    }
}

static void on_resize(GLFWwindow *handle, int width, int height) {
    (void)width;
    (void)height;
    on_damage(handle);
    on_enter(handle, glfwGetWindowAttrib(handle, GLFW_HOVERED));
}

static void on_drop(GLFWwindow *handle, int count, const char **paths) {
    carom_window *window = owner(handle);
    if (count > 0) {
        snprintf(window->dropped_path.text, sizeof window->dropped_path.text, "%s", paths[0]);
        window->dropped = window->damaged = true;
    }
}

static void listen_to(GLFWwindow *handle) {
    glfwSetKeyCallback(handle, on_key);
    glfwSetCharCallback(handle, on_character);
    glfwSetCursorPosCallback(handle, on_move);
    glfwSetCursorEnterCallback(handle, on_enter);
    glfwSetMouseButtonCallback(handle, on_button);
    glfwSetScrollCallback(handle, on_wheel);
    glfwSetWindowFocusCallback(handle, on_focus);
    glfwSetWindowRefreshCallback(handle, on_damage);
    glfwSetWindowIconifyCallback(handle, on_minimise);
    glfwSetFramebufferSizeCallback(handle, on_resize);
    glfwSetDropCallback(handle, on_drop);
}

// A little shorter than the fastest monitor's, so that vsync decides wherever it works.
static double shortest_frame_time(void) {
    int count = 0;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    double rate = DEFAULT_REFRESH_RATE;
    for (int i = 0; i < count; i++) {
        const GLFWvidmode *mode = glfwGetVideoMode(monitors[i]);
        rate = carom_max(rate, mode ? mode->refreshRate : 0);
    }
    return 1 / (rate + 0.4);
}

static bool on_wayland(void) {
#ifdef GLFW_PLATFORM_WAYLAND
    return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
    return strstr(glfwGetVersionString(), "Wayland") != NULL;
#endif
}

static void hint(bool scaled) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE); // macOS has no core profile without it
    glfwWindowHint(GLFW_ALPHA_BITS, 0);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, scaled);
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "carom");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "carom");
#ifdef GLFW_WAYLAND_APP_ID
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "carom");
#endif
}

// Wayland and macOS take the icon from the installed program instead, and ignore this.
static void set_icon(GLFWwindow *handle) {
    GLFWimage icon = {0};
    icon.pixels = stbi_load_from_memory(embedded_icon_png.bytes, (int)embedded_icon_png.size,
                                        &icon.width, &icon.height, NULL, STBI_rgb_alpha);
    glfwSetWindowIcon(handle, icon.pixels ? 1 : 0, &icon);
    stbi_image_free(icon.pixels);
}

// At 150% the default size is all of a laptop's screen, and its foot would be out of sight.
static void shrink_to_desktop(GLFWwindow *handle) {
    GLFWmonitor *monitor = glfwGetPrimaryMonitor();
    int width = 0;
    int room_width = 0;
    int room_height = 0;
    glfwGetWindowSize(handle, &width, NULL);
    if (!monitor || width <= DEFAULT_WIDTH) {
        return;
    }
    glfwGetMonitorWorkarea(monitor, NULL, NULL, &room_width, &room_height);
    const double fit =
        carom_min((double)room_width / DEFAULT_WIDTH, (double)room_height / DEFAULT_HEIGHT);
    const double scale = carom_max(DESKTOP_SHARE * fit, 1);
    if (width > scale * DEFAULT_WIDTH) {
        glfwSetWindowSize(handle, (int)(scale * DEFAULT_WIDTH), (int)(scale * DEFAULT_HEIGHT));
    }
}

static bool fail_with_reason(carom_error *error, const char *what) {
    const char *reason = NULL;
    glfwGetError(&reason);
    return carom_fail(error, "%s (%s)", what, reason ? reason : "no reason given");
}

bool carom_window_open(carom_window *window, carom_controls *controls, int width, int height,
                       bool fullscreen, carom_error *error) {
    *window = (carom_window){.controls = controls, .damaged = true, .focused = true};
    glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE); // paths on the command line are relative
#ifdef GLFW_PLATFORM_X11
    // GLFW 3.4 tries Wayland first, whose library complains on the terminal outside a session.
    if (!getenv("WAYLAND_DISPLAY") && glfwPlatformSupported(GLFW_PLATFORM_X11)) {
        glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
    }
#endif
    if (!glfwInit()) {
        return fail_with_reason(error, "there is no display to open a window on");
    }
    hint(width == 0);
    window->handle =
        glfwCreateWindow(width ? width : DEFAULT_WIDTH, height ? height : DEFAULT_HEIGHT,
                         "Starting Carom", NULL, NULL);
    if (!window->handle) {
        return fail_with_reason(error, "cannot open a window with OpenGL 3.3");
    }
    if (width == 0) {
        shrink_to_desktop(window->handle);
    }
    glfwSetWindowUserPointer(window->handle, window);
    listen_to(window->handle);
    set_icon(window->handle);
    glfwMakeContextCurrent(window->handle);
    if (gladLoadGL(glfwGetProcAddress) < GLAD_MAKE_VERSION(3, 3)) {
        return carom_fail(error, "this display's driver does not have OpenGL 3.3");
    }
    // Wayland never tears, and would block a hidden window's swap until it is shown again.
    glfwSwapInterval(on_wayland() ? 0 : 1);
    window->frame_time = shortest_frame_time();
    carom_window_set_fullscreen(window, fullscreen);
    // A new window may lose the focus and get it back, which must not pause a game.
    glfwPollEvents();
    window->opened = true;
    return true;
}

void carom_window_close(carom_window *window) {
    glfwTerminate();
    window->handle = NULL;
}

void carom_window_wait(double until) {
    const double delay = until - glfwGetTime();
    if (isinf(until)) {
        glfwWaitEvents();
    } else if (delay > 0) {
        glfwWaitEventsTimeout(delay);
    } else {
        glfwPollEvents();
    }
}

bool carom_window_pixels(const carom_window *window, int *width, int *height) {
    glfwGetFramebufferSize(window->handle, width, height);
    return *width > 0 && *height > 0 && !glfwGetWindowAttrib(window->handle, GLFW_ICONIFIED);
}

// GLFW takes only UTF-8, and a long text may have been cut in the middle of a character.
void carom_window_set_title(carom_window *window, const char *title) {
    char whole[WINDOW_TITLE_SIZE] = "";
    for (size_t size = 0; *title && size + CAROM_UTF8_MAX_BYTES < sizeof whole;) {
        size += carom_utf8_encode(carom_utf8_next(&title), whole + size);
    }
    if (strcmp(window->title, whole) != 0) {
        memcpy(window->title, whole, sizeof whole);
        glfwSetWindowTitle(window->handle, whole);
    }
}

void carom_window_hide_pointer(carom_window *window, bool hidden) {
    glfwSetInputMode(window->handle, GLFW_CURSOR, hidden ? GLFW_CURSOR_HIDDEN : GLFW_CURSOR_NORMAL);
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

// The window and its OpenGL context. What happens to it goes into the queue of controls.
#ifndef CAROM_APP_WINDOW_H
#define CAROM_APP_WINDOW_H

#include "controls.h"

#include <carom/error.h>
#include <carom/files.h>

enum { WINDOW_TITLE_SIZE = 512 };

typedef struct carom_window {
    struct GLFWwindow *handle;
    carom_controls *controls;
    bool damaged; // it needs a frame, though nothing was pressed
    bool opened, focused;
    bool dropped;
    carom_file_path dropped_path;
    double frame_time;       // s
    int x, y, width, height; // to return to from full screen
    char title[WINDOW_TITLE_SIZE];
} carom_window;

// A size of 0 is the default, scaled to the monitor. Close the window even if this fails.
bool carom_window_open(carom_window *window, carom_controls *controls, int width, int height,
                       bool fullscreen, carom_error *error);
void carom_window_close(carom_window *window);

// Takes in events, and sleeps until there are some or the time in s, which may be INFINITY, comes.
void carom_window_wait(double until);
// The size in pixels. False if nothing can be seen: the window is minimised or has no area.
bool carom_window_pixels(const carom_window *window, int *width, int *height);
void carom_window_set_title(carom_window *window, const char *title);
void carom_window_hide_pointer(carom_window *window, bool hidden);
bool carom_window_is_fullscreen(const carom_window *window);
void carom_window_set_fullscreen(carom_window *window, bool fullscreen);

#endif

// The program's one window, with its OpenGL context, and the loop that drives the program.
//
// The platform owns the loop and calls its client, which never waits. In a browser the loop
// outlives main, so nothing that a client needs may be on the stack. Everything here is for the
// main thread, except carom_window_wake and carom_window_request_service.
#ifndef CAROM_PLATFORM_WINDOW_H
#define CAROM_PLATFORM_WINDOW_H

#include "platform/input.h"

typedef struct carom_window carom_window;

typedef struct carom_frame {
    int width, height; // pixels, both above 0
    double interval;   // s between frames when they come at the display's rate
} carom_frame;

typedef struct carom_window_client {
    void *context;
    // Once, when OpenGL can be used. It may close the window.
    void (*start)(void *context, carom_window *window);
    // Between frames, in order, and possibly before start. An event alone brings no frame.
    void (*event)(void *context, const carom_input_event *event);
    // When a frame is wanted, in s on carom_clock_seconds: 0 for now, INFINITY for none. Frames
    // also come when the system needs one, and never while the window cannot be seen.
    double (*frame_due)(void *context);
    // Draws into framebuffer 0, which is then shown.
    void (*frame)(void *context, carom_frame frame);
    // The player wants the window closed. It stays until carom_window_close is called.
    void (*close_requested)(void *context);
    // Last, and always. OpenGL can still be used if start was called. failure is NULL, or says why
    // the window could not be opened or kept. Returns the program's exit status.
    int (*stop)(void *context, const char *failure);
    // For work that must go on without frames, also while the window cannot be seen. It is called
    // after each frame, on request, and at the time that it returns, as frame_due does. May be
    // NULL.
    double (*service)(void *context);
} carom_window_client;

typedef struct carom_window_def {
    const char *program; // the name by which the desktop knows it: "carom"
    const char *title;
    int width, height; // 0 for the default size, scaled to the display
    bool fullscreen;
    carom_window_client client;
} carom_window_def;

// Opens the window and runs its client. Returns what stop returns, on systems where it returns.
int carom_window_run(const carom_window_def *def);
// Ends the loop once the present callback has returned.
void carom_window_close(carom_window *window);
// Asks for a frame, from any thread.
void carom_window_wake(carom_window *window);
// Asks for a call of the client's service, and no frame, from any thread.
void carom_window_request_service(carom_window *window);

// The size in pixels, each at least 1. Returns false if nothing can be seen: the window is
// minimised or has no area.
bool carom_window_pixels(const carom_window *window, int *width, int *height);
// Whether the system gives it no frames: it is minimised, or its tab is not the one in front.
bool carom_window_is_hidden(const carom_window *window);

// What a phone or tablet adds to the window's size. A frame must follow any change.
typedef struct carom_display {
    double pixel_ratio; // pixels in a CSS pixel, or 0 where the system has no such measure
    // Pixels at each edge that a notch, a rounded corner or the system's bars may cover.
    double inset_left, inset_top, inset_right, inset_bottom;
    bool mainly_touch; // the device's main pointer is a finger
} carom_display;

carom_display carom_window_display(const carom_window *window);
// False where a program cannot end itself, as in a browser: nothing then offers to quit.
bool carom_window_can_quit(const carom_window *window);
// Shows the system's keyboard, with a text input of the system's own that starts as text and stays
// in sight above the keyboard. Until it closes, typing brings CAROM_INPUT_TEXT in place of keys and
// characters. Both strings are copied. It does nothing on a system without touch.
void carom_window_edit_text(carom_window *window, const char *label, const char *text);
// Closes that input, if it is open, with no event.
void carom_window_end_text(carom_window *window);

// It must be valid UTF-8.
void carom_window_set_title(carom_window *window, const char *title);
// For a browser: the name of the game that a reload starts, or "", and whether its Back comes as
// CAROM_INPUT_BACK or leaves the program. Call it in each frame.
void carom_window_set_address(carom_window *window, const char *game, bool can_go_back);
void carom_window_hide_pointer(carom_window *window, bool hidden);
bool carom_window_is_fullscreen(const carom_window *window);
void carom_window_set_fullscreen(carom_window *window, bool fullscreen);
// Brings back a window that is minimised.
void carom_window_restore(carom_window *window);

#endif

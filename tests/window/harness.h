// Runs a real program on an X server of its own, and uses it as a player would: real pointer and
// key events go in, and pixels, the window's title and saved files come out.
//
//     static void test_pausing(void **state) {
//         window_test *test = *state;
//         window_start(test, CAROM_PROGRAM, "pool", "--seed", "1", NULL);
//         window_key(test, "Escape");
//         window_wait_title(test, "Paused");
//         window_quit(test);
//     }
//     ... WINDOW_TEST(test_pausing) in the list of tests.
//
// The title is "GAME - STATUS - DIALOG": what the game gives to carom_app_status, and the title of
// the open dialog. Input is handled in order however fast it is sent, so wait only for outcomes.
// A wait fails the test after a minute, or as soon as the program ends. With WINDOW_PICTURES set to
// a folder, a failed wait leaves a picture there.
#ifndef TESTS_WINDOW_HARNESS_H
#define TESTS_WINDOW_HARNESS_H

#include "support/check.h"

#include <stdbool.h>
#include <sys/types.h>

enum { WINDOW_TEXT_SIZE = 4096 };

typedef struct window_test {
    char folder[WINDOW_TEXT_SIZE]; // scratch: HOME, with config/ and state/ as the XDG folders
    char display_name[32];
    pid_t server, program;
    void *display; // Xlib's
    unsigned long window;
    int pad, pad_reader; // a pipe to the pretended gamepads, or 0
    int status;          // of the last program to end, from waitpid
    unsigned released_key;
    uint64_t hand_seed; // for the curve and the tremor of window_reach
    // Called in the program's process before it starts, to change its environment. May be NULL.
    void (*prepare)(const struct window_test *test);
    bool may_leave;    // the program may exit with 0 during a wait, which then just ends
    bool may_complain; // it may print lines that start with "carom: "
    char text[WINDOW_TEXT_SIZE];
} window_test;

int window_setup(void **state);
int window_teardown(void **state);
#define WINDOW_TEST(test) cmocka_unit_test_setup_teardown(test, window_setup, window_teardown)

// ---- The program --------------------------------------------------------------------------------

// Starts a program with arguments, which end with NULL, and waits for its first frame.
void window_start(window_test *test, const char *program, ...);
// Runs one to its end instead, and returns its exit status. What it printed is in test->text.
int window_run(window_test *test, const char *program, ...);
// Closes the window. The program must exit with 0, and have printed nothing.
void window_quit(window_test *test);
void window_ask_to_close(window_test *test);
// Waits for a program that is leaving by itself, with the same checks.
void window_wait_exit(window_test *test);
// Ends it with SIGKILL.
void window_kill(window_test *test);
// Stops it with SIGSTOP, or lets it go on. Send it no key twice running meanwhile.
void window_pause_program(window_test *test, bool stopped);
// The path of a name in the scratch folder, such as "state/carom". Good until the next call.
const char *window_path(window_test *test, const char *name);
// The start of a file there, which must exist. Good until the next call.
const char *window_read(window_test *test, const char *name);
void window_write(window_test *test, const char *name, const char *text);
// CPU time that the program has used, in s.
double window_cpu_time(const window_test *test);

// ---- Input: places are pixels in the window -----------------------------------------------------

// Jumps there, as no hand can.
void window_move(window_test *test, int x, int y);
// Moves there from where the pointer is, in real time, as a hand does: see harness_hand.h.
void window_reach(window_test *test, int x, int y);
// 1 is left, 2 middle and 3 right; 4 and 5 turn the wheel.
void window_button(window_test *test, int button, bool down);
void window_click(window_test *test, int x, int y);
void window_drag(window_test *test, int from_x, int from_y, int to_x, int to_y);
// Keys have X's names: "a", "space", "Return", "Left", "Shift_L", "F3".
void window_hold(window_test *test, const char *key, bool down);
void window_key(window_test *test, const char *key);
// Any UTF-8 text.
void window_type(window_test *test, const char *text);
void window_resize(window_test *test, int width, int height);
void window_focus(window_test *test, bool focused);
// Does to the window what a window manager does.
void window_minimise(window_test *test, bool minimised);
// Drags a file from another program.
void window_drop(window_test *test, const char *path);

// Call it before window_start: the program then finds two gamepads.
void window_plug_pads(window_test *test);
// pad is 0 or 1. Buttons and axes have GLFW's numbers: A 0, B 1, X 2, Y 3, bumpers 4 and 5, Back 6,
// Start 7, up 11, right 12, down 13, left 14; the left stick's axes are 0 and 1.
void window_pad_hold(window_test *test, int pad, int button, bool down);
void window_pad_tap(window_test *test, int pad, int button);
void window_pad_axis(window_test *test, int pad, int axis, float value);

// ---- Outcomes -----------------------------------------------------------------------------------

// Good until the next call.
const char *window_title(window_test *test);
// 0xRRGGBB.
uint32_t window_pixel(window_test *test, int x, int y);
// Whether no channel differs by more than the tolerance.
bool window_colors_match(uint32_t a, uint32_t b, int tolerance);
// How many pixels of a rectangle match a colour.
int window_count_pixels(window_test *test, int x, int y, int width, int height, uint32_t color,
                        int tolerance);
void window_save_picture(window_test *test, const char *png_path);
// With WINDOW_PICTURES set to a folder, saves NAME.png there once the picture is still.
void window_leave_picture(window_test *test, const char *name);

typedef bool window_condition(window_test *test, const void *context);
void window_wait(window_test *test, window_condition *condition, const void *context,
                 const char *what);
// Until the title has this text in it, or no longer has.
void window_wait_title(window_test *test, const char *text);
void window_wait_title_without(window_test *test, const char *text);
void window_wait_pixel(window_test *test, int x, int y, uint32_t color, int tolerance);
// Until the program has read all the input sent so far. It may not have acted on all of it yet.
void window_wait_heard(window_test *test);
// Until it has also stopped drawing, which a game with a running tick never does.
void window_wait_idle(window_test *test);

#endif

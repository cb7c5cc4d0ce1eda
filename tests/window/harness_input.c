// What a player and a window manager do, through the X server.
#include "fake_pads.h"
#include "harness.h"
#include "harness_hand.h"

#include <carom/utf8.h>

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>

#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { SPARE_KEYCODE = 248, UNICODE_KEYSYMS = 0x1000000, XDND_VERSION = 5 };

static Atom atom(const window_test *test, const char *name) {
    return XInternAtom(test->display, name, False);
}

void window_move(window_test *test, int x, int y) {
    XTestFakeMotionEvent(test->display, 0, x, y,
                         CurrentTime); // with no manager, windows are at 0,0
    XSync(test->display, False);
}

static carom_vec2 pointer_place(const window_test *test) {
    Window window;
    int x = 0;
    int y = 0;
    int ignored;
    unsigned buttons;
    XQueryPointer(test->display, DefaultRootWindow(test->display), &window, &window, &x, &y,
                  &ignored, &ignored, &buttons);
    return carom_v2(x, y);
}

void window_reach(window_test *test, int x, int y) {
    const double pace = 0.7;
    carom_random random = {test->hand_seed++};
    const hand_path path = hand_path_between(&random, pointer_place(test), carom_v2(x, y), pace);
    for (int report = 1; report <= path.reports; report++) {
        const carom_vec2 at = hand_path_at(&path, report);
        XTestFakeMotionEvent(test->display, 0, (int)at.x, (int)at.y, CurrentTime);
        XFlush(test->display);
        nanosleep(&(struct timespec){.tv_nsec = (long)(HAND_REPORT_INTERVAL * 1e9)}, NULL);
    }
    XSync(test->display, False);
}

void window_button(window_test *test, int button, bool down) {
    XTestFakeButtonEvent(test->display, (unsigned)button, down, CurrentTime);
    XSync(test->display, False);
}

void window_drag(window_test *test, int from_x, int from_y, int to_x, int to_y) {
    window_move(test, from_x, from_y);
    window_button(test, Button1, true);
    window_move(test, to_x, to_y);
    window_button(test, Button1, false);
}

void window_click(window_test *test, int x, int y) {
    window_drag(test, x, y, x, y);
}

// GLFW takes two presses of a key in one millisecond for one, and a release and a press within 20
// for the server's own repeating, unless it has read the release first.
static void hold_code(window_test *test, unsigned code, bool down) {
    if (down && code == test->released_key) {
        window_wait_heard(test);
    }
    test->released_key = down ? 0 : code;
    XTestFakeKeyEvent(test->display, code, down, down ? 2 : CurrentTime);
    XSync(test->display, False);
}

void window_hold(window_test *test, const char *key, bool down) {
    const KeyCode code = XKeysymToKeycode(test->display, XStringToKeysym(key));
    if (code == 0) {
        fail_msg("there is no key called %s", key);
    }
    hold_code(test, code, down);
}

void window_key(window_test *test, const char *key) {
    window_hold(test, key, true);
    window_hold(test, key, false);
}

// A key that no keyboard has is given each character in turn.
void window_type(window_test *test, const char *text) {
    while (*text) {
        const uint32_t character = carom_utf8_next(&text);
        const KeySym symbol = character < 0x100 ? character : UNICODE_KEYSYMS + character;
        XChangeKeyboardMapping(test->display, SPARE_KEYCODE, 2, (KeySym[]){symbol, symbol}, 1);
        hold_code(test, SPARE_KEYCODE, true);
        hold_code(test, SPARE_KEYCODE, false);
        window_wait_heard(test);
    }
}

void window_resize(window_test *test, int width, int height) {
    XResizeWindow(test->display, test->window, (unsigned)width, (unsigned)height);
    XSync(test->display, False);
}

void window_focus(window_test *test, bool focused) {
    XSetInputFocus(test->display, focused ? test->window : None, RevertToNone, CurrentTime);
    XSync(test->display, False);
}

void window_minimise(window_test *test, bool minimised) {
    const long state[] = {minimised ? IconicState : NormalState, None};
    XChangeProperty(test->display, test->window, atom(test, "WM_STATE"), atom(test, "WM_STATE"), 32,
                    PropModeReplace, (const unsigned char *)state, 2);
    (minimised ? XUnmapWindow : XMapWindow)(test->display, test->window);
    window_focus(test, !minimised);
}

static void send_message(window_test *test, const char *type, Atom first, Atom second, Atom third) {
    XEvent event = {.xclient = {.type = ClientMessage,
                                .window = test->window,
                                .message_type = atom(test, type),
                                .format = 32,
                                .data.l = {(long)first, (long)second, (long)third}}};
    XSendEvent(test->display, test->window, False, NoEventMask, &event);
    XSync(test->display, False);
}

void window_ask_to_close(window_test *test) {
    send_message(test, "WM_PROTOCOLS", atom(test, "WM_DELETE_WINDOW"), CurrentTime, None);
}

void window_quit(window_test *test) {
    window_ask_to_close(test);
    window_wait_exit(test);
}

static bool has_answered(window_test *test, const void *context) {
    (void)context;
    XEvent event;
    while (XCheckTypedEvent(test->display, ClientMessage, &event)) {
        if ((Atom)event.xclient.data.l[0] == atom(test, "_NET_WM_PING")) {
            return true;
        }
    }
    return false;
}

static bool has_read_pads(window_test *test, const void *context) {
    (void)context;
    return poll(&(struct pollfd){.fd = test->pad_reader, .events = POLLIN}, 1, 0) == 0;
}

void window_wait_heard(window_test *test) {
    if (test->pad) {
        window_wait(test, has_read_pads, NULL, "the gamepads to be read");
    }
    send_message(test, "WM_PROTOCOLS", atom(test, "_NET_WM_PING"), CurrentTime, test->window);
    window_wait(test, has_answered, NULL, "an answer to a ping");
}

static bool gave_selection(window_test *test, const void *path) {
    XEvent event;
    if (!XCheckTypedEvent(test->display, SelectionRequest, &event)) {
        return false;
    }
    const XSelectionRequestEvent request = event.xselectionrequest;
    char uri[2 * WINDOW_TEXT_SIZE];
    const int length = snprintf(uri, sizeof uri, "file://%s\r\n", (const char *)path);
    XChangeProperty(test->display, request.requestor, request.property, request.target, 8,
                    PropModeReplace, (const unsigned char *)uri, length);
    event.xselection = (XSelectionEvent){.type = SelectionNotify,
                                         .requestor = request.requestor,
                                         .selection = request.selection,
                                         .target = request.target,
                                         .property = request.property,
                                         .time = request.time};
    XSendEvent(test->display, request.requestor, False, NoEventMask, &event);
    return true;
}

void window_drop(window_test *test, const char *path) {
    const Window source =
        XCreateSimpleWindow(test->display, DefaultRootWindow(test->display), 0, 0, 1, 1, 0, 0, 0);
    XSetSelectionOwner(test->display, atom(test, "XdndSelection"), source, CurrentTime);
    send_message(test, "XdndEnter", source, (Atom)XDND_VERSION << 24, atom(test, "text/uri-list"));
    send_message(test, "XdndDrop", source, None, CurrentTime);
    window_wait(test, gave_selection, path, "the dropped file to be asked for");
    window_wait_heard(test);
}

void window_plug_pads(window_test *test) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    assert_int_equal(fcntl(ends[0], F_SETFL, O_NONBLOCK), 0);
    test->pad_reader = ends[0];
    test->pad = ends[1];
}

static void change_pad(const window_test *test, fake_pad_change change) {
    assert_int_equal(write(test->pad, &change, sizeof change), sizeof change);
}

void window_pad_hold(window_test *test, int pad, int button, bool down) {
    change_pad(test, (fake_pad_change){pad, button, false, down});
}

void window_pad_tap(window_test *test, int pad, int button) {
    window_pad_hold(test, pad, button, true);
    window_pad_hold(test, pad, button, false);
}

void window_pad_axis(window_test *test, int pad, int axis, float value) {
    change_pad(test, (fake_pad_change){pad, axis, true, value});
}

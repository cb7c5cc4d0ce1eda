// The host's online dialogs in real windows, by keys, gamepad and touch.
#include "game_list.h"
#include "server/process.h"
#include "window/phone.h"

#include <carom/protocol.h>

#include <fcntl.h>
#include <glob.h>
#include <net/if.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PAD_A = 0, TEXT_SIZE = 256 };

static window_test *host, *guest;
static server_process server;

static int set_up(void **state) {
    (void)state;
    void *windows[2] = {NULL, NULL};
    if (window_setup(&windows[0]) != 0 || window_setup(&windows[1]) != 0) {
        return -1;
    }
    host = windows[0];
    guest = windows[1];
    char options[WINDOW_TEXT_SIZE + 16];
    snprintf(options, sizeof options, "--data %s", window_path(host, "rooms"));
    server = (server_process){.log = "/dev/null"};
    return server_start(&server, options) ? 0 : -1;
}

static int tear_down(void **state) {
    (void)state;
    server_stop(&server, SIGKILL);
    return window_teardown(&(void *){host}) | window_teardown(&(void *){guest});
}

// Presses the widget that is some stops after the focus, and waits for a title.
static void press(window_test *window, int stops, const char *title) {
    for (int i = 0; i < stops; i++) {
        window_key(window, "Tab");
    }
    window_key(window, "Return");
    window_wait_title(window, title);
}

// From the menu of games, whose cards come first.
static void open_play_online(window_test *window) {
    window_start(window, CAROM_PROGRAM, "--size", "640x480", NULL);
#define CARD(game) CARD_##game,
    enum { FOR_EACH_GAME(CARD) CARD_COUNT };
    press(window, CARD_COUNT, "Play online");
}

// To the room of the only seat that a window has. Good until the next call.
static const char *invitation_of(window_test *window, int port) {
    static char link[TEXT_SIZE];
    glob_t found;
    assert_int_equal(glob(window_path(window, "state/carom/.seats/*.json"), 0, NULL, &found), 0);
    assert_int_equal(found.gl_pathc, 1);
    const char *file = window_read(window, found.gl_pathv[0] + strlen(window->folder) + 1);
    const char *room = strstr(file, "\"room\":\"") + strlen("\"room\":\"");
    snprintf(link, sizeof link, "http://127.0.0.1:%d/#pool=room:%.*s", port,
             (int)strcspn(room, "\""), room);
    globfree(&found);
    return link;
}

static void wait_for_match(window_test *window) {
    window_wait_title_without(window, "Connecting");
    window_wait_title_without(window, "Waiting");
}

static void test_a_friend_is_invited_and_the_match_is_taken_up_later(void **state) {
    (void)state;
    open_play_online(host);
    window_key(host, "Up");
    window_type(host, "Ann");
    window_key(host, "Return");
    press(host, 0, "Which server?");
    char address[TEXT_SIZE];
    snprintf(address, sizeof address, "localhost:%d", server.port);
    window_type(host, address);
    press(host, 0, "New match online");
    press(host, 0, "Waiting for your friend");

    open_play_online(guest);
    press(guest, 1, "Join a friend");
    window_type(guest, invitation_of(host, server.port));
    press(guest, 0, "Ann 0, Player 2 0");
    wait_for_match(guest);
    wait_for_match(host);
    window_key(guest, "t");
    window_wait_title(guest, "- Online");
    window_key(guest, "Up");
    window_type(guest, "Bo");
    window_key(guest, "Escape");
    window_wait_title(host, "Ann 0, Bo 0");
    window_wait_idle(host);

    window_kill(guest);
    open_play_online(guest);
    press(guest, 3, "Ann 0, Bo 0");
    wait_for_match(guest);
    window_quit(guest);

    // The server is remembered.
    window_quit(host);
    open_play_online(host);
    press(host, 0, "New match online");
    window_quit(host);
}

static void test_a_bad_address_and_a_missing_room_are_explained(void **state) {
    (void)state;
    host->may_complain = true;
    assert_int_equal(window_run(host, CAROM_PROGRAM, "pool", "--join", "ws://localhost", NULL), 2);
    assert_non_null(strstr(host->text, "names no room"));
    assert_int_equal(window_run(host, CAROM_PROGRAM, "--join", "ws://localhost/a", NULL), 2);
    assert_non_null(strstr(host->text, "names no game"));

    char link[TEXT_SIZE];
    snprintf(link, sizeof link, "http://127.0.0.1:%d/#pool=room:gone", server.port);
    window_plug_pads(guest);
    window_start(guest, CAROM_PROGRAM, "--join", link, "--size", "640x480", NULL);
    window_wait_title(guest, "Cannot join");
    window_pad_tap(guest, 0, PAD_A);
    window_wait_title(guest, "Carom");
    window_quit(guest);
}

static void test_every_dialog_fits_a_phone(void **state) {
    (void)state;
    char address[TEXT_SIZE];
    snprintf(address, sizeof address, "127.0.0.1:%d", server.port);
    phone_start(host, &PHONE_UPRIGHT, CAROM_PHONE, NULL);
    phone_picture(host, "online-menu");
    phone_tap_text(host, "Play online");
    phone_picture(host, "online-start");
    phone_tap_text(host, "Join by a link");
    phone_tap_text(host, "Join");
    phone_picture(host, "online-join");
    phone_tap_text(host, "Cancel");
    phone_tap_text(host, "Invite a friend");
    window_wait_title(host, "Which server?");
    phone_picture(host, "online-server");
    phone_tap_target(host, 0);
    phone_type(host, address);
    phone_tap_text(host, "Invite");
    window_wait_title(host, "New match online");
    phone_tap_text(host, "Invite");
    window_wait_title(host, "Waiting for your friend");
    phone_picture(host, "online-invitation");
    phone_become(host, &PHONE_SIDEWAYS);
    phone_picture(host, "online-invitation");

    window_start(guest, CAROM_PROGRAM, "--join", invitation_of(host, server.port), "--size",
                 "640x480", NULL);
    window_wait_title_without(host, "Waiting for your friend");
    phone_picture(host, "online-bar");
    assert_false(phone_shows_text(host, "Player 2 is here")); // it would cover the cards
    phone_become(host, &PHONE_UPRIGHT);
    phone_tap_text(host, "Player 2 is here");
    phone_picture(host, "online-talk");
    phone_become(host, &PHONE_SIDEWAYS);
    phone_picture(host, "online-talk");
    phone_become(host, &PHONE_UPRIGHT);
    phone_tap_text(host, "Good luck!");
    phone_find_text(host, "You: Good luck!");
    phone_picture(host, "online-phrase");
    window_quit(guest);
    phone_become(host, &PHONE_SIDEWAYS);
    phone_find_text(host, "Away"); // the name would cover the scores
    phone_become(host, &PHONE_UPRIGHT);
    phone_tap_text(host, "Player 2 is away");
    phone_tap_text(host, "Leave");
    phone_tap_text(host, "Play online");
    phone_picture(host, "online-unfinished");
    phone_tap_text(host, "Forget");
    phone_picture(host, "online-forget");
    phone_tap_text(host, "Forget it");
    phone_find_text(host, "Invite a friend");
    assert_false(phone_shows_text(host, "Unfinished matches"));
    phone_quit(host);
}

// ---- Hosting, inside a network namespace that has only its loopback -----------------------------

static bool write_file(const char *path, const char *text) {
    const int file = open(path, O_WRONLY | O_CLOEXEC);
    return file >= 0 && dprintf(file, "%s", text) > 0 && close(file) == 0;
}

static void make_own_network(const window_test *window) {
    (void)window;
    char user[32];
    char group[32];
    snprintf(user, sizeof user, "0 %u 1", geteuid());
    snprintf(group, sizeof group, "0 %u 1", getegid());
    struct ifreq loopback = {.ifr_name = "lo", .ifr_flags = IFF_UP};
    if (unshare(CLONE_NEWUSER | CLONE_NEWNET) != 0 || !write_file("/proc/self/uid_map", user) ||
        !write_file("/proc/self/setgroups", "deny") || !write_file("/proc/self/gid_map", group) ||
        ioctl(socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0), SIOCSIFFLAGS, &loopback) != 0) {
        _exit(EXIT_FAILURE);
    }
}

static bool can_make_network(void) {
    const pid_t child = fork();
    if (child == 0) {
        make_own_network(NULL);
        _exit(EXIT_SUCCESS);
    }
    int status = 0;
    return waitpid(child, &status, 0) == child && status == 0;
}

static void enter_host_s_network(const window_test *window) {
    (void)window;
    for (int i = 0; i < 2; i++) {
        char path[64];
        snprintf(path, sizeof path, "/proc/%d/ns/%s", host->program, i == 0 ? "user" : "net");
        if (setns(open(path, O_RDONLY | O_CLOEXEC), 0) != 0) {
            _exit(EXIT_FAILURE);
        }
    }
}

static bool port_is_closed(window_test *window, const void *context) {
    (void)context;
    char path[64];
    char listening[64];
    snprintf(path, sizeof path, "/proc/%d/net/tcp", window->program);
    snprintf(listening, sizeof listening, ":%04X 00000000:0000 0A", CAROM_NET_DEFAULT_PORT);
    FILE *table = fopen(path, "re");
    assert_non_null(table);
    bool is_closed = true;
    for (char line[TEXT_SIZE]; fgets(line, sizeof line, table);) {
        is_closed = is_closed && !strstr(line, listening);
    }
    fclose(table);
    return is_closed;
}

static void test_a_hosted_port_opens_when_agreed_and_closes_with_the_game(void **state) {
    (void)state;
    if (!can_make_network()) {
        skip();
    }
    host->prepare = make_own_network;
    guest->prepare = enter_host_s_network;
    open_play_online(host);
    press(host, 2, "Host on this network");
    assert_true(port_is_closed(host, NULL));
    press(host, 0, "New match online");
    press(host, 0, "Waiting for your friend");
    assert_false(port_is_closed(host, NULL));
    window_start(guest, CAROM_PROGRAM, "--join", invitation_of(host, CAROM_NET_DEFAULT_PORT),
                 "--size", "640x480", NULL);
    wait_for_match(host);
    window_kill(host);
    window_wait(guest, port_is_closed, NULL, "the hosted server to end");
    window_quit(guest);
}

int main(void) {
#define TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)
    const struct CMUnitTest tests[] = {
        TEST(test_a_friend_is_invited_and_the_match_is_taken_up_later),
        TEST(test_a_bad_address_and_a_missing_room_are_explained),
        TEST(test_every_dialog_fits_a_phone),
        TEST(test_a_hosted_port_opens_when_agreed_and_closes_with_the_game)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

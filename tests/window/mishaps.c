// The host when the command line, the display, the window or the player's folders are not right.
#include "harness.h"

#include <carom/files.h>

#include <X11/Xatom.h>
#include <X11/Xlib.h>

#include <linux/capability.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <time.h>

enum { WARNING_GROUND = 0x3e1a1a };

static void assert_one_line(const window_test *test, const char *part) {
    assert_non_null(strstr(test->text, part));
    assert_ptr_equal(strchr(test->text, '\n'), test->text + strlen(test->text) - 1);
}

static void without_display(const window_test *test) {
    (void)test;
    unsetenv("DISPLAY");
}

static void with_old_opengl(const window_test *test) {
    (void)test;
    setenv("MESA_GL_VERSION_OVERRIDE", "2.1", 1);
}

static void without_home(const window_test *test) {
    (void)test;
    unsetenv("HOME");
    unsetenv("USER");
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("XDG_STATE_HOME");
    unsetenv("XDG_DATA_HOME");
}

// Every longer write fails part of the way through, as on a full disk.
static void leave_room_for(rlim_t bytes) {
    setenv("MESA_SHADER_CACHE_DISABLE", "true", 1);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, bytes});
}

static void with_no_room(const window_test *test) {
    (void)test;
    leave_room_for(8);
}

// What the program prints goes to a file too.
static void with_room_only_to_complain(const window_test *test) {
    (void)test;
    leave_room_for(512);
}

// Otherwise root could write to a read-only folder.
static void bound_by_permissions(const window_test *test) {
    (void)test;
    prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE, 0, 0, 0);
}

static void test_wrong_usage_gets_one_line_and_status_2(void **state) {
    static const char *const cases[][4] = {
        {"chess", NULL, NULL, "no game called 'chess'"},
        {"--colour", NULL, NULL, "'--colour'"},
        {"-xy", NULL, NULL, "'-xy'"},
        {"box", "--rules", "strict", "'--rules'"},
        {"probe", "--rules", "wild", "casual|strict"},
        {"probe", "--rules", NULL, "--rules needs a value"},
        {"probe", "box", NULL, "'box'"},
        {"--seed", "-1", NULL, "--seed"},
        {"--seed", "18446744073709551616", NULL, "--seed"},
        {"--seed", "", NULL, "--seed"},
        {"--size", "0x600", NULL, "--size"},
        {"--size", "800", NULL, "--size"},
        {"--size", "800x600x", NULL, "--size"},
        {"--size", "99999x600", NULL, "--size"},
    };
    window_test *test = *state;
    test->prepare = without_display;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_int_equal(window_run(test, SANDBOX, cases[i][0], cases[i][1], cases[i][2], NULL), 2);
        assert_one_line(test, cases[i][3]);
    }
}

static void test_help_and_version_need_no_display(void **state) {
    window_test *test = *state;
    test->prepare = without_display;
    assert_int_equal(window_run(test, SANDBOX, "probe", "--help", NULL), 0);
    assert_non_null(strstr(test->text, "--rules casual|strict"));
    assert_int_equal(window_run(test, CAROM_PROGRAM, "--version", NULL), 0);
    assert_one_line(test, "carom 2.");
}

static void test_what_cannot_start_gets_one_line_and_status_1(void **state) {
    window_test *test = *state;
    assert_int_equal(window_run(test, SANDBOX, "probe", "--refuse", NULL), 1);
    assert_one_line(test, "carom: the probe refuses");
    test->prepare = without_display;
    assert_int_equal(window_run(test, CAROM_PROGRAM, NULL), 1);
    assert_one_line(test, "no display");
    test->prepare = with_old_opengl;
    assert_int_equal(window_run(test, CAROM_PROGRAM, NULL), 1);
    assert_one_line(test, "OpenGL 3.3");
}

static void test_a_minimised_game_sleeps_and_comes_back_paused(void **state) {
    window_test *test = *state;
    window_start(test, SANDBOX, "box", NULL);
    window_minimise(test, true);
    window_wait_idle(test);
    window_minimise(test, false);
    window_wait_title(test, "Paused");
    window_quit(test);
}

static void test_a_stopped_game_goes_on_where_it_was(void **state) {
    window_test *test = *state;
    window_start(test, SANDBOX, "box", NULL);
    window_pause_program(test, true);
    nanosleep(&(struct timespec){.tv_nsec = 400000000}, NULL);
    window_pause_program(test, false);
    window_key(test, "t");
    window_wait_title(test, "taps=1");
    assert_non_null(strstr(window_title(test), "longest=0.100"));
    window_quit(test);
}

static void test_full_screen_comes_and_goes(void **state) {
    window_test *test = *state;
    window_start(test, SANDBOX, "probe", "--fullscreen", NULL);
    window_drag(test, 800, 600, 1400, 700);
    window_wait_title(test, "drag=400,300>700,350");
    window_key(test, "F11");
    window_wait_idle(test);
    window_drag(test, 100, 100, 500, 300);
    window_wait_title(test, "drag=100,100>500,300");
    window_quit(test);
}

static int width_at_density(window_test *test, const char *resources) {
    Display *display = test->display;
    XChangeProperty(display, DefaultRootWindow(display), XA_RESOURCE_MANAGER, XA_STRING, 8,
                    PropModeReplace, (const unsigned char *)resources, (int)strlen(resources));
    XSync(display, False);
    window_start(test, SANDBOX, "probe", NULL);
    XWindowAttributes window = {0};
    XGetWindowAttributes(display, test->window, &window);
    window_quit(test);
    return window.width;
}

static void test_a_scaled_window_fits_the_desktop(void **state) {
    assert_int_equal(width_at_density(*state, "Xft.dpi: 144\n"), 1920);
    assert_int_equal(width_at_density(*state, "Xft.dpi: 192\n"), 2304); // of 2560
}

static void test_a_title_cut_inside_a_letter_is_still_utf8(void **state) {
    window_test *test = *state;
    char path[64 + 1] = ""; // the probe keeps 63 bytes
    memset(path, 'x', 62);
    path[0] = '/';
    memcpy(path + 62, "é", sizeof "é");
    window_start(test, SANDBOX, "probe", NULL);
    window_drop(test, path);
    window_wait_title(test, "x\ufffd;");
    window_quit(test);
}

static bool shows_warning(window_test *test, const void *context) {
    (void)context;
    return window_count_pixels(test, 280, 540, 720, 80, WARNING_GROUND, 4) > 2000;
}

static void open_settings_and_mute(window_test *test) {
    window_click(test, 560, 655);
    window_wait_title(test, "Settings");
    window_key(test, "Down");
    window_key(test, "Return");
}

static void test_with_no_home_a_failed_save_is_shown(void **state) {
    window_test *test = *state;
    test->prepare = without_home;
    window_start(test, SANDBOX, NULL);
    assert_false(shows_warning(test, NULL));
    open_settings_and_mute(test);
    window_wait(test, shows_warning, NULL, "a warning");
    window_quit(test);
}

static void try_to_save_over(window_test *test, const char *settings) {
    assert_int_equal(mkdir(window_path(test, "config"), 0700), 0);
    assert_int_equal(mkdir(window_path(test, "config/carom"), 0700), 0);
    window_write(test, "config/carom/app.json", settings);
    window_start(test, SANDBOX, NULL);
    open_settings_and_mute(test);
    window_wait(test, shows_warning, NULL, "a warning");
    window_key(test, "Escape");
    window_wait_title_without(test, "Settings");
    window_quit(test);
    assert_string_equal(window_read(test, "config/carom/app.json"), settings);
}

static void test_damaged_settings_are_kept(void **state) {
    try_to_save_over(*state, "{\"volume\": ");
}

static void test_a_full_disk_loses_no_settings(void **state) {
    window_test *test = *state;
    test->prepare = with_no_room;
    try_to_save_over(test, "{\"version\": 1, \"volume\": 0.25}");
}

// Concedes the rack, which is a turn to be saved, from the pause menu.
static void concede(window_test *test) {
    window_key(test, "Escape");
    window_wait_title(test, "Paused");
    // It is first in the second row below Resume.
    static const char *const keys[] = {"Down", "Down", "Left", "Left", "Return"};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        window_key(test, keys[i]);
    }
    window_wait_title(test, "Concede the rack?");
    window_key(test, "Right");
    window_key(test, "Return");
    window_wait_title_without(test, "Concede");
}

static void fail_to_save_a_turn(window_test *test) {
    concede(test);
    window_wait(test, shows_warning, NULL, "a warning");
    window_kill(test); // closing it would ask about the turn
}

static void test_with_no_home_pool_plays_and_says_that_it_cannot_save(void **state) {
    window_test *test = *state;
    test->prepare = without_home;
    window_start(test, CAROM_PROGRAM, "pool", NULL);
    assert_false(shows_warning(test, NULL));
    fail_to_save_a_turn(test);
}

#define MATCHES "state/carom/pool/matches"

// Leaves a match at one rack to none, with the next one racked, and resumes it.
static void save_and_resume(window_test *test, void (*mishap)(const window_test *), mode_t mode) {
    window_start(test, CAROM_PROGRAM, "pool", "--seed", "1", NULL);
    concede(test);
    window_wait_idle(test);
    window_key(test, "space");
    window_wait_idle(test);
    char score[WINDOW_TEXT_SIZE];
    memcpy(score, window_title(test), sizeof score);
    assert_null(strstr(score, "1 0, Player 2 0"));
    window_quit(test);

    assert_int_equal(chmod(window_path(test, MATCHES), mode), 0);
    test->prepare = mishap;
    for (int run = 0; run < 2; run++) { // the second finds the match as it was saved
        window_start(test, CAROM_PROGRAM, "pool", NULL);
        assert_string_equal(window_title(test), score);
        fail_to_save_a_turn(test);
    }
    assert_int_equal(chmod(window_path(test, MATCHES), 0700), 0);
    carom_file_path paths[2];
    assert_int_equal(carom_file_list(window_path(test, MATCHES), ".json", paths, 2), 1);
}

static void test_a_full_disk_loses_no_saved_turn(void **state) {
    save_and_resume(*state, with_room_only_to_complain, 0700);
}

static void test_a_read_only_folder_loses_no_saved_turn(void **state) {
    save_and_resume(*state, bound_by_permissions, 0500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(test_wrong_usage_gets_one_line_and_status_2),
        WINDOW_TEST(test_help_and_version_need_no_display),
        WINDOW_TEST(test_what_cannot_start_gets_one_line_and_status_1),
        WINDOW_TEST(test_a_minimised_game_sleeps_and_comes_back_paused),
        WINDOW_TEST(test_a_stopped_game_goes_on_where_it_was),
        WINDOW_TEST(test_full_screen_comes_and_goes),
        WINDOW_TEST(test_a_scaled_window_fits_the_desktop),
        WINDOW_TEST(test_a_title_cut_inside_a_letter_is_still_utf8),
        WINDOW_TEST(test_with_no_home_a_failed_save_is_shown),
        WINDOW_TEST(test_damaged_settings_are_kept),
        WINDOW_TEST(test_a_full_disk_loses_no_settings),
        WINDOW_TEST(test_with_no_home_pool_plays_and_says_that_it_cannot_save),
        WINDOW_TEST(test_a_full_disk_loses_no_saved_turn),
        WINDOW_TEST(test_a_read_only_folder_loses_no_saved_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

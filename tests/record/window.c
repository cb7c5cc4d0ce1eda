// The Record screen, by touch on the smallest phone both ways, and by keys and gamepad.
#include "window/phone.h"

#include <carom/files.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const PAGES[][2] = {{"Summary", "Won and lost"},
                                       {"Results", "Head to head"},
                                       {"Potting", "By cut angle"},
                                       {"Trends", "Fouls"},
                                       {"Other games", "Red v Hard"}};

static void add_files(window_test *test) {
    FILE *file = fopen(TEST_DATA "/match-v1-casual.json", "rb");
    assert_non_null(file);
    static char match[100000];
    const size_t size = fread(match, 1, sizeof match, file);
    fclose(file);
    static const char log[] =
        "{\"id\":\"1\",\"date\":1799177400,\"game\":\"slime\",\"name\":\"Red\","
        "\"score\":7,\"outcome\":\"won\",\"opponent\":\"Hard\",\"opponent_score\":4}\n";
    carom_error error;
    assert_true(carom_file_write(window_path(test, "state/carom/pool/matches/a.json"), match, size,
                                 &error));
    assert_true(
        carom_file_write(window_path(test, "state/carom/pool/shared/b.json"), "{", 1, &error));
    assert_true(
        carom_file_write(window_path(test, "state/carom/results.jsonl"), log, strlen(log), &error));
}

static void every_page_fits_a_phone(void **state) {
    window_test *test = *state;
    phone_start(test, &PHONE_UPRIGHT, CAROM_PHONE, NULL);
    phone_tap_text(test, "Record");
    phone_find_text(test, "No matches yet");
    phone_picture(test, "record-empty");
    phone_tap_text(test, "Close");
    add_files(test);
    phone_tap_text(test, "Record");
    phone_find_text(test, "1 file cannot be read: see Results.");
    for (int model = 0; model < 2; model++) {
        phone_become(test, &PHONE_MODELS[model]);
        for (size_t page = 0; page < sizeof PAGES / sizeof *PAGES; page++) {
            if (model > 0) {
                phone_tap_text(test, PAGES[page][0]);
            } else if (page > 0) { // the choice shows one page's name at a time
                phone_tap_text(test, PAGES[page - 1][0]);
            }
            phone_find_text(test, PAGES[page][1]);
            phone_picture(test, PAGES[page][0]);
        }
    }
    phone_quit(test);
}

static bool is_exported(window_test *test, const void *context) {
    (void)context;
    carom_file_path path;
    return carom_file_list(window_path(test, "."), ".csv", &path, 1) == 1;
}

static void a_gamepad_exports_and_keys_leave(void **state) {
    enum { PAD_A = 0, PAD_UP = 11 };
    window_test *test = *state;
    add_files(test);
    window_plug_pads(test);
    window_start(test, CAROM_PROGRAM, "record", NULL);
    window_wait_idle(test);
    window_pad_tap(test, 0, PAD_UP); // round to Close
    window_wait_idle(test);
    window_key(test, "Left");
    window_wait_idle(test);
    window_pad_tap(test, 0, PAD_A);
    window_wait(test, is_exported, NULL, "the CSV file");
    window_key(test, "Escape");
    window_wait_title_without(test, "Record");
    window_quit(test);
}

int main(void) {
    const struct CMUnitTest tests[] = {WINDOW_TEST(every_page_fits_a_phone),
                                       WINDOW_TEST(a_gamepad_exports_and_keys_leave)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

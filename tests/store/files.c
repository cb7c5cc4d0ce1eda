// Folders, atomic writes and claims.
#include "support/scratch.h"

#include <carom/files.h>

#ifndef _WIN32
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>

static void folders_follow_xdg(void **state) {
    (void)state;
    carom_file_path path;
    carom_error error;
    setenv("HOME", "/home/ana", 1);
    setenv("XDG_CONFIG_HOME", "/settings", 1);
    setenv("XDG_STATE_HOME", "relative", 1);
    assert_true(carom_folder_path(CAROM_FOLDER_CONFIG, "a.json", &path, &error));
    assert_string_equal(path.text, "/settings/carom/a.json");
    assert_true(carom_folder_path(CAROM_FOLDER_STATE, "b", &path, &error));
    assert_string_equal(path.text, "/home/ana/.local/state/carom/b");
    unsetenv("XDG_DATA_HOME");
    assert_true(carom_folder_path(CAROM_FOLDER_DATA, "d", &path, &error));
    assert_string_equal(path.text, "/home/ana/.local/share/carom/d");
    unsetenv("XDG_CONFIG_HOME");
    assert_true(carom_folder_path(CAROM_FOLDER_CONFIG, "c", &path, &error));
    assert_string_equal(path.text, "/home/ana/.config/carom/c");
    unsetenv("HOME");
    assert_false(carom_folder_path(CAROM_FOLDER_CONFIG, "c", &path, &error));
    assert_contains(error.text, "set HOME or XDG_CONFIG_HOME");
}

static void writes_through_links_and_over_a_crash_s_draft(void **state) {
    (void)state;
    carom_error error;
    assert_true(carom_file_write("a/b/file", "one", 3, &error));
    write_text("a/b/file.0.draft", "left by a crash");
    assert_int_equal(symlink("a/b/file", "link"), 0);
    assert_true(carom_file_write("link", "two", 3, &error));
    assert_file_holds("a/b/file", "two");
    assert_int_equal(count_files("a/b"), 1);
}

static void a_file_keeps_its_mode(void **state) {
    (void)state;
    static const mode_t modes[] = {0600, 0664, 0400};
    carom_error error;
    write_text("file", "old");
    for (int index = 0; index < 3; index++) {
        struct stat status;
        chmod("file", modes[index]);
        assert_true(carom_file_write("file", "new", 3, &error));
        stat("file", &status);
        assert_int_equal(status.st_mode & 0777, modes[index]);
    }
}

static void a_failed_write_changes_nothing(void **state) {
    (void)state;
    carom_error error;
    write_text("file", "old");
    assert_false(carom_file_write("file/below", "new", 3, &error));
    assert_contains(error.text, "file/below: cannot write");

    // To the writer, a limit on file size is a full disk.
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max});
    const bool written = carom_file_write("file", "far too long", 12, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(written);
    assert_file_holds("file", "old");
    assert_int_equal(count_files("."), 1);
}

static void own_handler(int number) {
    (void)number;
}

// It comes first, in a process that has not written yet.
static void a_program_keeps_its_own_signal_handler(void **state) {
    (void)state;
    const pid_t child = fork();
    if (child == 0) {
        carom_error error;
        signal(SIGXFSZ, own_handler);
        _exit(!carom_file_write("file", "new", 3, &error) ||
              signal(SIGXFSZ, SIG_DFL) != own_handler);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

enum { SIZE = 1 << 16 };

static pid_t start_writer(char letter) {
    const pid_t child = fork();
    if (child == 0) {
        static char bytes[SIZE];
        memset(bytes, letter, SIZE);
        carom_error error;
        for (int round = 0; round < 50; round++) {
            if (!carom_file_write("file", bytes, SIZE, &error)) {
                _exit(1);
            }
        }
        _exit(0);
    }
    return child;
}

static void two_writers_never_mix(void **state) {
    (void)state;
    const pid_t children[] = {start_writer('a'), start_writer('b')};
    for (int index = 0; index < 2; index++) {
        int status;
        for (bool ended = false; !ended; usleep(100)) {
            ended = waitpid(children[index], &status, WNOHANG) != 0;
            if (carom_file_exists("file")) {
                char *text = read_text("file");
                assert_int_equal(strspn(text, text[0] == 'a' ? "a" : "b"), SIZE);
                free(text);
            }
        }
        assert_int_equal(status, 0);
    }
    assert_int_equal(count_files("."), 1);
}
#endif

static void extending_writes_only_the_end_unless_the_start_has_gone(void **state) {
    (void)state;
    carom_error error;
    write_text("file", "ONE and a torn end");
    assert_true(carom_file_extend("file", "one two", 3, 7, &error));
    assert_file_holds("file", "ONE two");
    write_text("file", "O");
    assert_true(carom_file_extend("file", "one two", 3, 7, &error));
    assert_file_holds("file", "one two");
    remove("file");
    assert_true(carom_file_extend("file", "one two", 3, 7, &error));
    assert_file_holds("file", "one two");
}

static void a_claim_keeps_others_out(void **state) {
    (void)state;
    carom_claim first;
    carom_claim second;
    carom_error error;
    assert_int_equal(carom_claim_file("file", &first, &error), CAROM_CLAIM_HELD);
    assert_true(carom_file_write("file", "x", 1, &error));
    assert_int_equal(carom_claim_file("file", &second, &error), CAROM_CLAIM_BUSY);
    carom_claim_release(&first);
    assert_int_equal(carom_claim_file("file", &second, &error), CAROM_CLAIM_HELD);
    carom_claim_release(&second);
    assert_int_equal(count_files("."), 1);
    assert_int_equal(carom_claim_file("file/below", &second, &error), CAROM_CLAIM_FAILED);
}

static void new_files_get_safe_unused_names(void **state) {
    (void)state;
    static const char title[] = "../\"Zoë\" 100%s\n";
    carom_claim claims[3];
    carom_error error;
    write_text("_.__Zoë_ 100%s_.json", "taken");
    assert_true(carom_claim_new_file(".", title, ".json", &claims[0], &error));
    assert_true(carom_claim_new_file(".", title, ".json", &claims[1], &error));
    assert_string_equal(claims[0].path.text, "./_.__Zoë_ 100%s_ 2.json");
    assert_string_equal(claims[1].path.text, "./_.__Zoë_ 100%s_ 3.json");

    char long_title[402] = "x";
    for (size_t at = 1; at < 400; at += 2) {
        memcpy(long_title + at, "é", sizeof "é");
    }
    assert_true(carom_claim_new_file(".", long_title, ".json", &claims[2], &error));
    assert_contains(claims[2].path.text, "é.json");
    for (int index = 0; index < 3; index++) {
        carom_claim_release(&claims[index]);
    }
}

static void new_files_are_never_named_as_devices(void **state) {
    (void)state;
    static const char *const names[][2] = {{"CON", "./_CON.json"},
                                           {"nul.v2", "./_nul.v2.json"},
                                           {"Com1 ", "./_Com1 .json"},
                                           {"LPT²", "./_LPT².json"},
                                           {"a:b", "./a_b.json"},
                                           {"Conrad", "./Conrad.json"},
                                           {"CON v AUX", "./CON v AUX.json"},
                                           {"COM", "./COM.json"},
                                           {"", "./.json"}};
    for (size_t index = 0; index < sizeof names / sizeof *names; index++) {
        carom_claim claim;
        carom_error error;
        assert_true(carom_claim_new_file(".", names[index][0], ".json", &claim, &error));
        assert_string_equal(claim.path.text, names[index][1]);
        assert_true(carom_file_write(claim.path.text, "kept", 4, &error));
        assert_file_holds(claim.path.text, "kept");
        carom_claim_release(&claim);
    }
}

static void lists_the_newest_files_first(void **state) {
    (void)state;
    carom_file_path paths[3];
    carom_error error;
    assert_int_equal(carom_file_list("absent", ".json", paths, 3), 0);
    static const char *const names[] = {"./b.json", "./c.JSON", "./a.json", "./d.json", "./b.json"};
    for (int last = 0; last < 5; last++) {
        assert_true(carom_file_write(names[last], "", 0, &error));
        assert_true(carom_file_write("other.txt", "", 0, &error));
        const int count = carom_file_list(".", ".json", paths, 3);
        assert_int_equal(count, last < 3 ? last + 1 : 3);
        for (int index = 0; index < count && index <= last; index++) {
            assert_string_equal(paths[index].text, names[last - index]);
        }
    }
}

static void reads_a_whole_file_up_to_a_limit(void **state) {
    (void)state;
    static const size_t sizes[] = {0, 1, BUFSIZ, 100001};
    static char written[100001];
    for (size_t at = 0; at < sizeof written; at++) {
        written[at] = (char)(at % 127);
    }
    carom_error error;
    size_t size;
    for (int index = 0; index < 4; index++) {
        assert_true(carom_file_write("file", written, sizes[index], &error));
        void *bytes = carom_file_read("file", sizes[index], &size, &error);
        assert_non_null(bytes);
        assert_int_equal(size, sizes[index]);
        assert_memory_equal(bytes, written, size);
        free(bytes);
    }
    assert_null(carom_file_read("file", sizeof written - 1, &size, &error));
    assert_null(carom_file_read(".", 100, &size, &error));
    assert_null(carom_file_read("missing", 100, &size, &error));
    assert_contains(error.text, "missing: cannot read");
}

int main(void) {
    const struct CMUnitTest tests[] = {
#ifndef _WIN32
        scratch_test(a_program_keeps_its_own_signal_handler),
#endif
        scratch_test(extending_writes_only_the_end_unless_the_start_has_gone),
        scratch_test(reads_a_whole_file_up_to_a_limit),
        scratch_test(a_claim_keeps_others_out),
        scratch_test(new_files_get_safe_unused_names),
        scratch_test(new_files_are_never_named_as_devices),
        scratch_test(lists_the_newest_files_first),
#ifndef _WIN32 // tests/windows has its own
        scratch_test(folders_follow_xdg),
        scratch_test(writes_through_links_and_over_a_crash_s_draft),
        scratch_test(a_file_keeps_its_mode),
        scratch_test(a_failed_write_changes_nothing),
        scratch_test(two_writers_never_mix),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

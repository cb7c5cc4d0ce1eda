// The pipes to an agent, whose other ends this test holds.
#include "platform/clock.h"
#include "platform/pipe.h"
#include "support/check.h"

#include <windows.h>

static void test_no_call_blocks(void **state) {
    (void)state;
    HANDLE input, to_input, output, from_output;
    assert_true(CreatePipe(&input, &to_input, NULL, 0));
    assert_true(CreatePipe(&from_output, &output, NULL, 0));
    SetStdHandle(STD_INPUT_HANDLE, input);
    SetStdHandle(STD_OUTPUT_HANDLE, output);
    assert_true(carom_pipe_open());

    char bytes[64];
    size_t size = 1;
    const double start = carom_clock_seconds();
    assert_true(carom_pipe_read(bytes, sizeof bytes, 0.01, &size));
    assert_true(size == 0 && carom_clock_seconds() - start >= 0.01);
    DWORD count;
    assert_true(WriteFile(to_input, "1 0\n", 4, &count, NULL));
    CloseHandle(to_input);
    assert_true(carom_pipe_read(bytes, sizeof bytes, 0, &size));
    assert_int_equal(size, 4);
    assert_memory_equal(bytes, "1 0\n", 4);
    assert_false(carom_pipe_read(bytes, sizeof bytes, 0, &size));

    assert_true(carom_pipe_write("result\n", 7));
    assert_true(ReadFile(from_output, bytes, sizeof bytes, &count, NULL));
    assert_int_equal(count, 7);
    assert_memory_equal(bytes, "result\n", 7);
    CloseHandle(from_output);
    assert_false(carom_pipe_write("result\n", 7));
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_no_call_blocks)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The reader and the writer agree with Jansson and the C library, bit for bit and byte for byte.
// CAROM_ROUNDS multiplies the number of cases.
#include "support/scratch.h"

#include <carom/json.h>
#include <carom/random.h>

#include <jansson.h>

enum { TEXT_SIZE = 2048, BLOCK_SIZE = 1 << 15 };

static long cases(long usual) {
    const char *rounds = getenv("CAROM_ROUNDS");
    return usual * (rounds != NULL ? strtol(rounds, NULL, 10) : 1);
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the sample
static void assert_same_value(carom_json value, json_t *wanted) {
    if (json_is_number(wanted)) {
        const double numbers[] = {carom_json_real(value, -INFINITY, INFINITY),
                                  json_number_value(wanted)};
        assert_memory_equal(&numbers[0], &numbers[1], sizeof *numbers);
    } else if (json_is_string(wanted)) {
        assert_string_equal(carom_json_text(value), json_string_value(wanted));
    } else if (json_is_boolean(wanted)) {
        assert_int_equal(carom_json_bool(value), json_is_true(wanted));
    } else if (json_is_array(wanted)) {
        const int count = carom_json_count(value, 0, TEXT_SIZE);
        assert_int_equal(count, json_array_size(wanted));
        for (int index = 0; index < count; index++) {
            assert_same_value(carom_json_at(&value, index), json_array_get(wanted, (size_t)index));
        }
        assert_false(carom_json_present(carom_json_at(&value, count)));
    }
    assert_int_equal(carom_json_present(value), !json_is_null(wanted));
    for (void *at = json_object_iter(wanted); at != NULL; at = json_object_iter_next(wanted, at)) {
        assert_same_value(carom_json_get(&value, json_object_iter_key(at)),
                          json_object_iter_value(at));
    }
}

// Returns whether the text starts with a valid object.
static bool check_reading(const char *text, size_t size) {
    json_error_t fault;
    json_t *wanted = json_loadb(
        text, size, JSON_DISABLE_EOF_CHECK | JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL,
        &fault);
    carom_error error;
    carom_json_reader *reader = carom_json_open_text(text, size, "in", &error);
    carom_json object;
    const bool is_valid = carom_json_next(reader, &object);
    assert_int_equal(is_valid, wanted != NULL);
    if (is_valid) {
        assert_same_value(object, wanted);
        assert_true(carom_json_ok(reader));
    } else {
        assert_contains(error.text, "not valid JSON: ");
    }
    carom_json_close(reader);
    json_decref(wanted);
    return is_valid;
}

static const char sample[] =
    "{\"a\":[0,-0,12.5,-0.04974399522289268,1e-7,2E+3,123456789012345678901],\r\n\t\"b\": {\"a\":"
    "true, \"ab\":false,\"\":null,\"\\u0062\":[[],{},[{}]]},\"c\":\"Zoë "
    "\\\"\\\\\\n\\ud83c\\udfb1\"}";

static void damaged_objects_are_refused_as_jansson_refuses_them(void **state) {
    (void)state;
    static const char bytes[] = "{}[]\":,\\ \n019.-+eEabu/\xc3\xab\x01\x7f";
    carom_random random = {1};
    long valid = 0;
    for (long left = cases(5000); left > 0; left--) {
        char text[sizeof sample];
        size_t size = sizeof sample - 1;
        memcpy(text, sample, size);
        for (int changes = 1 + carom_random_below(&random, 2); changes > 0; changes--) {
            const size_t at = 1 + (size_t)carom_random_below(&random, (int)size - 1);
            if (carom_random_below(&random, 3) == 0) {
                memmove(text + at, text + at + 1, --size - at);
            } else {
                text[at] = bytes[carom_random_below(&random, sizeof bytes - 1)];
            }
        }
        valid += check_reading(text, size);
    }
    assert_in_range(valid, cases(250), cases(2500));
}

static void an_object_may_be_cut_anywhere_by_a_block(void **state) {
    (void)state;
    static char text[BLOCK_SIZE + sizeof sample];
    for (size_t cut = 1; cut < sizeof sample; cut++) {
        memset(text, ' ', BLOCK_SIZE);
        memcpy(text + BLOCK_SIZE - cut, sample, sizeof sample);
        if (cut % 8 != 0) { // or else the blanks come before the object
            text[BLOCK_SIZE - cut] = ' ';
            text[0] = '{';
        }
        assert_true(check_reading(text, strlen(text)));
        assert_int_equal(check_reading(sample, cut), cut == sizeof sample - 1);
    }
}

static void a_line_that_is_cut_anywhere_is_forgiven(void **state) {
    (void)state;
    char line[sizeof sample];
    memcpy(line, sample, sizeof sample);
    *strchr(line, '\n') = ' ';
    for (size_t cut = 1; cut < sizeof sample - 1; cut++) {
        carom_error error;
        carom_json_reader *reader = carom_json_open_text(line, cut, "in", &error);
        assert_false(carom_json_next(reader, &(carom_json){0}));
        assert_true(carom_json_forgive_cut(reader));
        carom_json_close(reader);
    }
}

static void a_repeated_key_is_found_among_many(void **state) {
    (void)state;
    for (int count = 1; count < 70; count++) {
        for (int last = count - 1; last <= count; last++) {
            char text[TEXT_SIZE] = "{";
            int size = 1;
            for (int key = 0; key < count; key++) {
                size += sprintf(text + size, "\"k%d\":%d,", key, key);
            }
            size += sprintf(text + size, "\"k%d\":0}", last);
            assert_int_equal(check_reading(text, (size_t)size), last == count);
        }
    }
}

// Many are beside a power of two or ten, or have few bits, which makes ties.
static double awkward_number(carom_random *random) {
    const double ten = pow(10, carom_random_below(random, 28) - 9);
    const double two = ldexp(1, carom_random_below(random, 90) - 30);
    const double near = 1 + (carom_random_below(random, 9) - 4) * 0x1p-53;
    const double any = carom_random_range(random, -1, 1) * ten;
    const double few_bits =
        ldexp(carom_random_below(random, 1 << 24), -carom_random_below(random, 32));
    const double kinds[] = {any, any, round(any * 1e9) / 1e9, few_bits, ten * near, two * near};
    return kinds[carom_random_below(random, sizeof kinds / sizeof *kinds)];
}

static void numbers_are_read_as_strtod_reads_them(void **state) {
    (void)state;
    carom_random random = {2};
    for (long left = cases(20000); left > 0; left--) {
        const double number = awkward_number(&random);
        const int digits = 14 + carom_random_below(&random, 8);
        const int whole_digits = number != 0 ? (int)ceil(log10(fabs(number))) : 0;
        char text[TEXT_SIZE];
        const int size = sprintf(text, "{\"n\":%.*f}", abs(digits - whole_digits), number);
        if (left % 2 == 0) { // so that it lies between two doubles
            text[size - 2] = (char)('1' + carom_random_below(&random, 9));
        }
        assert_true(check_reading(text, (size_t)size));
    }
}

static void numbers_are_written_as_printf_writes_them(void **state) {
    (void)state;
    carom_random random = {3};
    carom_writer writer = {0};
    for (long left = cases(40000); left > 0; left--) {
        const double number = awkward_number(&random);
        const bool is_typed = fabs(number) < 1e6 && round(number * 1e9) / 1e9 == number;
        char wanted[TEXT_SIZE];
        sprintf(wanted, is_typed ? "%.15g" : "%.17g", number);
        writer.size = 0;
        carom_write_real(&writer, NULL, number);
        carom_write_bytes(&writer, "", 1);
        assert_string_equal(writer.bytes, wanted);
    }
    carom_writer_free(&writer);
}

static void text_is_written_as_jansson_writes_it(void **state) {
    (void)state;
    static const char *const parts[] = {"a",    " ",    "\"", "\\", "\n", "\r",  "\t",
                                        "\x01", "\x7f", "/",  "ë",  "🎱",  "\xc3"};
    carom_random random = {4};
    for (long left = cases(3000); left > 0; left--) {
        char text[TEXT_SIZE] = "";
        for (int size = 0, count = carom_random_below(&random, 8); count > 0; count--) {
            size += sprintf(text + size, "%s",
                            parts[carom_random_below(&random, sizeof parts / sizeof *parts)]);
        }
        json_t *object = json_pack("{ss}", "t", text);
        carom_writer writer = {0};
        carom_write_open(&writer, NULL, '{');
        carom_write_text(&writer, "t", text);
        carom_write_close(&writer, '}');
        assert_int_equal(writer.fault == NULL, object != NULL);
        if (object != NULL) {
            assert_int_equal(writer.size, json_dumpb(object, text, sizeof text, JSON_COMPACT));
            assert_memory_equal(writer.bytes, text, writer.size);
            assert_true(check_reading(text, writer.size));
            assert_true(
                check_reading(text, json_dumpb(object, text, sizeof text, JSON_ENSURE_ASCII)));
        }
        json_decref(object);
        carom_writer_free(&writer);
    }
}

static int count_kept(const char *text) {
    carom_error error;
    carom_json_reader *reader = carom_json_open_text(text, strlen(text), "in", &error);
    carom_json_skip_numbers(reader, "big");
    carom_json object;
    carom_json_next(reader, &object);
    const int count = carom_json_count(carom_json_get(&object, "big"), 0, 9) +
                      carom_json_count(carom_json_get(&object, "bigger"), 0, 9);
    const bool good = carom_json_ok(reader);
    carom_json_close(reader);
    return good ? count : -1;
}

static void only_lists_of_numbers_are_skipped(void **state) {
    (void)state;
    assert_int_equal(count_kept("{\"big\": [[1,null],\n[2e-9]],\"bigger\":[1]}"), 1);
    assert_int_equal(count_kept("{\"big\":[[1],\"a\"],\"bigger\":[1]}"), 3);
    assert_int_equal(count_kept("{\"big\":[[1],x],\"bigger\":[1]}"), -1);
    assert_int_equal(count_kept("{\"bigger\":[1],\"big\":[[1]"), -1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damaged_objects_are_refused_as_jansson_refuses_them),
        cmocka_unit_test(an_object_may_be_cut_anywhere_by_a_block),
        cmocka_unit_test(a_line_that_is_cut_anywhere_is_forgiven),
        cmocka_unit_test(a_repeated_key_is_found_among_many),
        cmocka_unit_test(numbers_are_read_as_strtod_reads_them),
        cmocka_unit_test(numbers_are_written_as_printf_writes_them),
        cmocka_unit_test(text_is_written_as_jansson_writes_it),
        cmocka_unit_test(only_lists_of_numbers_are_skipped)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

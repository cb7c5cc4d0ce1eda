// The JSON reader and writer.
#include "support/scratch.h"

#include <carom/files.h>
#include <carom/json.h>
#include <carom/random.h>
#include <carom/writer.h>

#include <errno.h>
#include <jansson.h>

// Adds up the "n" of every item of every object, or words the fault.
static carom_error sum_of(const char *text) {
    write_text("in", text);
    carom_error result;
    carom_json_reader *reader = carom_json_open("in", &result);
    int sum = 0;
    for (carom_json object; carom_json_next(reader, &object);) {
        carom_json_keys(object, "items note");
        const carom_json items = carom_json_get(&object, "items");
        for (int index = 0; index < carom_json_count(items, 1, 3); index++) {
            const carom_json item = carom_json_at(&items, index);
            carom_json_keys(item, "n");
            sum += carom_json_int(carom_json_get(&item, "n"), 0, 9);
        }
    }
    if (carom_json_ok(reader)) {
        snprintf(result.text, sizeof result.text, "%d", sum);
    }
    carom_json_close(reader);
    return result;
}

static void reads_files_as_editors_save_them(void **state) {
    (void)state;
    static const char *const files[] = {
        "{\"items\":[{\"n\":1}]}\n{\"items\":[{\"n\":2}]}\n",
        "\xef\xbb\xbf{\"items\":[{\"n\":1}]}\r\n\r\n\xef\xbb\xbf{\"items\":[{\"n\":2}]}\r\n\r\n",
        "\n{\n\t\"items\": [\n  {\"n\": 1.0}\n ]\n}{\"items\":[{\"n\":2e0}]}",
        "{\"note\":\"} \\\" ] \\\\\",\"items\":[{\"n\":3}]}"};
    for (size_t index = 0; index < sizeof files / sizeof *files; index++) {
        assert_string_equal(sum_of(files[index]).text, "3");
    }
    assert_string_equal(sum_of(" \n").text, "0");
}

static void faults_name_the_file_line_and_field(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"\n\n{\"items\":[\n{\"n\":1},\n{\"n\":\"2\"}]}",
         "in:3: items[1].n: expected a number, not text"},
        {"{\"items\":[{\"n\":10}]}", "in:1: items[0].n: 10 is out of range: expected 0 to 9"},
        {"{\"items\":[{\"n\":1.5}]}", "in:1: items[0].n: expected a whole number, not 1.5"},
        {"{\"items\":[{}]}", "in:1: items[0].n: missing"},
        {"{\"items\":[]}", "in:1: items: expected a list of at least 1, not of 0"},
        {"{\"items\":[{\"N\":1}]}", "in:1: items[0].N: unknown key; the keys here are: n"},
        {"{\"item\":1}", "in:1: item: unknown key"},
        {"{\"a\\nb\":1}", "in:1: a?b: unknown key"},
        {"{\"items\":[{\"n\":1,\"n\":2}]}", "in:1: not valid JSON: duplicate object key"},
        {"{\"items\":[{\"n\":1,}]}", "in:1: not valid JSON: a trailing comma"},
        {"{\"note\":\",]\",\"a\":[1, ],\"b\":[2,]}", "in:1: not valid JSON: a trailing comma"},
        {"{\"note\":\",]\" \"items\":[1,]}", "near '\"items\"'"},
        {"{\"items\":[{\"n\":1},\n]}", "in:2: not valid JSON: a trailing comma"},
        {"{\"items\":[] // none\n}", "JSON has no comments"},
        {"{'items':[]}", "straight double quotes"},
        {"{“items”:[]}", "straight double quotes"},
        {"{\"note\":\"\\u0000\"}", "\\u0000"},
        {"\n{\n\"items\":[\n{\"n\":NaN}]}", "in:4: not valid JSON"},
        {"{\"items\":[{\"n\":1}]\n{\"items\":[]}\n{}", "in:2: not valid JSON"},
        {"{\"items\":[{\"n\":1", "in:1: not valid JSON"},
        {"{\"note\":\"\xe9\"}", "in:1: not valid JSON"},
        {"[{\"items\":[]}]", "in:1: expected '{', not '['"},
        {"\xff\xfe{", "in:1: expected '{': the file is not JSON saved as UTF-8"}};
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        assert_contains(sum_of(cases[index][0]).text, cases[index][1]);
    }
    carom_error error;
    assert_null(carom_json_open("absent", &error));
    assert_contains(error.text, "absent: cannot read");
    carom_json_reader *folder = carom_json_open(".", &error);
    carom_json object;
    assert_false(folder != NULL && carom_json_next(folder, &object)); // Windows opens no folder
    assert_contains(error.text, ".: cannot read");
    carom_json_close(folder);
}

// The object's "note" is `opens` brackets around `spaces` spaces.
static carom_error sum_with_note(size_t opens, size_t spaces) {
    static const char start[] = "{\"items\":[{\"n\":1}],\"note\":";
    char *text = calloc(sizeof start + 2 * opens + spaces + 1, 1);
    char *at = text + sprintf(text, "%s", start);
    memset(at, '[', opens);
    memset(at + opens, ' ', spaces);
    memset(at + opens + spaces, ']', opens);
    at[2 * opens + spaces] = '}';
    const carom_error result = sum_of(text);
    free(text);
    return result;
}

static void holds_to_its_limits(void **state) {
    (void)state;
    assert_string_equal(sum_with_note(CAROM_JSON_MAX_DEPTH - 1, 0).text, "1");
    assert_contains(sum_with_note(CAROM_JSON_MAX_DEPTH, 0).text, "maximum parsing depth");
    assert_string_equal(sum_with_note(1, CAROM_JSON_MAX_BYTES - 100).text, "1");
    assert_contains(sum_with_note(1, CAROM_JSON_MAX_BYTES).text, "larger than 8 MiB");
}

// Each takes 3 bytes in the file, and 224 in memory.
static void refuses_an_object_that_would_take_too_much_memory(void **state) {
    (void)state;
    FILE *file = fopen("many", "wb");
    fputs("{\"note\":[", file);
    for (int count = 0; count < CAROM_JSON_MAX_BRACKETS; count++) {
        fputs("{},", file);
    }
    fputs("{}]}", file);
    fclose(file);
    char *text = read_text("many");
    assert_contains(sum_of(text).text, "in:1: an object may not hold over 250000 objects");
    free(text);
}

static int allocations_left;

static void *scarce_malloc(size_t size) {
    if (allocations_left-- > 0) {
        return malloc(size);
    }
    errno = ENOMEM;
    return NULL;
}

static void says_when_memory_runs_out(void **state) {
    (void)state;
    json_set_alloc_funcs(scarce_malloc, free);
    int allowed = 0;
    for (;; allowed++) {
        allocations_left = allowed;
        const carom_error result = sum_of("{\"note\":\"text\",\"items\":[{\"n\":1},{\"n\":2}]}");
        if (allocations_left >= 0) {
            break;
        }
        assert_string_equal(result.text, "in:1: out of memory");
    }
    json_set_alloc_funcs(malloc, free);
    assert_true(allowed > 10);
}

static bool is_forgiven(const char *bytes, size_t size) {
    carom_error error;
    assert_true(carom_file_write("in", bytes, size, &error));
    carom_json_reader *reader = carom_json_open("in", &error);
    for (carom_json object; carom_json_next(reader, &object);) {
    }
    const bool forgiven = carom_json_forgive_cut(reader);
    assert_int_equal(carom_json_ok(reader), forgiven);
    carom_json_close(reader);
    return forgiven;
}

#define FORGIVEN(text) is_forgiven(text, sizeof(text) - 1)

static void forgives_only_a_last_line_that_was_cut_short(void **state) {
    (void)state;
    assert_true(FORGIVEN("{}\n{\"a\":[1,"));
    assert_true(FORGIVEN("{}\n{\"a\":tr"));
    assert_true(FORGIVEN("{}\n{\"a\":\"\xc3"));
    assert_true(FORGIVEN("{}\n{\"a\":{}\0\0\0"));
    assert_true(FORGIVEN("{}\n\0\0\0"));
    assert_false(FORGIVEN("{}\n\0\0\0{}"));
    assert_false(FORGIVEN("{\"a\":[1,\n{}"));
    assert_false(FORGIVEN("{}\n{\"a\":1,}"));
}

static void writes_compact_json(void **state) {
    (void)state;
    carom_writer writer = {0};
    carom_error error;
    carom_write_open(&writer, NULL, '{');
    carom_write_text(&writer, "t", "\"Zoë\" %s\n");
    carom_write_int(&writer, "i", INT64_MIN);
    carom_write_reals(&writer, "r", (double[]){0.4, -0.0, 20, 1e-9, INFINITY}, 5);
    carom_write_close(&writer, '}');
    assert_true(carom_writer_save(&writer, "out", &error));
    assert_file_holds("out", "{\"t\":\"\\\"Zoë\\\" %s\\n\",\"i\":-9223372036854775808,"
                             "\"r\":[0.4,-0,20,1e-09,null]}");
    carom_write_text(&writer, NULL, "\xe9");
    assert_false(carom_writer_save(&writer, "out", &error));
    carom_writer_free(&writer);
}

static void numbers_read_back_to_the_same_bits(void **state) {
    (void)state;
    enum { COUNT = 30000 };
    static double numbers[COUNT] = {-0.0, 5e-324, 1.7976931348623157e308};
    carom_random random = {1};
    for (int index = 3; index < COUNT; index++) {
        const double scale = pow(10, carom_random_below(&random, 24) - 12);
        const double number = carom_random_range(&random, -1, 1) * scale;
        numbers[index] = index % 2 == 0 ? number : round(number * 1e9) / 1e9;
    }
    carom_writer writer = {0};
    carom_error error;
    carom_write_open(&writer, NULL, '{');
    carom_write_reals(&writer, "all", numbers, COUNT);
    carom_write_close(&writer, '}');
    assert_true(carom_writer_save(&writer, "out", &error));
    carom_writer_free(&writer);

    carom_json_reader *reader = carom_json_open("out", &error);
    carom_json object;
    assert_true(carom_json_next(reader, &object));
    const carom_json all = carom_json_get(&object, "all");
    for (int index = 0; index < COUNT; index++) {
        const double number = carom_json_real(carom_json_at(&all, index), -INFINITY, INFINITY);
        assert_memory_equal(&number, &numbers[index], sizeof number);
    }
    carom_json_close(reader);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(reads_files_as_editors_save_them),
        scratch_test(faults_name_the_file_line_and_field),
        scratch_test(holds_to_its_limits),
        scratch_test(refuses_an_object_that_would_take_too_much_memory),
        scratch_test(says_when_memory_runs_out),
        scratch_test(forgives_only_a_last_line_that_was_cut_short),
        scratch_test(writes_compact_json),
        scratch_test(numbers_read_back_to_the_same_bits)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

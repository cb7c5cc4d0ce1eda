// Runs carom-sim in a scratch folder, and reads JSON with Jansson rather than with the product.
#ifndef TESTS_SIM_RUN_H
#define TESTS_SIM_RUN_H

#include "support/scratch.h"

#include <carom/vec.h>

#include <jansson.h>
#include <sys/wait.h>

// Standard input is the file "in", if there is one; the outputs go to "out" and "err". Gives the
// exit status.
#define RUN(...) run_sim((const char *[]){SIM, __VA_ARGS__, NULL})

static inline int run_sim(const char *const *words) {
    fflush(NULL);
    const pid_t child = fork();
    if (child == 0) {
        if (freopen(access("in", R_OK) == 0 ? "in" : "/dev/null", "r", stdin) &&
            freopen("out", "w", stdout) && freopen("err", "w", stderr)) {
            execv(SIM, (char *const *)words);
        }
        _exit(127);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFEXITED(status));
    return WEXITSTATUS(status);
}

// A list of the objects on a file's lines. The caller frees it.
static inline json_t *read_lines(const char *path) {
    char *text = read_text(path);
    json_t *list = json_array();
    for (const char *line = text, *end; (end = strchr(line, '\n')) != NULL; line = end + 1) {
        json_t *object = json_loadb(line, (size_t)(end - line), JSON_DECODE_INT_AS_REAL, NULL);
        assert_non_null(object);
        json_array_append_new(list, object);
    }
    free(text);
    return list;
}

static inline double number_at(const json_t *list, size_t index) {
    return json_number_value(json_array_get(list, index));
}

static inline double number_of(const json_t *object, const char *key) {
    assert_true(json_is_number(json_object_get(object, key)));
    return json_number_value(json_object_get(object, key));
}

// Zero if the key is missing.
static inline carom_vec2 vec_of(const json_t *object, const char *key) {
    const json_t *list = json_object_get(object, key);
    return carom_v2(number_at(list, 0), number_at(list, 1));
}

#endif

// The real window, with this test as its agent.
#include "hockey/core/agent.h"
#include "pool/agent/agent.h"
#include "slime/core/match.h"
#include "window/harness.h"

#include <carom/match.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LINE_SIZE = 4096, OWN_Y = 1 };

static int to_window[2], from_window[2];
static FILE *questions;

typedef struct question {
    long number, side;
    int length;
    float seen[POOL_AGENT_MAX_OBSERVATION];
} question;

static void connect_pipes(const window_test *test) {
    (void)test;
    dup2(to_window[0], STDIN_FILENO);
    dup2(from_window[1], STDOUT_FILENO);
    close(to_window[1]);
    close(from_window[0]);
}

static void start(window_test *test, const char *game, const char *sides) {
    assert_int_equal(pipe(to_window), 0);
    assert_int_equal(pipe(from_window), 0);
    test->prepare = connect_pipes;
    window_start(test, CAROM_PROGRAM, game, "--agent", sides, "--size", "480x300", NULL);
    close(to_window[0]);
    close(from_window[1]);
    questions = fdopen(from_window[0], "r");
}

static void hang_up(void) {
    close(to_window[1]);
    fclose(questions);
}

static question hear(long side) {
    char line[LINE_SIZE];
    assert_non_null(fgets(line, sizeof line, questions));
    assert_memory_equal(line, "observe ", strlen("observe "));
    char *at = line + strlen("observe ");
    question asked = {.number = strtol(at, &at, 10)};
    asked.side = strtol(at, &at, 10);
    while (*at != '\n') {
        asked.seen[asked.length++] = strtof(at, &at);
    }
    assert_int_equal(asked.side, side);
    return asked;
}

// Both sides press random buttons, here and in a match with no window.
static void test_slime_shows_the_gyms_observations(void **state) {
    carom_match *match;
    assert_int_equal(carom_match_create(&slime_core, NULL, &match), CAROM_OK);
    carom_match_start(match, &(carom_match_def){0});
    carom_random random = {3};
    start(*state, "slime", "both");
    for (int after_point = 0; after_point < 5;) {
        slime_observation expected[SLIME_SIDES];
        slime_buttons buttons[SLIME_SIDES];
        slime_core.observe(carom_match_state(match), (float *)expected);
        for (int side = 0; side < SLIME_SIDES; side++) {
            const question asked = hear(side);
            assert_int_equal(asked.length, CAROM_OBSERVATION_LENGTH);
            assert_memory_equal(asked.seen, &expected[side], sizeof *expected);
            buttons[side] = (slime_buttons)carom_random_below(&random, SLIME_BUTTON_SETS);
            dprintf(to_window[1], "%ld %d %d %d\r\n", asked.number, buttons[side] & SLIME_FORWARD,
                    buttons[side] & SLIME_BACK, buttons[side] & SLIME_JUMP);
        }
        after_point += carom_match_step(match, buttons, NULL) != CAROM_NO_SIDE || after_point > 0;
    }
    carom_match_destroy(match);
    window_quit(*state);
    hang_up();
}

static void test_a_babbling_slow_and_dead_agent(void **state) {
    window_test *test = *state;
    test->may_complain = true;
    start(test, "slime", "second");
    window_wait_title(test, "Red 0, Agent 0 (ready)");
    window_key(test, "space");
    const question asked = hear(1);
    dprintf(to_window[1], "hello\n99 1 0 0\n%ld nan 0 0\n%ld 1 0\n%ld 1 0 0 0\n%ld 1 0 0%9999s\n",
            asked.number, asked.number, asked.number, asked.number, "x");
    window_wait_title(test, "Waiting for the agent");
    dprintf(to_window[1], "%ld 0 0 1\n", asked.number);
    const question next = hear(1);
    assert_true(next.seen[0] == asked.seen[0] && next.seen[OWN_Y] > 0);
    hang_up();
    window_wait_title(test, "The agent has stopped");
    window_key(test, "Escape");
    window_wait_title(test, "Paused");
    window_quit(test);
}

static void test_hockey_obeys_the_agent(void **state) {
    start(*state, "hockey", "first");
    question asked = hear(0);
    assert_float_equal(asked.seen[0], hockey_start_position(HOCKEY_RED).x, 1e-6);
    for (int tick = 0; tick < 30; tick++) {
        dprintf(to_window[1], "%ld -0.4 0.5\n", asked.number);
        asked = hear(0);
    }
    assert_float_equal(asked.seen[0], -0.7, 1e-3);
    assert_float_equal(asked.seen[OWN_Y], HOCKEY_HALF_WIDTH / 2, 1e-3);
    window_quit(*state);
    hang_up();
}

// A tap from a chosen place hits nothing, so the other side finds the cue ball near there.
static void test_pool_obeys_the_agent(void **state) {
    start(*state, "pool", "both");
    const question asked = hear(0);
    assert_int_equal(asked.length, 16 * POOL_AGENT_PER_BALL + POOL_AGENT_FLAGS);
    dprintf(to_window[1], "%ld -1 0 0 0 0 -0.8 0.5\n", asked.number);
    assert_float_equal(hear(1).seen[OWN_Y], pool_table_9ft.half_width / 2, 1e-3);
    window_quit(*state);
    hang_up();

    // Without its agents, the match is not resumed.
    ((window_test *)*state)->prepare = NULL;
    window_start(*state, CAROM_PROGRAM, "pool", NULL);
    window_wait_title(*state, "Player 1 0, Player 2 0");
    window_quit(*state);
}

static void test_options_that_cannot_work(void **state) {
    window_test *test = *state;
    assert_int_equal(window_run(test, CAROM_PROGRAM, "golf", "--agent", "first", NULL), 2);
    assert_non_null(strstr(test->text, "a game that an agent can play"));
    assert_int_equal(window_run(test, CAROM_PROGRAM, "slime", "--agent", "first", NULL), 2);
    assert_non_null(strstr(test->text, "needs pipes"));
    assert_int_equal(window_run(test, CAROM_PROGRAM, "slime", "--opponent", "pro", NULL), 2);
    assert_non_null(strstr(test->text, "goes with --agent"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(test_slime_shows_the_gyms_observations),
        WINDOW_TEST(test_a_babbling_slow_and_dead_agent), WINDOW_TEST(test_hockey_obeys_the_agent),
        WINDOW_TEST(test_pool_obeys_the_agent), WINDOW_TEST(test_options_that_cannot_work)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

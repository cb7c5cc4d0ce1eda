#include "agent/link.h"

#include "platform/pipe.h"

#include <assert.h>
#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { HEADING_SIZE = 64, NUMBER_SIZE = 17 }; // the most bytes, as written below

static_assert(HEADING_SIZE + NUMBER_SIZE * CAROM_AGENT_MAX_OBSERVATION <= CAROM_PIPE_MAX_WRITE,
              "a question is one write");

static void send_line(agent_link *link, const char *line) {
    link->is_closed = link->is_closed || !carom_pipe_write(line, strlen(line));
}

void carom_agent_link_ask(agent_link *link, int side, const float *observation,
                          int observation_length, int action_length) {
    assert(observation_length > 0 && observation_length <= CAROM_AGENT_MAX_OBSERVATION);
    assert(action_length > 0 && action_length <= CAROM_AGENT_MAX_ACTION);
    agent_question *question = &link->questions[side];
    const size_t size = (size_t)observation_length * sizeof *observation;
    if (question->number != 0 && question->observation_length == observation_length &&
        memcmp(question->observation, observation, size) == 0) {
        return;
    }
    *question = (agent_question){.number = ++link->asked,
                                 .observation_length = observation_length,
                                 .action_length = action_length};
    memcpy(question->observation, observation, size);
    char line[CAROM_PIPE_MAX_WRITE];
    int used = snprintf(line, HEADING_SIZE, "observe %" PRId64 " %d", question->number, side);
    for (int i = 0; i < observation_length; i++) { // nine digits give the same float back
        used += snprintf(line + used, NUMBER_SIZE, " %.9g", (double)observation[i]);
    }
    memcpy(line + used, "\n", sizeof "\n");
    send_line(link, line);
}

static bool is_blank(const char *text) {
    return text[strspn(text, " \t\r")] == '\0';
}

static bool read_action(agent_question *question, const char *text) {
    for (int i = 0; i < question->action_length; i++) {
        char *end;
        question->action[i] = strtof(text, &end);
        if (!isspace((unsigned char)*text) || end == text || !isfinite(question->action[i])) {
            return false;
        }
        text = end;
    }
    question->is_answered = is_blank(text);
    return question->is_answered;
}

// The answer to a question that has been replaced is no fault of the agent's.
static bool take_line(agent_link *link) {
    char *rest;
    const int64_t number = strtoll(link->line, &rest, 10);
    if (number < 1 || number > link->asked) {
        return is_blank(link->line);
    }
    for (int side = 0; side < AGENT_SIDES; side++) {
        agent_question *question = &link->questions[side];
        if (question->number == number && !question->is_answered) {
            return read_action(question, rest);
        }
    }
    return true;
}

static void take_byte(agent_link *link, char byte) {
    const bool fits = link->line_size < sizeof link->line;
    if (fits) {
        link->line[link->line_size++] = (char)(byte == '\n' ? '\0' : byte);
    }
    if (byte == '\n') {
        link->has_bad_line |= !fits || !take_line(link);
        link->line_size = 0;
    }
}

void carom_agent_link_receive(agent_link *link, double patience) {
    char bytes[AGENT_LINE_SIZE];
    size_t size = 0;
    link->is_closed = link->is_closed || !carom_pipe_read(bytes, sizeof bytes, patience, &size);
    for (size_t i = 0; i < size; i++) {
        take_byte(link, bytes[i]);
    }
}

void carom_agent_link_report(agent_link *link, int first_score, int second_score) {
    char line[HEADING_SIZE];
    snprintf(line, sizeof line, "result %d %d\n", first_score, second_score);
    send_line(link, line);
}

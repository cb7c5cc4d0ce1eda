// The lines that pass between the host and an agent. docs/gymnasium.md gives their form.
#ifndef CAROM_APP_AGENT_LINK_H
#define CAROM_APP_AGENT_LINK_H

#include <carom/agent.h>

enum { AGENT_SIDES = 2, AGENT_LINE_SIZE = 1024 };

typedef struct agent_question {
    int64_t number; // from 1; 0 if there is none
    bool is_answered;
    int observation_length, action_length;
    float observation[CAROM_AGENT_MAX_OBSERVATION];
    float action[CAROM_AGENT_MAX_ACTION];
} agent_question;

// All zero at first.
typedef struct agent_link {
    agent_question questions[AGENT_SIDES];
    int64_t asked;
    char line[AGENT_LINE_SIZE]; // as much of one as has come
    size_t line_size;           // the capacity, for one that is too long
    bool has_bad_line;
    bool is_closed;
} agent_link;

// As carom_agent_ask.
void carom_agent_link_ask(agent_link *link, int side, const float *observation,
                          int observation_length, int action_length);
// Reads some of what has come, after waiting for it up to a time in s.
void carom_agent_link_receive(agent_link *link, double patience);
void carom_agent_link_report(agent_link *link, int first_score, int second_score);

#endif

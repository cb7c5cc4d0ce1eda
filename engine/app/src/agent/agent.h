// The host's state for <carom/agent.h>.
#ifndef CAROM_APP_AGENT_H
#define CAROM_APP_AGENT_H

#include "agent/link.h"

// In the order of --agent's choices.
enum { AGENT_BOTH_SIDES = AGENT_SIDES };

typedef struct carom_agent {
    agent_link link;
    bool is_seated;    // in the present game
    double frame_time; // s: the start of the last frame in which it was waited for
    double deadline;   // s: when that frame stops waiting
    double silence;    // s of play for which it has owed an action
    bool told_of_bad_line;
} carom_agent;

// Why the play stands still, if the agent is the cause and the player should know. Otherwise NULL.
static inline const char *carom_agent_trouble(const carom_agent *agent) {
    const double long_silence = 3; // s
    if (!agent->is_seated || agent->silence == 0) {
        return NULL;
    }
    if (agent->link.is_closed) {
        return "The agent has stopped";
    }
    return agent->silence > long_silence ? "Waiting for the agent" : NULL;
}

#endif

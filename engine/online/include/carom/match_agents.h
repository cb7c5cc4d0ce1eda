// Joins a match in the window to <carom/agent.h>: an agent sees what a gym would show it.
#ifndef CAROM_MATCH_AGENTS_H
#define CAROM_MATCH_AGENTS_H

#include <carom/agent.h>
#include <carom/match.h>

// Shows the match to each side's agent. Call it after a step too, to give them until the next.
static inline void carom_match_ask_agents(carom_app *app, carom_match *match, int action_length) {
    const carom_core *core = carom_match_core(match);
    float observations[CAROM_SIDES * CAROM_AGENT_MAX_OBSERVATION];
    core->observe(carom_match_state(match), observations);
    const float *observation = observations;
    for (int side = 0; side < CAROM_SIDES; side++, observation += core->observation_length) {
        if (carom_agent_plays(app, side)) {
            carom_agent_ask(app, side, observation, core->observation_length, action_length);
        }
    }
}

// False while an agent has yet to answer. Otherwise each action is set, or NULL for no agent.
static inline bool carom_match_hear_agents(carom_app *app, carom_match *match, int action_length,
                                           const float *actions[CAROM_SIDES]) {
    carom_match_ask_agents(app, match, action_length);
    for (int side = 0; side < CAROM_SIDES; side++) {
        if (carom_agent_plays(app, side) && !carom_agent_is_ready(app, side)) {
            return false;
        }
    }
    for (int side = 0; side < CAROM_SIDES; side++) {
        actions[side] = carom_agent_plays(app, side) ? carom_agent_take(app, side) : NULL;
    }
    return true;
}

#endif

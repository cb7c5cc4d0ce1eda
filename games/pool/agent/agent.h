// Pool as an agent sees and plays it, in training and in the window. docs/gymnasium.md gives the
// meaning of each number. An agent only shoots: calls and choices are made for it.
#ifndef POOL_AGENT_H
#define POOL_AGENT_H

#include "pool/rules/match.h"

enum {
    POOL_AGENT_PER_BALL = 4,
    POOL_AGENT_FLAGS = 7,
    POOL_AGENT_MAX_OBSERVATION = POOL_AGENT_PER_BALL * POOL_MAX_TABLE_BALLS + POOL_AGENT_FLAGS,
    POOL_AGENT_ACTION = 7
};

// Writes what a team sees, and returns its length, which depends only on the game.
int pool_agent_observe(const pool_state *state, int team, float *observation);

// True if the team to act has something other than a shot to do first, which is then in *action.
bool pool_agent_prelude(const pool_state *state, pool_action *action);

// The shot for some finite numbers, each of which is held to the range from -1 to 1. Where the
// rules need a call, it is tried on the sim, and the pocket that a ball finds is called.
pool_action pool_agent_shot(const pool_state *state, pool_sim *sim,
                            const float numbers[POOL_AGENT_ACTION]);

#endif

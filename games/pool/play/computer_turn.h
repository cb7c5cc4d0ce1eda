// The computer as an opponent, which is seen to place the ball and line up before it shoots.
#ifndef POOL_PLAY_COMPUTER_TURN_H
#define POOL_PLAY_COMPUTER_TURN_H

#include "pool/computer/computer.h"
#include "pool/play/pending_shot.h"

#include <carom/agent.h>

// Thinks for a part of one frame, so that the window never waits. True once it has decided.
bool pool_think_for_a_frame(pool_computer *computer);

// All zero is idle.
typedef struct pool_computer_turn {
    bool thinking;
    bool is_agents; // another program decides
    pool_action agents_action;
    double time; // s since it decided
    pool_aim first_aim;
    carom_vec2 first_place; // m, of the cue ball
} pool_computer_turn;

// For a computer that has just been started.
pool_computer_turn pool_computer_turn_start(const pool_pending_shot *pending);

// Thinks, and then moves the pending shot towards its plan. True when it is time to play *action.
bool pool_computer_turn_update(pool_computer_turn *turn, pool_computer *computer, double elapsed,
                               pool_pending_shot *pending, pool_action *action);
// The same for an agent's turn in a state. It may use the sim.
bool pool_agent_turn_update(pool_computer_turn *turn, carom_app *app, const pool_state *state,
                            pool_sim *sim, double elapsed, pool_pending_shot *pending,
                            pool_action *action);

#endif

// Actions, between the installed header's type and pool's own.
#ifndef POOL_API_ACTIONS_H
#define POOL_API_ACTIONS_H

#include "pool/rules/match.h"

#include <carom/pool.h>

// False, with the text of the error set, unless the player to act may do it now.
bool pool_api_action_in(const pool_match *match, const carom_pool_action *given,
                        pool_action *action);

// Of an action that is taken in this state.
carom_pool_action pool_api_action_out(const pool_state *state, const pool_action *action);

#endif

// Carries out what one part of the game asks of another.
#ifndef POOL_REQUESTS_H
#define POOL_REQUESTS_H

#include "pool/game_state.h"

// Serves the session's request, if it has one, and clears it.
void pool_serve_request(pool_game_state *g);

// Starts the review of the file that the Open dialog has chosen for one, if any.
void pool_review_chosen_file(pool_game_state *g);

#endif

// A match: a court, its score and its two players. The window, the gym and carom-sim all play this.
#ifndef SLIME_MATCH_H
#define SLIME_MATCH_H

#include "slime/core/computer.h"
#include "slime/core/score.h"

typedef struct slime_match {
    slime_court *court;
    slime_court *scratch; // where the computer players think
    slime_score score;
    slime_computer players[SLIME_SIDES];
} slime_match;

// Starts a match on two courts, which stay the caller's; matches on one thread may share a scratch.
// The players are by side, and the seed decides all that the built-in ones do.
slime_match slime_match_start(slime_court *court, slime_court *scratch,
                              const slime_player players[SLIME_SIDES], slime_side server,
                              uint64_t seed);

// Starts the next rally, with the ball an offset in m nearer the net than the server.
void slime_match_serve(slime_match *match, double offset);

// Plays one tick, with built-in players choosing their own buttons. True if it brought a point,
// whose winner is now the score's server. Further ticks before the next serve score nothing.
bool slime_match_tick(slime_match *match, const slime_buttons buttons[SLIME_SIDES]);

#endif

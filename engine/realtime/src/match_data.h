// What a match holds, for the gym, whose matches share one scratch world.
#ifndef CAROM_MATCH_DATA_H
#define CAROM_MATCH_DATA_H

#include <carom/match.h>

// The part of a snapshot that is the same for every game.
typedef struct match_header {
    int64_t tick;
    carom_player players[CAROM_SIDES];
} match_header;

struct carom_match {
    const carom_core *core;
    carom_world *scratch;
    bool owns_scratch;
    match_header header;
    max_align_t state[];
};

// As carom_match_create, but it uses the scratch world of another match, which must outlive it. If
// scratch_owner is NULL, it makes its own.
carom_status carom_match_create_sharing(const carom_core *core, const void *rules,
                                        const carom_match *scratch_owner, carom_match **match);

// Refuses a definition that no match can start from.
carom_status carom_match_check_def(const carom_match_def *def);

// Has the core play a tick, once each computer player has chosen its input.
int carom_match_step_computers(carom_match *match, const void *inputs,
                               const carom_observer *observer);

// carom_match_step, inline for the gym's loop.
static inline int step_match(carom_match *match, const void *inputs,
                             const carom_observer *observer) {
    const carom_player *players = match->header.players;
    match->header.tick++;
    return players[0] == CAROM_PLAYER_INPUT && players[1] == CAROM_PLAYER_INPUT
               ? match->core->step(match->state, inputs, observer)
               : carom_match_step_computers(match, inputs, observer);
}

#endif

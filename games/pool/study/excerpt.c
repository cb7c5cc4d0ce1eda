#include "pool/study/excerpt.h"

#include <stddef.h>

static pool_match *with_turns(pool_match *copy, const pool_match *match, int first, int end) {
    for (int index = first; copy != NULL && index < end; index++) {
        const pool_turn *turn = pool_match_turn(match, index);
        if (pool_match_record(copy, &turn->action, &turn->shot, &turn->ruling, &turn->after) !=
            CAROM_OK) {
            pool_match_destroy(copy);
            return NULL;
        }
    }
    return copy;
}

pool_match *pool_excerpt_until(const pool_match *match, int end) {
    return with_turns(pool_match_create_from(pool_match_setup_of(match), pool_match_opening(match)),
                      match, 0, end);
}

pool_match *pool_excerpt_position(const pool_match *match, int turn) {
    const pool_turn *played = pool_match_turn(match, turn);
    pool_match_setup setup = *pool_match_setup_of(match);
    setup.players[played->before.team] = setup.players[played->player];
    setup.players[0].seat = setup.players[1].seat = POOL_SEAT_HUMAN;
    setup.format = POOL_SINGLES;
    setup.shot_clock = 0;
    return pool_match_create_from(&setup, &played->before);
}

pool_match *pool_excerpt_turn(const pool_match *match, int turn) {
    return with_turns(pool_excerpt_position(match, turn), match, turn, turn + 1);
}

// Putting balls on the table: the rack, ball in hand and spotting.
#ifndef POOL_PLACING_H
#define POOL_PLACING_H

#include "pool/rules/state.h"

// A new rack, shuffled and given tiny gaps by the seed, with the cue ball placed for the break.
pool_state pool_state_rack(pool_rules rules, int breaker, uint64_t seed);

// Judged by the ball's centre.
static inline bool pool_in_kitchen(carom_vec2 position) {
    return position.x < POOL_HEAD_STRING;
}

// Whether a ball in hand may be put here.
bool pool_may_place(const pool_layout *layout, int ball, pool_hand hand, carom_vec2 position);

// The place nearest to the wanted one, which may be anywhere, where a ball in hand may be put. A
// ball that follows the pointer through this slides along the cushions and around other balls.
carom_vec2 pool_nearest_place(const pool_layout *layout, int ball, pool_hand hand,
                              carom_vec2 wanted);

// Leaves the cue ball where it is if it may be put there, and otherwise puts it in the kitchen.
void pool_hand_over_cue_ball(pool_layout *layout, pool_hand hand);

// Puts a ball on the foot spot, or as near to it as there is room on the long centre line.
void pool_spot(pool_layout *layout, int ball);

// With ball in hand in the kitchen and every legal target in there too, the shooter may have this
// ball spotted. Otherwise POOL_NO_BALL.
int pool_spottable_ball(const pool_state *state);

#endif

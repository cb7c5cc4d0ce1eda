// The referee: from what happened in a shot to a ruling, and from the ruling to the next state.
// Nothing here allocates or keeps anything, so any thread may call it.
#ifndef POOL_REFEREE_H
#define POOL_REFEREE_H

#include "pool/core/shot.h"
#include "pool/rules/state.h"

// The first that applies is reported.
typedef enum pool_foul {
    POOL_FOUL_NONE,
    POOL_FOUL_SCRATCH,
    POOL_FOUL_NO_CONTACT,
    POOL_FOUL_WRONG_BALL_FIRST,
    POOL_FOUL_KITCHEN,
    POOL_FOUL_NO_RAIL,
    POOL_FOUL_ILLEGAL_BREAK,
    POOL_FOUL_COUNT
} pool_foul;

// Why a rack ended.
typedef enum pool_ending {
    POOL_ENDING_NONE,
    POOL_ENDING_GAME_BALL, // potted as it should be
    POOL_ENDING_EARLY,     // the 8 dropped before its time
    POOL_ENDING_ON_A_FOUL,
    POOL_ENDING_NOT_CALLED,
    POOL_ENDING_WRONG_POCKET,
    POOL_ENDING_FOUL_LIMIT,
    POOL_ENDING_COUNT
} pool_ending;

typedef struct pool_ruling {
    pool_foul foul;
    pool_ending ending;
    int winner;           // or POOL_NOBODY
    int next;             // who shoots or chooses; POOL_NOBODY once there is a winner
    pool_group group;     // the shooter's, afterwards
    pool_hand hand;       // the next player's
    pool_choices choices; // if any, the next player chooses first
    int first_hit;        // or POOL_NO_BALL
    pool_set potted;      // the cue ball included
    bool spots_game_ball;
} pool_ruling;

// The call as the referee takes it: no call, if the rules have no use for it now.
pool_call pool_call_heard(const pool_state *state, pool_call call);

// Rules on a shot played from a state, whose layout has the cue ball where it was struck.
//
// Two rare things show only in a shot's segments: a frozen ball that leaves its cushion and
// returns, and a massé out of the kitchen and back. With contacts only, neither is credited to the
// shooter.
pool_ruling pool_referee(const pool_state *state, pool_call call, const pool_shot *shot);

// Moves a state on, given the ruling and where the balls came to rest: it spots balls, and puts a
// potted cue ball back somewhere legal.
void pool_state_advance(pool_state *state, const pool_ruling *ruling, const pool_layout *rest);

// Takes one of the state's choices. The seed shuffles the new rack, if there is one.
void pool_state_choose(pool_state *state, pool_choice choice, uint64_t seed);

// A turn is fruitless when no object ball drops or moves more than two diameters. After the first
// count the players are warned; after the second the same player breaks afresh.
enum { POOL_STALEMATE_WARNING = 6, POOL_STALEMATE = 12 };

#endif

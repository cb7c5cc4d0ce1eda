// One rack between two shots: the rule set, the balls, whose turn it is and what that player may
// do. A state is a plain value, so the computer player copies it freely.
#ifndef POOL_STATE_H
#define POOL_STATE_H

#include "pool/core/layout.h"

#include <carom/random.h>

enum { POOL_PLAYERS = 2, POOL_NOBODY = -1, POOL_NO_BALL = -1 };

typedef enum pool_rules {
    POOL_RULES_CASUAL,
    POOL_RULES_WPA,
    POOL_RULES_NINE_BALL,
    POOL_RULES_COUNT
} pool_rules;

// All that tells one game from another. Ask this, never which rules they are.
typedef struct pool_rule_set {
    const char *title;     // "8-ball, casual"
    pool_set object_balls; // in the rack
    int game_ball;         // the ball that wins it
    bool has_groups;       // solids and stripes; otherwise the lowest ball must be hit first
    bool calls_game_ball;
    bool calls_every_ball; // and then a safety can be called too
    bool open_break;       // a break must pot a ball or drive four to the cushions
    bool break_choices;    // a faulty break, or the game ball on the break, leads to a choice
    bool push_out;
    int foul_limit; // fouls in a row that lose the rack; 0 for no limit
} pool_rule_set;

typedef enum pool_group { POOL_GROUP_OPEN, POOL_GROUP_SOLIDS, POOL_GROUP_STRIPES } pool_group;

// Where the cue ball may be put before the shot.
typedef enum pool_hand { POOL_HAND_NONE, POOL_HAND_KITCHEN, POOL_HAND_ANYWHERE } pool_hand;

typedef enum pool_choice {
    POOL_CHOICE_ACCEPT,          // shoot with the balls as they lie
    POOL_CHOICE_KITCHEN,         // take ball in hand in the kitchen
    POOL_CHOICE_SPOT_EIGHT,      // spot the 8 and shoot
    POOL_CHOICE_RERACK_SELF,     // the chooser breaks a new rack
    POOL_CHOICE_RERACK_OPPONENT, // the other player does
    POOL_CHOICE_PASS,            // after a push out, make the other player shoot
    POOL_CHOICE_COUNT
} pool_choice;

// Bit n stands for choice n.
typedef uint8_t pool_choices;

static inline bool pool_choices_has(pool_choices choices, pool_choice choice) {
    return ((choices >> choice) & 1) != 0;
}

typedef enum pool_phase {
    POOL_PHASE_SHOOT,  // the player shoots; the cue ball is on the table, even when in hand
    POOL_PHASE_CHOOSE, // the player takes one of the choices
    POOL_PHASE_OVER    // the player has won the rack
} pool_phase;

typedef struct pool_state {
    pool_rules rules;
    pool_phase phase;
    int player;  // 0 or 1: who acts now
    int breaker; // who broke, or is about to
    bool is_break;
    bool may_push_out;
    pool_hand hand; // while choosing: what the chooser gets by playing on
    pool_choices choices;
    pool_group groups[POOL_PLAYERS];
    int fouls[POOL_PLAYERS]; // in a row; counted only where there is a limit
    int fruitless_turns;     // in a row, towards a stalemate
    pool_layout layout;
} pool_state;

typedef enum pool_call_kind {
    POOL_CALL_NONE,
    POOL_CALL_POCKET, // this ball in this pocket
    POOL_CALL_SAFETY,
    POOL_CALL_PUSH_OUT
} pool_call_kind;

// All zero is no call. A call that the rules have no use for is ignored.
typedef struct pool_call {
    pool_call_kind kind;
    int ball;
    pool_pocket pocket;
} pool_call;

static inline int pool_opponent(int player) {
    return 1 - player;
}

// It lives for ever.
const pool_rule_set *pool_rules_of(pool_rules rules);

// The seven balls of a group; none for an open table.
pool_set pool_group_balls(pool_group group);
// POOL_GROUP_OPEN for the cue ball and the 8.
pool_group pool_group_of(int ball);
// The opponent's, given one player's.
pool_group pool_other_group(pool_group group);

int pool_set_count(pool_set set);
// Any member of a set that is not empty, each as likely.
int pool_set_pick(pool_set set, carom_random *random);

// The balls that a player has yet to pot before the game ball: on an open table, those of both
// groups; without groups, all the others.
pool_set pool_balls_left(const pool_state *state, int player);

// The balls that the player to shoot may hit first.
pool_set pool_legal_targets(const pool_state *state);

// The balls whose pot earns the player to shoot another shot or the rack, given the right call.
pool_set pool_scoring_balls(const pool_state *state);

// Of those, the ones that count only in a called pocket.
pool_set pool_callable_balls(const pool_state *state);

// Whether no pot can count without a call, so that the shot should wait for one.
bool pool_call_required(const pool_state *state);

bool pool_may_call_safety(const pool_state *state);

#endif

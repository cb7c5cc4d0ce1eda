// A match: a race to some number of racks, with every turn kept for replay, undo and saving.
#ifndef POOL_MATCH_H
#define POOL_MATCH_H

#include "pool/rules/game.h"

enum {
    POOL_NAME_SIZE = 96, // bytes of UTF-8, with the terminator
    POOL_MAX_PLAYERS = 2 * POOL_TEAMS,
    POOL_MAX_RACE = 99,
    POOL_MAX_SHOT_CLOCK = 600, // s
    POOL_MAX_TURNS = 100000
};

#define POOL_STROKE_SPEED_LIMIT 50.0 // m/s
#define POOL_MIN_CLOTH_SPEED 0.25
#define POOL_MAX_CLOTH_SPEED 4.0

// Who plays in a seat: a person, the computer at some level, or another program.
typedef enum pool_seat {
    POOL_SEAT_HUMAN,
    POOL_SEAT_EASY,
    POOL_SEAT_MEDIUM,
    POOL_SEAT_HARD,
    POOL_SEAT_PRO,
    POOL_SEAT_RANDOM,
    POOL_SEAT_AGENT,
    POOL_SEAT_COUNT
} pool_seat;

typedef struct pool_player {
    char name[POOL_NAME_SIZE];
    pool_seat seat;
} pool_player;

typedef enum pool_format {
    POOL_SINGLES,
    POOL_DOUBLES_BY_VISIT, // partners change when their team leaves the table
    POOL_DOUBLES_BY_SHOT,  // they change after each of its shots
    POOL_FORMAT_COUNT
} pool_format;

// Who breaks after the first rack.
typedef enum pool_break_order {
    POOL_BREAKS_ALTERNATE,
    POOL_WINNER_BREAKS,
    POOL_LOSER_BREAKS,
    POOL_BREAK_ORDER_COUNT
} pool_break_order;

typedef struct pool_match_setup {
    // Player n is in team n % 2. The last two play only in doubles.
    pool_player players[POOL_MAX_PLAYERS];
    pool_format format;
    int first_breaker; // a team; POOL_NOBODY tosses a coin
    pool_rules rules;
    char rules_name[POOL_NAME_SIZE]; // what the players call this set of rules, or nothing
    pool_break_order break_order;
    int race;       // racks to win, from 1
    int shot_clock; // s for each shot, or 0; whoever keeps it plays POOL_ACTION_TIME_OUT
    pool_physics physics;
    uint64_t seed; // for the coin and the racks
} pool_match_setup;

typedef struct pool_statistics {
    int racks; // won, and those of a head start
    int shots;
    int pots;   // balls that counted for the shooter, or points in a game that has them
    int misses; // shots that gave up the table, but for fouls, breaks, safeties and push outs
    int fouls;
    int run, longest_run; // pots in one visit
} pool_statistics;

typedef struct pool_score {
    pool_statistics teams[POOL_TEAMS];
    int members_up[POOL_TEAMS]; // 0, or 1 if the partner plays next for that team
} pool_score;

// The player who acts next for a team.
static inline int pool_player_up(const pool_score *score, int team) {
    return team + POOL_TEAMS * score->members_up[team];
}

// Before the first turn: nothing, but for a head start in racks.
pool_score pool_opening_score(const pool_rules *rules);
// The racks that have been won at the table.
int pool_racks_played(const pool_rules *rules, const pool_score *score);

// The largest head start that leaves a team something to win.
int pool_most_head_start(const pool_match_setup *setup);

static inline int pool_player_count(const pool_match_setup *setup) {
    return setup->format == POOL_SINGLES ? POOL_TEAMS : POOL_MAX_PLAYERS;
}

typedef enum pool_action_kind {
    POOL_ACTION_SHOOT,
    POOL_ACTION_CHOOSE,
    POOL_ACTION_SPOT,      // has pool_spottable_ball spotted
    POOL_ACTION_CONCEDE,   // gives up the rack
    POOL_ACTION_RERACK,    // by agreement or after a stalemate: the same team breaks afresh
    POOL_ACTION_NEXT_RACK, // once a rack is over
    POOL_ACTION_TIME_OUT, // the shot clock has run out: a foul, ruled like a shot that hits nothing
    POOL_ACTION_COUNT
} pool_action_kind;

static inline bool pool_action_has_ruling(pool_action_kind kind) {
    return kind == POOL_ACTION_SHOOT || kind == POOL_ACTION_TIME_OUT;
}

// What the player to act does.
typedef struct pool_action {
    pool_action_kind kind;
    bool out_of_turn;    // for a concession by the team that is waiting
    carom_vec2 cue_ball; // m, for a shot with ball in hand
    pool_stroke stroke;  // for a shot; played as it is, so pass it through pool_cue_clear first
    pool_call call;      // for a shot
    pool_choice choice;
} pool_action;

typedef struct pool_turn {
    int player; // who acted
    pool_action action;
    pool_state before;  // with the cue ball where it was struck
    pool_shot shot;     // with segments, for pool_shot_at; empty unless the action is a shot
    pool_ruling ruling; // of a shot or a time-out
    pool_state after;   // a fresh rack, if the shot made a stalemate
    pool_score score;   // afterwards
    uint64_t serial;    // no other turn of this match, kept or dropped, has the same
} pool_turn;

typedef struct pool_match pool_match;

// The first game of the list between "Player 1" and "Player 2", in a race to 3.
pool_match_setup pool_match_default_setup(uint64_t seed);
// Changes a setup to a game, with its usual options and table.
void pool_setup_choose_game(pool_match_setup *setup, const pool_game_def *game);
// The same players and rules with new racks; the other team breaks first.
pool_match_setup pool_match_rematch_setup(const pool_match *match);

// Ready to break. The rules must suit the table. NULL when out of memory.
pool_match *pool_match_create(const pool_match_setup *setup);
// Accepts NULL.
void pool_match_destroy(pool_match *match);

// These are good until the match next changes. In the setup, the coin has been tossed. Every layout
// points to the table in that setup, which lives as long as the match.
const pool_match_setup *pool_match_setup_of(const pool_match *match);
const pool_state *pool_match_state(const pool_match *match);
const pool_score *pool_match_score(const pool_match *match);

// The name is UTF-8 that fits POOL_NAME_SIZE. A file that has begun keeps the old one.
void pool_match_rename(pool_match *match, int player, const char *name);

// The player to act.
const pool_player *pool_match_player(const pool_match *match);

// The team that has won the race, or POOL_NOBODY.
int pool_match_winner(const pool_match *match);

// Whether the physics can play a stroke: up to the speed limit, and with the tip on the ball.
bool pool_stroke_is_playable(const pool_stroke *stroke);

// Whether the player to act may do this kind of thing now.
bool pool_match_allows(const pool_match *match, pool_action_kind kind);

// Plays an action to its end, as a new turn that replaces any undone ones. An error changes
// nothing: CAROM_ERROR_VALUE for an action, choice or place that is not allowed.
carom_status pool_match_play(pool_match *match, const pool_action *action);

// ---- A turn without its match -------------------------------------------------------------------

// All that the next turn depends on, beside the setup.
typedef struct pool_position {
    pool_state state;
    pool_score score;
    int played; // turns
} pool_position;

pool_position pool_match_position(const pool_match *match);

// The team that has won the race, or POOL_NOBODY.
int pool_position_winner(const pool_match_setup *setup, const pool_position *position);

// Plays an action as pool_match_play does, for a caller that keeps no history. The setup's coin has
// been tossed, and the sim has its physics. The turn has no serial, and its shot is the sim's.
carom_status pool_position_play(const pool_match_setup *setup, const pool_position *position,
                                pool_sim *sim, const pool_action *action, pool_turn *turn);

// ---- History ------------------------------------------------------------------------------------

// Turns that stand.
int pool_match_played(const pool_match *match);
// Those, and the undone ones after them.
int pool_match_recorded(const pool_match *match);
// From 0, below pool_match_recorded. Good until the next pool_match_play.
const pool_turn *pool_match_turn(const pool_match *match, int index);
// The last turn that stands, or NULL.
const pool_turn *pool_match_last_turn(const pool_match *match);

// Each steps over one turn of any kind, score included. False if there is none.
bool pool_match_undo(pool_match *match);
bool pool_match_redo(pool_match *match);

// ---- Restoring a saved match --------------------------------------------------------------------

const pool_state *pool_match_opening(const pool_match *match);
// A match that begins from this state. NULL when out of memory.
pool_match *pool_match_create_from(const pool_match_setup *setup, const pool_state *opening);
// Adds a turn that was played earlier, without playing it again. The shot is copied.
carom_status pool_match_record(pool_match *match, const pool_action *action, const pool_shot *shot,
                               const pool_ruling *ruling, const pool_state *after);

#endif

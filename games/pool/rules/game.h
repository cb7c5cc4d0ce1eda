// What a cue game is: one pool_game_def, defined in one file of the folder games/, and named in
// games/list.c. The match, the computer, the files, carom-sim and the window all work through it,
// and never ask which game it is.
//
// The functions keep nothing and allocate nothing, since the computer calls them from many threads.
// The headers included here have the parts that games share.
#ifndef POOL_GAME_H
#define POOL_GAME_H

#include "pool/rules/facts.h"
#include "pool/rules/placing.h"
#include "pool/rules/prospects.h"
#include "pool/rules/referee.h"
#include "pool/rules/sentence.h"

enum { POOL_MAX_GAMES = 32, POOL_CHANCE_TERMS = 5 };

// For the lists below: .endings = POOL_LIST(ending_names)
#define POOL_LIST(array)                                                                           \
    { (array), (int)(sizeof(array) / sizeof *(array)) }

typedef struct pool_names {
    const char *const *items;
    int count;
} pool_names;

typedef struct pool_numbers {
    const int *items;
    int count;
} pool_numbers;

// A whole number that belongs to one game, and is saved under its name.
typedef struct pool_field {
    const char *name;
    int min, max;
    bool is_only_offered; // no number is valid but those of `offered`
    int usual;            // if a file leaves it out
    pool_names names;     // if any, files spell the values from 0 with these

    // For an option, as players see it.
    const char *label;
    pool_names labels;    // of the named values
    pool_numbers offered; // or the numbers to choose from

    // The value that a number in a file stands for, or -1 for none. If NULL, it is that number.
    int (*of_number)(int number);
} pool_field;

// The name of the option that holds the points to play to, in a game that has one.
#define POOL_TARGET_OPTION "to"

typedef struct pool_fields {
    const pool_field *items;
    int count;
} pool_fields;

typedef struct pool_choice_def {
    const char *name;          // in files: "rerack-self"
    const char *label;         // on a button: "Re-rack and break"
    const char *phrase;        // after the chooser's name: "has the balls re-racked, and breaks"
    const char *label_in_hand; // if the chooser has ball in hand; NULL for the same label
} pool_choice_def;

typedef struct pool_choice_defs {
    const pool_choice_def *items;
    int count;
} pool_choice_defs;

// How the first shot of a rack is played.
typedef enum pool_first_shot {
    POOL_FIRST_SHOT_POWER,   // hard, to spread the rack
    POOL_FIRST_SHOT_SAFETY,  // softly, to leave nothing on
    POOL_FIRST_SHOT_ORDINARY // like any other
} pool_first_shot;

// The part of the range of `worth` that the next few shots decide, for the team to shoot.
typedef struct pool_stakes {
    double par;   // with neither team well placed
    double range; // from the opponent's being well placed to the team's; above 0
} pool_stakes;

static inline pool_stakes pool_stakes_of(double badly_placed, double par, double well_placed) {
    return (pool_stakes){par, carom_max(well_placed - badly_placed, 1e-9)};
}

struct pool_game_def {
    const char *title;       // for players: "8-ball, casual"
    const char *family;      // of games that differ only in their rules: "8-ball"
    const char *rack_noun;   // what one game of it is called, in lower case: "rack" or "frame"
    const char *run_noun;    // for the score of one visit: "break". If NULL, it is a "run".
    const pool_table *table; // the usual one
    pool_set balls;          // all that it may use, cue balls included
    int game_ball;           // the one whose pot ends the rack, or POOL_NO_BALL
    bool counts_points;
    pool_first_shot first_shot;
    int cushions_needed; // for a cannon to score, in a game of cannons
    bool bans_jumps;
    bool lets_mishits_pass; // neither a double hit nor a scoop is a foul

    pool_names ball_names; // by number: "pink". Without them, balls go by their numbers.
    pool_names own_fouls;  // up to 24, numbered from POOL_COMMON_FOUL_COUNT
    // For each of those that is plain by the cue ball's first hit, how to avoid it; else NULL.
    pool_names foul_warnings;
    pool_names endings;       // the first is "none"
    pool_choice_defs choices; // up to POOL_MAX_CHOICES
    pool_fields options;      // of pool_rules: house rules, or the points to play to
    pool_fields variables;    // of pool_state: the ball on, for instance

    // Puts the balls of a new state on the table, and sets its hand and variables.
    void (*rack)(pool_state *state, carom_random *random);
    // Whether the fields that it uses agree with each other, and the others are 0.
    bool (*is_valid)(const pool_state *state);

    // As state.h describes them. The last three may be NULL, for none.
    pool_standing (*standing)(const pool_state *state, int team);
    pool_set (*legal_targets)(const pool_state *state);
    pool_set (*scoring_balls)(const pool_state *state);
    pool_calls (*calls)(const pool_state *state);
    int (*spottable_ball)(const pool_state *state);

    // The call is one that the game allows, or none.
    pool_ruling (*rule)(const pool_state *state, pool_call call, const pool_shot *shot,
                        const pool_layout *rest);
    // Calls pool_apply_ruling, then spots balls and sets the next cue ball and its variables.
    void (*advance)(pool_state *state, const pool_ruling *ruling, const pool_layout *rest);
    // The state is already set for the chooser to shoot. May be NULL if there are no choices.
    void (*choose)(pool_state *state, pool_choice choice, uint64_t seed);
    // What a shot that keeps the table or wins adds to the shooter's run: balls or points.
    int (*score)(const pool_ruling *ruling);
    // A rough chance, from 0 to 1, that the team to shoot wins the rack, from any position:
    // the break too. Both teams send the cue ball off with a standard deviation of `scatter` rad.
    double (*worth)(const pool_state *state, double scatter);
    // For a game in which a lead can put that chance near 0 or 1. If NULL, all of it is at stake.
    pool_stakes (*stakes)(const pool_state *state, double scatter);
    // What makes `worth` the review's chance, as bench_review fits them. If all are 0, the review
    // takes it as it is.
    double chance_weights[POOL_CHANCE_TERMS];
    // Whether a player who is to shoot would concede instead. May be NULL.
    bool (*is_hopeless)(const pool_state *state);

    // What the shot did, but not who is next or has won: "Ana potted the 11 and has stripes."
    void (*say_shot)(pool_sentence *sentence, const char *shooter, const pool_state *before,
                     pool_call call, const pool_ruling *ruling);
    // Follows that, with a space first: " Another foul loses Ana the rack." May be NULL.
    void (*say_warning)(pool_sentence *sentence, const char *shooter, const pool_state *before,
                        const pool_ruling *ruling);
    // What to do now: "pot a stripe."
    void (*say_task)(pool_sentence *sentence, const pool_state *state);
    // What the state's choices mean, as a clause: "play on, or make them play again". May be NULL.
    void (*say_choices)(pool_sentence *sentence, const pool_state *state);
    // For the scoreboard, what belongs to neither team: "Lead 12 · 51 left". May be NULL.
    void (*say_score)(pool_sentence *sentence, const pool_state *state);
    // How to play, for someone who has never seen the game. Line ends part its paragraphs.
    void (*explain)(pool_sentence *text, const pool_rules *rules);
    // The points that an object ball is worth, if balls differ in that. Otherwise NULL.
    int (*ball_value)(int ball);
    // Whether balls are soon to be racked among those in play. If so, it gives the centres of the
    // corner balls, in m and anticlockwise. May be NULL.
    bool (*next_rack)(const pool_state *state, carom_vec2 corners[3]);
};

// The first is the one that a new player gets. Files and settings store a game by its name.
extern const pool_game_def *const pool_games[];
extern const int pool_game_count;
// In the same order, and then NULL.
extern const char *const pool_game_names[POOL_MAX_GAMES];

// "|casual|wpa|9-ball", for a command line's options.
extern const char pool_game_names_after_bars[];

// Of a game in the list.
int pool_game_index(const pool_game_def *game);
// The name must be one of pool_game_names.
const pool_game_def *pool_game_named(const char *name);

static inline const char *pool_game_name(const pool_game_def *game) {
    return pool_game_names[pool_game_index(game)];
}

// A family goes by the place of its first game in the list.
int pool_family_of(const pool_game_def *game);
// These give places in the list, in order, and return how many.
int pool_list_families(int families[POOL_MAX_GAMES]);
int pool_list_family(int family, int games[POOL_MAX_GAMES]);

// The place of an option among the game's, or -1.
int pool_option_index(const pool_game_def *game, const char *name);

bool pool_field_allows(const pool_field *field, int value);

// A game with its usual options.
pool_rules pool_usual_rules(const pool_game_def *game);

// Why a game cannot be played on a table, as "it has no pockets", or NULL if it can.
const char *pool_rules_misfit(const pool_rules *rules, const pool_table *table);

static inline bool pool_rules_suit(const pool_rules *rules, const pool_table *table) {
    return pool_rules_misfit(rules, table) == NULL;
}

#endif

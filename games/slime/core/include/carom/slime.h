// Slime Volleyball without a window, for training agents: a gym steps many matches at once.
//
// Each side sees and acts as if it played on the left, so one policy can play either. Units are
// metres and seconds: the court is 10 m wide, with the net at x = 0 and the floor at y = 0.
//
// A side loses the point when the ball lands on its half, or is still on its half ten seconds
// after its serve or its first touch.
//
// The same seed and buttons give the same bits. A gym has no globals and allocates only when it is
// created: use each from one thread at a time. Pointers must not be NULL unless it says so.
#ifndef CAROM_SLIME_H
#define CAROM_SLIME_H

#include <carom/physics.h>

#ifdef __cplusplus
extern "C" {
#endif

// s: one step. Buttons act at its start.
#define SLIME_TICK 0.02

typedef enum slime_side { SLIME_LEFT, SLIME_RIGHT } slime_side;
enum { SLIME_SIDES = 2 };

// The sum of the buttons that a side holds. Forward is towards the net, and cancels back.
typedef uint8_t slime_buttons;
enum { SLIME_FORWARD = 1, SLIME_BACK = 2, SLIME_JUMP = 4, SLIME_BUTTON_SETS = 8 };

typedef enum slime_player {
    SLIME_PLAYER_BUTTONS, // you: an agent or a person
    SLIME_PLAYER_RANDOM,  // new random buttons at every step
    SLIME_PLAYER_EASY,
    SLIME_PLAYER_MEDIUM,
    SLIME_PLAYER_HARD,
    SLIME_PLAYER_PRO
} slime_player;

typedef enum slime_scoring {
    SLIME_FIRST_TO_SEVEN,
    SLIME_TUG_OF_WAR // five tokens each; a point takes one from the loser, until none is left
} slime_scoring;

typedef enum slime_reflection {
    SLIME_REFLECTION_CLASSIC, // skewed: a falling ball gains twice the sideways speed
    SLIME_REFLECTION_MIRROR
} slime_reflection;

#define SLIME_MIN_BOUNCE 0.5
#define SLIME_MAX_BOUNCE 1.5
#define SLIME_MAX_CARRY 2.0

typedef struct slime_rules {
    slime_scoring scoring;       // default first to seven
    slime_reflection reflection; // default classic
    double bounce;               // a dome's restitution, within the limits above. Default 1.
    double carry;                // the share of its own velocity that a slime adds. Default 1.
} slime_rules;

// The rules with their defaults.
slime_rules slime_rules_default(void);

// m and m/s. x grows from the observer's wall, at -5, to its opponent's; y is up. A slime's
// position is the middle of its base.
typedef struct slime_body_view {
    float x, y, vx, vy;
} slime_body_view;

// Twelve floats with no padding.
typedef struct slime_observation {
    slime_body_view self, ball, opponent;
} slime_observation;

// How a step left its episode, which is one match.
typedef uint8_t slime_end;
enum {
    SLIME_END_NONE,
    SLIME_END_WON,      // by the side whose reward is 1
    SLIME_END_TRUNCATED // max_steps ran out
};

#define SLIME_MAX_MATCHES 65536
#define SLIME_MAX_SERVE_SPREAD 1.0

typedef struct slime_gym_def {
    int32_t matches;   // from 1 to SLIME_MAX_MATCHES. Default 1.
    int32_t max_steps; // of an episode, or 0 for no limit. Default 30,000: ten minutes.
    slime_player players[SLIME_SIDES]; // by slime_side. Default buttons for both.
    slime_rules rules;
    // m. Each serve drops up to this far to either side of the server's middle. Default 0.
    double serve_spread;
} slime_gym_def;

// A definition with the defaults.
slime_gym_def slime_gym_default(void);

typedef struct slime_gym slime_gym;

// The gym starts as if reset with seed 0. On an error, *gym is NULL.
carom_status slime_gym_create(const slime_gym_def *def, slime_gym **gym);
// Accepts NULL.
void slime_gym_destroy(slime_gym *gym);

// In the two calls below, buttons, observations and rewards have two entries for each match, at
// [2 * match + side], and ends has one.

// Starts every match afresh. The seed decides who serves first, the serves' spread and the built-in
// players' choices. A match's play depends on its index, but not on how many others there are.
void slime_gym_reset(slime_gym *gym, uint64_t seed, slime_observation *observations);

// Plays one step of every match. A built-in player's buttons are ignored. A point gives its winner
// a reward of 1 and the loser -1, and the observations then show the next serve. The step that ends
// an episode shows its last moment; the step after that only starts the next, ignoring its buttons.
void slime_gym_step(slime_gym *gym, const slime_buttons *buttons, slime_observation *observations,
                    float *rewards, slime_end *ends);

#ifdef __cplusplus
}
#endif

#endif

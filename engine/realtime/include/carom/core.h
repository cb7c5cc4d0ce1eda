// What a real-time game for two sides provides, so that <carom/match.h> can play it. A core needs
// no window, and reads no clock: the same definition and inputs give the same bits on every
// machine.
#ifndef CAROM_CORE_H
#define CAROM_CORE_H

#include <carom/archive.h>
#include <carom/physics.h>
#include <carom/random.h>

#include <string.h>

enum { CAROM_NO_SIDE = -1, CAROM_SIDES = 2, CAROM_MAX_INPUT_SIZE = 8 };

typedef enum carom_player {
    CAROM_PLAYER_INPUT, // a person or an agent, whose input the caller gives
    CAROM_PLAYER_RANDOM,
    CAROM_PLAYER_EASY,
    CAROM_PLAYER_MEDIUM,
    CAROM_PLAYER_HARD,
    CAROM_PLAYER_PRO
} carom_player;

typedef struct carom_match_def {
    carom_player players[CAROM_SIDES];
    int server;    // the side that has the ball first
    uint64_t seed; // decides the serves, and all that computer players do
    int budget;    // simulations a move for a computer player that searches; 0 for its level's own
    bool pauses;   // waits before a serve, for people. Otherwise the tick that scores also serves.
    int points[CAROM_SIDES]; // that each side has won already, to take up a match at its score
} carom_match_def;

// Called in each tick once the inputs have acted, and then after each change of any path, with the
// events of that moment. It may read the match, but not change it. A driven body's stop at one of
// its bounds goes untold in a tick that is skipped: see <carom/tick.h>.
typedef struct carom_observer {
    void (*notify)(void *context, carom_events events);
    void *context;
} carom_observer;

// A game's state is one struct. Its first member is the pointer to its world, and it holds no other
// pointer, so its bytes and the world are the whole match. It stays where it was created.
//
// An input record is what one side does in one tick, from its own point of view. Any bytes are a
// valid record, and all zeros does nothing.
typedef struct carom_core {
    double tick_length;     // s
    size_t state_size;      // bytes
    size_t input_size;      // bytes, up to CAROM_MAX_INPUT_SIZE
    int observation_length; // floats a side

    // Makes the world of a zeroed state. rules is the game's own struct, or NULL for its defaults.
    carom_status (*create)(void *state, const void *rules);
    void (*start)(void *state, const carom_match_def *def);
    // Writes a computer player's record for the next tick. It may overwrite scratch, a clone of the
    // world.
    void (*choose_input)(void *state, int side, carom_world *scratch, void *input);
    // Plays a tick from side 0's record and then side 1's. Returns the side that scored, or
    // CAROM_NO_SIDE. observer may be NULL.
    int (*step)(void *state, const void *inputs, const carom_observer *observer);

    // CAROM_NO_SIDE until the match is won.
    int (*winner)(const void *state);
    // The side whose half the ball is on, or is about to be served on.
    int (*ball_side)(const void *state);
    // What an agent sees: side 0's floats, then side 1's.
    void (*observe)(const void *state, float *observations);
    // Of all the state but its world, member by member: padding and body ids differ between
    // machines.
    uint64_t (*hash)(const void *state);
    // Passes every member of the state but its world.
    void (*archive)(void *state, carom_archive *archive);
} carom_core;

static inline void carom_notify(const carom_observer *observer, carom_events events) {
    if (observer) {
        observer->notify(observer->context, events);
    }
}

// An observation of two players and a ball, on a field whose centre line is x = 0: x, y, vx and vy
// of oneself, the ball and the opponent. Side 1's is mirrored, so both play towards positive x.
enum { CAROM_OBSERVATION_LENGTH = 12 };

static inline void carom_observe_body(const carom_motion *motion, float *plain, float *mirrored) {
    // Written so that the compiler converts and stores all four at once.
    static const float mirror[] = {-1, 1, -1, 1};
    double exact[4];
    float own[4];
    float other[4];
    memcpy(exact, motion, sizeof exact); // its position and velocity
    for (int i = 0; i < 4; i++) {
        own[i] = (float)exact[i];
        other[i] = mirror[i] * own[i];
    }
    memcpy(plain, own, sizeof own);
    memcpy(mirrored, other, sizeof other);
}

static inline void carom_observe_players(const carom_motion players[CAROM_SIDES],
                                         const carom_motion *ball, float *observations) {
    float *second = observations + CAROM_OBSERVATION_LENGTH;
    carom_observe_body(&players[0], observations, second + 8);
    carom_observe_body(ball, observations + 4, second + 4);
    carom_observe_body(&players[1], observations + 8, second);
}

// Each returns the hash with some more values mixed into it.
uint64_t carom_hash_integers(uint64_t hash, const int64_t *values, size_t count);
uint64_t carom_hash_reals(uint64_t hash, const double *values, size_t count);

#define CAROM_HASH_INTEGERS(hash, ...)                                                             \
    carom_hash_integers(hash, (const int64_t[]){__VA_ARGS__},                                      \
                        sizeof((const int64_t[]){__VA_ARGS__}) / sizeof(int64_t))
#define CAROM_HASH_REALS(hash, ...)                                                                \
    carom_hash_reals(hash, (const double[]){__VA_ARGS__},                                          \
                     sizeof((const double[]){__VA_ARGS__}) / sizeof(double))

#endif

// Steps many matches of any real-time game at once, for training agents. An episode is one match,
// with no pauses. A gym allocates only when it is created: use each from one thread at a time.
#ifndef CAROM_GYM_H
#define CAROM_GYM_H

#include <carom/core.h>

#define CAROM_GYM_MAX_MATCHES 65536

typedef struct carom_gym_def {
    const carom_core *core;
    const void *rules; // the game's own struct, or NULL for its defaults
    int32_t matches;   // from 1 to CAROM_GYM_MAX_MATCHES
    int32_t max_steps; // of an episode, or 0 for no limit
    carom_player players[CAROM_SIDES];
} carom_gym_def;

// How a step left its episode.
typedef uint8_t carom_end;
enum { CAROM_END_NONE, CAROM_END_WON, CAROM_END_TRUNCATED };

typedef struct carom_gym carom_gym;

// The gym starts as if reset with seed 0. On an error, *gym is NULL.
carom_status carom_gym_create(const carom_gym_def *def, carom_gym **gym);
// Accepts NULL.
void carom_gym_destroy(carom_gym *gym);

// Below, input records, observations and rewards have two entries for each match, at
// [2 * match + side], and ends has one.

// Starts every match afresh. A match's play depends on the seed and its index alone.
void carom_gym_reset(carom_gym *gym, uint64_t seed, float *observations);
// Plays one tick of every match. A point gives its winner a reward of 1 and the loser -1. The step
// that ends an episode shows its last moment; the step after that only starts the next.
void carom_gym_step(carom_gym *gym, const void *inputs, float *observations, float *rewards,
                    carom_end *ends);

// Starts one match's next episode now. With a seed, which may be NULL, its play from here on
// depends on that alone.
void carom_gym_restart(carom_gym *gym, int32_t index, const uint64_t *seed);
void carom_gym_observe(const carom_gym *gym, float *observations);
// How many steps a match's episode has had.
int64_t carom_gym_steps(const carom_gym *gym, int32_t index);
// The game's own struct, of one match.
const void *carom_gym_state(const carom_gym *gym, int32_t index);
// As carom_match_archive, for gyms of the same definition.
void carom_gym_archive(carom_gym *gym, carom_archive *archive);

#endif

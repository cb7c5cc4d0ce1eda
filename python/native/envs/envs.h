// Many episodes of one game, for carom.envs: matches of Slime or hockey, or racks of pool. The two
// have the same calls. Python checks every number and owns every array.
#ifndef CAROM_PYTHON_ENVS_H
#define CAROM_PYTHON_ENVS_H

#include <carom/archive.h>
#include <carom/core.h>
#include <carom/slime.h>

typedef enum envs_game { ENVS_SLIME, ENVS_HOCKEY } envs_game;

// Its arrays have an entry for each episode, and outlive the episodes.
typedef struct envs_def {
    int32_t count;
    int32_t max_steps;     // 0 for no limit
    carom_player opponent; // CAROM_PLAYER_INPUT if the agent plays both sides

    // A step writes these.
    float *rewards;
    bool *terminated, *truncated;
    int8_t *players; // the team to shoot in a rack

    envs_game game;     // of matches
    int action_padding; // unused bytes after each of Slime's actions
    slime_rules slime;
    double serve_spread;
    const char *rules, *table; // of racks: names of ones that ship
} envs_def;

typedef struct envs_matches envs_matches;
typedef struct envs_racks envs_racks;

// Actions are for each side of a match that the agent plays: three int8_t in Slime, which press
// their buttons if above 0, and two floats in hockey. A rack takes POOL_AGENT_ACTION floats.
// Observations are [count][2][12] for matches, and [count][length] for racks.
//
// restart begins the next episode at an index or, with a seed, the first of that seed's.
// step plays one step of each, or begins the next episode if the last has ended, and observes.
// archive saves or loads all the episodes. To load, they must have the same definition.
// draw paints an episode over its scenery, or the scenery for an index of -1.

CAROM_API carom_status carom_py_matches_create(const envs_def *def, envs_matches **matches);
CAROM_API void carom_py_matches_destroy(envs_matches *matches);
CAROM_API void carom_py_matches_restart(envs_matches *matches, int32_t index, const uint64_t *seed);
CAROM_API void carom_py_matches_observe(envs_matches *matches, float *observations);
CAROM_API void carom_py_matches_step(envs_matches *matches, const void *actions,
                                     float *observations);
CAROM_API void carom_py_matches_archive(envs_matches *matches, carom_archive *archive);
CAROM_API void carom_py_matches_draw(envs_matches *matches, int32_t index, uint8_t *pixels,
                                     int width, int height);

CAROM_API carom_status carom_py_racks_create(const envs_def *def, envs_racks **racks);
CAROM_API void carom_py_racks_destroy(envs_racks *racks);
CAROM_API void carom_py_racks_restart(envs_racks *racks, int32_t index, const uint64_t *seed);
CAROM_API void carom_py_racks_observe(envs_racks *racks, float *observations);
CAROM_API void carom_py_racks_archive(envs_racks *racks, carom_archive *archive);
CAROM_API void carom_py_racks_draw(envs_racks *racks, int32_t index, uint8_t *pixels, int width,
                                   int height);

// A step of racks can be long, so it is played in slices of a few ms, until *done is set or there
// is an error. End it however far it has got: no thread is then left.
CAROM_API carom_status carom_py_racks_step_slice(envs_racks *racks, const float *actions,
                                                 bool *done);
CAROM_API void carom_py_racks_end_step(envs_racks *racks);

#endif

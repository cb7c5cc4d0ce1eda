#include "match_data.h"

#include <carom/gym.h>

#include <stdlib.h>

typedef struct episode {
    carom_match *match;
    carom_random seeds;
    carom_end end;
} episode;

struct carom_gym {
    const carom_core *core;
    size_t count;
    int32_t max_steps;
    carom_player players[CAROM_SIDES];
    episode episodes[];
};

static carom_status check_def(const carom_gym_def *def) {
    if (def->matches < 1 || def->matches > CAROM_GYM_MAX_MATCHES) {
        return carom_refuse(CAROM_ERROR_VALUE, "matches: must be from 1 to 65,536");
    }
    if (def->max_steps < 0) {
        return carom_refuse(CAROM_ERROR_VALUE, "max_steps: must be 0 or more");
    }
    return carom_match_check_def(&(carom_match_def){.players = {def->players[0], def->players[1]}});
}

static void start_episode(const carom_gym *gym, episode *played) {
    carom_match_def def = {.players = {gym->players[0], gym->players[1]}};
    def.server = carom_random_below(&played->seeds, CAROM_SIDES);
    def.seed = carom_random_bits(&played->seeds);
    carom_match_start(played->match, &def);
    played->end = CAROM_END_NONE;
}

static void start_all(carom_gym *gym, uint64_t seed) {
    carom_random seeds = {seed};
    for (size_t i = 0; i < gym->count; i++) {
        gym->episodes[i].seeds.state = carom_random_bits(&seeds);
        start_episode(gym, &gym->episodes[i]);
    }
}

carom_status carom_gym_create(const carom_gym_def *def, carom_gym **gym) {
    *gym = NULL;
    carom_status status = check_def(def);
    if (status != CAROM_OK) {
        return status;
    }
    carom_gym *made = calloc(1, sizeof *made + (size_t)def->matches * sizeof(episode));
    if (!made) {
        return carom_refuse(CAROM_ERROR_MEMORY, "out of memory for the gym");
    }
    *made = (carom_gym){
        def->core, (size_t)def->matches, def->max_steps, {def->players[0], def->players[1]}};
    for (size_t i = 0; i < made->count && status == CAROM_OK; i++) {
        const carom_match *scratch_owner = i > 0 ? made->episodes[0].match : NULL;
        status = carom_match_create_sharing(def->core, def->rules, scratch_owner,
                                            &made->episodes[i].match);
    }
    if (status != CAROM_OK) {
        carom_gym_destroy(made);
        return status;
    }
    start_all(made, 0);
    *gym = made;
    return CAROM_OK;
}

void carom_gym_destroy(carom_gym *gym) {
    for (size_t i = gym ? gym->count : 0; i > 0; i--) {
        carom_match_destroy(gym->episodes[i - 1].match);
    }
    free(gym);
}

static void observe(const carom_gym *gym, size_t index, float *observations) {
    const size_t length = CAROM_SIDES * (size_t)gym->core->observation_length;
    gym->core->observe(gym->episodes[index].match->state, &observations[index * length]);
}

void carom_gym_observe(const carom_gym *gym, float *observations) {
    for (size_t i = 0; i < gym->count; i++) {
        observe(gym, i, observations);
    }
}

void carom_gym_reset(carom_gym *gym, uint64_t seed, float *observations) {
    start_all(gym, seed);
    carom_gym_observe(gym, observations);
}

void carom_gym_restart(carom_gym *gym, int32_t index, const uint64_t *seed) {
    if (seed) {
        gym->episodes[index].seeds.state = *seed;
    }
    start_episode(gym, &gym->episodes[index]);
}

int64_t carom_gym_steps(const carom_gym *gym, int32_t index) {
    return gym->episodes[index].match->header.tick;
}

const void *carom_gym_state(const carom_gym *gym, int32_t index) {
    return gym->episodes[index].match->state;
}

void carom_gym_archive(carom_gym *gym, carom_archive *archive) {
    for (size_t i = 0; i < gym->count; i++) {
        CAROM_ARCHIVE(archive, gym->episodes[i].seeds.state);
        CAROM_ARCHIVE(archive, gym->episodes[i].end);
        carom_match_archive(gym->episodes[i].match, archive);
    }
}

static void step_episode(const carom_gym *gym, episode *played, const void *inputs,
                         float rewards[CAROM_SIDES]) {
    rewards[0] = rewards[1] = 0;
    if (played->end != CAROM_END_NONE) {
        start_episode(gym, played);
        return;
    }
    const int scorer = step_match(played->match, inputs, NULL);
    if (played->match->header.tick == gym->max_steps) {
        played->end = CAROM_END_TRUNCATED;
    }
    if (scorer != CAROM_NO_SIDE) {
        rewards[scorer] = 1;
        rewards[1 - scorer] = -1;
        if (gym->core->winner(played->match->state) != CAROM_NO_SIDE) {
            played->end = CAROM_END_WON;
        }
    }
}

void carom_gym_step(carom_gym *gym, const void *inputs, float *observations, float *rewards,
                    carom_end *ends) {
    const size_t inputs_size = CAROM_SIDES * gym->core->input_size;
    for (size_t i = 0; i < gym->count; i++) {
        step_episode(gym, &gym->episodes[i], (const unsigned char *)inputs + i * inputs_size,
                     &rewards[CAROM_SIDES * i]);
        observe(gym, i, observations);
        ends[i] = gym->episodes[i].end;
    }
}

#include "envs.h"
#include "hockey/core/agent.h"
#include "pictures.h"

#include <carom/gym.h>

#include <stdlib.h>
#include <string.h>

enum { BUTTONS = 3 };

struct envs_matches {
    envs_def def;
    carom_gym *gym;
    // The gym's arrays.
    void *inputs;
    float *rewards;
    carom_end *ends;
};

carom_status carom_py_matches_create(const envs_def *def, envs_matches **matches) {
    const slime_match_rules rules = {def->slime, def->serve_spread};
    const carom_gym_def gym = {.core = def->game == ENVS_SLIME ? &slime_core : &hockey_core,
                               .rules = def->game == ENVS_SLIME ? &rules : NULL,
                               .matches = def->count,
                               .max_steps = def->max_steps,
                               .players = {CAROM_PLAYER_INPUT, def->opponent}};
    *matches = NULL;
    envs_matches *made = malloc(sizeof *made);
    if (made) {
        *made =
            (envs_matches){.def = *def,
                           .inputs = calloc((size_t)def->count, CAROM_SIDES * gym.core->input_size),
                           .rewards = calloc((size_t)def->count, CAROM_SIDES * sizeof(float)),
                           .ends = calloc((size_t)def->count, sizeof(carom_end))};
    }
    if (!made || !made->inputs || !made->rewards || !made->ends) {
        carom_py_matches_destroy(made);
        return carom_refuse(CAROM_ERROR_MEMORY, "out of memory for the matches");
    }
    const carom_status status = carom_gym_create(&gym, &made->gym);
    if (status != CAROM_OK) {
        carom_py_matches_destroy(made);
        return status;
    }
    *matches = made;
    return CAROM_OK;
}

void carom_py_matches_destroy(envs_matches *matches) {
    if (matches) {
        carom_gym_destroy(matches->gym);
        free(matches->inputs);
        free(matches->rewards);
        free(matches->ends);
        free(matches);
    }
}

void carom_py_matches_restart(envs_matches *matches, int32_t index, const uint64_t *seed) {
    carom_gym_restart(matches->gym, index, seed);
}

void carom_py_matches_observe(envs_matches *matches, float *observations) {
    carom_gym_observe(matches->gym, observations);
}

// An agent that plays one side has every other record.
static void write_inputs(const envs_def *def, const void *actions, void *restrict inputs) {
    const size_t records = CAROM_SIDES * (size_t)def->count;
    const size_t stride = def->opponent == CAROM_PLAYER_INPUT ? 1 : CAROM_SIDES;
    if (def->game == ENVS_SLIME) {
        const int8_t *pressed = actions;
        const int row = BUTTONS + def->action_padding;
        for (size_t i = 0; i < records; i += stride, pressed += row) {
            ((slime_buttons *)inputs)[i] =
                (slime_buttons)((pressed[0] > 0) * SLIME_FORWARD + (pressed[1] > 0) * SLIME_BACK +
                                (pressed[2] > 0) * SLIME_JUMP);
        }
        return;
    }
    const float *action = actions;
    for (size_t i = 0; i < records; i += stride, action += HOCKEY_AGENT_ACTION) {
        ((hockey_input *)inputs)[i] = hockey_agent_input(action);
    }
}

static void write_ends(const carom_end *restrict ends, int32_t count, bool *restrict terminated,
                       bool *restrict truncated) {
    for (int32_t i = 0; i < count; i++) {
        terminated[i] = ends[i] == CAROM_END_WON;
        truncated[i] = ends[i] == CAROM_END_TRUNCATED;
    }
}

// To Gymnasium, an episode that is won on its last allowed step is truncated as well.
static void mark_late_wins(const envs_matches *matches) {
    const envs_def *def = &matches->def;
    const carom_end *end = matches->ends + def->count;
    for (const carom_end *at = matches->ends;
         (at = memchr(at, CAROM_END_WON, (size_t)(end - at))) != NULL; at++) {
        const int32_t index = (int32_t)(at - matches->ends);
        def->truncated[index] = carom_gym_steps(matches->gym, index) == def->max_steps;
    }
}

static void write_rewards(const float *restrict both, int32_t count, float *restrict first) {
    for (size_t i = 0; i < (size_t)count; i++) {
        first[i] = both[CAROM_SIDES * i];
    }
}

void carom_py_matches_step(envs_matches *matches, const void *actions, float *observations) {
    const envs_def *def = &matches->def;
    write_inputs(def, actions, matches->inputs);
    carom_gym_step(matches->gym, matches->inputs, observations, matches->rewards, matches->ends);
    write_rewards(matches->rewards, def->count, def->rewards);
    write_ends(matches->ends, def->count, def->terminated, def->truncated);
    mark_late_wins(matches);
}

void carom_py_matches_archive(envs_matches *matches, carom_archive *archive) {
    carom_gym_archive(matches->gym, archive);
}

void carom_py_matches_draw(envs_matches *matches, int32_t index, uint8_t *pixels, int width,
                           int height) {
    carom_canvas canvas = {.width = width, .height = height};
    canvas.pixels = pixels;
    const void *state = index < 0 ? NULL : carom_gym_state(matches->gym, index);
    if (matches->def.game == ENVS_SLIME) {
        envs_draw_slime(&canvas, state);
    } else {
        envs_draw_hockey(&canvas, state);
    }
}

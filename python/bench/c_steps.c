// What vector_envs.py measures against: the C gyms, in a plain loop.
#include "hockey/core/core.h"
#include "slime/core/match.h"

#include <carom/gym.h>

#include <stdlib.h>

typedef struct bench {
    carom_gym *gym;
    size_t step_size; // bytes of input
    float *observations, *rewards;
    carom_end *ends;
} bench;

CAROM_API bench *bench_create(bool is_hockey, int32_t matches, carom_player opponent);
CAROM_API void bench_run(bench *run, const uint8_t *inputs, int steps);

// It lasts as long as the program.
bench *bench_create(bool is_hockey, int32_t matches, carom_player opponent) {
    const carom_gym_def def = {.core = is_hockey ? &hockey_core : &slime_core,
                               .matches = matches,
                               .players = {CAROM_PLAYER_INPUT, opponent}};
    const size_t sides = CAROM_SIDES * (size_t)matches;
    bench *run = malloc(sizeof *run);
    if (!run) {
        abort();
    }
    *run = (bench){NULL, sides * def.core->input_size,
                   calloc(sides * CAROM_OBSERVATION_LENGTH, sizeof(float)),
                   calloc(sides, sizeof(float)), calloc((size_t)matches, sizeof(carom_end))};
    if (!run->observations || !run->rewards || !run->ends ||
        carom_gym_create(&def, &run->gym) != CAROM_OK) {
        abort();
    }
    return run;
}

void bench_run(bench *run, const uint8_t *inputs, int steps) {
    for (int step = 0; step < steps; step++, inputs += run->step_size) {
        carom_gym_step(run->gym, inputs, run->observations, run->rewards, run->ends);
    }
}

// pinned_hash THREADS: fails unless many shots, worlds and Slime matches give the very bits that
// they always have. A change that is meant to alter outcomes pins the values that this prints.
#include "pool/core/batch.h"
#include "soak/soak.h"
#include "support/hash.h"

#include <carom/slime.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { SHOTS = 5000, STROKES = 2000, WORLDS = 20, MATCHES = 10 };

static uint64_t hash_shots(void) {
    uint64_t hash = 0;
    for (uint64_t number = 0; number < SHOTS; number++) {
        const soak_shot shot = soak_make_shot(number);
        pool_sim *sim = pool_sim_create((pool_physics){shot.laws, 1}, POOL_BALL_COUNT);
        hash = hash_bits(hash, soak_check_shot(sim, &shot).hash);
        pool_sim_destroy(sim);
    }
    return hash;
}

static void hash_outcome(void *context, int index, const pool_shot *shot, const pool_layout *rest) {
    uint64_t hash = hash_double(rest->on_table, shot->duration);
    for (int ball = 0; ball < POOL_BALL_COUNT; ball++) {
        hash = hash_point(hash, rest->positions[ball]);
    }
    ((uint64_t *)context)[index] = hash;
}

static uint64_t hash_batch(int threads) {
    static pool_stroke strokes[STROKES];
    static uint64_t outcomes[STROKES];
    pool_layout layout = {.on_table = UINT16_MAX, .positions = {{-0.7, 0}}};
    for (int ball = 1; ball < POOL_BALL_COUNT; ball++) {
        const div_t place = div(ball, 4);
        layout.positions[ball] = carom_v2(0.0572 * place.quot, 0.0572 * (place.rem - 1.5));
    }
    for (int i = 0; i < STROKES; i++) {
        strokes[i] =
            (pool_stroke){.speed = 1 + i % 7, .angle = 0.3 * i / STROKES - 0.15, .top = 0.2};
    }
    pool_batch *batch = pool_batch_create(POOL_STANDARD_PHYSICS, threads);
    uint64_t hash = pool_batch_strike(batch, &layout, strokes, STROKES, hash_outcome, outcomes);
    pool_batch_destroy(batch);
    for (int i = 0; i < STROKES; i++) {
        hash = hash_bits(hash, outcomes[i]);
    }
    return hash;
}

static uint64_t hash_worlds(void) {
    uint64_t hash = 0;
    for (uint64_t number = 0; number < WORLDS; number++) {
        hash = hash_bits(hash, soak_check_world(number).hash);
    }
    return hash;
}

static uint64_t hash_matches(void) {
    slime_gym_def def = slime_gym_default();
    def.players[SLIME_RIGHT] = SLIME_PLAYER_MEDIUM;
    slime_gym *gym;
    uint64_t hash = slime_gym_create(&def, &gym);
    carom_random random = {1};
    for (int played = 0; gym && played < MATCHES;) {
        const slime_buttons buttons[SLIME_SIDES] = {
            (slime_buttons)carom_random_below(&random, SLIME_BUTTON_SETS)};
        slime_observation seen[SLIME_SIDES];
        float rewards[SLIME_SIDES];
        slime_end end;
        slime_gym_step(gym, buttons, seen, rewards, &end);
        hash = hash_point(hash_double(hash, rewards[0]), carom_v2(seen->ball.x, seen->ball.y));
        played += end != SLIME_END_NONE;
    }
    slime_gym_destroy(gym);
    return hash;
}

static bool holds(const char *name, uint64_t hash, uint64_t pinned) {
    if (hash != pinned) {
        printf("%s: 0x%016" PRIx64 ", but 0x%016" PRIx64 " is pinned\n", name, hash, pinned);
    }
    return hash == pinned;
}

int main(int argc, char **argv) {
    const int threads = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 1;
    bool same = holds("shots", hash_shots(), 0xcc028468a5383401);
    same &= holds("batch", hash_batch(threads), 0x14ccd9b304a3272a);
    same &= holds("worlds", hash_worlds(), 0x50af5cdabea92748);
    same &= holds("matches", hash_matches(), 0x1158ed2924853f09);
    return !same;
}

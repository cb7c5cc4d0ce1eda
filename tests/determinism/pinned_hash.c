// pinned_hash THREADS: fails unless shots, worlds and the computer's matches of every game give the
// very bits that they always have. A change that is meant to alter outcomes pins the values that
// this prints, and raises CAROM_PHYSICS_VERSION if shots or worlds are among them.
#include "golf/strokes.h"
#include "hockey/frames.h"
#include "pinball/autoplay.h"
#include "pool/challenges/puzzle.h"
#include "pool/computer/selfplay.h"
#include "pool/core/batch.h"
#include "pool/review/review.h"
#include "soak/busy_world.h"
#include "soak/soak.h"
#include "support/games.h"
#include "support/hash.h"
#include "support/saved_world.h"

#include <carom/slime.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { SHOTS = 5000, AIRBORNE_SHOTS = 500, STROKES = 2000, WORLDS = 20, PILES = 3 };

static uint64_t hash_shots(void) {
    uint64_t hash = 0;
    for (uint64_t number = 0; number < SHOTS; number++) {
        const soak_shot shot = soak_make_shot(&pool_table_classic, number, 0);
        pool_sim *sim =
            pool_sim_create((pool_physics){shot.laws, 1, pool_table_classic}, POOL_MAX_TABLE_BALLS);
        hash = hash_bits(hash, soak_check_shot(sim, &shot).hash);
        pool_sim_destroy(sim);
    }
    return hash;
}

// On classic with air, so that tuning the other tables cannot change it.
static uint64_t hash_airborne_shots(void) {
    pool_table table = pool_table_classic;
    table.has_air = true;
    table.air.cushion_hop = 0.5;
    pool_sim *sims[] = {
        pool_sim_create((pool_physics){POOL_LAWS_REAL, 1, table}, POOL_MAX_TABLE_BALLS),
        pool_sim_create((pool_physics){POOL_LAWS_SWAP, 1, table}, POOL_MAX_TABLE_BALLS)};
    uint64_t hash = 0;
    for (uint64_t number = 0; number < AIRBORNE_SHOTS; number++) {
        const soak_shot shot = soak_make_shot(&table, number, 1);
        hash = hash_bits(hash, soak_check_shot(sims[shot.laws], &shot).hash);
    }
    pool_sim_destroy(sims[0]);
    pool_sim_destroy(sims[1]);
    return hash;
}

typedef struct batch_hashes {
    const pool_layout *layout;
    uint64_t outcomes[STROKES];
} batch_hashes;

static void hash_stroke(void *context, int index, pool_sim *sim) {
    batch_hashes *hashes = context;
    const pool_stroke stroke = {
        .speed = 1 + index % 7, .angle = 0.3 * index / STROKES - 0.15, .top = 0.2};
    pool_shot shot = {0};
    pool_layout rest = {0};
    pool_sim_strike(sim, hashes->layout, &stroke, POOL_CONTACTS_ONLY, &shot, &rest);
    uint64_t hash = hash_double(rest.on_table, shot.duration);
    for (int ball = 0; ball < pool_table_classic.balls.count; ball++) {
        hash = hash_point(hash, rest.positions[ball]);
    }
    hashes->outcomes[index] = hash;
}

static uint64_t hash_batch(int threads) {
    pool_layout layout = {
        .table = &pool_table_classic, .on_table = UINT16_MAX, .positions = {{-0.7, 0}}};
    for (int ball = 1; ball < pool_table_classic.balls.count; ball++) {
        const div_t place = div(ball, 4);
        layout.positions[ball] = carom_v2(0.0572 * place.quot, 0.0572 * (place.rem - 1.5));
    }
    pool_batch *batch = pool_batch_create(POOL_STANDARD_PHYSICS, threads);
    batch_hashes hashes = {.layout = &layout};
    pool_batch_run(batch, 0, STROKES, hash_stroke, &hashes);
    pool_batch_destroy(batch);
    uint64_t hash = 0;
    for (int i = 0; i < STROKES; i++) {
        hash = hash_bits(hash, hashes.outcomes[i]);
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

static uint64_t hash_piles(void) {
    uint64_t hash = 0;
    for (uint64_t number = 0; number < PILES; number++) {
        hash = hash_bits(hash, soak_check_pile(number).hash);
    }
    return hash;
}

// Worlds that are saved and loaded as they play. If only their layout changes, raise
// CAROM_SAVE_VERSION.
static uint64_t hash_saves(void) {
    uint64_t hash = 0;
    for (uint64_t number = 0; number < BUSY_KINDS; number++) {
        carom_world *world = busy_world_create(number);
        for (int tick = 0; world && tick < 120; tick++) {
            hash = hash_bits(hash, busy_world_play(world, number, tick));
            if (tick % 40 == 39) {
                const saved_world saved = save_world(world);
                carom_world_destroy(world);
                hash = hash_bits(
                    hash, carom_world_from_bytes(saved.bytes, saved.size, NULL, NULL, &world));
                for (size_t k = 0; k < saved.size; k++) {
                    hash = hash_bits(hash, saved.bytes[k]);
                }
                free(saved.bytes);
            }
        }
        carom_world_destroy(world);
    }
    return hash;
}

static uint64_t hash_rack(pool_computer *computer, const pool_match_setup *setup, int most_turns) {
    pool_match *match = pool_match_create(setup);
    uint64_t hash = 0;
    for (int turn = 0; turn < most_turns && pool_match_winner(match) == POOL_NOBODY; turn++) {
        hash = hash_bits(hash, pool_selfplay_turn(computer, match));
        const pool_state *state = pool_match_state(match);
        hash = hash_bits(hash, (uint64_t)state->team);
        for (int ball = 0; ball < POOL_MAX_TABLE_BALLS; ball++) {
            if (pool_set_has(state->layout.on_table, ball)) {
                hash = hash_point(hash, state->layout.positions[ball]);
            }
        }
    }
    pool_match_destroy(match);
    return hash;
}

// Every level under every rule set.
static uint64_t hash_racks(void) {
    pool_computer *computer = pool_computer_create(POOL_STANDARD_PHYSICS);
    pool_computer_limit(computer, 1500);
    static const char *const games[] = {"casual", "wpa", "9-ball"};
    uint64_t hash = 0;
    for (int rack = 0; rack < 9; rack++) {
        const pool_match_setup setup = {
            .players = {{"A", POOL_SEAT_EASY + rack % 5}, {"B", POOL_SEAT_EASY + (rack + 1) % 5}},
            .rules = rules_named(games[rack % 3]),
            .race = 1,
            .physics = POOL_STANDARD_PHYSICS,
            .first_breaker = POOL_NOBODY,
            .seed = (uint64_t)rack};
        hash = hash_bits(hash, hash_rack(computer, &setup, 12));
    }
    pool_computer_destroy(computer);
    return hash;
}

// The start of each other kind of game, on its own table.
static uint64_t hash_other_games(void) {
    static const char *const games[] = {"10-ball", "straight", "snooker", "three-cushion",
                                        "straight-rail"};
    uint64_t hash = 0;
    for (size_t game = 0; game < sizeof games / sizeof *games; game++) {
        pool_match_setup setup = pool_match_default_setup(game);
        pool_setup_choose_game(&setup, rules_named(games[game]).game);
        setup.players[0].seat = POOL_SEAT_PRO;
        setup.players[1].seat = POOL_SEAT_MEDIUM;
        pool_computer *computer = pool_computer_create(setup.physics);
        pool_computer_limit(computer, 600);
        hash = hash_bits(hash, hash_rack(computer, &setup, 12));
        pool_computer_destroy(computer);
    }
    return hash;
}

// Four weeks from 2027-01-01.
// The first shots of a rack on a table with air.
static uint64_t hash_review(int threads) {
    pool_match_setup setup = pool_match_default_setup(3);
    setup.physics.table = pool_table_9ft;
    setup.players[0].seat = setup.players[1].seat = POOL_SEAT_EASY;
    pool_match *match = pool_match_create(&setup);
    pool_computer *computer = pool_computer_create(setup.physics);
    uint64_t hash = 0;
    for (int turn = 0; turn < 3; turn++) {
        hash = hash_bits(hash, pool_selfplay_turn(computer, match));
    }
    pool_review *review = pool_review_create(match, pool_whole_match(match), threads);
    while (!pool_review_think(review)) {
    }
    for (int index = 0; index < pool_review_count(review); index++) {
        const pool_shot_review *shot = pool_review_shot(review, index);
        hash = hash_point(hash, carom_v2(shot->played.chance, shot->best.chance));
        hash = hash_point(hash, carom_v2(shot->best.action.stroke.angle, shot->verdict));
    }
    pool_review_destroy(review);
    pool_computer_destroy(computer);
    pool_match_destroy(match);
    return hash;
}

static uint64_t hash_puzzles(void) {
    uint64_t hash = 0;
    pool_drill puzzle;
    for (int day = 20819; day < 20819 + 28 && pool_puzzle_make(day, &puzzle); day++) {
        hash = hash_point(hash_bits(hash, puzzle.goal.pocket), puzzle.goal.zone);
        hash = hash_point(hash, carom_v2(puzzle.solution.speed, puzzle.solution.angle));
        for (pool_set rest = puzzle.layout.on_table; rest != 0;) {
            hash = hash_point(hash, puzzle.layout.positions[pool_set_take(&rest)]);
        }
    }
    return hash;
}

static uint64_t hash_slime_steps(slime_player left, slime_player right, int steps) {
    slime_gym_def def = slime_gym_default();
    def.players[SLIME_LEFT] = left;
    def.players[SLIME_RIGHT] = right;
    def.serve_spread = 0.05;
    slime_gym *gym;
    uint64_t hash = slime_gym_create(&def, &gym);
    carom_random random = {1};
    for (int step = 0; gym && step < steps; step++) {
        const slime_buttons buttons[SLIME_SIDES] = {
            (slime_buttons)carom_random_below(&random, SLIME_BUTTON_SETS)};
        slime_observation seen[SLIME_SIDES];
        float rewards[SLIME_SIDES];
        slime_end end;
        slime_gym_step(gym, buttons, seen, rewards, &end);
        hash = hash_point(hash_double(hash, rewards[0]), carom_v2(seen->ball.x, seen->ball.y));
    }
    slime_gym_destroy(gym);
    return hash;
}

static uint64_t hash_slime(void) {
    uint64_t hash = hash_slime_steps(SLIME_PLAYER_BUTTONS, SLIME_PLAYER_MEDIUM, 10000);
    hash = hash_bits(hash, hash_slime_steps(SLIME_PLAYER_EASY, SLIME_PLAYER_HARD, 5000));
    return hash_bits(hash, hash_slime_steps(SLIME_PLAYER_PRO, SLIME_PLAYER_HARD, 5000));
}

static bool holds(const char *name, uint64_t hash, uint64_t pinned) {
    if (hash != pinned) {
        printf("%s: 0x%016" PRIx64 ", but 0x%016" PRIx64 " is pinned\n", name, hash, pinned);
    }
    return hash == pinned;
}

int main(int argc, char **argv) {
    const int threads = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 1;
    bool same = holds("shots", hash_shots(), 0xe85897bdea8d84ec);
    same &= holds("airborne", hash_airborne_shots(), 0x81169c36e1c6c94e);
    same &= holds("batch", hash_batch(threads), 0x7a45fbe5af2d0bfd);
    same &= holds("worlds", hash_worlds(), 0x01e2090627456911);
    same &= holds("piles", hash_piles(), 0x3879b73c2069d2a9);
    same &= holds("saves", hash_saves(), 0x8ee56bf6ecb72ee9);
    same &= holds("racks", hash_racks(), 0x31c9800df5cfa335);
    same &= holds("games", hash_other_games(), 0x9fa78508fc58fc2e);
    same &= holds("review", hash_review(threads), 0x1b944f2517116306);
    same &= holds("puzzles", hash_puzzles(), 0x2c38bc5a0da53c62);
    same &= holds("slime", hash_slime(), 0x2465536018c67cfd);
    same &= holds("golf", golf_hash(1), 0x42c0ce59ac590add);
    const double frame_rates[] = {24, 60, 144}; // Hz
    for (int i = 0; i < 3; i++) {
        same &= holds("hockey", hockey_hash_at_frame_rate(frame_rates[i]), 0x53b5288a96d05864);
    }
    for (int frames = 1; frames <= 3; frames += 2) {
        same &= holds("pinball", autoplay_hash(frames), 0x57a97ff4db7c00f2);
    }
    return !same;
}

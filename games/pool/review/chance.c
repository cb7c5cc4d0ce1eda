#include "pool/review/chance.h"

#include "pool/computer/evaluation.h"
#include "pool/computer/level.h"

#include <string.h>

static const double surest = 0.998;     // no position is won until the rack is over
static const double least_swing = 0.05; // so that nothing is made of tiny changes in a decided rack

// For a game that has no stakes of its own.
static const pool_stakes usual_stakes = {.par = 0.6, .range = 0.6};

static double scatter(void) {
    return pool_accuracy_scatter(&pool_level_of(POOL_SEAT_HUMAN)->accuracy);
}

static double unsure(double chance) {
    return carom_clamp(chance, 1 - surest, surest);
}

static double log_odds(double chance) {
    return carom_log(unsure(chance) / (1 - unsure(chance)));
}

static pool_stakes stakes_of(const pool_state *state) {
    const pool_game_def *game = state->rules.game;
    return game->stakes != NULL ? game->stakes(state, scatter()) : usual_stakes;
}

// Before the teams have balls of their own, each is taken to need half.
static double balls_needed(const pool_state *state, int team) {
    const int own = pool_set_count(pool_standing_of(state, team).remaining);
    const int half = (pool_set_count(pool_object_balls(&state->layout)) + 1) / 2;
    return carom_max(own > 0 ? own : half, 1);
}

// A good position counts for more, the fewer balls there are to pot from it.
static void terms_of_balls(const pool_state *state, double worth, double terms[POOL_CHANCE_TERMS]) {
    const double strength = -carom_log(1 - unsure(worth));
    const double own = balls_needed(state, state->team);
    terms[0] = 1;
    terms[1] = strength;
    terms[2] = 1 / own;
    terms[3] = 1 / balls_needed(state, pool_opponent(state->team));
    terms[4] = strength / own;
}

// Luck moves the lead by about the square root of the points that are still to be scored.
static void terms_of_race(const pool_state *state, int target, double edge,
                          double terms[POOL_CHANCE_TERMS]) {
    const double own = carom_max(target - state->points[state->team], 1);
    const double other = carom_max(target - state->points[pool_opponent(state->team)], 1);
    const double spread = sqrt(own + other);
    terms[0] = 1 / spread;
    terms[1] = (other - own) / spread;
    terms[2] = edge / spread;
    terms[3] = carom_log(other / own);
    terms[4] = edge / own;
}

static void terms_with(const pool_state *state, double worth, double terms[POOL_CHANCE_TERMS]) {
    const pool_game_def *game = state->rules.game;
    if (!game->counts_points) {
        terms_of_balls(state, worth, terms);
        return;
    }
    const pool_stakes stakes = stakes_of(state);
    const int target = pool_option_index(game, POOL_TARGET_OPTION);
    if (target >= 0) {
        terms_of_race(state, state->rules.options[target],
                      carom_clamp((worth - stakes.par) / stakes.range, -1, 1), terms);
        return;
    }
    const double by_score[POOL_CHANCE_TERMS] = {1, log_odds(worth), log_odds(stakes.par)};
    memcpy(terms, by_score, sizeof by_score);
}

void pool_chance_terms(const pool_state *state, double terms[POOL_CHANCE_TERMS]) {
    terms_with(state, state->rules.game->worth(state, scatter()), terms);
}

static double chance_with(const pool_state *state, double worth) {
    const double *weights = state->rules.game->chance_weights;
    double terms[POOL_CHANCE_TERMS];
    terms_with(state, worth, terms);
    double sum = 0;
    bool is_fitted = false;
    for (int term = 0; term < POOL_CHANCE_TERMS; term++) {
        sum += weights[term] * terms[term];
        is_fitted |= weights[term] != 0;
    }
    return unsure(is_fitted ? 1 / (1 + carom_exp(-sum)) : worth);
}

static double chance_to_shoot(const pool_state *state, int team) {
    const double chance = chance_with(state, state->rules.game->worth(state, scatter()));
    return state->team == team ? chance : 1 - chance;
}

double pool_rack_chance(const pool_state *state, int team) {
    if (state->phase == POOL_PHASE_OVER) {
        return state->team == team;
    }
    if (state->phase == POOL_PHASE_SHOOT) {
        return chance_to_shoot(state, team);
    }
    pool_state chosen = *state;
    pool_state_choose(&chosen, pool_best_choice(state, scatter()), 0);
    return chance_to_shoot(&chosen, team);
}

double pool_chance_swing(const pool_state *state) {
    const pool_stakes stakes = stakes_of(state);
    return carom_max(chance_with(state, stakes.par + stakes.range / 2) -
                         chance_with(state, stakes.par - stakes.range / 2),
                     least_swing);
}

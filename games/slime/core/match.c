#include "slime/core/match.h"

#include "slime/core/archive.h"

#include <assert.h>

static_assert(offsetof(slime_match, court.world) == 0, "a core's state starts with its world");

// Between a point and the next serve. A point lost by stalling has a reason to read.
enum { PAUSE_TICKS = 35, STALLED_PAUSE_TICKS = 100 };

static carom_status create(void *state, const void *rules) {
    slime_match *match = state;
    const slime_match_rules chosen =
        rules ? *(const slime_match_rules *)rules : (slime_match_rules){slime_rules_default(), 0};
    if (!(chosen.serve_spread >= 0 && chosen.serve_spread <= SLIME_MAX_SERVE_SPREAD)) {
        return carom_refuse(CAROM_ERROR_VALUE, "serve_spread: must be from 0 to 1");
    }
    match->serve_spread = chosen.serve_spread;
    return slime_court_create(&match->court, &chosen.rules);
}

static void serve(slime_match *match) {
    const double spread = match->serve_spread;
    slime_court_serve(&match->court, match->score.server,
                      carom_random_range(&match->serves, -spread, spread));
    match->court.rally.cuts_to_serve = !match->pauses &&
                                       slime_score_to_win(&match->score, SLIME_LEFT) > 1 &&
                                       slime_score_to_win(&match->score, SLIME_RIGHT) > 1;
}

static void start(void *state, const carom_match_def *def) {
    slime_match *match = state;
    carom_random seeds = {def->seed};
    for (slime_side side = SLIME_LEFT; side <= SLIME_RIGHT; side++) {
        match->players[side] =
            slime_computer_start(def->players[side], side, carom_random_bits(&seeds));
        if (def->budget > 0) {
            match->players[side].strategy.tries = def->budget;
        }
    }
    match->score = slime_score_start(match->court.hit.rules.scoring, (slime_side)def->server);
    slime_score_take_up(&match->score, def->points);
    match->serves.state = ~def->seed;
    match->pauses = def->pauses;
    match->pause_ticks = 0;
    serve(match);
    if (slime_score_is_final(&match->score)) { // taken up after its last point
        match->court.rally.dead = true;
        match->court.rally.dead_x = slime_facing(match->score.server) * SLIME_START;
    }
}

static void choose_input(void *state, int side, carom_world *scratch, void *input) {
    slime_match *match = state;
    *(slime_buttons *)input = slime_computer_buttons(&match->players[side], &match->court, scratch);
}

slime_stage slime_match_stage(const slime_match *match) {
    if (!match->court.rally.dead) {
        return SLIME_STAGE_RALLY;
    }
    return match->pause_ticks > 0 ? SLIME_STAGE_POINT : SLIME_STAGE_OVER;
}

void slime_match_end_pause(slime_match *match) {
    match->pause_ticks = 0;
    if (!slime_score_is_final(&match->score)) {
        serve(match);
    }
}

static slime_side score_point(slime_match *match) {
    const slime_rally *rally = &match->court.rally;
    const slime_side loser = slime_side_at(rally->dead_x);
    slime_computer_learn(&match->players[loser], rally);
    slime_score_point(&match->score, slime_other(loser));
    if (match->pauses) {
        match->pause_ticks = rally->stalled ? STALLED_PAUSE_TICKS : PAUSE_TICKS;
    } else {
        slime_match_end_pause(match);
    }
    return slime_other(loser);
}

static int step(void *state, const void *inputs, const carom_observer *observer) {
    slime_match *match = state;
    const bool was_dead = match->court.rally.dead;
    slime_court_tick(&match->court, inputs, observer);
    if (!was_dead) {
        return match->court.rally.dead ? (int)score_point(match) : CAROM_NO_SIDE;
    }
    if (match->pause_ticks > 0 && --match->pause_ticks == 0) {
        slime_match_end_pause(match);
    }
    return CAROM_NO_SIDE;
}

static int winner(const void *state) {
    const slime_score *score = &((const slime_match *)state)->score;
    return slime_score_is_final(score) ? (int)score->server : CAROM_NO_SIDE;
}

static int ball_side(const void *state) {
    const slime_match *match = state;
    return (int)(match->court.rally.dead
                     ? match->score.server
                     : slime_side_at(match->court.motions[SLIME_PART_BALL].position.x));
}

static void observe(const void *state, float *observations) {
    const carom_motion *motions = ((const slime_match *)state)->court.motions;
    carom_observe_players(motions, &motions[SLIME_PART_BALL], observations);
}

static uint64_t hash(const void *state) {
    const slime_match *match = state;
    const slime_score *score = &match->score;
    uint64_t sum = slime_court_hash(&match->court);
    for (int side = 0; side < SLIME_SIDES; side++) {
        sum = slime_computer_hash(sum, &match->players[side]);
    }
    sum = CAROM_HASH_INTEGERS(sum, score->scoring, score->tokens[SLIME_LEFT],
                              score->tokens[SLIME_RIGHT], score->server,
                              (int64_t)match->serves.state, match->pauses, match->pause_ticks);
    return CAROM_HASH_REALS(sum, match->serve_spread);
}

const carom_core slime_core = {.tick_length = SLIME_TICK,
                               .state_size = sizeof(slime_match),
                               .input_size = sizeof(slime_buttons),
                               .observation_length = CAROM_OBSERVATION_LENGTH,
                               .create = create,
                               .start = start,
                               .choose_input = choose_input,
                               .step = step,
                               .winner = winner,
                               .ball_side = ball_side,
                               .observe = observe,
                               .hash = hash,
                               .archive = slime_archive};

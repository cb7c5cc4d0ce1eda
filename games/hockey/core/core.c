#include "hockey/core/core.h"

#include <assert.h>
#include <string.h>

static_assert(offsetof(hockey_state, match.rink.world) == 0,
              "a core's state starts with its world");

static const hockey_match *match_of(const void *state) {
    return &((const hockey_state *)state)->match;
}

static carom_status create(void *state, const void *rules) {
    (void)rules;
    return hockey_match_create(&((hockey_state *)state)->match);
}

static void start(void *state, const carom_match_def *def) {
    hockey_state *game = state;
    carom_random seeds = {def->seed};
    hockey_match_start(&game->match, (hockey_side)def->server, carom_random_bits(&seeds),
                       def->pauses);
    hockey_match_take_up(&game->match, def->points);
    for (hockey_side side = HOCKEY_RED; side <= HOCKEY_BLUE; side++) {
        game->players[side] =
            hockey_computer_start(def->players[side], side, carom_random_bits(&seeds));
    }
}

static void choose_input(void *state, int side, carom_world *scratch, void *input) {
    (void)scratch;
    hockey_state *game = state;
    const hockey_input chosen = hockey_computer_input(&game->players[side], &game->match);
    memcpy(input, &chosen, sizeof chosen);
}

static int step(void *state, const void *inputs, const carom_observer *observer) {
    hockey_input aligned[HOCKEY_SIDES];
    memcpy(aligned, inputs, sizeof aligned);
    return hockey_match_step(&((hockey_state *)state)->match, aligned, observer);
}

static int winner(const void *state) {
    const hockey_match *match = match_of(state);
    return match->stage == HOCKEY_STAGE_OVER ? (int)hockey_other_side(match->server)
                                             : CAROM_NO_SIDE;
}

static int ball_side(const void *state) {
    const hockey_match *match = match_of(state);
    if (match->stage != HOCKEY_STAGE_RALLY) {
        return (int)match->server;
    }
    return hockey_rink_motion(&match->rink, match->rink.puck).position.x < 0 ? HOCKEY_RED
                                                                             : HOCKEY_BLUE;
}

static void observe(const void *state, float *observations) {
    const hockey_rink *rink = &match_of(state)->rink;
    const carom_motion mallets[HOCKEY_SIDES] = {
        hockey_rink_motion(rink, rink->mallets[HOCKEY_RED]),
        hockey_rink_motion(rink, rink->mallets[HOCKEY_BLUE])};
    const carom_motion puck = hockey_rink_motion(rink, rink->puck);
    carom_observe_players(mallets, &puck, observations);
}

static uint64_t hash(const void *state) {
    const hockey_state *game = state;
    const hockey_match *match = &game->match;
    uint64_t sum = CAROM_HASH_INTEGERS(0, (int64_t)match->random.state, match->tick, match->stage,
                                       match->stage_tick, match->hit_tick, match->score[HOCKEY_RED],
                                       match->score[HOCKEY_BLUE], match->server, match->pauses);
    for (int side = 0; side < HOCKEY_SIDES; side++) {
        const hockey_computer *player = &game->players[side];
        sum = CAROM_HASH_INTEGERS(sum, (int64_t)player->random.state, player->aim_tick);
        sum =
            CAROM_HASH_REALS(sum, player->aim_y, player->random_target.x, player->random_target.y);
    }
    return sum;
}

static void archive_state(void *state, carom_archive *archive) {
    hockey_state *game = state;
    hockey_match *match = &game->match;
    carom_archive_body(archive, &match->rink.puck);
    CAROM_ARCHIVE(archive, match->random.state);
    CAROM_ARCHIVE(archive, match->tick);
    CAROM_ARCHIVE(archive, match->stage);
    CAROM_ARCHIVE(archive, match->stage_tick);
    CAROM_ARCHIVE(archive, match->hit_tick);
    CAROM_ARCHIVE(archive, match->server);
    CAROM_ARCHIVE(archive, match->pauses);
    for (int side = 0; side < HOCKEY_SIDES; side++) {
        hockey_computer *player = &game->players[side];
        carom_archive_body(archive, &match->rink.mallets[side]);
        CAROM_ARCHIVE(archive, match->score[side]);
        CAROM_ARCHIVE(archive, player->level);
        CAROM_ARCHIVE(archive, player->side);
        CAROM_ARCHIVE(archive, player->random.state);
        CAROM_ARCHIVE(archive, player->aim_y);
        CAROM_ARCHIVE(archive, player->aim_tick);
        carom_archive_vec2(archive, &player->random_target);
    }
}

const carom_core hockey_core = {.tick_length = HOCKEY_TICK,
                                .state_size = sizeof(hockey_state),
                                .input_size = sizeof(hockey_input),
                                .observation_length = CAROM_OBSERVATION_LENGTH,
                                .create = create,
                                .start = start,
                                .choose_input = choose_input,
                                .step = step,
                                .winner = winner,
                                .ball_side = ball_side,
                                .observe = observe,
                                .hash = hash,
                                .archive = archive_state};

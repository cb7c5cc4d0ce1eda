#include "pool/rules/state.h"

enum { SOLIDS = 0x00fe, STRIPES = 0xfe00, ONE_TO_NINE = 0x03fe, ONE_TO_FIFTEEN = 0xfffe };

const pool_rule_set *pool_rules_of(pool_rules rules) {
    static const pool_rule_set rule_sets[POOL_RULES_COUNT] = {
        [POOL_RULES_CASUAL] = {.title = "8-ball, casual",
                               .object_balls = ONE_TO_FIFTEEN,
                               .game_ball = 8,
                               .has_groups = true,
                               .calls_game_ball = true},
        [POOL_RULES_WPA] = {.title = "8-ball, WPA",
                            .object_balls = ONE_TO_FIFTEEN,
                            .game_ball = 8,
                            .has_groups = true,
                            .calls_game_ball = true,
                            .calls_every_ball = true,
                            .open_break = true,
                            .break_choices = true},
        [POOL_RULES_NINE_BALL] = {.title = "9-ball",
                                  .object_balls = ONE_TO_NINE,
                                  .game_ball = 9,
                                  .open_break = true,
                                  .push_out = true,
                                  .foul_limit = 3}};
    return &rule_sets[rules];
}

pool_set pool_group_balls(pool_group group) {
    return group == POOL_GROUP_SOLIDS ? SOLIDS : group == POOL_GROUP_STRIPES ? STRIPES : 0;
}

pool_group pool_group_of(int ball) {
    return pool_set_has(SOLIDS, ball)    ? POOL_GROUP_SOLIDS
           : pool_set_has(STRIPES, ball) ? POOL_GROUP_STRIPES
                                         : POOL_GROUP_OPEN;
}

pool_group pool_other_group(pool_group group) {
    return group == POOL_GROUP_SOLIDS    ? POOL_GROUP_STRIPES
           : group == POOL_GROUP_STRIPES ? POOL_GROUP_SOLIDS
                                         : POOL_GROUP_OPEN;
}

int pool_set_count(pool_set set) {
    int count = 0;
    for (unsigned rest = set; rest != 0; rest &= rest - 1) {
        count++;
    }
    return count;
}

int pool_set_pick(pool_set set, carom_random *random) {
    int skip = carom_random_below(random, pool_set_count(set));
    int member = 0;
    while (!pool_set_has(set, member) || skip-- > 0) {
        member++;
    }
    return member;
}

static pool_set object_balls_up(const pool_state *state) {
    return state->layout.on_table & pool_rules_of(state->rules)->object_balls;
}

static pool_set game_ball_of(const pool_state *state) {
    return pool_set_of(pool_rules_of(state->rules)->game_ball);
}

pool_set pool_balls_left(const pool_state *state, int player) {
    const pool_group group = state->groups[player];
    const pool_set wanted =
        group == POOL_GROUP_OPEN ? (pool_set)~game_ball_of(state) : pool_group_balls(group);
    return object_balls_up(state) & wanted;
}

pool_set pool_scoring_balls(const pool_state *state) {
    const pool_set up = object_balls_up(state);
    if (state->is_break || !pool_rules_of(state->rules)->has_groups) {
        return up;
    }
    const pool_set left = pool_balls_left(state, state->player);
    const bool open = state->groups[state->player] == POOL_GROUP_OPEN;
    const bool group_gone = open ? (up & SOLIDS) == 0 || (up & STRIPES) == 0 : left == 0;
    return group_gone ? left | game_ball_of(state) : left;
}

pool_set pool_legal_targets(const pool_state *state) {
    if (pool_rules_of(state->rules)->has_groups) {
        return pool_scoring_balls(state);
    }
    const unsigned up = object_balls_up(state);
    return (pool_set)(up & (~up + 1)); // the lowest
}

pool_set pool_callable_balls(const pool_state *state) {
    const pool_rule_set *rules = pool_rules_of(state->rules);
    if (state->is_break || !rules->calls_game_ball) {
        return 0;
    }
    const pool_set scoring = pool_scoring_balls(state);
    return rules->calls_every_ball ? scoring : scoring & game_ball_of(state);
}

bool pool_call_required(const pool_state *state) {
    return pool_callable_balls(state) == pool_scoring_balls(state);
}

bool pool_may_call_safety(const pool_state *state) {
    return !state->is_break && pool_rules_of(state->rules)->calls_every_ball;
}

#include "pool/rules/referee.h"

#include "pool/rules/facts.h"
#include "pool/rules/placing.h"

#define FRUITLESS_MOVE (4 * POOL_BALL_RADIUS) // m

enum {
    BALLS_TO_OPEN_A_BREAK = 4,
    ACCEPT = 1 << POOL_CHOICE_ACCEPT,
    KITCHEN = 1 << POOL_CHOICE_KITCHEN,
    SPOT_EIGHT = 1 << POOL_CHOICE_SPOT_EIGHT,
    RERACK_SELF = 1 << POOL_CHOICE_RERACK_SELF,
    RERACK_OPPONENT = 1 << POOL_CHOICE_RERACK_OPPONENT,
    PASS = 1 << POOL_CHOICE_PASS
};

// One shot before the referee.
typedef struct hearing {
    const pool_state *state;
    const pool_rule_set *rules;
    pool_call call;
    pool_set scoring, targets;
    pool_facts facts;
    bool game_ball_down;
} hearing;

pool_call pool_call_heard(const pool_state *state, pool_call call) {
    if (call.kind == POOL_CALL_POCKET && (unsigned)call.ball < POOL_BALL_COUNT &&
        (unsigned)call.pocket < POOL_POCKET_COUNT &&
        pool_set_has(pool_callable_balls(state), call.ball)) {
        return call;
    }
    const bool heard = (call.kind == POOL_CALL_SAFETY && pool_may_call_safety(state)) ||
                       (call.kind == POOL_CALL_PUSH_OUT && state->may_push_out);
    return (pool_call){.kind = heard ? call.kind : POOL_CALL_NONE};
}

static bool calls(const hearing *shot, int ball) {
    return shot->call.kind == POOL_CALL_POCKET && shot->call.ball == ball;
}

static bool dropped_as_called(const hearing *shot) {
    return shot->call.kind == POOL_CALL_POCKET &&
           pool_set_has(shot->facts.potted, shot->call.ball) &&
           shot->facts.pockets[shot->call.ball] == shot->call.pocket;
}

static bool is_weak_break(const hearing *shot) {
    return shot->state->is_break && shot->rules->open_break &&
           shot->facts.first_potted == POOL_NO_BALL &&
           pool_set_count(shot->facts.to_cushions) < BALLS_TO_OPEN_A_BREAK;
}

static pool_foul foul_of(const hearing *shot) {
    const pool_facts *facts = &shot->facts;
    if (pool_set_has(facts->potted, POOL_CUE_BALL)) {
        return POOL_FOUL_SCRATCH;
    }
    if (shot->call.kind == POOL_CALL_PUSH_OUT) {
        return POOL_FOUL_NONE;
    }
    if (facts->first_hit == POOL_NO_BALL) {
        return POOL_FOUL_NO_CONTACT;
    }
    if (!pool_set_has(shot->targets, facts->first_hit)) {
        return POOL_FOUL_WRONG_BALL_FIRST;
    }
    if (facts->hit_in_kitchen) {
        return POOL_FOUL_KITCHEN;
    }
    if (facts->potted == 0 && !facts->rail_after_hit) {
        return POOL_FOUL_NO_RAIL;
    }
    return is_weak_break(shot) ? POOL_FOUL_ILLEGAL_BREAK : POOL_FOUL_NONE;
}

static void end_rack(pool_ruling *ruling, pool_ending ending, int shooter) {
    ruling->ending = ending;
    ruling->winner = ending == POOL_ENDING_GAME_BALL ? shooter : pool_opponent(shooter);
    ruling->next = POOL_NOBODY;
    ruling->hand = POOL_HAND_NONE;
    ruling->spots_game_ball = false;
}

// It never assigns groups, wins or loses.
static void rule_on_group_break(const hearing *shot, pool_ruling *ruling) {
    const bool foul = ruling->foul != POOL_FOUL_NONE;
    ruling->hand = foul ? POOL_HAND_KITCHEN : POOL_HAND_NONE;
    if (!foul && ruling->potted != 0) {
        ruling->next = shot->state->player;
    }
    if (!shot->rules->break_choices) {
        ruling->spots_game_ball = shot->game_ball_down;
    } else if (shot->game_ball_down) {
        ruling->choices = SPOT_EIGHT | RERACK_SELF;
    } else if (foul) {
        ruling->choices =
            is_weak_break(shot) ? ACCEPT | RERACK_SELF | RERACK_OPPONENT : ACCEPT | KITCHEN;
        ruling->hand = ruling->foul == POOL_FOUL_SCRATCH ? POOL_HAND_KITCHEN : POOL_HAND_NONE;
    }
}

static pool_ending ending_with_groups(const hearing *shot, pool_foul foul) {
    if (!pool_set_has(shot->scoring, shot->rules->game_ball)) {
        return POOL_ENDING_EARLY;
    }
    if (foul != POOL_FOUL_NONE) {
        return POOL_ENDING_ON_A_FOUL;
    }
    if (!calls(shot, shot->rules->game_ball)) {
        return POOL_ENDING_NOT_CALLED;
    }
    return dropped_as_called(shot) ? POOL_ENDING_GAME_BALL : POOL_ENDING_WRONG_POCKET;
}

// The ball that earns another shot and, on an open table, its group. POOL_NO_BALL if none does.
static int ball_made(const hearing *shot) {
    if (shot->rules->calls_every_ball) {
        return dropped_as_called(shot) ? shot->call.ball : POOL_NO_BALL;
    }
    return (shot->facts.potted & shot->scoring) != 0 ? shot->facts.first_potted : POOL_NO_BALL;
}

static void rule_with_groups(const hearing *shot, pool_ruling *ruling) {
    if (shot->game_ball_down) {
        end_rack(ruling, ending_with_groups(shot, ruling->foul), shot->state->player);
    } else if (ruling->foul == POOL_FOUL_NONE && ball_made(shot) != POOL_NO_BALL) {
        ruling->next = shot->state->player;
        if (ruling->group == POOL_GROUP_OPEN) {
            ruling->group = pool_group_of(ball_made(shot));
        }
    }
}

static void rule_in_rotation(const hearing *shot, pool_ruling *ruling) {
    ruling->spots_game_ball = shot->game_ball_down;
    if (ruling->foul != POOL_FOUL_NONE) {
        return;
    }
    if (shot->call.kind == POOL_CALL_PUSH_OUT) {
        ruling->choices = ACCEPT | PASS;
    } else if (shot->game_ball_down) {
        end_rack(ruling, POOL_ENDING_GAME_BALL, shot->state->player);
    } else if (ruling->potted != 0) {
        ruling->next = shot->state->player;
    }
}

pool_ruling pool_referee(const pool_state *state, pool_call call, const pool_shot *shot) {
    const pool_rule_set *rules = pool_rules_of(state->rules);
    hearing heard = {.state = state,
                     .rules = rules,
                     .call = pool_call_heard(state, call),
                     .scoring = pool_scoring_balls(state)};
    // On an open table with a group gone, calling the 8 puts the shooter on it.
    heard.targets =
        calls(&heard, rules->game_ball) ? pool_set_of(rules->game_ball) : pool_legal_targets(state);
    heard.facts = pool_facts_of(state, heard.targets, shot);
    heard.game_ball_down = pool_set_has(heard.facts.potted, rules->game_ball);

    const pool_foul foul = foul_of(&heard);
    pool_ruling ruling = {.foul = foul,
                          .winner = POOL_NOBODY,
                          .next = pool_opponent(state->player),
                          .group = state->groups[state->player],
                          .hand = foul == POOL_FOUL_NONE ? POOL_HAND_NONE : POOL_HAND_ANYWHERE,
                          .first_hit = heard.facts.first_hit,
                          .potted = heard.facts.potted};
    if (!rules->has_groups) {
        rule_in_rotation(&heard, &ruling);
    } else if (state->is_break) {
        rule_on_group_break(&heard, &ruling);
    } else {
        rule_with_groups(&heard, &ruling);
    }
    if (foul != POOL_FOUL_NONE && state->fouls[state->player] + 1 == rules->foul_limit) {
        end_rack(&ruling, POOL_ENDING_FOUL_LIMIT, state->player);
    }
    return ruling;
}

static bool is_fruitless(const pool_layout *before, const pool_layout *rest) {
    for (int ball = POOL_CUE_BALL + 1; ball < POOL_BALL_COUNT; ball++) {
        if (pool_set_has(before->on_table, ball) &&
            (!pool_set_has(rest->on_table, ball) ||
             carom_distance(before->positions[ball], rest->positions[ball]) > FRUITLESS_MOVE)) {
            return false;
        }
    }
    return true;
}

void pool_state_advance(pool_state *state, const pool_ruling *ruling, const pool_layout *rest) {
    const pool_rule_set *rules = pool_rules_of(state->rules);
    const int shooter = state->player;
    const bool foul = ruling->foul != POOL_FOUL_NONE;
    state->fruitless_turns = is_fruitless(&state->layout, rest) ? state->fruitless_turns + 1 : 0;
    state->fouls[shooter] = foul && rules->foul_limit > 0 ? state->fouls[shooter] + 1 : 0;
    state->groups[shooter] = ruling->group;
    state->groups[pool_opponent(shooter)] = pool_other_group(ruling->group);
    const bool over = ruling->winner != POOL_NOBODY;
    state->phase = over                   ? POOL_PHASE_OVER
                   : ruling->choices != 0 ? POOL_PHASE_CHOOSE
                                          : POOL_PHASE_SHOOT;
    state->player = over ? ruling->winner : ruling->next;
    state->may_push_out = rules->push_out && state->is_break && !foul && !over;
    state->is_break = false;
    state->hand = ruling->hand;
    state->choices = ruling->choices;
    state->layout = *rest;
    if (ruling->spots_game_ball) {
        pool_spot(&state->layout, rules->game_ball);
    }
    if (state->hand != POOL_HAND_NONE) {
        pool_hand_over_cue_ball(&state->layout, state->hand);
    }
}

void pool_state_choose(pool_state *state, pool_choice choice, uint64_t seed) {
    const int chooser = state->player;
    state->phase = POOL_PHASE_SHOOT;
    state->choices = 0;
    switch (choice) {
    case POOL_CHOICE_KITCHEN:
        state->hand = POOL_HAND_KITCHEN;
        pool_hand_over_cue_ball(&state->layout, state->hand);
        break;
    case POOL_CHOICE_SPOT_EIGHT:
        pool_spot(&state->layout, pool_rules_of(state->rules)->game_ball);
        break;
    case POOL_CHOICE_RERACK_SELF:
        *state = pool_state_rack(state->rules, chooser, seed);
        break;
    case POOL_CHOICE_RERACK_OPPONENT:
        *state = pool_state_rack(state->rules, pool_opponent(chooser), seed);
        break;
    case POOL_CHOICE_PASS:
        state->player = pool_opponent(chooser);
        break;
    default:
        break;
    }
}

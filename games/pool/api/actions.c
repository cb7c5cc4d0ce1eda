#include "pool/api/actions.h"

#include "pool/api/errors.h"
#include "pool/api/values.h"
#include "pool/rules/names.h"

enum { CALL_COUNT = POOL_CALL_BALL + 1 };
static const char *const call_names[CALL_COUNT] = {[POOL_CALL_POCKET] = "pocket",
                                                   [POOL_CALL_SAFETY] = "safety",
                                                   [POOL_CALL_PUSH_OUT] = "push-out",
                                                   [POOL_CALL_BALL] = "nominated"};

static bool read_call(const carom_pool_action *given, const pool_table *table, pool_call *call) {
    int kind;
    if (given->call == NULL) {
        return true;
    }
    if (!pool_api_find_name("call", given->call, call_names + 1, CALL_COUNT - 1, &kind)) {
        return false;
    }
    call->kind = (pool_call_kind)(kind + 1);
    if (call->kind != POOL_CALL_POCKET && call->kind != POOL_CALL_BALL) {
        return true;
    }
    const char *pockets[POOL_MAX_POCKETS];
    for (int pocket = 0; pocket < POOL_MAX_POCKETS; pocket++) {
        pockets[pocket] = pool_pocket_name((pool_pocket)pocket);
    }
    int pocket = 0;
    const bool good =
        pool_api_check_int("the called ball", given->called_ball, 1, table->balls.count - 1) &&
        (call->kind == POOL_CALL_BALL ||
         pool_api_find_name("the called pocket", given->called_pocket, pockets, POOL_MAX_POCKETS,
                            &pocket));
    call->ball = given->called_ball;
    call->pocket = (pool_pocket)pocket;
    return good;
}

static bool read_placing(const carom_pool_action *given, const pool_state *state,
                         carom_vec2 *place) {
    const pool_layout *layout = &state->layout;
    *place = given->moves_cue_ball ? given->cue_ball : pool_cue_ball_position(layout);
    if (!given->moves_cue_ball) {
        return true;
    }
    if (state->hand == POOL_HAND_NONE) {
        return pool_api_fail("cue_ball cannot be placed: the player has no ball in hand");
    }
    return pool_api_check_real("cue_ball", place->x, -CAROM_MAX_MAGNITUDE, CAROM_MAX_MAGNITUDE) &&
           pool_api_check_real("cue_ball", place->y, -CAROM_MAX_MAGNITUDE, CAROM_MAX_MAGNITUDE) &&
           (pool_may_place(layout, layout->cue_ball, state->hand, *place) ||
            pool_api_fail("cue_ball cannot go at (%g, %g): it must be %s, and clear of the "
                          "cushions and the other balls",
                          place->x, place->y,
                          state->hand == POOL_HAND_KITCHEN ? "in the kitchen" : "on the cloth"));
}

static bool read_choice(const char *name, const pool_state *state, pool_choice *choice) {
    const char *names[POOL_MAX_CHOICES];
    pool_choice choices[POOL_MAX_CHOICES] = {0};
    int count = 0;
    for (pool_choices rest = state->choices; rest != 0; count++) {
        choices[count] = pool_set_take(&rest);
        names[count] = state->rules.game->choices.items[choices[count]].name;
    }
    int index;
    const bool found = pool_api_find_name("choice", name, names, count, &index);
    *choice = found ? choices[index] : 0;
    return found;
}

static const char *what_is_due(const pool_match *match) {
    static const char *const due[POOL_PHASE_COUNT] = {"a shot is due", "a choice is due",
                                                      "the rack is over"};
    return pool_match_winner(match) != POOL_NOBODY ? "the match is over"
                                                   : due[pool_match_state(match)->phase];
}

bool pool_api_action_in(const pool_match *match, const carom_pool_action *given,
                        pool_action *action) {
    const pool_state *state = pool_match_state(match);
    int kind;
    if (!pool_api_find_name("kind", given->kind, pool_action_names, POOL_ACTION_COUNT, &kind)) {
        return false;
    }
    *action = (pool_action){.kind = (pool_action_kind)kind};
    if (!pool_match_allows(match, action->kind)) {
        return pool_api_fail("\"%s\" is not allowed now: %s", given->kind, what_is_due(match));
    }
    if (action->kind == POOL_ACTION_CHOOSE) {
        return read_choice(given->choice, state, &action->choice);
    }
    return action->kind != POOL_ACTION_SHOOT ||
           (pool_api_stroke_in(&given->stroke, &action->stroke) &&
            read_placing(given, state, &action->cue_ball) &&
            read_call(given, state->layout.table, &action->call));
}

carom_pool_action pool_api_action_out(const pool_state *state, const pool_action *action) {
    carom_pool_action out = {.kind = pool_action_names[action->kind]};
    if (action->kind == POOL_ACTION_CHOOSE) {
        out.choice = state->rules.game->choices.items[action->choice].name;
    } else if (action->kind == POOL_ACTION_SHOOT) {
        const pool_call call = pool_call_heard(state, action->call);
        out.stroke = pool_api_stroke_out(&action->stroke);
        out.moves_cue_ball = state->hand != POOL_HAND_NONE;
        out.cue_ball =
            out.moves_cue_ball ? action->cue_ball : pool_cue_ball_position(&state->layout);
        out.call = call_names[call.kind];
        out.called_ball = call.ball;
        out.called_pocket = call.kind == POOL_CALL_POCKET ? pool_pocket_name(call.pocket) : NULL;
    }
    return out;
}

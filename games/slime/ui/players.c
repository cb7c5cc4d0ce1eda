// Who plays each side: their names, their buttons and their results.
#include "slime/ui/game.h"

#include <carom/match_agents.h>

#include <stdio.h>

enum { AGENT_ACTION = 3 }; // forward, back and jump, each pressed if it is above 0

slime_name slime_name_of(const carom_app *app, const slime_state *game, slime_side side) {
    slime_name name = slime_settings_name(&game->settings, side);
    if (slime_is_online(game)) {
        snprintf(name.text, sizeof name.text, "%s", carom_online_status_of(app).names[side]);
    } else if (game->agents[side] && game->agents[slime_other(side)]) {
        snprintf(name.text, sizeof name.text, "Agent %d", (int)side + 1);
    } else if (game->agents[side]) {
        name = (slime_name){"Agent"};
    }
    return name;
}

slime_buttons slime_read_buttons(const carom_app *app, const slime_state *game, slime_side side,
                                 bool (*test)(const carom_app *app, int action)) {
    static const slime_buttons meanings[SLIME_SIDES][SLIME_MOVE_COLOR] = {
        {SLIME_BACK, SLIME_FORWARD, SLIME_JUMP}, {SLIME_FORWARD, SLIME_BACK, SLIME_JUMP}};
    slime_buttons buttons = 0;
    for (slime_side keys = SLIME_LEFT; keys <= SLIME_RIGHT; keys++) {
        for (slime_move move = SLIME_MOVE_LEFT; move <= SLIME_MOVE_JUMP; move++) {
            if (slime_steered_by(game, keys) == side && !game->agents[side] &&
                test(app, slime_move_action(keys, move))) {
                buttons |= meanings[side][move];
            }
        }
    }
    return buttons;
}

void slime_seat_agents(const carom_app *app, slime_state *game) {
    if (!carom_agent_is_seated(app)) {
        return;
    }
    slime_settings *settings = &game->settings;
    const slime_rules rules = slime_rules_default();
    settings->scoring = (int)rules.scoring;
    settings->reflection = (int)rules.reflection;
    settings->bounce = rules.bounce;
    settings->carry = rules.carry;
    for (int side = 0; side < SLIME_SIDES; side++) {
        game->agents[side] = carom_agent_plays(app, side);
        settings->seats[side] = game->agents[side] ? 0 : (int)carom_agent_opponent(app);
    }
}

static bool is_agents_turn(const carom_app *app, const slime_session *session) {
    return carom_agent_is_seated(app) && !session->waiting &&
           !slime_session_is_replaying(session) &&
           slime_session_stage(session) == SLIME_STAGE_RALLY;
}

void slime_ask_agents(carom_app *app, const slime_state *game) {
    if (is_agents_turn(app, &game->session)) {
        carom_match_ask_agents(app, game->session.live.match, AGENT_ACTION);
    }
}

bool slime_hear_agents(carom_app *app, slime_state *game, slime_buttons buttons[SLIME_SIDES]) {
    slime_session *session = &game->session;
    const bool is_pressed = buttons[SLIME_LEFT] || buttons[SLIME_RIGHT];
    if (carom_agent_is_seated(app) && !slime_session_is_replaying(session) &&
        (is_pressed || !slime_has_person(game))) {
        session->waiting = false;
    }
    const float *actions[SLIME_SIDES] = {NULL, NULL};
    if (is_agents_turn(app, session) &&
        !carom_match_hear_agents(app, session->live.match, AGENT_ACTION, actions)) {
        return false;
    }
    for (int side = 0; side < SLIME_SIDES; side++) {
        for (int button = 0; actions[side] && button < AGENT_ACTION; button++) {
            buttons[side] |= (slime_buttons)((actions[side][button] > 0) << button);
        }
    }
    return true;
}

carom_result slime_result_of(carom_match *match) {
    const slime_score *score = &((const slime_match *)carom_match_state(match))->score;
    return (carom_result){.category = slime_scoring_labels[score->scoring],
                          .score = score->tokens[SLIME_LEFT],
                          .opponent_score = score->tokens[SLIME_RIGHT],
                          .outcome =
                              score->server == SLIME_LEFT ? CAROM_OUTCOME_WON : CAROM_OUTCOME_LOST};
}

void slime_log_result(carom_app *app, const slime_state *game) {
    const int *tokens = game->session.live.state->score.tokens;
    carom_agent_report(app, tokens[SLIME_LEFT], tokens[SLIME_RIGHT]);
    if (!slime_has_person(game) || carom_agent_is_seated(app)) {
        return;
    }
    const slime_name left = slime_name_of(app, game, SLIME_LEFT);
    const slime_name right = slime_name_of(app, game, SLIME_RIGHT);
    carom_result result = slime_result_of(game->session.live.match);
    result.name = left.text;
    result.opponent = right.text;
    carom_app_log_result(app, result);
}

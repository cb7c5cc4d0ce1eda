// Who plays each side: their names, their buttons and their results.
#include "slime/ui/game.h"

#include <stdio.h>

slime_name slime_name_of(const carom_app *app, const slime_state *game, slime_side side) {
    slime_name name = slime_settings_name(&game->settings, side);
    if (slime_is_online(game)) {
        snprintf(name.text, sizeof name.text, "%s", carom_online_status_of(app).names[side]);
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
            if (slime_steered_by(game, keys) == side && test(app, slime_move_action(keys, move))) {
                buttons |= meanings[side][move];
            }
        }
    }
    return buttons;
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
    if (!slime_is_person(game, SLIME_LEFT) && !slime_is_person(game, SLIME_RIGHT)) {
        return;
    }
    const slime_name left = slime_name_of(app, game, SLIME_LEFT);
    const slime_name right = slime_name_of(app, game, SLIME_RIGHT);
    carom_result result = slime_result_of(game->session.live.match);
    result.name = left.text;
    result.opponent = right.text;
    carom_app_log_result(app, result);
}

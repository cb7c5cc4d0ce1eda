// Playing a match's turns, and reading them back.
#include "pool/api/actions.h"
#include "pool/api/errors.h"
#include "pool/api/match.h"
#include "pool/api/values.h"
#include "pool/rules/wording.h"

#include <assert.h>
#include <stdio.h>

static_assert((int)CAROM_POOL_MAX_CHOICES == POOL_MAX_CHOICES &&
                  (int)CAROM_POOL_TEXT_SIZE >= POOL_SENTENCE_SIZE &&
                  (int)CAROM_POOL_NONE == POOL_NOBODY && (int)CAROM_POOL_NONE == POOL_NO_BALL,
              "the header has pool's own limits");

static void write_state(const pool_state *own, const pool_score *score, carom_pool_state *state) {
    const bool shoots = own->phase == POOL_PHASE_SHOOT;
    *state = (carom_pool_state){.phase = pool_phase_names[own->phase],
                                .hand = pool_hand_names[own->hand],
                                .player = pool_player_up(score, own->team),
                                .team = own->team,
                                .targets = shoots ? pool_legal_targets(own) : 0,
                                .is_break = own->is_break,
                                .may_push_out = own->may_push_out,
                                .must_call = shoots && pool_call_required(own),
                                .layout = pool_api_layout_out(&own->layout)};
    for (int team = 0; team < POOL_TEAMS; team++) {
        state->groups[team] = pool_group_names[own->groups[team]];
        state->racks[team] = score->teams[team].racks;
        state->points[team] = own->points[team];
        state->fouls[team] = own->fouls[team];
    }
    const char **choice = state->choices;
    for (pool_choices rest = own->choices; rest != 0;) {
        *choice++ = own->rules.game->choices.items[pool_set_take(&rest)].name;
    }
}

void carom_pool_match_state(const carom_pool_match *match, carom_pool_state *state) {
    write_state(pool_match_state(match->match), pool_match_score(match->match), state);
}

carom_status carom_pool_match_play(carom_pool_match *match, const carom_pool_action *action) {
    pool_action own;
    return pool_api_action_in(match->match, action, &own)
               ? pool_api_status(pool_match_play(match->match, &own))
               : CAROM_ERROR_VALUE;
}

bool carom_pool_match_undo(carom_pool_match *match) {
    return pool_match_undo(match->match);
}

static carom_pool_ruling ruling_out(const pool_game_def *game, const pool_ruling *ruling) {
    return (carom_pool_ruling){
        .foul = ruling->foul != POOL_FOUL_NONE ? pool_foul_name(game, ruling->foul) : NULL,
        .ending = ruling->ending != POOL_ENDING_NONE ? game->endings.items[ruling->ending] : NULL,
        .winner = ruling->winner,
        .next = ruling->next,
        .first_hit = ruling->first_hit,
        .points = ruling->points,
        .penalty = ruling->penalty,
        .potted = ruling->potted,
        .off_table = ruling->off_table,
        .spotted = ruling->spotted};
}

// A turn keeps only the layout that the referee left, with balls spotted.
static pool_layout rest_of(const pool_turn *turn) {
    pool_layout rest = {.table = turn->before.layout.table,
                        .cue_ball = turn->before.layout.cue_ball};
    carom_motion motions[POOL_MAX_TABLE_BALLS];
    bool on_table[POOL_MAX_TABLE_BALLS];
    pool_shot_at(&turn->shot, turn->shot.duration, POOL_MAX_TABLE_BALLS, motions, on_table);
    // The others stay where they were, and not where pool_start_position rounded that to.
    pool_set moved = pool_set_of(rest.cue_ball);
    for (int index = 0; index < turn->shot.contact_count; index++) {
        const pool_contact *contact = &turn->shot.contacts[index];
        if (contact->kind == POOL_CONTACT_BALL) {
            moved |= pool_set_of(contact->ball) | pool_set_of(contact->other);
        }
    }
    for (int ball = 0; ball < POOL_MAX_TABLE_BALLS; ball++) {
        if (on_table[ball]) {
            pool_layout_put(&rest, ball,
                            pool_set_has(moved, ball) ? motions[ball].position
                                                      : turn->before.layout.positions[ball]);
        }
    }
    return rest;
}

carom_status carom_pool_match_turn(const carom_pool_match *match, int index,
                                   carom_pool_turn *turn) {
    if (!pool_api_check_int("the turn", index, 0, pool_match_played(match->match) - 1)) {
        return CAROM_ERROR_VALUE;
    }
    const pool_match_setup *setup = pool_match_setup_of(match->match);
    const pool_turn *own = pool_match_turn(match->match, index);
    const pool_score score = index > 0 ? pool_match_turn(match->match, index - 1)->score
                                       : pool_opening_score(&setup->rules);
    *turn = (carom_pool_turn){.player = own->player,
                              .has_shot = own->action.kind == POOL_ACTION_SHOOT,
                              .has_ruling = pool_action_has_ruling(own->action.kind),
                              .action = pool_api_action_out(&own->before, &own->action)};
    write_state(&own->before, &score, &turn->before);
    write_state(&own->after, &own->score, &turn->after);
    if (turn->has_shot) {
        const pool_layout rest = rest_of(own);
        turn->shot = pool_api_shot_out(&own->shot, &rest);
    }
    if (turn->has_ruling) {
        turn->ruling = ruling_out(setup->rules.game, &own->ruling);
    }
    snprintf(turn->text, sizeof turn->text, "%s", pool_say_turn(setup, own).text);
    return CAROM_OK;
}

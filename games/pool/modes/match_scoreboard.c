#include "pool/modes/match_scoreboard.h"

#include "pool/play/history.h"
#include "pool/rules/names.h"

#include <stdio.h>

// In doubles there is no room for the computers' levels.
static void describe_players(const pool_match_setup *setup, int team, pool_card *card) {
    for (int member = 0; member < pool_player_count(setup) / POOL_TEAMS; member++) {
        const pool_player *player = &setup->players[team + member * POOL_TEAMS];
        const bool has_level = player->seat != POOL_SEAT_HUMAN && player->seat < POOL_SEAT_RANDOM &&
                               setup->format == POOL_SINGLES;
        snprintf(card->names[member], sizeof card->names[member], "%s%s%s", player->name,
                 has_level ? ", " : "", has_level ? pool_seat_names[player->seat] : "");
    }
}

static void describe_title(const pool_match_setup *setup, pool_scoreboard *board) {
    pool_sentence title = {""};
    pool_say(&title, "%s", setup->rules_name[0] ? setup->rules_name : setup->rules.game->title);
    if (setup->race > 1) {
        pool_say(&title, " · race to %d", setup->race);
    }
    pool_say(&title, "%s", setup->physics.laws == POOL_LAWS_SWAP ? " · textbook physics" : "");
    snprintf(board->title, sizeof board->title, "%.*s", POOL_LABEL_SIZE - 1, title.text);
}

// The nominated ball, or else one of each value that may be hit first. A free ball that is yet to
// be nominated is left out.
static pool_set balls_on(const pool_state *state, pool_call call) {
    const pool_game_def *game = state->rules.game;
    if (game->ball_value == NULL || state->phase != POOL_PHASE_SHOOT) {
        return 0;
    }
    if (call.kind == POOL_CALL_BALL) {
        return pool_set_of(call.ball);
    }
    const pool_set targets = pool_legal_targets(state);
    const pool_set plain = targets & ~pool_calls_allowed(state).nominees;
    pool_set on = 0;
    int last_value = 0;
    for (pool_set rest = plain != 0 ? plain : targets; rest != 0;) {
        const int ball = pool_set_take(&rest);
        on |= game->ball_value(ball) != last_value ? pool_set_of(ball) : 0;
        last_value = game->ball_value(ball);
    }
    return on;
}

static void describe_points(const pool_state *state, pool_call call, int team, pool_card *card) {
    const pool_game_def *game = state->rules.game;
    const int target = pool_option_index(game, POOL_TARGET_OPTION);
    card->has_points = true;
    card->points = state->points[team];
    card->target = target < 0 ? 0 : state->rules.options[target];
    card->cue_ball = pool_standing_of(state, team).own;
    card->on = card->active ? balls_on(state, pool_call_heard(state, call)) : 0;
    card->game = game;
}

// At a point in the match, with the next turn's call and the balls that have dropped in it so far.
static void describe_cards(const pool_match *match, int point, pool_call call, pool_set sunk,
                           pool_scoreboard *board) {
    const pool_match_setup *setup = pool_match_setup_of(match);
    const pool_state *state = pool_history_state(match, point);
    const pool_game_def *game = state->rules.game;
    board->has_cards = true;
    describe_title(setup, board);
    if (game->say_score != NULL) {
        pool_sentence line = {""};
        game->say_score(&line, state);
        snprintf(board->score, sizeof board->score, "%.*s", POOL_LABEL_SIZE - 1, line.text);
    }
    const pool_score score = pool_history_score(match, point);
    for (int team = 0; team < POOL_TEAMS; team++) {
        pool_card *card = &board->cards[team];
        const pool_standing standing = pool_standing_of(state, team);
        describe_players(setup, team, card);
        card->member_up = score.members_up[team];
        snprintf(card->detail, sizeof card->detail, "%s", standing.detail);
        card->racks = score.teams[team].racks;
        card->race = setup->race;
        card->active = state->team == team;
        if (game->counts_points) {
            describe_points(state, call, team, card);
        } else {
            card->remaining = standing.remaining & ~sunk;
            card->tray = pool_history_tray(match, point, sunk, team);
            card->last = game->game_ball == POOL_NO_BALL ? 0 : pool_set_of(game->game_ball);
        }
    }
}

pool_tone pool_turn_tone(const pool_turn *turn) {
    const pool_ruling *ruling = &turn->ruling;
    const int shooter = turn->before.team;
    if (!pool_action_has_ruling(turn->action.kind)) {
        return POOL_TONE_PLAIN;
    }
    if (ruling->foul != POOL_FOUL_NONE || ruling->winner == pool_opponent(shooter)) {
        return POOL_TONE_BAD;
    }
    return pool_ruling_is_success(ruling, shooter) ? POOL_TONE_GOOD : POOL_TONE_PLAIN;
}

static void describe_outcome(const pool_match *match, const pool_turn *turn,
                             pool_scoreboard *board) {
    if (turn) {
        board->outcome = pool_say_outcome(pool_match_setup_of(match), turn);
        board->tone = pool_turn_tone(turn);
    }
}

// Keeps a person's ruling in sight while the computer's turns replace the outcome.
static void describe_unread_outcome(const pool_match *match, int point, pool_scoreboard *board) {
    const pool_turn *turn = pool_history_unread_turn(match, point);
    if (turn) {
        snprintf(board->earlier.text, sizeof board->earlier.text, "Earlier – %.*s",
                 POOL_SENTENCE_SIZE - 16, pool_say_outcome(pool_match_setup_of(match), turn).text);
        board->earlier_tone = pool_turn_tone(turn);
    }
}

static int shots_in(const pool_score *score) {
    return score->teams[0].shots + score->teams[1].shots;
}

static void describe_at_rest(const pool_match *match, const pool_shown *shown,
                             pool_scoreboard *board) {

    const pool_state *state = pool_match_state(match);
    const bool goes_on = pool_match_winner(match) == POOL_NOBODY;
    describe_cards(match, pool_match_played(match), shown->pending->call, 0, board);
    describe_outcome(match, pool_match_last_turn(match), board);
    describe_unread_outcome(match, pool_match_played(match), board);
    if (state->phase == POOL_PHASE_OVER && (goes_on || shown->awaits_request)) {
        const pool_match_setup *setup = pool_match_setup_of(match);
        const bool singles = setup->format == POOL_SINGLES;
        snprintf(board->winner, sizeof board->winner, "%s%s%s", setup->players[state->team].name,
                 singles ? "" : " and ",
                 singles ? "" : setup->players[state->team + POOL_TEAMS].name);
        snprintf(board->victory, sizeof board->victory, "%s the %s", singles ? "wins" : "win",
                 goes_on ? state->rules.game->rack_noun : "match");
    }
    // A ruling that ends the rack has said all that there is to say.
    if (state->phase != POOL_PHASE_OVER || !board->outcome.text[0]) {
        board->prompt = pool_say_prompt(match);
    }
}

// The match has moved on already, but the scoreboard tells only what has been seen.
static void describe_in_motion(const pool_match *match, const pool_shown *shown,
                               pool_scoreboard *board) {

    const pool_turn *turn = pool_match_turn(match, shown->shot);
    const pool_player *shooter = &pool_match_setup_of(match)->players[turn->player];
    const char *name = shooter->name;
    describe_cards(match, shown->shot, turn->action.call, pool_playback_sunk(shown->playback),
                   board);
    if (shown->stage == POOL_STAGE_ROLLING) {
        // The computer does not wait for anyone to read the last ruling.
        const pool_turn *last = shooter->seat != POOL_SEAT_HUMAN && shown->shot > 0
                                    ? pool_match_turn(match, shown->shot - 1)
                                    : NULL;
        if (last) {
            describe_outcome(match, last, board);
            describe_unread_outcome(match, shown->shot, board);
        }
        if (!last || last->player != turn->player) {
            snprintf(board->prompt.text, sizeof board->prompt.text, "%s %s.", name,
                     turn->before.is_break ? "breaks" : "shoots");
        }
        return;
    }
    const bool has_ended = pool_playback_share(shown->playback) == 1;
    if (has_ended) {
        describe_outcome(match, turn, board);
    }
    snprintf(board->prompt.text, sizeof board->prompt.text, "Replay: shot %d of %d%s%s.",
             shots_in(&turn->score), shots_in(pool_match_score(match)), has_ended ? "" : ", by ",
             has_ended ? "" : name);
}

void pool_describe_match(const pool_match *match, const pool_shown *shown, pool_scoreboard *board) {
    (pool_stage_is_in_motion(shown->stage) ? describe_in_motion : describe_at_rest)(match, shown,
                                                                                    board);
}

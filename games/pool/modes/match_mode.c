#include "pool/modes/match_mode.h"

#include "pool/computer/computer.h"
#include "pool/modes/match_scoreboard.h"
#include "pool/play/history.h"

#include <carom/agent.h>

#include <stdio.h>

// The power of the last shot that a person played, or 0.
static double last_power(const pool_match *match) {
    const pool_player *players = pool_match_setup_of(match)->players;
    int point = pool_match_played(match);
    while ((point = pool_history_find_shot(match, point, -1)) != POOL_NO_SHOT) {
        const pool_turn *turn = pool_match_turn(match, point);
        if (players[turn->player].seat == POOL_SEAT_HUMAN) {
            return pool_speed_power(turn->action.stroke.speed);
        }
    }
    return 0;
}

// After a foul, the cue ball starts in the hand.
static void lay_out(const pool_match *match, pool_next_turn *turn) {
    const pool_state *state = pool_match_state(match);
    pool_pending_start(&turn->pending, &state->layout, pool_allowed_play_of(state));
    turn->poses = pool_history_poses(match, pool_match_played(match));
    turn->player = pool_player_up(pool_match_score(match), state->team);
    turn->last_power = last_power(match);
    if (state->is_break && state->rules.game->first_shot == POOL_FIRST_SHOT_POWER) {
        turn->pending.aim.power = 1;
    } else if (!state->is_break && state->hand != POOL_HAND_NONE) {
        turn->pending.held = state->layout.cue_ball;
    }
}

static void add_action(pool_next_turn *turn, const char *label, pool_action_kind kind,
                       pool_choice choice) {
    pool_next_turn_add_choice(turn, label)->action = (pool_action){.kind = kind, .choice = choice};
}

static void add_rule_choices(pool_next_turn *turn, const pool_state *state) {
    for (pool_choices rest = pool_distinct_choices(state); rest != 0;) {
        const pool_choice choice = pool_set_take(&rest);
        add_action(turn, pool_choice_label(state, choice), POOL_ACTION_CHOOSE, choice);
    }
}

bool pool_match_lacks_agent(const pool_match *match, const carom_app *app) {
    for (int team = 0; team < POOL_TEAMS; team++) {
        if (pool_match_setup_of(match)->players[team].seat == POOL_SEAT_AGENT &&
            !carom_agent_plays(app, team)) {
            return true;
        }
    }
    return false;
}

// Nothing else plays in an agent's name.
static bool is_absent_agents_turn(const pool_match_mode *mode) {
    const pool_state *state = pool_match_state(mode->match);
    return state->phase != POOL_PHASE_OVER &&
           pool_match_player(mode->match)->seat == POOL_SEAT_AGENT &&
           !carom_agent_plays(mode->app, state->team);
}

static void next_turn(void *self, pool_next_turn *turn) {
    const pool_match_mode *mode = self;
    const pool_match *match = mode->match;
    const pool_state *state = pool_match_state(match);
    const pool_match_setup *setup = pool_match_setup_of(match);
    const pool_seat seat = pool_match_player(match)->seat;
    lay_out(match, turn);
    turn->has_advice = !mode->occasion.is_strict;
    if (pool_match_winner(match) != POOL_NOBODY) {
        const char *overview = mode->occasion.overview;
        if (overview) {
            pool_next_turn_add_request(turn, overview, POOL_REQUEST_CHALLENGES_DIALOG);
        } else if (!pool_match_lacks_agent(match, mode->app)) {
            pool_next_turn_add_request(turn, "Rematch", POOL_REQUEST_REMATCH);
        }
        pool_next_turn_add_request(turn, "Statistics", POOL_REQUEST_STATISTICS_DIALOG);
        pool_next_turn_add_request(turn, "Review", POOL_REQUEST_REVIEW);
        pool_next_turn_add_request(turn, "New match…", POOL_REQUEST_SETUP_DIALOG);
    } else if (state->phase == POOL_PHASE_OVER) {
        char label[POOL_DETAIL_SIZE];
        snprintf(label, sizeof label, "Next %s", state->rules.game->rack_noun);
        add_action(turn, label, POOL_ACTION_NEXT_RACK, 0);
        pool_next_turn_add_request(turn, "Statistics", POOL_REQUEST_STATISTICS_DIALOG);
        pool_next_turn_add_request(turn, "Review", POOL_REQUEST_REVIEW);
    } else if (is_absent_agents_turn(mode)) {
        pool_next_turn_add_request(turn, "Review", POOL_REQUEST_REVIEW);
        pool_next_turn_add_request(turn, "New match…", POOL_REQUEST_SETUP_DIALOG);
    } else if (seat != POOL_SEAT_HUMAN && mode->waits) {
        pool_next_turn_add_request(turn, "Continue the match", POOL_REQUEST_CONTINUE_MATCH);
    } else if (seat != POOL_SEAT_HUMAN) {
        turn->stage = POOL_STAGE_COMPUTER;
        turn->level = seat;
        turn->may_concede = pool_is_computers_to_concede(match);
        turn->seed = setup->seed + (uint64_t)pool_match_played(match);
    } else if (state->phase == POOL_PHASE_CHOOSE) {
        add_rule_choices(turn, state);
    } else if (pool_match_allows(match, POOL_ACTION_SPOT)) {
        add_action(turn, "Spot a ball outside the kitchen", POOL_ACTION_SPOT, 0);
        pool_next_turn_add_choice(turn, "Leave the balls as they lie")->effect =
            POOL_CHOICE_STARTS_AIMING;
    }
    const pool_statistics *score = pool_match_score(match)->teams;
    carom_app_status(mode->app, "%s %d, %s %d", pool_name_team(setup, 0).text, score[0].racks,
                     pool_name_team(setup, 1).text, score[1].racks);
}

static bool act(void *self, const pool_action *action) {
    pool_match_mode *mode = self;
    const carom_status status = pool_match_play(mode->match, action);
    if (status != CAROM_OK) {
        carom_ui_warn(mode->app, "That cannot be played: %s.", carom_status_text(status));
        return false;
    }
    mode->waits = false;
    mode->listener.changed(mode->listener.context);
    return true;
}

static const pool_match *match_of(const void *self) {
    return ((const pool_match_mode *)self)->match;
}

static int shoot(void *self, const pool_pending_shot *pending) {
    const pool_action action = pool_pending_action(pending);
    return act(self, &action) ? pool_match_played(match_of(self)) - 1 : POOL_NO_SHOT;
}

static pool_request finish(void *self) {
    const pool_match_mode *mode = self;
    const pool_turn *turn = pool_match_last_turn(mode->match);
    carom_audio *audio = carom_app_audio(mode->app);
    if (pool_match_winner(mode->match) != POOL_NOBODY) {
        const pool_statistics *teams = pool_match_score(mode->match)->teams;
        carom_agent_report(mode->app, teams[0].racks, teams[1].racks);
        carom_audio_play(audio, &carom_sound_fanfare, 1, 0);
        return mode->occasion.overview ? POOL_REQUEST_CHALLENGES_DIALOG
                                       : POOL_REQUEST_STATISTICS_DIALOG;
    }
    if (turn->after.phase == POOL_PHASE_OVER) {
        carom_audio_play(audio, &carom_sound_chime, 1, 0);
    } else if (turn->ruling.foul != POOL_FOUL_NONE) {
        carom_audio_play(audio, &carom_sound_fault, 1, 0);
    }
    return POOL_REQUEST_NONE;
}

static bool can_step(const void *self, const pool_pending_shot *pending, int direction) {
    (void)pending;
    const pool_match_mode *mode = self;
    return !mode->occasion.is_strict &&
           pool_history_find_decision(mode->match, direction) != pool_match_played(mode->match);
}

static void step(void *self, const pool_pending_shot *pending, int direction,
                 pool_next_turn *turn) {
    (void)pending;
    pool_match_mode *mode = self;
    pool_match *match = mode->match;
    const int point = pool_history_find_decision(match, direction);
    while (pool_match_played(match) != point) {
        (direction < 0 ? pool_match_undo : pool_match_redo)(match);
    }
    mode->listener.changed(mode->listener.context);
    next_turn(mode, turn);
    if (point < pool_match_recorded(match) && pool_match_player(match)->seat == POOL_SEAT_HUMAN) {
        turn->undone = &pool_match_turn(match, point)->action;
    }
}

static int find_shot(const void *self, int from, int direction) {
    const pool_match *match = match_of(self);
    return pool_history_find_shot(match, from == POOL_NO_SHOT ? pool_match_played(match) : from,
                                  direction);
}

static pool_recording recording(const void *self, int shot) {
    return pool_history_recording(match_of(self), shot);
}

static pool_state state_of(const void *self) {
    return *pool_match_state(match_of(self));
}

static void describe(const void *self, const pool_shown *shown, pool_scoreboard *board) {
    const pool_match_mode *mode = self;
    pool_describe_match(mode->match, shown, board);
    if (is_absent_agents_turn(mode) && !pool_stage_is_in_motion(shown->stage)) {
        board->prompt = (pool_sentence){"It is the agent's turn, and no agent is connected."};
    }
    if (mode->occasion.title[0] != '\0') {
        pool_sentence title = {""};
        pool_say(&title, "%s · %s", mode->occasion.title, board->title);
        snprintf(board->title, sizeof board->title, "%.*s", POOL_LABEL_SIZE - 1, title.text);
    }
}

static bool is_unplayed(const void *self) {
    const pool_match_mode *mode = self;
    return pool_match_recorded(mode->match) == 0 && mode->occasion.overview == NULL;
}

static void note_hint(void *self) {
    const pool_match_mode *mode = self;
    mode->listener.hint_asked(mode->listener.context);
}

const pool_mode_def pool_match_mode_def = {.has_log = true,
                                           .next_turn = next_turn,
                                           .shoot = shoot,
                                           .act = act,
                                           .finish = finish,
                                           .can_step = can_step,
                                           .step = step,
                                           .find_shot = find_shot,
                                           .recording = recording,
                                           .state = state_of,
                                           .describe = describe,
                                           .is_unplayed = is_unplayed,
                                           .note_hint = note_hint,
                                           .match = match_of};

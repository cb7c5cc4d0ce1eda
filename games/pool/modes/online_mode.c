#include "pool/modes/online_mode.h"

#include "platform/clock.h"
#include "pool/online/permissions.h"

#include <carom/online.h>

#include <stdio.h>

pool_room_status pool_online_status(const pool_online_mode *mode) {
    return pool_client_status(mode->client, carom_clock_seconds());
}

static const char *name_of(const pool_online_mode *mode, int seat) {
    return pool_match_setup_of(mode->view.match)->players[seat].name;
}

const char *pool_online_opponent(const pool_online_mode *mode) {
    return name_of(mode, pool_opponent(mode->seat));
}

static bool is_watcher(const pool_online_mode *mode) {
    return mode->seat == CAROM_ONLINE_WATCHER;
}

// ---- Proposals ----------------------------------------------------------------------------------

static bool has_proposed(const pool_online_mode *mode, pool_proposal proposal) {
    const pool_room_status status = pool_online_status(mode);
    return status.proposal == proposal && status.proposer == mode->seat;
}

bool pool_online_may_propose(const pool_online_mode *mode, pool_proposal proposal) {
    const pool_position position = pool_match_position(pool_client_match(mode->client));
    return pool_client_is_connected(mode->client) && pool_client_backlog(mode->client) == 0 &&
           pool_client_awaited(mode->client) == NULL &&
           pool_seat_may_propose(pool_match_setup_of(mode->view.match), &position, mode->seat,
                                 proposal);
}

void pool_online_propose(pool_online_mode *mode, pool_proposal proposal) {
    if (has_proposed(mode, proposal)) {
        pool_client_decline(mode->client, proposal);
    } else if (pool_online_may_propose(mode, proposal)) {
        pool_client_propose(mode->client, proposal);
    } else if (!pool_client_is_connected(mode->client)) {
        carom_ui_toast(mode->view.app, "That must wait until you are connected again.");
    }
}

static bool intercepts(void *self, pool_command command) {
    pool_online_mode *mode = self;
    const bool needs_agreement =
        command == POOL_DO_UNDO || (command == POOL_DO_HINT && !mode->has_hint);
    if (needs_agreement) {
        pool_online_propose(mode,
                            command == POOL_DO_UNDO ? POOL_PROPOSAL_UNDO : POOL_PROPOSAL_HINT);
    }
    return needs_agreement;
}

// ---- Turns --------------------------------------------------------------------------------------

static void offer_end_of_match(const pool_online_mode *mode, pool_next_turn *turn) {
    turn->choices = (pool_choice_list){0};
    if (!is_watcher(mode)) {
        pool_next_turn_add_request(
            turn, has_proposed(mode, POOL_PROPOSAL_REMATCH) ? "Cancel the rematch" : "Rematch",
            POOL_REQUEST_REMATCH);
    }
    pool_next_turn_add_request(turn, "Statistics", POOL_REQUEST_STATISTICS_DIALOG);
    pool_next_turn_add_request(turn, "Review", POOL_REQUEST_REVIEW);
    pool_next_turn_add_request(turn, "Leave", POOL_REQUEST_LEAVE_ROOM);
}

static void next_turn(void *self, pool_next_turn *turn) {
    const pool_online_mode *mode = self;
    const pool_state *state = pool_match_state(mode->view.match);
    pool_match_mode_def.next_turn(self, turn);
    turn->player = 0; // whichever seat this player has, the guide is the first of the settings
    if (pool_match_winner(mode->view.match) != POOL_NOBODY) {
        offer_end_of_match(mode, turn);
    } else if (state->phase == POOL_PHASE_OVER && is_watcher(mode)) {
        turn->choices = (pool_choice_list){0};
        pool_next_turn_add_request(turn, "Statistics", POOL_REQUEST_STATISTICS_DIALOG);
        pool_next_turn_add_request(turn, "Review", POOL_REQUEST_REVIEW);
    } else if (state->phase != POOL_PHASE_OVER &&
               (state->team != mode->seat || pool_client_backlog(mode->client) > 0)) {
        turn->stage = POOL_STAGE_WAITING;
        turn->choices = (pool_choice_list){0};
        turn->last_power = 0;
    }
}

static bool act(void *self, const pool_action *action) {
    pool_online_mode *mode = self;
    if (action->kind == POOL_ACTION_RERACK) {
        pool_online_propose(mode, POOL_PROPOSAL_RERACK);
    } else if (pool_client_awaited(mode->client) == NULL) {
        pool_client_play(mode->client, action);
    }
    carom_app_redraw(mode->view.app);
    return false;
}

static int shoot(void *self, const pool_pending_shot *pending) {
    const pool_action action = pool_pending_action(pending);
    act(self, &action);
    return POOL_NO_SHOT;
}

static bool can_step(const void *self, const pool_pending_shot *pending, int direction) {
    (void)pending;
    return direction < 0 && pool_online_may_propose(self, POOL_PROPOSAL_UNDO);
}

// The client has taken the turn back already.
static void step(void *self, const pool_pending_shot *pending, int direction,
                 pool_next_turn *turn) {
    (void)pending;
    (void)direction;
    const pool_match *match = ((const pool_online_mode *)self)->view.match;
    next_turn(self, turn);
    if (turn->stage != POOL_STAGE_WAITING) {
        turn->undone = &pool_match_turn(match, pool_match_played(match))->action;
    }
}

// ---- The scoreboard -----------------------------------------------------------------------------

static void mark_cards(const pool_online_mode *mode, pool_scoreboard *board) {
    const carom_online_status room = carom_online_status_of(mode->view.app);
    for (int seat = 0; seat < POOL_TEAMS; seat++) {
        const bool is_away = room.state == CAROM_ONLINE_PLAYING && !room.present[seat];
        snprintf(board->cards[seat].names[0], sizeof board->cards[seat].names[0], "%s%s",
                 name_of(mode, seat),
                 seat == mode->seat ? " (you)"
                 : is_away          ? " (away)"
                                    : "");
    }
}

static void describe(const void *self, const pool_shown *shown, pool_scoreboard *board) {
    static const char *const wishes[POOL_PROPOSAL_COUNT] = {
        [POOL_PROPOSAL_UNDO] = "for an undo",
        [POOL_PROPOSAL_HINT] = "for a hint",
        [POOL_PROPOSAL_COACH] = "for the coach",
        [POOL_PROPOSAL_RERACK] = "for a re-rack",
        [POOL_PROPOSAL_REMATCH] = "for a rematch"};
    const pool_online_mode *mode = self;
    pool_match_mode_def.describe(self, shown, board);
    mark_cards(mode, board);
    const pool_room_status status = pool_online_status(mode);
    if (pool_stage_is_in_motion(shown->stage)) {
        return;
    }
    if (status.proposal != POOL_PROPOSAL_NONE) {
        const int asked = pool_opponent(status.proposer);
        board->prompt = (pool_sentence){""};
        pool_say(&board->prompt, "%s asked %s %s.",
                 status.proposer == mode->seat ? "You" : name_of(mode, status.proposer),
                 asked == mode->seat ? "you" : name_of(mode, asked), wishes[status.proposal]);
    } else if (pool_client_awaited(mode->client) && !pool_client_is_connected(mode->client)) {
        board->prompt = (pool_sentence){"That will be played once you are connected again."};
    }
}

pool_mode_def pool_online_mode_def(void) {
    pool_mode_def def = pool_match_mode_def;
    def.next_turn = next_turn;
    def.shoot = shoot;
    def.act = act;
    def.can_step = can_step;
    def.step = step;
    def.describe = describe;
    def.intercepts = intercepts;
    def.is_unplayed = NULL;
    def.note_hint = NULL;
    return def;
}

#include "pool/hud/online_hud.h"

#include "platform/clock.h"
#include "platform/transfer.h"
#include "pool/hud/menu_item.h"
#include "pool/hud/shot_clock.h"
#include "pool/play/cue_choice.h"
#include "pool/storage/sharing.h"

#include <carom/online.h>

#include <stdio.h>

// ---- The other player's question ----------------------------------------------------------------

// s in which a press that was meant for the table cannot answer.
static const double question_delay = 0.6;

static const struct {
    const char *title, *wish, *yes;
} questions[POOL_PROPOSAL_COUNT] = {
    [POOL_PROPOSAL_UNDO] = {"Allow an undo?", "take back the last turn:", "Allow"},
    [POOL_PROPOSAL_HINT] = {"Allow a hint?", "have the computer line up this shot.", "Allow"},
    [POOL_PROPOSAL_COACH] = {"Turn on the coach?",
                             "play with the coach. It shows each of you the chances of your "
                             "shots, until either turns it off.",
                             "Allow"},
    [POOL_PROPOSAL_RERACK] = {"Rack again?", "rack again. Nobody wins this one.", "Allow"},
    [POOL_PROPOSAL_REMATCH] = {"Rematch?", "play again, with the same rules.", "Play again"}};

static pool_proposal open_question(const pool_online *online) {
    const pool_session *session = online->session;
    const pool_room_status status = pool_online_status(&online->mode);
    const bool is_busy = session->stage == POOL_STAGE_ROLLING ||
                         session->pending.aim.pull.grip != CAROM_GRIP_NONE || online->is_shooting;
    return status.proposer == pool_opponent(online->mode.seat) && !is_busy ? status.proposal
                                                                           : POOL_PROPOSAL_NONE;
}

static void draw_wish(const pool_online *online, pool_proposal proposal) {
    carom_app *app = online->session->app;
    const pool_match *match = pool_online_match(online);
    pool_sentence wish = {""};
    pool_say(&wish, "%s would like to %s", pool_online_opponent(&online->mode),
             questions[proposal].wish);
    carom_ui_paragraph(app, wish.text);
    if (proposal == POOL_PROPOSAL_UNDO && pool_match_played(match) > 0) {
        carom_ui_paragraph(
            app, pool_say_outcome(pool_match_setup_of(match), pool_match_last_turn(match)).text);
    }
}

bool pool_online_question_draw(pool_online_hud *hud, pool_online *online) {
    carom_app *app = online->session->app;
    const pool_proposal proposal = open_question(online);
    if (proposal != hud->asked) {
        *hud = (pool_online_hud){proposal, carom_clock_seconds(), false, hud->last_second};
    }
    if (proposal == POOL_PROPOSAL_NONE || hud->is_answered) {
        return false;
    }
    const double wait = hud->asked_at + question_delay - carom_clock_seconds();
    if (wait > 0) {
        carom_app_redraw_in(app, wait);
    }
    carom_ui_dialog_begin(app, questions[proposal].title, 460);
    draw_wish(online, proposal);
    const carom_rect row = carom_ui_row(app);
    const bool declines = carom_ui_button(app, carom_rect_column(row, 0, 2, 10), "Decline");
    const bool allows =
        carom_ui_primary_button(app, carom_rect_column(row, 1, 2, 10), questions[proposal].yes);
    const bool backs_out = carom_ui_dialog_end(app);
    if (backs_out || (wait <= 0 && (allows || declines))) {
        (allows ? pool_client_propose : pool_client_decline)(online->mode.client, proposal);
        hud->is_answered = true;
    }
    return true;
}

// ---- On the screen ------------------------------------------------------------------------------

// Above the table: the bar in the middle, and the clock as far to its right as the bar can reach.
static pool_online_rects in_a_strip(carom_rect area, double scale, double target,
                                    carom_box *table) {
    const carom_rect strip = pool_cut_clock_strip(area, scale, table);
    const carom_vec2 centre = carom_rect_centre(strip);
    const double offset = carom_min(strip.width / 2 - strip.height / 2 - 4, 180 * scale);
    return (pool_online_rects){.bar = {centre.x, centre.y - target / 2},
                               .clock = pool_clock_in_strip(strip, offset)};
}

pool_online_rects pool_online_rects_for(const pool_hud_rects *rects, double target,
                                        carom_box *table) {
    return in_a_strip(carom_rect_inset(rects->frame, 2), 1, target, table);
}

pool_online_rects pool_online_touch_rects_for(const pool_online *online, pool_touch_rects *rects,
                                              double target, carom_box *table) {
    if (rects->upright) {
        return in_a_strip(rects->inner, rects->scale, target, table);
    }
    const pool_match *match = pool_online_match(online);
    const carom_vec2 title = carom_rect_centre(rects->title);
    pool_online_rects placed = {.bar = {title.x, title.y - target / 2},
                                .covers_title = true,
                                .title_width = rects->title.width};
    if (match != NULL && pool_match_setup_of(match)->shot_clock > 0) {
        placed.clock = pool_cut_clock_from_messages(rects);
    }
    return placed;
}

bool pool_online_hud_draw(pool_online_hud *hud, pool_online *online,
                          const pool_online_rects *rects) {
    carom_online_place_bar(online->session->app, rects->bar, CAROM_ALIGN_CENTRE);
    if (rects->covers_title) {
        carom_online_limit_bar(online->session->app, rects->title_width);
    }
    const pool_clock clock = pool_online_status(&online->mode).clock;
    const bool is_to_shoot = pool_match_state(pool_online_match(online))->team == online->mode.seat;
    pool_shot_clock_draw(online->session, rects->clock,
                         (pool_clock_reading){clock.left, clock.delay, clock.runs, is_to_shoot},
                         &hud->last_second);
    return pool_online_question_draw(hud, online);
}

// ---- The pause menu -----------------------------------------------------------------------------

static void command_item(pool_session *session, carom_rect cell, const char *label,
                         pool_command command) {
    if (pool_menu_item(session->app, cell, label, pool_session_allows(session, command))) {
        pool_session_command(session, command);
    }
}

static void coach_item(pool_online_mode *mode, carom_rect cell) {
    const bool is_on = pool_online_status(mode).coach;
    if (pool_menu_item(mode->view.app, cell, is_on ? "Coach off" : "Coach",
                       pool_online_may_propose(mode, POOL_PROPOSAL_COACH))) {
        if (is_on) {
            pool_client_decline(mode->client, POOL_PROPOSAL_COACH);
        } else {
            pool_online_propose(mode, POOL_PROPOSAL_COACH);
        }
    }
}

static void player_rows(pool_online *online, pool_dialogs *dialogs, const carom_rect cells[5]) {
    pool_session *session = online->session;
    const bool may_end_rack = session->stage != POOL_STAGE_ROLLING &&
                              pool_online_may_propose(&online->mode, POOL_PROPOSAL_RERACK);
    command_item(session, cells[0], "Undo", POOL_DO_UNDO);
    command_item(session, cells[1], "Hint", POOL_DO_HINT);
    coach_item(&online->mode, cells[2]);
    if (pool_menu_item(session->app, cells[3], "Concede", may_end_rack)) {
        pool_dialogs_open(dialogs, session, POOL_DIALOG_CONCEDE, true);
    }
    if (pool_menu_item(session->app, cells[4], "Re-rack", may_end_rack)) {
        pool_online_propose(&online->mode, POOL_PROPOSAL_RERACK);
    }
}

void pool_online_pause_rows(pool_online *online, pool_modes *modes, pool_dialogs *dialogs,
                            pool_menu_kind kind) {
    enum { LOG, STATISTICS, COPY, SHARE, FOR_ALL, FOR_PLAYERS = 5 };
    const double narrowest = 96;
    pool_session *session = modes->session;
    carom_app *app = session->app;
    if (pool_online_match(online) == NULL) {
        return;
    }
    const int skipped = online->mode.seat == CAROM_ONLINE_WATCHER ? 0 : FOR_PLAYERS;
    carom_rect all[FOR_PLAYERS + FOR_ALL];
    carom_ui_cells(app, all, skipped + FOR_ALL, narrowest);
    if (skipped > 0) {
        player_rows(online, dialogs, all);
    }
    const carom_rect *cells = all + skipped;
    if (pool_menu_item(app, cells[LOG], "Log", pool_session_allows(session, POOL_DO_LOG))) {
        pool_dialogs_open(dialogs, session, POOL_DIALOG_LOG, true);
    }
    if (pool_menu_item(app, cells[STATISTICS], "Statistics",
                       session->stage != POOL_STAGE_ROLLING)) {
        pool_dialogs_open(dialogs, session, POOL_DIALOG_STATISTICS, true);
    }
    if (pool_menu_item(app, cells[COPY],
                       carom_transfer_download_folder() ? "Download" : "Save a copy", true)) {
        pool_online_save_copy(online);
    }
    if (pool_menu_item(app, cells[SHARE], "Share shot", pool_can_share_shot(session))) {
        pool_share_shot(modes);
    }
    const bool offers_cue = kind == POOL_MENU_PAD && pool_session_allows(session, POOL_DO_NEXT_CUE);
    carom_ui_cells(app, all, 1 + offers_cue, narrowest);
    if (offers_cue) {
        command_item(session, all[0], pool_cue_label(session->pending.stroke.cue),
                     POOL_DO_NEXT_CUE);
    }
    if (pool_menu_item(app, all[offers_cue], "Leave for now", true)) {
        carom_app_restart(app);
    }
}

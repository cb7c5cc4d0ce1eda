#include "pool/modes/online_play.h"

#include "platform/clock.h"
#include "platform/transfer.h"
#include "pool/play/history.h"
#include "pool/play/remote_aim.h"
#include "pool/storage/saving.h"

#include <carom/online.h>

#include <stdio.h>

enum {
    MOST_ENTRIES_TO_SHOW = 3, // of those that were missed; the ones before them are skipped
    MOST_FAULTS = 3
};

static const double banner_time = 2.5; // s for which a rack's end stays in sight
static const double aim_retry = 0.03;  // s

static carom_app *app_of(const pool_online *online) {
    return online->session->app;
}

static void send_message(void *app, carom_bytes message) {
    carom_online_send(app, message.data, message.size);
}

void pool_online_enter(pool_online *online, pool_session *session, const pool_match_setup *setup) {
    carom_app *app = session->app;
    *online = (pool_online){.session = session,
                            .def = pool_online_mode_def(),
                            .mode = {.view.app = app,
                                     .client = pool_client_create(send_message, app),
                                     .seat = CAROM_ONLINE_WATCHER}};
    carom_writer text = {0};
    pool_room_setup_write(&text, setup);
    if (online->mode.client != NULL && text.fault == NULL) {
        carom_online_enter(app, text.bytes, text.size);
    } else {
        carom_ui_warn(app, "Out of memory.");
        carom_app_leave(app);
    }
    carom_writer_free(&text);
}

void pool_online_destroy(pool_online *online) {
    pool_autosave_destroy(online->autosave);
    pool_client_destroy(online->mode.client);
}

// ---- The connection -----------------------------------------------------------------------------

static void give_up(pool_online *online) {
    online->faults = MOST_FAULTS;
    carom_online_fail(app_of(online), "This match cannot be followed here. The server may have a "
                                      "newer Carom than yours: update, and open the link again.");
}

void pool_online_receive(pool_online *online) {
    pool_client *client = online->mode.client;
    carom_online_event event;
    while (client != NULL && online->faults < MOST_FAULTS &&
           carom_online_poll(app_of(online), &event)) {
        if (event.kind != CAROM_ONLINE_MESSAGE) {
            pool_client_disconnected(client);
        } else if (!pool_client_receive(client, (carom_bytes){event.bytes, event.size},
                                        event.time)) {
            if (++online->faults == MOST_FAULTS) {
                give_up(online);
            } else {
                carom_online_reconnect(app_of(online));
            }
            return;
        }
    }
}

// ---- The file -----------------------------------------------------------------------------------

static void save(pool_online *online) {
    const pool_match *match = pool_online_match(online);
    const pool_match_setup *setup = pool_match_setup_of(match);
    const pool_statistics *score = pool_match_score(match)->teams;
    if (online->mode.seat == CAROM_ONLINE_WATCHER) {
        return;
    }
    if (online->autosave != NULL && pool_match_recorded(match) > 0) {
        pool_autosave_follow(online->autosave, match, pool_client_log(online->mode.client));
    }
    char summary[2 * POOL_NAME_SIZE + POOL_LABEL_SIZE];
    snprintf(summary, sizeof summary, "%s · %s %d–%d %s", setup->rules.game->family,
             setup->players[0].name, score[0].racks, score[1].racks, setup->players[1].name);
    carom_online_describe(app_of(online), pool_match_winner(match) == POOL_NOBODY ? summary : NULL);
}

static void check_saving(pool_online *online) {
    carom_error error = {"out of memory"};
    if (!online->warned_of_saving &&
        (online->autosave == NULL ||
         pool_autosave_poll(online->autosave, &error) == POOL_AUTOSAVE_FAILED)) {
        online->warned_of_saving = true;
        carom_ui_warn(app_of(online), "The server has this match, but your copy is not saved: %s",
                      error.text);
    }
}

static void wake_host(void *app) {
    carom_app_wake(app);
}

void pool_online_save_copy(const pool_online *online) {
    carom_file_path path;
    carom_error error;
    if (pool_export_match_text(&pool_client_log(online->mode.client)->text,
                               pool_title_now(pool_online_match(online)).text,
                               carom_transfer_download_folder(), &path, &error)) {
        pool_saving_hand_over_copy(app_of(online), path.text);
    } else {
        carom_ui_warn(app_of(online), "Not saved: %s", error.text);
    }
}

// ---- Entries ------------------------------------------------------------------------------------

static void begin_match(pool_online *online) {
    pool_online_mode *mode = &online->mode;
    mode->view.match = pool_client_match(mode->client);
    mode->seat = carom_online_status_of(app_of(online)).seat;
    online->is_catching_up = true;
    online->offers_to_cancel = false;
    pool_autosave_destroy(online->autosave);
    online->autosave = pool_autosave_create();
    if (online->autosave != NULL) {
        pool_autosave_on_idle(online->autosave, wake_host, app_of(online));
    }
    pool_session_enter(online->session, &online->def, mode,
                       pool_match_setup_of(mode->view.match)->physics);
}

// Takes what is next into the match. False if that is unchanged.
static bool advance(pool_online *online) {
    const pool_message_type type = pool_client_next(online->mode.client)->type;
    const pool_advance result = pool_client_advance(online->mode.client);
    if (result == POOL_ADVANCE_FAILED) {
        give_up(online);
    }
    if (result != POOL_ADVANCE_DONE) {
        return false;
    }
    online->mode.has_hint = type == POOL_MESSAGE_HINT;
    online->is_shooting &= type == POOL_MESSAGE_HINT;
    online->rack_ended = 0;
    if (type == POOL_MESSAGE_HEAD) {
        begin_match(online);
    } else if (!online->is_catching_up) {
        online->faults = 0;
        save(online);
    }
    return true;
}

static bool should_skip(const pool_online *online) {
    const pool_client *client = online->mode.client;
    const pool_message *next = pool_client_next(client);
    if (next != NULL && next->type == POOL_MESSAGE_HEAD) {
        return pool_client_is_connected(client); // and so knows how far the match has got
    }
    return next != NULL &&
           (online->is_catching_up || pool_client_backlog(client) > MOST_ENTRIES_TO_SHOW);
}

static void skip_entries(pool_online *online) {
    bool has_changed = false;
    while (should_skip(online) && advance(online)) {
        has_changed = true;
    }
    if (has_changed) {
        pool_session_next_turn(online->session);
    }
    if (online->is_catching_up && pool_client_backlog(online->mode.client) == 0) {
        online->is_catching_up = false;
        save(online);
    }
}

// A shot that is rolling, or being replayed, is seen to its end first; so is a rack's last word.
static bool free_table(pool_online *online) {
    pool_session *session = online->session;
    if (session->stage == POOL_STAGE_ROLLING) {
        session->fast_forward |= pool_client_backlog(online->mode.client) > 1;
        return false;
    }
    if (session->stage == POOL_STAGE_REPLAYING) {
        if (!session->replay.paused) {
            return false;
        }
        pool_session_end_replay(session);
    }
    const double wait = online->rack_ended + banner_time - carom_clock_seconds();
    if (online->rack_ended > 0 && wait > 0 && pool_client_awaited(online->mode.client) == NULL) {
        carom_app_redraw_in(session->app, wait);
        return false;
    }
    return true;
}

static bool follow(pool_online *online, pool_live_aim aim, double elapsed) {
    aim.shot.call = pool_call_heard(pool_match_state(pool_online_match(online)), aim.shot.call);
    const bool has_arrived = pool_follow_aim(&online->session->pending, &aim, elapsed);
    if (!has_arrived) {
        carom_app_redraw(app_of(online));
    }
    return has_arrived;
}

// The cue is drawn back for the shot's power.
static pool_live_aim aim_before(const pool_online *online, const pool_action *shot) {
    return (pool_live_aim){
        *shot, pool_stroke_power(online->session->pending.layout.table, &shot->stroke), false};
}

static void show_hint(pool_online *online) {
    pool_session *session = online->session;
    if (online->is_shooting) {
        return;
    }
    if (session->stage != POOL_STAGE_AIMING) {
        pool_session_next_turn(session);
    }
    if (session->stage == POOL_STAGE_AIMING) {
        pool_session_ask_hint(session);
    }
}

static void show_entry(pool_online *online, pool_message entry, double elapsed) {
    pool_session *session = online->session;
    const bool is_shot = entry.type == POOL_MESSAGE_TURN && entry.action.kind == POOL_ACTION_SHOOT;
    carom_app_redraw(session->app);
    if (is_shot) {
        pool_session_wait(session);
    }
    if ((is_shot && !follow(online, aim_before(online, &entry.action), elapsed)) ||
        !advance(online)) {
        return;
    }
    if (is_shot) {
        pool_session_show_shot(session, pool_match_played(pool_online_match(online)) - 1, false);
    } else if (entry.type == POOL_MESSAGE_UNDO) {
        pool_session_step(session, -1);
        carom_ui_toast(session->app, "The last turn is taken back.");
    } else if (entry.type == POOL_MESSAGE_HINT) {
        show_hint(online);
    } else {
        pool_session_finish_turn(session);
    }
}

// ---- Between entries ----------------------------------------------------------------------------

// The cue draws back while the shot goes to the server and returns.
static void follow_own_shot(pool_online *online) {
    pool_session *session = online->session;
    const pool_action *awaited = pool_client_awaited(online->mode.client);
    const bool shoots = awaited != NULL && awaited->kind == POOL_ACTION_SHOOT;
    if (shoots && !online->is_shooting) {
        online->shot = *awaited;
        pool_session_wait(session);
        session->pending.aim.pull.power = online->pull;
    } else if (!shoots && online->is_shooting) { // it was refused
        pool_session_next_turn(session);
        pool_pending_adopt(&session->pending, online->shot.cue_ball, &online->shot.stroke,
                           online->shot.call);
    }
    online->is_shooting = shoots;
}

static void follow_cue(pool_online *online, double elapsed) {
    pool_pending_shot *pending = &online->session->pending;
    const pool_live_aim *aim = pool_client_aim(online->mode.client);
    if (pool_match_state(pool_online_match(online))->phase != POOL_PHASE_SHOOT) {
        pending->held = pending->layout.cue_ball; // which puts the cue away
    } else if (online->is_shooting) {
        follow(online, aim_before(online, &online->shot), elapsed);
    } else if (aim != NULL) {
        follow(online, *aim, elapsed);
    } else {
        pending->stroke = pool_aim_stroke(&pending->aim, &pending->layout);
    }
}

static void follow_status(pool_online *online) {
    pool_session *session = online->session;
    const pool_room_status status = pool_online_status(&online->mode);
    if (status.coach != (session->coaching == POOL_COACHING_ON)) {
        carom_ui_toast(session->app, "The coach is %s for both players.",
                       status.coach ? "on" : "off");
    }
    session->coaching = status.coach ? POOL_COACHING_ON : POOL_COACHING_OFF;
    const bool has_asked =
        status.proposal == POOL_PROPOSAL_REMATCH && status.proposer == online->mode.seat;
    if (has_asked != online->offers_to_cancel && session->stage == POOL_STAGE_CHOOSING) {
        online->offers_to_cancel = has_asked;
        pool_session_next_turn(session);
    }
    const char *refusal = pool_client_take_refusal(online->mode.client);
    if (refusal != NULL) {
        carom_ui_toast(session->app, "%s", refusal);
    }
}

// A player may give a name at any time.
static void follow_names(pool_online *online) {
    const carom_online_status status = carom_online_status_of(app_of(online));
    for (int seat = 0; seat < POOL_TEAMS && status.state == CAROM_ONLINE_PLAYING; seat++) {
        pool_match_rename(online->mode.view.match, seat, status.names[seat]);
    }
}

static void set_title(const pool_online *online) {
    const pool_match *match = pool_online_match(online);
    const pool_session *session = online->session;
    const pool_player *players = pool_match_setup_of(match)->players;
    const pool_score score = pool_history_score(
        match, session->stage == POOL_STAGE_ROLLING ? session->shot : pool_match_played(match));
    const bool is_to_act =
        (session->stage == POOL_STAGE_AIMING || session->stage == POOL_STAGE_CHOOSING) &&
        pool_match_state(match)->phase != POOL_PHASE_OVER;
    carom_app_status(app_of(online), "%s %d, %s %d%s", players[0].name, score.teams[0].racks,
                     players[1].name, score.teams[1].racks, is_to_act ? ", your turn" : "");
}

bool pool_online_has_news(const pool_online *online) {
    return pool_client_next(online->mode.client) != NULL;
}

void pool_online_update(pool_online *online, double elapsed) {
    pool_online_receive(online);
    if (online->mode.client == NULL || online->faults == MOST_FAULTS) {
        return;
    }
    skip_entries(online);
    const pool_match *match = pool_online_match(online);
    if (match == NULL) {
        return;
    }
    pool_session *session = online->session;
    if (!pool_session_in_motion(session)) {
        follow_own_shot(online);
        if (online->rack_ended == 0 && pool_match_state(match)->phase == POOL_PHASE_OVER) {
            online->rack_ended = carom_clock_seconds();
        }
    }
    const pool_message *next = pool_client_next(online->mode.client);
    if (next != NULL && next->type != POOL_MESSAGE_HEAD && free_table(online)) {
        show_entry(online, *next, elapsed);
    } else if (session->stage == POOL_STAGE_WAITING) {
        follow_cue(online, elapsed);
    }
    follow_status(online);
    follow_names(online);
    check_saving(online);
}

void pool_online_publish(pool_online *online) {
    const pool_session *session = online->session;
    if (pool_online_match(online) == NULL) {
        return;
    }
    set_title(online);
    if (session->stage == POOL_STAGE_AIMING && pool_client_awaited(online->mode.client) == NULL) {
        const pool_live_aim aim = pool_live_aim_of(&session->pending);
        online->pull = aim.pull;
        if (!pool_client_share_aim(online->mode.client, &aim, carom_clock_seconds())) {
            carom_app_redraw_in(session->app, aim_retry);
        }
    }
}

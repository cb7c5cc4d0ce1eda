#include <carom/online_realtime.h>

#include "lobby.h"
#include "platform/clock.h"

#include <carom/scores.h>

#include <assert.h>
#include <stdio.h>

static_assert((int)CAROM_ONLINE_WATCHER == (int)CAROM_NO_SIDE, "seats are passed on as they are");

static const double longest_frame = 0.1; // s, after which the window may have been hidden

static void send_message(void *app, carom_bytes message) {
    carom_online_send(app, message.data, message.size);
}

bool carom_realtime_open(carom_app *app, carom_realtime *realtime, const carom_rollback_game *game,
                         carom_result_reader *result_of) {
    realtime->result_of = result_of;
    realtime->rollback = carom_rollback_create(game, send_message, app);
    return realtime->rollback || carom_app_fail(app, "out of memory");
}

void carom_realtime_close(carom_realtime *realtime) {
    carom_rollback_destroy(realtime->rollback);
    realtime->rollback = NULL;
}

static void take_events(carom_app *app, carom_rollback *rollback) {
    for (carom_online_event event; carom_online_poll(app, &event);) {
        if (event.kind == CAROM_ONLINE_MESSAGE) {
            carom_rollback_receive(rollback, (carom_bytes){event.bytes, event.size});
        } else if (event.kind == CAROM_ONLINE_CONNECTED) {
            carom_rollback_connect(rollback, carom_online_status_of(app).seat);
        } else {
            carom_rollback_disconnect(rollback);
        }
    }
}

// The id is the last period's seed, so neither coming back to the room nor the other player's
// window on this device adds it again. A period with no tick only shows a match that was won before
// the server restarted.
static void log_result(carom_app *app, carom_realtime *realtime) {
    const carom_online_status room = carom_online_status_of(app);
    const uint64_t id = carom_rollback_period(realtime->rollback)->seed;
    carom_match *match = carom_rollback_confirmed(realtime->rollback);
    if (id != realtime->logged && carom_match_tick(match) > 0) {
        carom_result result = realtime->result_of(match);
        result.id = realtime->logged = id;
        result.name = room.names[0];
        result.opponent = room.names[1];
        carom_app_log_result(app, result);
    }
}

static void advance(carom_app *app, carom_realtime *realtime, carom_hold hold) {
    carom_rollback *rollback = realtime->rollback;
    take_events(app, rollback);
    carom_rollback_advance(rollback, carom_clock_seconds(), hold);
    const carom_rollback_view view = carom_rollback_view_of(rollback);
    app->lobby->view.match_runs = view.stage != CAROM_ROLLBACK_OVER;
    if (view.stage == CAROM_ROLLBACK_OVER && view.seat != CAROM_NO_SIDE) {
        log_result(app, realtime);
    }
    if (view.failure && carom_online_status_of(app).state != CAROM_ONLINE_REFUSED) {
        carom_online_fail(app, view.failure);
    }
    if (view.moving && hold == CAROM_HOLD_NONE) {
        carom_app_redraw(app);
    }
}

void carom_realtime_update(carom_app *app, carom_realtime *realtime) {
    realtime->last_update = carom_clock_seconds();
    carom_app_rest(app);
    advance(app, realtime, CAROM_HOLD_NONE);
}

// While frames come, the events wait for the next one.
void carom_realtime_receive(carom_app *app, carom_realtime *realtime) {
    if (carom_online_in_menu(app)) {
        const bool waits_for_friend = carom_screens_is_open(&app->screens, SCREEN_ROOM);
        advance(app, realtime, waits_for_friend ? CAROM_HOLD_LOADING : CAROM_HOLD_MENU);
    } else if (carom_clock_seconds() - realtime->last_update > longest_frame &&
               carom_window_is_hidden(app->window)) {
        advance(app, realtime, CAROM_HOLD_HIDDEN);
    }
}

void carom_realtime_toggle_rematch(carom_realtime *realtime) {
    const carom_rollback_view view = carom_rollback_view_of(realtime->rollback);
    if (view.stage == CAROM_ROLLBACK_OVER && view.seat != CAROM_NO_SIDE) {
        carom_rollback_want_rematch(realtime->rollback, !view.wants_rematch[view.seat]);
    }
}

void carom_realtime_leave(carom_app *app) {
    lobby_leave(app->lobby);
}

void carom_realtime_pause_rows(carom_app *app) {
    const bool watching = carom_online_status_of(app).seat == CAROM_ONLINE_WATCHER;
    if (carom_ui_button(app, carom_ui_row(app), watching ? "Stop watching" : "Leave the match")) {
        carom_realtime_leave(app);
    }
}

// ---- Words --------------------------------------------------------------------------------------

static void say(char line[CAROM_REALTIME_LINE_SIZE], const char *before, const char *name,
                const char *after) {
    snprintf(line, CAROM_REALTIME_LINE_SIZE, "%s%s%s", before, name, after);
}

static void word_pause(carom_realtime_words *words, const carom_online_status *room,
                       const carom_rollback_view *view) {
    static const char *const reasons[CAROM_HOLDS][2] = {
        [CAROM_HOLD_NONE] = {"Waiting for ", "…"},
        [CAROM_HOLD_SILENT] = {"Waiting to hear from ", "…"},
        [CAROM_HOLD_MENU] = {"", " has opened a menu."},
        [CAROM_HOLD_HIDDEN] = {"", " is in another window."},
        [CAROM_HOLD_LOADING] = {"", " is catching up."},
        [CAROM_HOLD_ABSENT] = {"Waiting for ", " to come back."}};
    const bool watching = view->seat == CAROM_NO_SIDE;
    const carom_hold own = watching ? CAROM_HOLD_NONE : view->holds[view->seat];
    const int other = watching ? view->holds[1] > view->holds[0] : 1 - view->seat;
    const char *const *reason = reasons[view->holds[other]];
    say(words->headline, "Paused", "", "");
    if (room->state != CAROM_ONLINE_PLAYING) {
        say(words->detail, "The connection is lost. Trying again…", "", "");
    } else if (own == CAROM_HOLD_SILENT) {
        say(words->detail, "The connection has stalled.", "", "");
    } else if (own == CAROM_HOLD_LOADING || view->stage == CAROM_ROLLBACK_LOADING) {
        say(words->detail, "Catching up…", "", "");
    } else {
        say(words->detail, reason[0], room->names[other], reason[1]);
    }
}

static void word_result(carom_realtime_words *words, const carom_online_status *room,
                        const carom_rollback_view *view) {
    const int winner = carom_winner_of(view->announced);
    if (winner == view->seat) {
        say(words->headline, "You win!", "", "");
    } else {
        say(words->headline, "", room->names[winner], " wins");
    }
    if (view->seat == CAROM_NO_SIDE) {
        return;
    }
    const int other = 1 - view->seat;
    const bool asked = view->wants_rematch[view->seat];
    if (room->state != CAROM_ONLINE_PLAYING) {
        say(words->detail, "The connection is lost. Trying again…", "", "");
        return;
    }
    words->rematch = asked ? "Cancel" : "Rematch";
    if (!room->present[other]) {
        say(words->detail, "", room->names[other], " has left.");
    } else if (asked) {
        say(words->detail, "Waiting for ", room->names[other], " to agree…");
    } else if (view->wants_rematch[other]) {
        say(words->detail, "", room->names[other], " wants a rematch.");
    }
}

carom_realtime_words carom_realtime_words_of(const carom_app *app,
                                             const carom_rollback_view *view) {
    const carom_online_status room = carom_online_status_of(app);
    carom_realtime_words words = {.status = ""};
    if (view->stage == CAROM_ROLLBACK_OVER) {
        words.status = " (won)";
        word_result(&words, &room, view);
    } else if (view->stage == CAROM_ROLLBACK_COUNTING_IN) {
        words.status = " (ready)";
        snprintf(words.headline, sizeof words.headline, "%d", view->count);
    } else if (view->stage != CAROM_ROLLBACK_PLAYING &&
               (room.state == CAROM_ONLINE_PLAYING || room.state == CAROM_ONLINE_RECONNECTING)) {
        words.status = " (paused)";
        word_pause(&words, &room, view);
    }
    return words;
}

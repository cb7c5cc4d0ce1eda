// Plays online: the keys go to the rollback, whose matches are drawn in place of the session's. The
// session serves only for the replay after a match, and so can hold up nobody.
#include "slime/core/setup.h"
#include "slime/ui/game.h"

static const double first_count_in = 3; // s in which to find one's slime and keys
enum { REPLAY_TAIL = 25 };              // ticks after the last point, which its replay shows too

static void read_input(void *context, void *record) {
    slime_online *online = context;
    *(slime_buttons *)record = online->buttons | online->taps;
    online->taps = 0;
}

static void follow_jump(void *context, carom_match *shown) {
    slime_history_start(&((slime_online *)context)->history,
                        &((const slime_match *)carom_match_state(shown))->court);
}

static void follow_rewind(void *context) {
    slime_history_rewind(&((slime_online *)context)->history);
}

static void follow_paths(void *context, carom_events events) {
    const carom_observer observer = slime_history_observer(&((slime_online *)context)->history);
    carom_notify(&observer, events);
}

static void follow_tick(void *context) {
    slime_history *history = &((slime_online *)context)->history;
    if (history->court->rally.tick == 0) {
        slime_history_start(history, history->court);
    }
}

static void sound_impact(void *context, const carom_event *impact) {
    slime_sound_impact(((slime_online *)context)->app, impact);
}

static void sound_point(void *context, int side, bool won) {
    (void)side;
    slime_sound_point(((slime_online *)context)->app, won);
}

bool slime_online_start(carom_app *app, slime_state *game) {
    const carom_rollback_game part = {.make_match = slime_make_match,
                                      .first_count_in = first_count_in,
                                      .context = &game->online,
                                      .read_input = read_input,
                                      .jumped = follow_jump,
                                      .rewound = follow_rewind,
                                      .notify = follow_paths,
                                      .ticked = follow_tick,
                                      .impact = sound_impact,
                                      .scored = sound_point};
    game->online.app = app;
    return carom_realtime_open(app, &game->online.realtime, &part, slime_result_of);
}

void slime_online_enter(carom_app *app, const slime_state *game) {
    const slime_rules rules = slime_settings_rules(&game->settings);
    uint8_t setup[CAROM_MAX_SETUP_SIZE];
    carom_byte_writer writer = {.data = setup, .capacity = sizeof setup};
    slime_put_setup(&writer, &rules);
    carom_online_enter(app, setup, writer.size);
}

bool slime_online_can_replay(const slime_state *game) {
    const carom_rollback *rollback = game->online.realtime.rollback;
    return carom_rollback_view_of(rollback).stage == CAROM_ROLLBACK_OVER &&
           carom_match_tick(carom_rollback_confirmed(rollback)) > 0;
}

// The session plays the whole period, and is then left with its last point.
void slime_online_toggle_replay(slime_state *game) {
    slime_session *session = &game->session;
    if (!slime_session_is_replaying(session)) {
        if (!slime_online_can_replay(game)) {
            return;
        }
        const carom_rollback *rollback = game->online.realtime.rollback;
        const slime_match *ended = carom_match_state(carom_rollback_confirmed(rollback));
        const carom_match_def def = carom_period_def(carom_rollback_period(rollback));
        slime_session_set_rules(session, &ended->court.hit.rules);
        slime_session_start_from(session, &def);
        session->waiting = false;
        const int64_t end = carom_match_tick(carom_rollback_confirmed(rollback)) + REPLAY_TAIL;
        for (int32_t tick = 0; tick < end; tick++) {
            slime_buttons buttons[SLIME_SIDES];
            carom_input_log_get(carom_rollback_log(rollback), tick, buttons);
            slime_session_tick(session, buttons);
        }
    }
    slime_session_toggle_replay(session);
}

static void handle_commands(carom_app *app, slime_state *game) {
    const bool play = carom_input_pressed(app, SLIME_ACTION_PLAY);
    const bool replaying = slime_session_is_replaying(&game->session);
    if (carom_input_pressed(app, SLIME_ACTION_REPLAY) ||
        (replaying && (play || !slime_online_can_replay(game)))) {
        slime_online_toggle_replay(game);
    } else if (play) {
        carom_realtime_toggle_rematch(&game->online.realtime);
    }
}

void slime_online_update(carom_app *app, slime_state *game) {
    slime_online *online = &game->online;
    const carom_rollback_view before = carom_rollback_view_of(online->realtime.rollback);
    if (before.seat != CAROM_NO_SIDE) {
        const slime_side side = (slime_side)before.seat;
        const bool counts = before.stage >= CAROM_ROLLBACK_PLAYING;
        online->buttons = slime_read_buttons(app, game, side, carom_input_down);
        online->taps =
            counts ? online->taps | slime_read_buttons(app, game, side, carom_input_pressed) : 0;
    }
    carom_realtime_update(app, &online->realtime);
    handle_commands(app, game);
    if (slime_session_is_replaying(&game->session)) {
        carom_app_redraw(app);
    }
    const carom_rollback_view after = carom_rollback_view_of(online->realtime.rollback);
    if (after.shown && after.shown == after.announced) {
        const slime_rally *rally = &online->history.court->rally;
        slime_sound_warning(app, rally, online->warning);
        online->warning = slime_rally_warning(rally);
    }
}

slime_view slime_online_view(const slime_state *game, const carom_rollback_view *rollback) {
    const slime_history *history = &game->online.history;
    const slime_match *announced = carom_match_state(rollback->announced);
    slime_view view = {.history = history,
                       .rally = &announced->court.rally,
                       .match = announced,
                       .time = (double)(history->court->rally.tick - 1) * SLIME_TICK +
                               rollback->since_tick};
    for (int body = 0; body < SLIME_BODIES; body++) {
        view.offsets[body] = rollback->offsets[body];
    }
    return view;
}

#include "pool/ui/session.h"

#include "pool/ui/history.h"

static const double hurried_rate = 8;
static const double stand_up_time = 0.35; // s after the strike, in the cue view

void pool_session_enter(pool_session *session, const pool_mode *mode, pool_physics physics) {
    pool_sim *preview = pool_sim_create(physics, POOL_BALL_COUNT);
    pool_computer *computer = pool_computer_create(physics);
    if (!preview || !computer) {
        pool_sim_destroy(preview);
        pool_computer_destroy(computer);
        carom_ui_warn(session->app, "Out of memory.");
        carom_app_leave(session->app);
        return;
    }
    pool_sim_destroy(session->preview);
    session->preview = preview;
    pool_computer_destroy(session->thinker.computer);
    session->thinker.computer = computer;
    session->mode = mode;
    session->dialog = POOL_DIALOG_NONE;
    session->last_power = 0;
    mode->settle(session);
}

void pool_session_aim(pool_session *session, const pool_layout *layout, const pool_poses *poses,
                      pool_terms terms) {
    session->stage = POOL_STAGE_AIMING;
    session->offers = (pool_offers){0};
    session->controls = (pool_controls){0};
    session->thinker = (pool_thinker){.computer = session->thinker.computer};
    session->poses = *poses;
    pool_lineup_start(&session->lineup, layout, terms);
    pool_rig_line_up(&session->rig, session->lineup.aim.angle);
    carom_app_redraw(session->app);
}

void pool_session_offer(pool_session *session, const char *label, int id) {
    pool_offers *offers = &session->offers;
    session->stage = POOL_STAGE_CHOOSING;
    session->lineup.held = POOL_NO_BALL;
    if (offers->count < POOL_MAX_OFFERS) {
        offers->items[offers->count].label = label;
        offers->items[offers->count++].id = id;
    }
}

void pool_session_preview(pool_session *session) {
    const bool by_person = session->stage == POOL_STAGE_AIMING;
    if (by_person || session->stage == POOL_STAGE_COMPUTER) {
        const bool shows = by_person && pool_lineup_is_aiming(&session->lineup);
        const int guide = shows ? session->prefs.guides[session->shooter] : POOL_GUIDE_OFF;
        pool_lineup_preview(&session->lineup, session->preview, (pool_guide_length)guide);
    }
    pool_thinker_coach(session);
}

void pool_session_remember(pool_session *session) {
    carom_error error;
    if (session->prefs_changed && !pool_prefs_save(&session->prefs, &error)) {
        carom_ui_warn(session->app, "Settings not saved: %s", error.text);
    }
    session->prefs_changed = false;
}

uint64_t pool_session_seed(pool_session *session) {
    return carom_random_bits(&session->seeds);
}

void pool_session_destroy(pool_session *session) {
    pool_session_remember(session);
    pool_contest_destroy(&session->contest);
    pool_practice_destroy(&session->practice);
    pool_sim_destroy(session->preview);
    pool_computer_destroy(session->thinker.computer);
}

void pool_session_play(pool_session *session, bool backswing) {
    session->shot = session->mode->shoot(session);
    if (session->shot != POOL_NO_SHOT) {
        const pool_take take = session->mode->take(session, session->shot);
        session->playback = pool_playback_start(&take, backswing);
        session->stage = POOL_STAGE_ROLLING;
        session->hurried = false;
    }
}

static void shoot(pool_session *session, bool backswing) {
    pool_session_preview(session);
    const char *obstacle = pool_lineup_obstacle(&session->lineup);
    if (obstacle) {
        carom_ui_toast(session->app, "%s", obstacle);
    } else {
        session->last_power = session->lineup.aim.power;
        pool_session_play(session, backswing);
    }
}

// ---- Commands -----------------------------------------------------------------------------------

static bool allows_while_aiming(const pool_session *session, pool_command command) {
    const pool_lineup *lineup = &session->lineup;
    switch (command) {
    case POOL_DO_MOVE_BALL:
        return pool_lineup_movable(lineup) != 0;
    case POOL_DO_CALL_POCKET:
        return lineup->terms.callable != 0;
    case POOL_DO_CALL_BALL:
        return lineup->arranging || pool_lineup_has_balls_to_call(lineup);
    case POOL_DO_DECLARE:
        return lineup->terms.declarable != POOL_CALL_NONE || lineup->terms.may_arrange;
    case POOL_DO_HINT:
        return pool_lineup_has_target(lineup) && !lineup->arranging;
    default:
        return true;
    }
}

bool pool_session_allows(const pool_session *session, pool_command command) {
    const bool at_rest = !pool_session_in_motion(session);
    switch (command) {
    case POOL_DO_MENU:
    case POOL_DO_VIEW:
        return true;
    case POOL_DO_UNDO:
    case POOL_DO_REDO:
        return at_rest && session->mode->can_step(session, command == POOL_DO_UNDO ? -1 : 1);
    case POOL_DO_REPLAY:
        return session->stage != POOL_STAGE_ROLLING &&
               session->mode->find_shot(session, POOL_NO_SHOT, -1) != POOL_NO_SHOT;
    case POOL_DO_CONFIRM:
        return session->stage == POOL_STAGE_CHOOSING ||
               (session->stage == POOL_STAGE_AIMING && session->lineup.aim.grip == POOL_GRIP_NONE);
    default:
        return session->stage == POOL_STAGE_AIMING && session->lineup.aim.grip == POOL_GRIP_NONE &&
               allows_while_aiming(session, command);
    }
}

static void confirm(pool_session *session) {
    pool_lineup *lineup = &session->lineup;
    if (session->stage == POOL_STAGE_CHOOSING) {
        session->mode->take_offer(session, session->offers.items[session->offers.focus].id);
    } else if (lineup->held != POOL_NO_BALL) {
        pool_lineup_put_down(lineup);
    } else if (lineup->arranging) {
        pool_lineup_declare(lineup);
    } else {
        shoot(session, true);
    }
}

void pool_session_command(pool_session *session, pool_command command) {
    if (!pool_session_allows(session, command)) {
        return;
    }
    pool_lineup *lineup = &session->lineup;
    carom_app_redraw(session->app);
    switch (command) {
    case POOL_DO_CONFIRM:
        confirm(session);
        break;
    case POOL_DO_CENTRE:
        pool_aim_set_tip(&lineup->aim, carom_v2(0, 0));
        pool_aim_set_elevation(&lineup->aim, 0);
        break;
    case POOL_DO_NEXT_TARGET:
        pool_lineup_next_target(lineup);
        break;
    case POOL_DO_MOVE_BALL:
        pool_lineup_take_next(lineup);
        break;
    case POOL_DO_CALL_POCKET:
        pool_lineup_call_next_pocket(lineup);
        break;
    case POOL_DO_CALL_BALL:
        pool_lineup_next_ball(lineup);
        break;
    case POOL_DO_DECLARE:
        pool_lineup_declare(lineup);
        break;
    case POOL_DO_VIEW:
        session->rig.cue_view = !session->rig.cue_view;
        pool_aim_cancel(&lineup->aim);
        break;
    case POOL_DO_HINT:
        (pool_session_in_drill(session) ? pool_practice_hint : pool_thinker_ask_hint)(session);
        break;
    case POOL_DO_REPLAY:
        pool_replay_toggle(session);
        break;
    case POOL_DO_UNDO:
    case POOL_DO_REDO:
        session->mode->step(session, command == POOL_DO_UNDO ? -1 : 1);
        break;
    case POOL_DO_MENU:
        carom_app_pause(session->app);
        break;
    default:
        break;
    }
}

// ---- Stages -------------------------------------------------------------------------------------

static void update_aiming(pool_session *session, const pool_window *window, double elapsed) {
    pool_lineup *lineup = &session->lineup;
    pool_thinker_update_hint(session);
    pool_keys_line_up(&session->controls, session->app, window, elapsed, lineup);
    if (pool_pointer_line_up(&session->controls, session->app, window, lineup)) {
        shoot(session, false);
    }
}

static void update_rolling(pool_session *session, const pool_window *window, double elapsed) {
    const bool impatient =
        carom_input_pointer(session->app).left.pressed ||
        (carom_input_any(session->app) && !carom_input_pressed(session->app, POOL_DO_VIEW));
    session->hurried = session->hurried || impatient;
    if (!pool_playback_advance(&session->playback, elapsed * (session->hurried ? hurried_rate : 1),
                               carom_app_audio(session->app), &window->view)) {
        session->mode->settle(session);
        session->mode->finish(session);
    }
}

static void update_choosing(pool_session *session) {
    pool_offers *offers = &session->offers;
    const int step = carom_input_repeated(session->app, POOL_DO_RIGHT) -
                     carom_input_repeated(session->app, POOL_DO_LEFT);
    offers->focus = (offers->focus + step + offers->count) % offers->count;
}

static void update_camera(pool_session *session, const pool_window *window, double elapsed) {
    const pool_lineup *lineup = &session->lineup;
    pool_rig *rig = &session->rig;
    if (pool_session_in_motion(session)) {
        rig->standing =
            session->stage == POOL_STAGE_REPLAYING || session->playback.time > stand_up_time;
    } else {
        rig->standing = session->stage == POOL_STAGE_CHOOSING || !pool_lineup_is_aiming(lineup);
        if (!rig->standing) {
            pool_rig_follow(rig, pool_lineup_cue_ball(lineup), &lineup->aim);
        }
    }
    pool_pointer_look(&session->controls, session->app, window, session->stage == POOL_STAGE_AIMING,
                      rig);
    pool_keys_look(session->app, elapsed, rig);
    if (pool_rig_glide(rig, elapsed)) {
        carom_app_redraw(session->app);
    }
}

void pool_session_update(pool_session *session, const pool_window *window, double elapsed) {
    if (session->dialog != POOL_DIALOG_NONE) {
        return;
    }
    pool_session_remember(session);
    // A key belongs to the stage in which it was pressed: one that hurries a shot does not play
    // the next.
    const pool_stage stage = session->stage;
    switch (stage) {
    case POOL_STAGE_AIMING:
        update_aiming(session, window, elapsed);
        break;
    case POOL_STAGE_COMPUTER:
        pool_thinker_update_turn(session, elapsed);
        break;
    case POOL_STAGE_ROLLING:
        update_rolling(session, window, elapsed);
        break;
    case POOL_STAGE_CHOOSING:
        update_choosing(session);
        break;
    case POOL_STAGE_REPLAYING:
        pool_replay_update(session, &window->view, elapsed);
        break;
    }
    for (int command = POOL_DO_CONFIRM; command < POOL_BOUND_COMMANDS; command++) {
        if (session->stage == stage && carom_input_pressed(session->app, command)) {
            pool_session_command(session, (pool_command)command);
        }
    }
    if (session->stage == POOL_STAGE_ROLLING) {
        carom_app_redraw(session->app);
    }
    update_camera(session, window, elapsed);
}

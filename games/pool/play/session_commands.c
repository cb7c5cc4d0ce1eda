// When each command is allowed, and what it does.
#include "pool/play/session.h"

static bool allows_while_aiming(const pool_session *session, pool_command command) {
    const pool_pending_shot *pending = &session->pending;
    switch (command) {
    case POOL_DO_MOVE_BALL:
        return pool_pending_movable(pending) != 0;
    case POOL_DO_CALL_POCKET:
        return pending->allowed.callable != 0;
    case POOL_DO_CALL_BALL:
        return pending->arranging || pool_pending_has_balls_to_call(pending);
    case POOL_DO_DECLARE:
        return pool_pending_may_declare(pending) || pending->allowed.may_arrange;
    case POOL_DO_NEXT_CUE:
        return pool_pending_has_choice_of_cues(pending);
    case POOL_DO_HINT:
        return (pool_session_has_advice(session) || session->exercise.is_set) &&
               !session->exercise.withholds_hint && pool_pending_has_target(pending) &&
               !pending->arranging;
    default:
        return true;
    }
}

bool pool_session_allows(const pool_session *session, pool_command command) {
    const bool at_rest = !pool_session_in_motion(session);
    const bool hands_free =
        session->stage == POOL_STAGE_AIMING && session->pending.aim.pull.grip == CAROM_GRIP_NONE;
    switch (command) {
    case POOL_DO_MENU:
    case POOL_DO_SET_UP:
    case POOL_DO_VIEW:
        return true;
    case POOL_DO_UNDO:
    case POOL_DO_REDO:
        return at_rest && session->def->can_step(session->mode, &session->pending,
                                                 command == POOL_DO_UNDO ? -1 : 1);
    case POOL_DO_REPLAY:
        return session->stage != POOL_STAGE_ROLLING &&
               session->def->find_shot(session->mode, POOL_NO_SHOT, -1) != POOL_NO_SHOT;
    case POOL_DO_LOG:
        return session->def->has_log && session->stage != POOL_STAGE_ROLLING;
    case POOL_DO_CONFIRM:
        return (hands_free || session->stage == POOL_STAGE_CHOOSING) && session->input_delay == 0;
    default:
        return hands_free && allows_while_aiming(session, command);
    }
}

static void confirm(pool_session *session) {
    pool_pending_shot *pending = &session->pending;
    if (session->stage == POOL_STAGE_CHOOSING) {
        pool_session_choose(session);
    } else if (pending->held != POOL_NO_BALL) {
        pool_pending_put_down(pending);
    } else if (pending->arranging) {
        pool_pending_declare(pending);
    } else {
        pool_session_shoot(session, true);
    }
}

static void toggle_replay(pool_session *session) {
    if (session->stage == POOL_STAGE_REPLAYING) {
        pool_session_end_replay(session);
    } else {
        pool_session_replay(session, session->def->find_shot(session->mode, POOL_NO_SHOT, -1));
    }
}

void pool_session_command(pool_session *session, pool_command command) {
    if (!pool_session_allows(session, command) ||
        (session->def->intercepts && session->def->intercepts(session->mode, command))) {
        return;
    }
    pool_pending_shot *pending = &session->pending;
    carom_app_redraw(session->app);
    switch (command) {
    case POOL_DO_CONFIRM:
        confirm(session);
        break;
    case POOL_DO_CENTRE:
        pool_pending_clear(pending);
        break;
    case POOL_DO_NEXT_CUE:
        pool_aim_next_cue(&pending->aim, &pending->layout);
        break;
    case POOL_DO_NEXT_TARGET:
        pool_pending_next_target(pending);
        break;
    case POOL_DO_MOVE_BALL:
        pool_pending_take_next(pending);
        break;
    case POOL_DO_CALL_POCKET:
        pool_pending_call_next_pocket(pending);
        break;
    case POOL_DO_CALL_BALL:
        pool_pending_next_ball(pending);
        break;
    case POOL_DO_DECLARE:
        pool_pending_declare(pending);
        break;
    case POOL_DO_VIEW:
        session->rig.cue_view = !session->rig.cue_view;
        pool_session_interrupt(session);
        session->prefs->cue_view = session->rig.cue_view;
        carom_app_save_settings(session->app);
        break;
    case POOL_DO_HINT:
        pool_session_ask_hint(session);
        break;
    case POOL_DO_REPLAY:
        toggle_replay(session);
        break;
    case POOL_DO_UNDO:
    case POOL_DO_REDO:
        pool_session_step(session, command == POOL_DO_UNDO ? -1 : 1);
        break;
    case POOL_DO_LOG:
        session->request = POOL_REQUEST_LOG_DIALOG;
        break;
    case POOL_DO_SET_UP:
        session->request = POOL_REQUEST_SETUP_DIALOG;
        break;
    case POOL_DO_MENU:
        carom_app_pause(session->app);
        break;
    default:
        break;
    }
    pool_session_note_edits(session);
}

#include "pool/input/controls.h"

static const double scrub_rate = 0.3; // of the shot a second, by key

void pool_controls_catch_up(pool_controls *controls, const pool_session *session) {
    if (controls->turns_begun != session->turns_begun) {
        *controls = (pool_controls){.real_cueing = controls->real_cueing};
    } else if (controls->interruptions != session->interruptions) {
        pool_pointer_interrupt(&controls->mouse);
        controls->keys = (pool_held_keys){0};
        controls->touch = (pool_touch){0};
    }
    controls->turns_begun = session->turns_begun;
    controls->interruptions = session->interruptions;
}

static bool uses_touch(const pool_controls *controls, const carom_app *app) {
    return carom_input_by_touch(app) || controls->touch.gesture != POOL_GESTURE_NONE;
}

static void control_by_touch(pool_touch *touch, pool_session *session,
                             const pool_viewport *viewport, pool_touch_zones zones) {
    const carom_fingers fingers = carom_input_fingers(session->app);
    const pool_touch_input input = {&fingers, viewport, zones, session->stage == POOL_STAGE_AIMING};
    if (session->input_delay > 0 && fingers.count > 0 && fingers.items[0].pressed) {
        return; // it was meant to fast-forward the shot that has just ended
    }
    const pool_touch_result result =
        pool_touch_update(touch, &input, &session->pending, &session->rig);
    if (result == POOL_TOUCH_SHOT) {
        pool_session_shoot(session, false);
    } else if (result == POOL_TOUCH_TAP && session->stage == POOL_STAGE_ROLLING) {
        session->fast_forward = true;
    }
}

static void control_aiming(pool_controls *controls, pool_session *session,
                           const pool_viewport *viewport, double elapsed) {
    pool_pending_shot *pending = &session->pending;
    if (pool_real_cueing_has_stick(&controls->real_cueing)) {
        return;
    }
    pool_keys_line_up(&controls->keys, session->app, &viewport->view, elapsed, pending);
    if (!uses_touch(controls, session->app) &&
        pool_pointer_line_up(&controls->mouse, session->app, viewport, session->input_delay > 0,
                             pending)) {
        pool_session_shoot(session, false);
    }
    if (pending->arranging && carom_input_take_escape(session->app)) {
        pool_pending_declare(pending);
    }
    pool_session_note_edits(session);
}

static void control_choices(const carom_app *app, pool_choice_list *choices) {
    const int step =
        carom_input_repeated(app, POOL_DO_RIGHT) - carom_input_repeated(app, POOL_DO_LEFT);
    choices->focus = (choices->focus + step + choices->count) % choices->count;
}

static void control_replay(pool_session *session, double elapsed) {
    carom_app *app = session->app;
    pool_replay *replay = &session->replay;
    pool_playback *playback = &session->playback;
    if (carom_input_take_escape(app) || carom_input_pressed(app, POOL_DO_MOVE_BALL)) {
        pool_session_end_replay(session);
        return;
    }
    const int step =
        carom_input_repeated(app, POOL_DO_DOWN) - carom_input_repeated(app, POOL_DO_UP);
    if (step != 0) {
        pool_session_replay(session, pool_session_adjacent_shot(session, step));
    }
    if (carom_input_pressed(app, POOL_DO_CONFIRM)) {
        pool_replay_play_or_pause(replay, playback);
    }
    if (carom_input_pressed(app, POOL_DO_CALL_POCKET)) {
        pool_replay_change_speed(replay);
    }
    replay->hides_trails ^= carom_input_pressed(app, POOL_DO_DECLARE);
    const double scrub = carom_input_axis(app, POOL_DO_LEFT, POOL_DO_RIGHT) * scrub_rate;
    if (scrub != 0) {
        pool_replay_scrub(replay, playback,
                          pool_playback_share(playback) +
                              scrub * pool_replay_rate(replay) * elapsed);
    }
}

static void control_stage(pool_controls *controls, pool_session *session,
                          const pool_viewport *viewport, double elapsed) {
    switch (session->stage) {
    case POOL_STAGE_AIMING:
        control_aiming(controls, session, viewport, elapsed);
        break;
    case POOL_STAGE_ROLLING:
        session->fast_forward |= pool_pointer_fast_forwards(&controls->mouse, session->app) ||
                                 pool_keys_fast_forward(session->app);
        break;
    case POOL_STAGE_CHOOSING:
        control_choices(session->app, &session->choices);
        break;
    case POOL_STAGE_REPLAYING:
        control_replay(session, elapsed);
        break;
    case POOL_STAGE_COMPUTER:
    case POOL_STAGE_WAITING:
        break;
    }
}

static void control_camera(pool_controls *controls, pool_session *session,
                           const pool_viewport *viewport, double elapsed) {
    pool_pointer_look(&controls->mouse, session->app, viewport, session->stage == POOL_STAGE_AIMING,
                      &session->rig);
    pool_keys_look(&controls->keys, session->app, elapsed, &session->rig);
    if (controls->keys.view_button_held) {
        carom_app_redraw(session->app);
    }
}

void pool_controls_update(pool_controls *controls, pool_session *session,
                          const pool_viewport *viewport, const pool_touch_zones *zones,
                          double elapsed) {
    pool_controls_catch_up(controls, session);
    if (pool_keys_change_view(&controls->keys, session->app)) {
        pool_session_command(session, POOL_DO_VIEW);
    }
    pool_controls_catch_up(controls, session);
    // A key belongs to the stage in which it was pressed.
    const pool_stage stage = session->stage;
    pool_real_cueing_follow(&controls->real_cueing, session, elapsed);
    if (session->stage == stage) {
        control_stage(controls, session, viewport, elapsed);
    }
    if (zones && session->stage == stage && uses_touch(controls, session->app)) {
        control_by_touch(&controls->touch, session, viewport, *zones);
    }
    pool_real_cueing_take_grip(&controls->real_cueing, session);
    for (int command = POOL_DO_CONFIRM; command < POOL_BOUND_COMMANDS; command++) {
        if (session->stage == stage && command != POOL_DO_VIEW &&
            carom_input_pressed(session->app, command)) {
            pool_session_command(session, (pool_command)command);
        }
    }
    pool_controls_catch_up(controls, session);
    control_camera(controls, session, viewport, elapsed);
}

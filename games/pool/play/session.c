#include "pool/play/session.h"

static const double fast_forward_rate = 8;
static const double delay_after_shot = 0.3;     // s
static const double delay_before_request = 1.5; // s: time to read who has won
static const double stand_up_time = 0.35;       // s after the strike, in the cue view

// Every change of stage comes through here.
static void set_stage(pool_session *session, pool_stage stage) {
    if (stage == POOL_STAGE_REPLAYING && session->stage != POOL_STAGE_REPLAYING) {
        session->stage_before_replay = session->stage;
        pool_session_interrupt(session);
    }
    session->stage = stage;
    session->fast_forward = false;
    session->replays_shared_shot = false;
    // The camera faces the way of the shot that is to be watched or played.
    if (stage == POOL_STAGE_REPLAYING) {
        pool_camera_rig_line_up(&session->rig, session->playback.recording.stroke.angle);
    } else if (stage != POOL_STAGE_ROLLING) {
        pool_camera_rig_line_up(&session->rig, session->pending.aim.angle);
    }
    carom_app_redraw(session->app);
}

// ---- Turns --------------------------------------------------------------------------------------

static pool_state state_for_computer(const pool_session *session) {
    pool_state state = session->def->state(session->mode);
    state.layout = session->pending.layout;
    return state;
}

// In practice, the balls can be arranged into what is no position of the game.
bool pool_session_has_advice(const pool_session *session) {
    if (!session->has_advice) {
        return false;
    }
    const pool_state state = state_for_computer(session);
    return session->pending.allowed.has_referee || state.rules.game == pool_games[0] ||
           pool_state_is_valid(&state);
}

static pool_guide_length chosen_guide(const pool_session *session) {
    const pool_guide_length length = (pool_guide_length)session->prefs->guides[session->player];
    return session->exercise.is_lesson && length == POOL_GUIDE_OFF ? POOL_GUIDE_SHORT : length;
}

static void begin_turn(pool_session *session, const pool_next_turn *turn) {
    session->pending = turn->pending;
    session->poses = turn->poses;
    session->player = turn->player;
    session->last_power = turn->last_power;
    session->has_advice = turn->has_advice;
    session->exercise = turn->exercise;
    session->choices = turn->choices;
    session->resetting = (pool_resetting){0};
    session->computer_turn = (pool_computer_turn){0};
    session->hint = (pool_hint){0};
    session->coach = (pool_coach){0};
    session->input_delay = 0;
    session->delayed_request = POOL_REQUEST_NONE;
    session->turns_begun++;
    pool_camera_rig_set_table(&session->rig, turn->pending.layout.table);
    if (turn->stage != POOL_STAGE_AIMING) {
        session->pending.held = POOL_NO_BALL;
    }
    if (turn->stage == POOL_STAGE_COMPUTER) {
        const pool_state state = state_for_computer(session);
        session->computer_turn = pool_computer_turn_start(&session->pending);
        session->computer_turn.is_agents = turn->level == POOL_SEAT_AGENT;
        if (!session->computer_turn.is_agents) {
            pool_computer_let_concede(session->computer, turn->may_concede);
            pool_computer_start(session->computer, &state, turn->level, turn->seed);
        }
    }
    set_stage(session, turn->stage);
}

static pool_next_turn ask_mode(const pool_session *session) {
    pool_next_turn turn = {0};
    session->def->next_turn(session->mode, &turn);
    return turn;
}

void pool_session_next_turn(pool_session *session) {
    const pool_next_turn turn = ask_mode(session);
    begin_turn(session, &turn);
}

// When out of memory, it leaves the game and returns false.
static bool use_physics(pool_session *session, pool_physics physics) {
    pool_sim *preview = pool_sim_create(physics, physics.table.balls.count);
    pool_computer *computer = pool_computer_create(physics);
    if (!preview || !computer) {
        pool_sim_destroy(preview);
        pool_computer_destroy(computer);
        carom_ui_warn(session->app, "Out of memory.");
        carom_app_leave(session->app);
        return false;
    }
    pool_session_destroy(session);
    session->preview = preview;
    session->computer = computer;
    return true;
}

void pool_session_enter(pool_session *session, const pool_mode_def *def, void *mode,
                        pool_physics physics) {
    if (!use_physics(session, physics)) {
        return;
    }
    const bool is_first = session->def == NULL;
    session->def = def;
    session->mode = mode;
    session->request = POOL_REQUEST_CLOSE_DIALOG;
    const pool_next_turn turn = ask_mode(session);
    if (is_first) {
        session->rig = pool_camera_rig_start(turn.pending.layout.table, carom_v2(0, 0), 0);
        session->rig.cue_view = session->prefs->cue_view;
    }
    begin_turn(session, &turn);
}

void pool_session_destroy(pool_session *session) {
    pool_sim_destroy(session->preview);
    pool_computer_destroy(session->computer);
}

static pool_poses shown_poses(const pool_session *session) {
    if (session->stage == POOL_STAGE_ROLLING) {
        return pool_recording_after(&session->playback.recording);
    }
    pool_poses poses = session->poses;
    pool_poses_place(&poses, &session->pending.layout);
    return poses;
}

static void finish_turn(pool_session *session, double input_delay) {
    const pool_poses shown = shown_poses(session);
    const pool_pending_shot *pending = &session->pending;
    pool_session_next_turn(session);
    session->resetting =
        pool_resetting_start(&shown, &pending->layout, pool_pending_movable(pending));
    session->delayed_request = session->def->finish(session->mode);
    session->input_delay =
        session->delayed_request == POOL_REQUEST_NONE ? input_delay : delay_before_request;
}

void pool_session_finish_turn(pool_session *session) {
    finish_turn(session, 0);
}

void pool_session_wait(pool_session *session) {
    if (session->stage != POOL_STAGE_WAITING) {
        pool_session_interrupt(session);
        session->hint = (pool_hint){0};
        session->pending.guide = (pool_guide){.target = POOL_NO_BALL, .pocket = POOL_NO_POCKET};
        set_stage(session, POOL_STAGE_WAITING);
    }
}

static void load_shot(pool_session *session, int shot, bool backswing) {
    const pool_recording recording = session->def->recording(session->mode, shot);
    session->shot = shot;
    session->playback = pool_playback_start(&recording, backswing);
}

void pool_session_show_shot(pool_session *session, int shot, bool backswing) {
    load_shot(session, shot, backswing);
    set_stage(session, POOL_STAGE_ROLLING);
}

static void play_pending_shot(pool_session *session, bool backswing) {
    const int shot = session->def->shoot(session->mode, &session->pending);
    if (shot != POOL_NO_SHOT) {
        pool_session_show_shot(session, shot, backswing);
    }
}

// If not, it says why.
static bool may_shoot(pool_session *session) {
    pool_session_preview(session);
    const char *problem = pool_pending_problem(&session->pending);
    if (problem) {
        carom_ui_toast(session->app, "%s", problem);
    }
    return !problem;
}

void pool_session_shoot(pool_session *session, bool backswing) {
    if (may_shoot(session)) {
        session->last_power = session->pending.aim.power;
        play_pending_shot(session, backswing);
    }
}

void pool_session_strike(pool_session *session, double power, double drift) {
    pool_pending_shot *pending = &session->pending;
    pool_session_interrupt(session);
    if (pending->aim.power == 0) { // the slider only sets the guide, and must not stop the shot
        pool_aim_set_power(&pending->aim, power);
    }
    if (!may_shoot(session)) {
        return;
    }
    pool_aim_set_power(&pending->aim, power);
    pool_aim_set_tip(&pending->aim, carom_add(pending->aim.tip, carom_v2(drift, 0)));
    pending->stroke = pool_aim_stroke(&pending->aim, &pending->layout);
    session->last_power = power;
    play_pending_shot(session, false);
    if (session->stage == POOL_STAGE_ROLLING) {
        session->playback.time = 0; // the player's own hand has delivered the cue
    }
}

void pool_session_act(pool_session *session, pool_action action) {
    if (session->def->act(session->mode, &action)) {
        finish_turn(session, 0);
    }
}

static void skip_choices(pool_next_turn *turn) {
    turn->stage = POOL_STAGE_AIMING;
    turn->choices = (pool_choice_list){0};
}

void pool_session_choose(pool_session *session) {
    const pool_choice_item *item = &session->choices.items[session->choices.focus];
    switch (item->effect) {
    case POOL_CHOICE_PLAYS_ACTION:
        pool_session_act(session, item->action);
        break;
    case POOL_CHOICE_MAKES_REQUEST:
        session->request = item->request;
        break;
    case POOL_CHOICE_STARTS_AIMING: {
        pool_next_turn turn = ask_mode(session);
        skip_choices(&turn);
        begin_turn(session, &turn);
        break;
    }
    case POOL_CHOICE_UNDOES:
        pool_session_step(session, -1);
        break;
    }
}

static void focus_on_choice(pool_choice_list *choices, pool_choice choice) {
    for (int i = 0; i < choices->count; i++) {
        const pool_action *action = &choices->items[i].action;
        if (action->kind == POOL_ACTION_CHOOSE && action->choice == choice) {
            choices->focus = i;
        }
    }
}

void pool_session_step(pool_session *session, int direction) {
    pool_next_turn turn = {0};
    session->def->step(session->mode, &session->pending, direction, &turn);
    if (turn.new_physics && !use_physics(session, *turn.new_physics)) {
        return;
    }
    if (turn.undone && turn.undone->kind == POOL_ACTION_SHOOT) {
        skip_choices(&turn);
        pool_pending_restore(&turn.pending, session->preview,
                             (pool_guide_length)session->prefs->guides[turn.player], turn.undone);
    } else if (turn.undone && turn.undone->kind == POOL_ACTION_CHOOSE) {
        focus_on_choice(&turn.choices, turn.undone->choice);
    }
    begin_turn(session, &turn);
}

void pool_session_ask_hint(pool_session *session) {
    if (session->def->note_hint) {
        session->def->note_hint(session->mode);
    }
    if (session->exercise.is_set) {
        pool_hint_give(&session->hint, &session->exercise.solution, &session->pending);
    } else {
        const pool_state state = state_for_computer(session);
        pool_hint_ask(&session->hint, session->computer, &state);
    }
}

// ---- Replay -------------------------------------------------------------------------------------

void pool_session_replay(pool_session *session, int shot) {
    if (shot != POOL_NO_SHOT) {
        load_shot(session, shot, true);
        session->replay.paused = false;
        set_stage(session, POOL_STAGE_REPLAYING);
    }
}

void pool_session_end_replay(pool_session *session) {
    set_stage(session, session->stage_before_replay);
}

int pool_session_adjacent_shot(const pool_session *session, int direction) {
    return session->def->find_shot(session->mode, session->shot, direction);
}

// ---- Each frame ---------------------------------------------------------------------------------

static void update_hint(pool_session *session) {
    carom_app_redraw(session->app);
    const bool may_place = session->def->state(session->mode).hand != POOL_HAND_NONE;
    if (!pool_hint_update(&session->hint, session->computer, session->preview, may_place,
                          &session->pending)) {
        pool_session_next_turn(session);
    }
}

static bool is_time_to_play(pool_session *session, double elapsed, pool_action *action) {
    pool_computer_turn *turn = &session->computer_turn;
    if (!turn->is_agents) {
        return pool_computer_turn_update(turn, session->computer, elapsed, &session->pending,
                                         action);
    }
    const pool_state state = session->def->state(session->mode);
    return pool_agent_turn_update(turn, session->app, &state, session->preview, elapsed,
                                  &session->pending, action);
}

static void update_computer(pool_session *session, double elapsed) {
    carom_app_redraw(session->app);
    pool_action action;
    if (!is_time_to_play(session, elapsed, &action)) {
        return;
    }
    if (action.kind == POOL_ACTION_SHOOT) {
        session->pending.stroke = action.stroke;
        session->pending.call = action.call;
        play_pending_shot(session, true);
    } else {
        pool_session_act(session, action);
    }
}

// False once the playback has ended.
static bool advance_playback(pool_session *session, const pool_view *view, double seconds) {
    carom_app_redraw(session->app);
    return pool_playback_advance(&session->playback, seconds, carom_app_audio(session->app), view);
}

static void update_stage(pool_session *session, const pool_view *view, double elapsed) {
    pool_replay *replay = &session->replay;
    switch (session->stage) {
    case POOL_STAGE_AIMING:
        if (session->hint.thinking) {
            update_hint(session);
        }
        pool_session_note_edits(session);
        break;
    case POOL_STAGE_COMPUTER:
        update_computer(session, elapsed);
        break;
    case POOL_STAGE_WAITING:
        break;
    case POOL_STAGE_ROLLING:
        if (!advance_playback(session, view,
                              elapsed * (session->fast_forward ? fast_forward_rate : 1))) {
            finish_turn(session, delay_after_shot);
        }
        break;
    case POOL_STAGE_CHOOSING:
        if (session->input_delay == 0 && session->delayed_request != POOL_REQUEST_NONE) {
            session->request = session->delayed_request;
            session->delayed_request = POOL_REQUEST_NONE;
        }
        break;
    case POOL_STAGE_REPLAYING:
        replay->paused =
            replay->paused || !advance_playback(session, view, elapsed * pool_replay_rate(replay));
        break;
    }
}

static void update_camera(pool_session *session, carom_box frame, double elapsed) {
    const pool_pending_shot *pending = &session->pending;
    const bool replaying = session->stage == POOL_STAGE_REPLAYING;
    pool_camera_rig *rig = &session->rig;
    if (pool_session_in_motion(session)) {
        rig->standing = replaying || session->playback.time > stand_up_time;
    } else {
        rig->standing = session->stage == POOL_STAGE_CHOOSING || !pool_pending_is_aiming(pending);
        if (!rig->standing) {
            pool_camera_rig_follow(rig, pool_pending_cue_ball(pending), &pending->aim);
        }
    }
    pool_camera_rig_watch(rig, frame, replaying ? &session->playback.recording.shot : NULL);
    if (pool_camera_rig_glide(rig, elapsed)) {
        carom_app_redraw(session->app);
    }
}

void pool_session_update(pool_session *session, const pool_viewport *viewport, double elapsed) {
    if (session->input_delay > 0) {
        session->input_delay = carom_max(session->input_delay - elapsed, 0);
        carom_app_redraw(session->app);
    }
    if (pool_resetting_advance(&session->resetting, elapsed)) {
        carom_app_redraw(session->app);
    }
    update_stage(session, &viewport->view, elapsed);
    update_camera(session, viewport->table, elapsed);
}

static pool_guide_length guide_now(const pool_session *session) {
    if (session->stage != POOL_STAGE_AIMING || !pool_pending_is_aiming(&session->pending)) {
        return POOL_GUIDE_OFF;
    }
    return pool_hint_is_lined_up(&session->hint, &session->pending.aim) ? POOL_GUIDE_FULL
                                                                        : chosen_guide(session);
}

static void update_coach(pool_session *session) {
    const pool_pending_shot *pending = &session->pending;
    const bool is_wanted = session->coaching == POOL_COACHING_AS_PREFERRED
                               ? session->prefs->coach
                               : session->coaching == POOL_COACHING_ON;
    if (!is_wanted || session->stage != POOL_STAGE_AIMING || !pool_session_has_advice(session) ||
        !pool_pending_is_aiming(pending) || !pool_pending_has_target(pending)) {
        session->coach.has_odds = false;
        return;
    }
    const pool_state state = state_for_computer(session);
    const int target = pending->guide.target;
    if (!pending->allowed.has_referee && state.rules.game->ball_value != NULL &&
        target != POOL_NO_BALL && !pool_set_has(pool_legal_targets(&state), target)) {
        session->coach.has_odds = false; // practice lets a ball be played that is not on
        return;
    }
    const pool_action shot = pool_pending_action(pending);
    pool_coach_judge(&session->coach, session->computer, &state, &shot);
}

void pool_session_preview(pool_session *session) {
    pool_aim_allow_miscues(&session->pending.aim,
                           session->prefs->allows_miscues &&
                               pool_can_miscue(session->pending.layout.table));
    if (session->stage == POOL_STAGE_AIMING || session->stage == POOL_STAGE_COMPUTER) {
        pool_pending_preview(&session->pending, session->preview, guide_now(session));
    }
    if (session->stage == POOL_STAGE_COMPUTER && session->computer_turn.thinking) {
        session->pending.call = (pool_call){0}; // it has not aimed yet
    }
    update_coach(session);
}

void pool_session_note_edits(pool_session *session) {
    if (session->stage == POOL_STAGE_AIMING && session->def->note_edits) {
        session->def->note_edits(session->mode, &session->pending);
    }
}

void pool_session_interrupt(pool_session *session) {
    carom_pull_cancel(&session->pending.aim.pull);
    session->interruptions++;
}

void pool_session_describe(const pool_session *session, pool_scoreboard *board) {
    const pool_shown shown = {session->stage, &session->pending, session->shot, &session->playback,
                              session->delayed_request != POOL_REQUEST_NONE};
    session->def->describe(session->mode, &shown, board);
    if (session->replays_shared_shot) {
        board->outcome = (pool_sentence){"A shared shot."};
        board->prompt = (pool_sentence){"Watch it, then try it yourself."};
    }
}

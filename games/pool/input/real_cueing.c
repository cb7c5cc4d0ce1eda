#include "pool/input/real_cueing.h"

// Units of the hand for a stick's whole travel. Forward, the ball is then at 70% of it, which a
// stick that springs back to the middle does not reach.
static const carom_vec2 stick_units = {60, POOL_REAL_GAP / 0.7};
static const double stick_full_speed = 800; // units/s: from end to end in about 0.08 s
static const double trace_time = 2.5;       // s after the balls have stopped

bool pool_plays_real_stroke(const pool_session *session) {
    return session->prefs->strokes[session->player] == POOL_STROKE_REAL &&
           !session->exercise.is_lesson;
}

static void begin(pool_real_cueing *cueing, carom_vec2 start, carom_vec2 forward, bool by_stick) {
    pool_real_stroke_begin(&cueing->stroke, start, forward,
                           by_stick ? stick_full_speed : POOL_REAL_FULL_SPEED);
    cueing->is_under_way = true;
    cueing->by_stick = by_stick;
    cueing->shown_for = 0;
}

// The shooting button takes hold of the cue, where it would otherwise shoot.
static void grip_by_stick(pool_real_cueing *cueing, pool_session *session) {
    pool_pending_shot *pending = &session->pending;
    if (carom_input_device(session->app) == CAROM_DEVICE_PAD &&
        carom_input_pressed(session->app, POOL_DO_CONFIRM) && pool_pending_is_aiming(pending) &&
        pool_session_allows(session, POOL_DO_CONFIRM)) {
        begin(cueing, carom_v2(0, 0), carom_v2(0, -1), true);
        pending->aim.pull = (carom_pull){.grip = CAROM_GRIP_DRAGGED};
    }
}

static carom_trail_sample as_hand(carom_trail_sample stick) {
    return (carom_trail_sample){
        stick.time, {stick.position.x * stick_units.x, stick.position.y * stick_units.y}};
}

static void move_cue(pool_real_cueing *cueing, const carom_app *app) {
    carom_trail trail;
    (cueing->by_stick ? carom_input_stick_trail : carom_input_hand_trail)(app, &trail);
    for (int i = 0; i < trail.count; i++) {
        pool_real_stroke_follow(&cueing->stroke,
                                cueing->by_stick ? as_hand(trail.items[i]) : trail.items[i]);
    }
}

// A second finger, or the system, has taken the stroke away.
static bool is_disturbed(const carom_app *app) {
    const carom_pointer hand = carom_input_hand(app);
    return !hand.left.down && !hand.left.released;
}

static void fade_trace(pool_real_cueing *cueing, const pool_session *session, double elapsed) {
    if (cueing->shown_for > 0 && session->stage != POOL_STAGE_ROLLING) {
        cueing->shown_for -= elapsed;
        carom_app_redraw(session->app);
    }
}

void pool_real_cueing_follow(pool_real_cueing *cueing, pool_session *session, double elapsed) {
    pool_aim *aim = &session->pending.aim;
    fade_trace(cueing, session, elapsed);
    aim->is_real = session->stage == POOL_STAGE_AIMING && pool_plays_real_stroke(session);
    cueing->is_under_way =
        cueing->is_under_way && aim->is_real && aim->pull.grip != CAROM_GRIP_NONE;
    if (aim->is_real && aim->pull.grip == CAROM_GRIP_NONE) {
        grip_by_stick(cueing, session);
    }
    if (!cueing->is_under_way || (!cueing->by_stick && is_disturbed(session->app))) {
        return;
    }
    move_cue(cueing, session->app);
    const pool_real_stroke *stroke = &cueing->stroke;
    if (stroke->has_struck) {
        cueing->is_under_way = false;
        cueing->shown_for = trace_time;
        pool_session_strike(session, pool_speed_power(stroke->speed * POOL_MAX_CUE_SPEED),
                            pool_real_stroke_drift(stroke));
    } else if (cueing->by_stick && carom_input_down(session->app, POOL_DO_CONFIRM)) {
        aim->pull.power = carom_clamp(-pool_real_stroke_place(stroke).y / stick_units.y, 0, 1) / 2;
    } else if (cueing->by_stick) {
        carom_pull_cancel(&aim->pull);
    }
}

void pool_real_cueing_take_grip(pool_real_cueing *cueing, const pool_session *session) {
    const pool_aim *aim = &session->pending.aim;
    if (aim->pull.grip == CAROM_GRIP_NONE) {
        cueing->is_under_way = false;
    } else if (aim->is_real && !cueing->is_under_way) {
        begin(cueing, aim->pull.anchor, carom_scale(aim->pull.back, -1), false);
    }
}

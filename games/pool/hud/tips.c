#include "pool/hud/tips.h"

#include "pool/input/real_cueing.h"

#include <stdio.h>

static bool lacks_call(const pool_pending_shot *pending) {
    return pending->allowed.call_required && pending->call.kind == POOL_CALL_NONE;
}

static bool has_fixed_nominee(const pool_pending_shot *pending) {
    return pending->allowed.nominees != 0 && pending->chosen_ball != POOL_NO_BALL;
}

// Every ball that may be hit is a nominee, and the aim points at none.
static bool lacks_nominee(const pool_pending_shot *pending) {
    return pending->allowed.nominees == pending->allowed.targets &&
           pool_pending_has_balls_to_call(pending) && pending->call.kind == POOL_CALL_NONE;
}

static bool offers_ball_in_hand(const pool_session *session) {
    const pool_pending_shot *pending = &session->pending;
    return pending->allowed.hand != POOL_HAND_NONE && !pending->allowed.may_arrange &&
           !pending->aim.locked && !session->def->state(session->mode).is_break;
}

static const char *pointer_aiming_tip(const pool_session *session,
                                      const pool_pointer_aim *pointing) {
    const pool_pending_shot *pending = &session->pending;
    if (pending->held != POOL_NO_BALL) {
        return "Move the ball, then click to put it down.";
    }
    if (pending->arranging) {
        return "Drag any ball. Click one on the cards to add or remove it.";
    }
    if (pending->doubted_ball != POOL_NO_BALL) {
        return "Which pocket? Click the one that you mean.";
    }
    if (pending->aim.pull.grip == CAROM_GRIP_DRAGGED) {
        return pending->aim.pull.power > 0 ? "Let go to shoot, or slide forward again to cancel."
                                           : "Pull back along the cue, or let go to cancel.";
    }
    if (lacks_call(pending)) {
        return "Aim at your ball or click a pocket to call it.";
    }
    if (pending->chosen_pocket != POOL_NO_POCKET) {
        return "Your call is fixed. Click its pocket again to let it follow the aim.";
    }
    if (has_fixed_nominee(pending)) {
        return "Your colour is fixed. Click on past the last to let it follow the aim.";
    }
    if (lacks_nominee(pending)) {
        return "Aim at a colour, or click Nominate.";
    }
    if (pool_plays_real_stroke(session)) {
        return "Point to aim. Press, draw the cue back, and push it through the ball.";
    }
    if (pending->aim.locked) {
        return "Aim locked: pull back to shoot, or click to aim again.";
    }
    if (pointing->has_mark) {
        return pointing->following ? "Point at the white target to take up the same aim again."
                                   : "Your aim is kept. Set the spin and the power, then Shoot.";
    }
    if (pending->allowed.hand == POOL_HAND_KITCHEN) {
        return "Point to aim; press, pull back and let go to shoot. Drag the cue ball to move it.";
    }
    return session->rig.cue_view ? "Point to aim, pull back to shoot, drag sideways to look round."
                                 : "Point to aim. Press, pull back and let go to shoot.";
}

static const char *pointer_tip(const pool_session *session, const pool_pointer_aim *pointing) {
    if (session->stage == POOL_STAGE_AIMING) {
        return pointer_aiming_tip(session, pointing);
    }
    return session->stage == POOL_STAGE_ROLLING ? "Click to fast-forward." : "";
}

static const char *touch_aiming_tip(const pool_session *session) {
    const pool_pending_shot *pending = &session->pending;
    if (pending->held != POOL_NO_BALL) {
        return "Lift your finger to put the ball down.";
    }
    if (pending->arranging) {
        return "Drag any ball. Tap Balls to add or remove one.";
    }
    if (pending->aim.pull.grip != CAROM_GRIP_NONE) {
        return pending->aim.pull.power > 0 ? "Let go to shoot, or slide back up to cancel."
                                           : "Pull down for power, or let go to cancel.";
    }
    if (pending->doubted_ball != POOL_NO_BALL) {
        return "Which pocket? Tap the one that you mean.";
    }
    if (lacks_call(pending)) {
        return "Aim at your ball, or tap a pocket to call it.";
    }
    if (pending->chosen_pocket != POOL_NO_POCKET) {
        return "Tap the pocket again to let the call follow the aim.";
    }
    if (lacks_nominee(pending)) {
        return "Aim at a colour, or tap Colour to name one.";
    }
    if (offers_ball_in_hand(session)) {
        return "Drag the cue ball to move it, or elsewhere to aim.";
    }
    return pool_plays_real_stroke(session) ? "Drag to aim. Draw the bar down, then push it up."
                                           : "Drag to aim. Pull the power bar down and let go.";
}

static const char *touch_tip(const pool_session *session) {
    if (session->stage == POOL_STAGE_AIMING) {
        return touch_aiming_tip(session);
    }
    return session->stage == POOL_STAGE_ROLLING ? "Tap to fast-forward." : "";
}

static void key_aiming_tip(const pool_session *session, const char *arrows, char *text,
                           size_t size) {
    carom_app *app = session->app;
    const pool_pending_shot *pending = &session->pending;
    const char *confirm = carom_input_name(app, POOL_DO_CONFIRM);
    if (pending->arranging) {
        snprintf(text, size, "%s takes the next ball, %s adds or removes one, %s move it.",
                 carom_input_name(app, POOL_DO_MOVE_BALL), carom_input_name(app, POOL_DO_CALL_BALL),
                 arrows);
    } else if (pending->held != POOL_NO_BALL) {
        snprintf(text, size, "Move the ball with %s; %s puts it down.", arrows, confirm);
    } else if (pending->doubted_ball != POOL_NO_BALL) {
        snprintf(text, size, "Which pocket? Call it with %s.",
                 carom_input_name(app, POOL_DO_CALL_POCKET));
    } else if (lacks_call(pending)) {
        snprintf(text, size, "Aim at your ball, or call a pocket with %s.",
                 carom_input_name(app, POOL_DO_CALL_POCKET));
    } else if (lacks_nominee(pending)) {
        snprintf(text, size, "Aim at a colour, or nominate one with %s.",
                 carom_input_name(app, POOL_DO_CALL_BALL));
    } else if (pool_plays_real_stroke(session) && carom_input_device(app) == CAROM_DEVICE_PAD) {
        snprintf(text, size, "Aim with the stick. Hold %s, draw it back and push it forward.",
                 confirm);
    } else {
        snprintf(text, size, "Aim and set the power with %s; %s shoots.", arrows, confirm);
    }
}

static void key_tip(const pool_session *session, char *text, size_t size) {
    carom_app *app = session->app;
    const char *arrows = carom_input_device(app) == CAROM_DEVICE_PAD ? "the stick" : "the arrows";
    const char *confirm = carom_input_name(app, POOL_DO_CONFIRM);
    switch (session->stage) {
    case POOL_STAGE_AIMING:
        key_aiming_tip(session, arrows, text, size);
        break;
    case POOL_STAGE_CHOOSING:
        snprintf(text, size, "Choose with %s and %s.", arrows, confirm);
        break;
    case POOL_STAGE_REPLAYING:
        snprintf(text, size, "Scrub and change shot with %s; %s plays, %s slows.", arrows, confirm,
                 carom_input_name(app, POOL_DO_CALL_POCKET));
        break;
    default:
        snprintf(text, size, "%s fast-forwards.", confirm);
    }
}

// NULL unless the computer is at work, or its hint is still lined up.
static const char *computer_tip(const pool_session *session) {

    const pool_aim *aim = &session->pending.aim;
    if (session->stage == POOL_STAGE_COMPUTER || session->stage == POOL_STAGE_WAITING) {
        return session->computer_turn.thinking ? "Thinking…" : "";
    }
    if (session->stage != POOL_STAGE_AIMING || aim->pull.grip != CAROM_GRIP_NONE) {
        return NULL;
    }
    if (session->hint.thinking) {
        return "Looking for a shot…";
    }
    if (!pool_hint_is_lined_up(&session->hint, aim)) {
        return NULL;
    }
    if (carom_input_by_touch(session->app) && pool_plays_real_stroke(session)) {
        return "The hint is lined up. Its power is at the gold mark.";
    }
    if (carom_input_by_touch(session->app)) {
        return session->hint.kind == POOL_HINT_SAFETY
                   ? "Hint: play safe. Pull the power to the gold mark."
                   : "Hint: pull the power to the gold mark.";
    }
    return session->hint.kind == POOL_HINT_SAFETY
               ? "Hint: nothing good is on, so play safe. Shoot plays it as shown."
               : "The hint is lined up. Shoot plays it as shown.";
}

void pool_tip(const pool_session *session, const pool_pointer_aim *pointing, char *text,
              size_t size) {
    const pool_aim *aim = &session->pending.aim;
    const char *tip = aim->is_real && aim->pull.grip != CAROM_GRIP_NONE
                          ? "Push through the ball to shoot. Let go to stop."
                          : computer_tip(session);
    if (!tip && carom_input_by_touch(session->app)) {
        tip = touch_tip(session);
    }
    if (!tip && (carom_input_device(session->app) == CAROM_DEVICE_POINTER ||
                 session->pending.aim.pull.grip != CAROM_GRIP_NONE)) {
        tip = pointer_tip(session, pointing);
    }
    if (tip) {
        snprintf(text, size, "%s", tip);
    } else {
        key_tip(session, text, size);
    }
}

bool pool_tip_is_needed(const pool_session *session) {
    const pool_pending_shot *pending = &session->pending;
    return session->stage == POOL_STAGE_AIMING &&
           (computer_tip(session) || pending->aim.pull.grip != CAROM_GRIP_NONE ||
            pending->held != POOL_NO_BALL || pending->arranging || offers_ball_in_hand(session) ||
            pending->doubted_ball != POOL_NO_BALL || lacks_call(pending));
}

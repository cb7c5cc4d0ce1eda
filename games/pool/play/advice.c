#include "pool/play/advice.h"

#include "pool/play/computer_turn.h"

void pool_hint_ask(pool_hint *hint, pool_computer *computer, const pool_state *state) {
    pool_computer_start(computer, state, POOL_SEAT_HUMAN, 0);
    hint->thinking = true;
}

void pool_hint_give(pool_hint *hint, const pool_stroke *stroke, pool_pending_shot *pending) {
    pool_pending_adopt(pending, pool_pending_cue_ball(pending), stroke, (pool_call){0});
    *hint = (pool_hint){.kind = POOL_HINT_POT, .angle = pending->aim.angle};
}

bool pool_hint_update(pool_hint *hint, pool_computer *computer, pool_sim *preview, bool may_place,
                      pool_pending_shot *pending) {
    // A player who has started a stroke no longer wants the hint.
    hint->thinking = hint->thinking && pending->aim.pull.grip == CAROM_GRIP_NONE;
    if (!hint->thinking || !pool_think_for_a_frame(computer)) {
        return true;
    }
    hint->thinking = false;
    pool_plan plan = pool_computer_plan(computer);
    if (plan.action.kind != POOL_ACTION_SHOOT) {
        return false;
    }
    if (!may_place) {
        plan.action.cue_ball = pool_pending_cue_ball(pending);
    }
    pool_pending_restore(pending, preview, POOL_GUIDE_FULL, &plan.action);
    hint->kind = plan.is_safety ? POOL_HINT_SAFETY : POOL_HINT_POT;
    hint->angle = pending->aim.angle;
    return true;
}

static bool shots_equal(const pool_action *a, const pool_action *b) {
    return pool_stroke_equals(&a->stroke, &b->stroke) && a->call.kind == b->call.kind &&
           a->call.ball == b->call.ball && a->call.pocket == b->call.pocket &&
           carom_distance(a->cue_ball, b->cue_ball) == 0;
}

void pool_coach_judge(pool_coach *coach, pool_computer *computer, const pool_state *state,
                      const pool_action *shot) {
    if (!coach->has_odds || !shots_equal(&coach->shot, shot)) {
        *coach = (pool_coach){true, pool_computer_odds(computer, state, shot), *shot};
    }
}

#include "pool/play/remote_aim.h"

#include "pool/rules/placing.h"

static const double lag = 0.07; // s, about the time between two aims
static const double near_angle = 0.003, near_place = 0.002, near_share = 0.03; // rad, m and 0 to 1

pool_live_aim pool_live_aim_of(const pool_pending_shot *pending) {
    return (pool_live_aim){pool_pending_action(pending), pending->aim.pull.power,
                           pending->held != POOL_NO_BALL};
}

// Moves a value a share of the way to its goal, or all of it once it is near.
static bool ease(double *value, double from, double share, double near) {
    const double left = (*value - from) * (1 - share);
    const bool arrives = fabs(left) < near;
    *value -= arrives ? 0 : left;
    return arrives;
}

static bool ease_vec2(carom_vec2 *value, carom_vec2 from, double share, double near) {
    const bool x_arrives = ease(&value->x, from.x, share, near);
    return ease(&value->y, from.y, share, near) && x_arrives;
}

bool pool_follow_aim(pool_pending_shot *pending, const pool_live_aim *aim, double elapsed) {
    const pool_aim from = pending->aim;
    const int ball = pending->layout.cue_ball;
    const pool_hand hand = pending->allowed.hand;
    const double share = -expm1(-elapsed / lag);
    int moving = 0;
    carom_vec2 place = aim->shot.cue_ball;
    if (hand != POOL_HAND_NONE) {
        if (!pool_may_place(&pending->layout, ball, hand, place)) {
            place = pool_nearest_place(&pending->layout, ball, hand, place);
        }
        moving += !ease_vec2(&place, pool_pending_cue_ball(pending), share, near_place);
    }
    pool_pending_adopt(pending, place, &aim->shot.stroke, aim->shot.call);
    pending->suggested_power = 0;
    pending->held = aim->holds_ball && hand != POOL_HAND_NONE ? ball : POOL_NO_BALL;
    pending->call = pool_call_heard(&pending->allowed.state, aim->shot.call);

    pool_aim *to = &pending->aim;
    to->angle = from.angle + remainder(to->angle - from.angle, 2 * CAROM_PI);
    to->pull.power = aim->pull;
    to->cue = aim->shot.stroke.cue;
    to->cue_is_chosen = true;
    moving += !ease(&to->angle, from.angle, share, near_angle);
    moving += !ease(&to->elevation, from.elevation, share, near_angle);
    moving += !ease(&to->power, from.power, share, near_share);
    moving += !ease(&to->pull.power, from.pull.power, share, near_share);
    moving += !ease_vec2(&to->tip, from.tip, share, near_share);
    pending->stroke = pool_aim_stroke(to, &pending->layout);
    return moving == 0;
}

#include "slime/core/hit.h"

// The classic keeps its velocities on a grid whose vertical steps are half as long on screen.
static const double classic_skew = 2;
static const double nudge_speed = 0.25; // m/s
static const double top_cosine = 0.99;  // normals closer to straight up are a body's very top

static carom_vec2 capped(carom_vec2 velocity) {
    return carom_v2(carom_clamp(velocity.x, -SLIME_CAP_SIDEWAYS, SLIME_CAP_SIDEWAYS),
                    carom_clamp(velocity.y, -SLIME_CAP_DOWN, SLIME_CAP_UP));
}

static carom_vec2 off_dome(const slime_rules *rules, carom_vec2 ball, carom_vec2 slime,
                           carom_vec2 normal) {
    const double skew = rules->reflection == SLIME_REFLECTION_CLASSIC ? classic_skew : 1;
    const carom_vec2 relative = carom_sub(ball, slime);
    const double approach = normal.x * relative.x + skew * normal.y * relative.y;
    if (approach > 0) {
        return ball;
    }
    const carom_vec2 reflected =
        carom_mul_add(ball, -(1 + rules->bounce) * approach, carom_v2(normal.x, normal.y / skew));
    return carom_mul_add(reflected, rules->carry, slime);
}

carom_vec2 slime_rebound(const slime_rules *rules, carom_vec2 ball, carom_vec2 slime,
                         carom_vec2 normal) {
    return capped(off_dome(rules, ball, slime, normal));
}

double slime_ride_time(carom_vec2 rebound, carom_vec2 slime, carom_vec2 normal) {
    if (slime.y <= SLIME_CAP_UP) {
        return 0;
    }
    const double closing = carom_dot(carom_sub(slime, rebound), normal);
    const double excess = rebound.y + closing * normal.y - SLIME_CAP_UP;
    return closing > 0 && excess > 0 ? excess / SLIME_GRAVITY : 0;
}

static void hit_slime(const slime_hit_context *hit, carom_impact *impact) {
    const carom_vec2 normal = impact->event.normal;
    if (normal.y < 0) { // the base is a plain mirror
        impact->ball_after = capped(impact->ball_after);
        return;
    }
    const carom_vec2 slime = {hit->run[impact->event.other_tag], impact->other_before.y};
    impact->ball_after = slime_rebound(&hit->rules, impact->ball_before, slime, normal);
    impact->ride_time = slime_ride_time(impact->ball_after, impact->other_before, normal);
}

// Without a nudge, a ball that drops dead centre on something round would bounce there for ever.
static void nudge_off_top(carom_impact *impact) {
    if (impact->event.normal.y > top_cosine && fabs(impact->ball_after.x) < nudge_speed) {
        impact->ball_after.x = impact->ball_after.x < 0 ? -nudge_speed : nudge_speed;
    }
}

void slime_hit(void *context, carom_impact *impact) {
    const slime_hit_context *hit = context;
    const bool on_slime = impact->event.kind == CAROM_EVENT_BODY;
    if (on_slime) {
        hit_slime(hit, impact);
    }
    if (on_slime ? hit->stalled : impact->event.other_tag == SLIME_PART_NET) {
        nudge_off_top(impact);
    }
}

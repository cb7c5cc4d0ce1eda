// A ball that runs along a chain is steered by it, and has no impacts.
//
// Its speed along the chain follows the law of a straight line. A bend is cut into short parabolas
// that start and end on it and keep to the ball's side. The chain's force on each is square to the
// chord, so it does no work from end to end.
#ifndef CAROM_FOLLOW_H
#define CAROM_FOLLOW_H

#include "zones/ground.h"

// rad. The most that one parabola turns.
#define FOLLOW_ANGLE 0.1
// m. A ball that follows a chain meets a wall only this far in, so it passes those that it grazes.
#define FOLLOW_ALLOWANCE (OVERLAP_TOLERANCE / 4)

static inline bool can_be_followed(const fixture *f) {
    return f->kind == WALL_OF_CHAIN && f->material.kick == 0;
}

// In a dish or on a conveyor a ball hops along a chain, as it does along any wall.
static inline bool ground_lets_follow(const carom_world *world, const body *ball) {
    return !world->has_ground ||
           (ground_of(world, ball)->under.dish == 0 && is_zero(ground_of(world, ball)->under.belt));
}

static inline bool is_following(const body *ball) {
    return ball->ball.support.wall != NONE && ball->ball.support.end >= SUPPORT_STEERS;
}

// For a ball that has just been interrupted, and will get a free path. If it was following a chain,
// that can catch it again with no event.
static inline bool let_go_of_chain(body *ball) {
    if (is_following(ball)) {
        ball->ball.follow.left_stamp = ball->stamp;
    }
    return is_following(ball);
}

// Whether the ball's path is known to keep clear of a piece. Round an arc's end, it may meet the
// other.
static inline bool follows_clear_of(const body *ball, const fixture *f, int32_t index) {
    return index == ball->ball.support.wall &&
           (f->hull.kind != HULL_ARC ||
            carom_arc_spans(&f->hull, carom_sub(ball->path.motion.position, f->centre)));
}

// These are for a ball that has just been interrupted. They return false if nothing keeps it on the
// chain: it then moves along the tangent, and the caller plans its free path.

// For a ball that touches a piece, and is to keep the whole of its speed, or only the part along
// it.
INTERNAL bool carom_follow_chain(carom_world *world, body *ball, int32_t piece, bool keeps_speed);
// At the end of one parabola.
INTERNAL bool carom_follow_on(carom_world *world, body *ball);

#endif

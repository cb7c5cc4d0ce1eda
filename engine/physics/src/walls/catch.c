#include "walls/catch.h"

#include "motion/phase.h"
#include "motion/support.h"
#include "response/crush.h"
#include "response/events.h"
#include "walls/follow.h"

// rad. A ball that meets the inside of a bend at less than this is running along it.
static const double glancing_angle = 0.05;
// A ball that is caught so many times with no headway is in a corner.
enum { MAX_CATCHES = 4 };

// rad. How much a piece's smooth joints turn, towards the ball and away from it.
typedef struct joint_turns {
    double concave; // at the joint that the ball has come past
    double convex;  // at either
} joint_turns;

static joint_turns turns_seen(const fixture *f, const approach *now, carom_vec2 normal) {
    const carom_vec2 forwards =
        f->hull.kind == HULL_ARC ? carom_left(carom_sub(now->offset, f->centre)) : f->hull.axis;
    const double side = copysign(1, carom_cross(forwards, normal));
    return (joint_turns){positive_part(side * f->joints[carom_dot(forwards, now->velocity) < 0]),
                         positive_part(carom_max(-side * f->joints[0], -side * f->joints[1]))};
}

// Whether the ball meets the piece at no more of an angle than following the chain would give.
static bool glances(const body *ball, const fixture *f, const approach *now, carom_vec2 normal) {
    const double closing = -carom_dot(now->velocity, normal);
    const double angle = carom_atan2(closing, fabs(carom_cross(now->velocity, normal)));
    const joint_turns turns = turns_seen(f, now, normal);
    if (is_following(ball)) {
        return angle <= turns.concave + FOLLOW_ANGLE;
    }
    if (turns.concave > 1e-6 ||
        carom_hull_curvature(&f->hull, carom_sub(now->offset, f->centre)) < 0) {
        return angle <= turns.concave + glancing_angle;
    }
    // It has flown off a joint, no higher than half its radius, where a true curve would hold it.
    return turns.convex > 1e-6 && angle <= turns.convex + glancing_angle &&
           closing * closing <= -carom_dot(now->acceleration, normal) * ball->hull.radius;
}

// A slow ball that touches something else is left to the rules that let it rest there.
static bool is_slow_in_corner(carom_world *world, const body *ball, const approach *now,
                              carom_vec2 normal) {
    if (carom_length(now->velocity) > HOP_SPEEDS * world->min_separation) {
        return false;
    }
    touches all;
    carom_find_touches(world, ball, SKIN * ball->hull.radius / 10, false, &all);
    for (const touch *t = all.items; t < all.items + all.count; t++) {
        if (t->body != NONE || carom_dot(t->normal, normal) < 0.99) {
            return true;
        }
    }
    return false;
}

static bool makes_headway(const carom_world *world, body *ball, double speed) {
    counter *catches = &ball->ball.follow.catches;
    if (!(speed * (world->time - catches->since) < 1e-3 * ball->hull.radius)) {
        *catches = (counter){world->time, 0};
    }
    catches->count += catches->count <= MAX_CATCHES;
    return catches->count <= MAX_CATCHES;
}

NEVER_INLINE bool carom_catch_on_chain(carom_world *world, body *ball, int32_t piece) {
    const fixture *f = &world->at.fixtures[piece];
    if (!can_be_followed(f) || is_airborne(ball) || !ground_lets_follow(world, ball)) {
        return false;
    }
    const approach now = body_at(ball, world->time);
    carom_vec2 normal;
    carom_hull_distance(&f->hull, carom_sub(now.offset, f->centre), &normal);
    const double closing = -carom_dot(now.velocity, normal);
    const bool keeps_speed = glances(ball, f, &now, normal);
    const bool lies_down = carom_dot(now.acceleration, normal) < 0 &&
                           restitution_at(&f->material, closing) * closing < lying_speed(world) &&
                           closing < HOP_SPEEDS * world->min_separation;
    if (!(keeps_speed || lies_down) || is_slow_in_corner(world, ball, &now, normal) ||
        !makes_headway(world, ball, carom_length(now.velocity))) {
        return false;
    }
    const bool is_new = !is_following(ball) && ball->ball.follow.left_stamp != ball->stamp;
    interrupt(world, ball);
    if (is_new) {
        carom_event *event = report(world, CAROM_EVENT_WALL, ball, normal, closing);
        event->other.wall = wall_id_of(f);
        event->other_tag = f->tag;
    }
    if (!carom_follow_chain(world, ball, piece, keeps_speed)) {
        carom_plan_ball(world, ball);
    }
    note_block(world, ball, normal);
    return true;
}

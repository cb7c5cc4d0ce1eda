// Balls with no room to bounce. Impacts alone would go on without end for a ball that is wedged
// tight, or that spin or a driven body presses on something. These rules end each in a way that
// takes energy out, moves nothing and lets the clock run.
#ifndef CAROM_PRESSURE_H
#define CAROM_PRESSURE_H

#include "rest.h"

// A driven body is crushing a ball that comes back this many times in this many seconds.
enum { CRUSH_SHOVES = 4 };
#define CRUSH_WINDOW 5e-3

// Something that cannot give way has pushed the ball along a normal.
static inline void note_block(const carom_world *world, body *ball, carom_vec2 normal) {
    ball->ball.blocked_time = world->time;
    ball->ball.blocked_normal = normal;
}

static inline bool is_blocked(const carom_world *world, const body *ball, carom_vec2 direction) {
    return world->time - ball->ball.blocked_time <= CRUSH_WINDOW &&
           carom_dot(ball->ball.blocked_normal, direction) < 0;
}

// A ball that is blocked blocks the next. The normal points towards that one.
static inline void pass_on_block(const carom_world *world, const body *from, body *to,
                                 carom_vec2 normal) {
    if (is_blocked(world, from, carom_scale(normal, -1))) {
        to->ball.blocked_time = from->ball.blocked_time;
        to->ball.blocked_normal = normal;
    }
}

// Counts a shove along a normal. True if the ball keeps coming straight back off what blocks it.
static inline bool is_crushed(const carom_world *world, body *ball, carom_vec2 normal) {
    tally *shoves = &ball->ball.shoves;
    if (world->time - shoves->since > CRUSH_WINDOW) {
        *shoves = (tally){world->time, 0};
    }
    shoves->count += is_blocked(world, ball, normal);
    return shoves->count > CRUSH_SHOVES;
}

// Spin that presses a ball on something for seconds would take a hop each millisecond. After the
// first few, this hands it the cloth's impulse in larger helpings: the same in sum, and no gain of
// energy. For a ball that has just been interrupted, and closes slowly on something in a direction.
void carom_hasten_slide(body *ball, carom_vec2 direction);

// Lets a ball that rattles on the spot slide along what it touches, or else stops it.
void carom_jam(carom_world *world, body *ball);

// A ball is jammed after this many impacts in the world's jam_window, unless it is getting
// somewhere.
enum { JAM_IMPACTS = 128 };

// Call after an impact, once the paths of its parties are planned.
static inline void note_impact(carom_world *world, body *ball) {
    ball_state *state = &ball->ball;
    if (world->time - state->rattles.since > world->jam_window) {
        state->rattles = (tally){world->time, 0};
        state->rattle_place = ball->path.motion.position;
    } else if (++state->rattles.count > JAM_IMPACTS && ball->moving) {
        carom_jam(world, ball);
    }
    if (world->has_gravity && ball->moving) {
        carom_drowse(world, ball);
    }
}

#endif

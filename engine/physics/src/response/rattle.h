// A ball rattles when it has many impacts in a short time. Most rattles end by themselves, and are
// played impact by impact. Two kinds never would: an inelastic collapse, and a wedge, in which the
// ball has no room between things that cannot give way, or is kept from its way out.
#ifndef CAROM_RATTLE_H
#define CAROM_RATTLE_H

#include "world.h"

// A rattle is more than this many impacts in this many seconds.
enum { RATTLE_IMPACTS = 128 };
#define RATTLE_WINDOW 1e-3

// Rows and heavy balls that do bounce apart have done so by a loss of about 12, whatever their
// restitution, length and masses.
#define COLLAPSE_LOSS 32.0

static inline bool is_rattling(const body *ball) {
    return ball->ball.rattle.impacts.count > RATTLE_IMPACTS;
}

static inline bool is_rattle_over(const carom_world *world, const body *ball) {
    return world->time - ball->ball.rattle.impacts.since > RATTLE_WINDOW;
}

// The ball's rattle, or a new one if the last is over.
static inline rattle_state *present_rattle(const carom_world *world, body *ball) {
    rattle_state *rattle = &ball->ball.rattle;
    if (is_rattle_over(world, ball)) {
        *rattle = (rattle_state){.impacts.since = world->time, .next_check = RATTLE_IMPACTS};
    }
    return rattle;
}

// Call before an impact, with its closing speed.
static inline void count_impact(const carom_world *world, body *ball, double speed,
                                double restitution) {
    rattle_state *rattle = present_rattle(world, ball);
    rattle->impacts.count++;
    rattle->fastest = carom_max(rattle->fastest, speed);
    rattle->loss += 1 - restitution;
}

// The law would end a rattle that has a way out, but a hop, a hook or a speed limit may not.
static inline void count_forced(body *ball) {
    if (++ball->ball.rattle.forced > RATTLE_IMPACTS) {
        ball->ball.rattle.next_check = 0;
    }
}

static inline void count_hop(body *ball) {
    ball->ball.rattle.loss = 0;
    count_forced(ball);
}

static inline void count_pair_impact(const carom_world *world, body *a, body *b, double speed) {
    const double restitution = (a->material.restitution + b->material.restitution) / 2;
    count_impact(world, a, speed, restitution);
    count_impact(world, b, speed, restitution);
    // A wedged ball does not give way, so it presses on the other.
    if ((a->ball.rattle.jams | b->ball.rattle.jams) != 0) {
        count_hop(a);
        count_hop(b);
    }
}

INTERNAL void carom_check_rattle(carom_world *world, body *ball);

// Call after an impact, once the paths of its parties are planned.
static inline void end_endless_rattle(carom_world *world, body *ball) {
    const rattle_state *rattle = &ball->ball.rattle;
    if (RARELY(rattle->impacts.count > rattle->next_check || rattle->loss > COLLAPSE_LOSS)) {
        carom_check_rattle(world, ball);
    }
}

#endif

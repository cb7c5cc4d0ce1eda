// The hit rule: what Slime Volleyball changes in the engine's impacts.
#ifndef SLIME_HIT_H
#define SLIME_HIT_H

#include "slime/core/dimensions.h"

typedef struct slime_hit_context {
    slime_rules rules;
    // m/s, as the buttons ask: a slime that runs against its limit still counts as moving.
    double run[SLIME_SIDES];
    bool stalled; // the point was lost by keeping the ball too long
} slime_hit_context;

// The ball's velocity off a slime's dome, from both velocities in m/s and the normal towards the
// ball.
carom_vec2 slime_rebound(const slime_rules *rules, carom_vec2 ball, carom_vec2 slime,
                         carom_vec2 normal);
// s. A slime that rises faster than the cap pushes the ball along, until both have slowed to the
// cap.
double slime_ride_time(carom_vec2 rebound, carom_vec2 slime, carom_vec2 normal);

// A carom_impact_hook, whose context is a slime_hit_context.
void slime_hit(void *context, carom_impact *impact);

#endif

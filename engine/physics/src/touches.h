// What a ball is touching now.
#ifndef CAROM_TOUCHES_H
#define CAROM_TOUCHES_H

#include "world.h"

// Within this share of its radius, a ball counts as touching, or as on the same spot.
#define SKIN 0.01

enum { MAX_TOUCHES = 32 };

typedef struct touches {
    carom_vec2 normals[MAX_TOUCHES]; // towards the ball
    int32_t bodies[MAX_TOUCHES];     // NONE for a wall
    int count;
} touches;

static inline bool is_at_rest(const body *b) {
    return b->driven ? !b->moving : b->phase == CAROM_PHASE_RESTING;
}

// The walls and bodies within a margin, in m, or of the bodies only those at rest.
void carom_find_touches(carom_world *world, const body *ball, double margin, bool resting_only,
                        touches *found);

#endif

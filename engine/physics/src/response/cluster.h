// Simultaneous contacts. A real impact lasts long enough to press on the balls beyond it, and taken
// pair by pair a rack's energy would run down its edges and leave the middle standing. So the balls
// within reach are resolved together, as Hertz springs, though no time passes and none moves.
#ifndef CAROM_CLUSTER_H
#define CAROM_CLUSTER_H

#include "world.h"

// Gaps wider than this share of a radius never join a cluster: such balls are not stiff.
#define CLUSTER_REACH 0.25

// For two balls that have just been interrupted and close at this speed. False, with nothing
// changed, if their impact presses on no other ball.
INTERNAL bool carom_resolve_cluster(carom_world *world, body *a, body *b, double closing);

#endif

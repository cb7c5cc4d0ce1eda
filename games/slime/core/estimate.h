// A quick estimate of how a stroke will turn out, by which a player picks those worth rehearsing.
#ifndef SLIME_ESTIMATE_H
#define SLIME_ESTIMATE_H

#include "slime/core/stroke.h"

// The plan must be meant to meet the ball at one of the flight's later ticks. The estimate knows of
// one touch, on the dome, and takes the net's top for a plain edge. So it is near for most strokes,
// and quite wrong for some.
slime_outcome slime_estimate(const slime_court *court, slime_side side, const slime_flight *flight,
                             const slime_plan *plan);

#endif

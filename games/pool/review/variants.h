// Strokes that differ from one in a single way, which is the easiest advice to follow.
#ifndef POOL_VARIANTS_H
#define POOL_VARIANTS_H

#include "pool/review/summary.h"

#define POOL_QUARTER_TIP (POOL_MAX_TIP_OFFSET / 6) // ball radii, as the window counts tips

enum { POOL_VARIANT_WITHOUT_SIDE = 11, POOL_VARIANTS };

// Changes a shot, which did what the summary says, to one of its variants: another height of the
// tip, another speed, or no side. A pot is aimed afresh, and in any other shot the cue ball sets
// off as before. False if there is no such variant.
bool pool_make_variant(pool_sim *sim, const pool_state *state, const pool_summary *summary,
                       int index, pool_action *shot);

#endif

// The graph of the teams' chances through a rack, and the bars that compare a try.
#ifndef POOL_STUDY_GRAPH_H
#define POOL_STUDY_GRAPH_H

#include "pool/study/reviewed.h"

// Sizes are for a phone, times the scale. Pressing or dragging on it picks a shot.
void pool_graph_draw(pool_reviewed *reviewed, carom_rect rect, double scale);

// The try, the shot in the match and the best stroke, against the goal.
void pool_try_bars_draw(const pool_reviewed *reviewed, carom_rect rect, double scale);

#endif

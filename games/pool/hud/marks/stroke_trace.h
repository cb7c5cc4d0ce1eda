// A small picture of a real stroke: the tip's path up to the ball, and how straight it was.
#ifndef POOL_HUD_MARKS_STROKE_TRACE_H
#define POOL_HUD_MARKS_STROKE_TRACE_H

#include "pool/input/real_cueing.h"

// During a stroke and for a while after it, in the corner that is furthest from the shot.
void pool_stroke_trace_draw(carom_canvas *canvas, const pool_viewport *viewport,
                            const pool_real_cueing *cueing, const pool_pending_shot *pending);

#endif

// A shot as a diagram: its table from above, with the balls, the pocket and the ring.
#ifndef POOL_CHALLENGES_DIAGRAM_H
#define POOL_CHALLENGES_DIAGRAM_H

#include "pool/rules/drills.h"
#include "pool/scene/scene.h"

#include <carom/canvas.h>

// It fits the table into the middle of an area. With the solution, it shows the cue too.
void pool_draw_diagram(carom_canvas *canvas, carom_rect area, const pool_drill *drill,
                       pool_style style, bool shows_solution);

#endif

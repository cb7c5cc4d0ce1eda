// Draws the reviewed position, with the paths of the two strokes on it.
#ifndef POOL_STUDY_PATHS_H
#define POOL_STUDY_PATHS_H

#include "pool/play/viewport.h"
#include "pool/study/reviewed.h"

// On the table that the scene drew last. Beside a stroke that is singled out, the other is faint.
void pool_paths_draw(const pool_reviewed *reviewed, pool_scene *scene,
                     const pool_viewport *viewport, pool_stroke_role singled_out);

// A stroke's kind of line, through places in layout units: dashes for the one that was played.
void pool_role_line_draw(carom_canvas *canvas, pool_stroke_role role, const carom_vec2 *places,
                         int count, double width, carom_color color);

#endif
